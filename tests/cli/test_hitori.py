import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from hw.hitori import read_all

KNOWN = [[2, 2], [2, 4], [3, 3], [4, 1], [4, 4], [5, 3]]


def records(result):
    return list(map(json.loads, result.stdout.splitlines()))


@pytest.mark.parametrize("more", [[], ["puzzles/5x5.txt"], ["--engine", "constraint"]])
def test_the_known_answer(hw, more):
    result = hw("solve-hitori", "--json", "--count", *more)
    [found] = records(result)
    assert [found[key] for key in ("status", "shaded", "other", "count")] == [
        "unique",
        KNOWN,
        None,
        1,
    ]
    assert result.exit_code == 0


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_batch_keeps_its_order_and_exits_with_its_highest_code(hw, jobs):
    lines = "[[1,1],[1,1]]\n[[1,2],[2]]\n[[1,2],[2,1]]\n"
    result = hw(
        "solve-hitori", "-", "nowhere", "puzzles/5x5.txt", "--json", "--jobs", jobs, input=lines
    )
    assert [record["status"] for record in records(result)] == ["none", "multiple", "unique"]
    assert result.stderr.splitlines() == [
        "hw: <stdin>:2: row 2 has length 1, the first has 2",
        "hw: nowhere: cannot read it: No such file or directory",
    ]
    assert result.exit_code == 2


def test_running_out_of_time(hw):
    blank = "............\n" * 12
    assert hw("solve-hitori", "-", "--count", "--time-limit", 0.05, input=blank).exit_code == 3
    assert hw("explain-hitori", "-", "--time-limit", 1e-9, input=blank).exit_code == 3
    assert hw("generate-hitori", "--size", 30, "--time-limit", 1e-9).exit_code == 3
    assert hw("convert-hitori", "3x2:112231", "--to", "text", "--time-limit", 1e-9).exit_code == 3


def test_check(hw):
    assert hw("check-hitori", "puzzles/5x5.txt", "--shaded", json.dumps(KNOWN)).exit_code == 0
    result = hw("check-hitori", "puzzles/5x5.txt", "--json", "--shaded", "2,2 2,4 3,3 4,1 4,4")
    violation = {"rule": "uniqueness", "cells": [[5, 1], [5, 3]]}
    assert violation in records(result)[0]["violations"]
    assert result.exit_code == 1
    for cells in ("6,1", "2,2 2", "2,2,3", "-1,2"):
        assert hw("check-hitori", "puzzles/5x5.txt", "--shaded", cells).exit_code == 2


def test_check_notices_the_inverse_of_the_solution(hw):
    white = [[r, c] for r in range(1, 6) for c in range(1, 6) if [r, c] not in KNOWN]
    for cells, inverted in ((white, True), (white[1:], False), (KNOWN, False)):
        atoms = " ".join(f"shaded(({r},{c}))" for r, c in cells)
        command = ["check-hitori", "puzzles/5x5.txt", "--shaded", atoms]
        assert records(hw(*command, "--json"))[0]["inverted"] is inverted
        assert ("all the other cells solves it" in hw(*command).stdout) is inverted


def test_ids_survive_generate_and_convert(hw):
    text = hw("generate-hitori", "--size", 4, "--number", 3, "--seed", 1).stdout
    ids = [line[2:] for line in text.splitlines() if line.startswith("#")]
    assert [found["id"] for found in records(hw("solve-hitori", "-", "--json", input=text))] == ids
    assert hw("convert-hitori", "-", "--to", "text", input=text).stdout == text
    lines = "".join(
        json.dumps({"id": name, "grid": [[1, 2, 3]] * 2}) + "\n" for name in ("a", "4 2")
    )
    text = hw("convert-hitori", "-", "--to", "text", input=lines).stdout
    assert hw("convert-hitori", "-", "--to", "json", input=text).stdout == lines


def test_an_assumption_is_one_line_on_standard_error(hw):
    result = hw("convert-hitori", "-", "--to", "singles", input="Mine\n112\n231\n312\n\n" * 3)
    assert (result.stdout, len(result.stderr.splitlines())) == ("3x3:112231312\n" * 3, 1)
    assert "<stdin>:1: this line is skipped as a title" in result.stderr


def test_generate_checks_its_pictures_before_it_sets_a_puzzle(hw, tmp_path):
    for options in (["--svg", tmp_path / "no/p.svg"], ["--solutions", tmp_path]):
        result = hw("generate-hitori", *options)
        assert (result.exit_code, result.stdout) == (2, "")


def test_a_picture_keeps_text_as_text_and_a_failed_run_keeps_the_file(hw, tmp_path):
    picture, source = tmp_path / "p.svg", tmp_path / "p.jsonl"
    source.write_text((json.dumps({"id": "<b>&\x01", "grid": [[1, 2, 3], [2, 3, 1]]}) + "\n") * 2)
    assert hw("solve-hitori", source, "--svg", picture).exit_code == 0
    assert "<b>&\ufffd" in ElementTree.parse(picture).getroot().itertext()
    before = picture.read_text(), source.read_text()
    assert hw("solve-hitori", "-", "--svg", picture, input="11\n11").exit_code == 1
    assert hw("solve-hitori", source, "--svg", source).exit_code == 2
    assert (picture.read_text(), source.read_text()) == before


@pytest.mark.parametrize("form", ["text", "json", "puzzlink", "pzprv3", "singles"])
@pytest.mark.parametrize("size", ["5x6", "4x8"])
def test_what_generate_prints_reads_back(hw, tmp_path, form, size):
    command = ["generate-hitori", "--size", size, "--number", 2, "--seed", 1]
    (tmp_path / "p").write_text(hw(*command, "--to", form).stdout)
    solved = records(hw("solve-hitori", tmp_path / "p", "--json"))
    made = records(hw(*command, "--json"))
    assert [(r["grid"], r["shaded"]) for r in solved] == [(r["grid"], r["shaded"]) for r in made]
    assert made[0]["grid"] != made[1]["grid"]


def test_the_bundled_puzzles_have_the_level_in_their_names(hw):
    paths = [path for path in Path("puzzles").glob("*x*-*.txt") if list(read_all(path))]
    assert len(paths) >= 6
    for path in paths:
        [found] = records(hw("explain-hitori", path, "--json"))
        assert (found["difficulty"], found["open"]) == (path.stem.split("-")[1], [])


def test_a_file_over_the_limit_or_not_text_is_refused(hw, tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(50_000_001)
    (tmp_path / "zip").write_bytes(b"PK\3\4\x14\0\0\0")
    assert "over the limit of 50 MB" in hw("solve-hitori", tmp_path / "big").stderr
    assert "this is not text" in hw("solve-hitori", tmp_path / "zip").stderr
