import json
import re
from pathlib import Path

import pytest

SMALL = "puzzles/tree9.txt"


def test_json_is_one_object_whatever_is_asked_for(hw):
    run = hw("tree", SMALL, "--json", "--trace", "--compare", "--check-pruned", "5 6 9")
    record = json.loads(run.stdout)
    wanted = {"value": 5, "leaves": 9, "evaluated": 6, "evaluated_leaves": [1, 2, 3, 4, 7, 8]}
    wanted |= {"best_move": 1, "cutoffs": 2, "correct": True, "first_mistake": None}
    assert run.exit_code == 0
    assert {key: record[key] for key in wanted} == wanted
    assert (len(record["conventions"]), record["trace"][0]["beta"]) == (16, "inf")


@pytest.mark.parametrize("engine", ["python", "asp"])
def test_flags_reach_the_engine(hw, engine):
    flags = ["--order", "rtl", "--root", "min", "--cut", "strict", "--shallow"]
    record = json.loads(hw("tree", *flags, "--engine", engine, "--json").stdout)
    assert (record["value"], record["evaluated"], record["evaluated_leaves"][0]) == (7, 54, 81)
    record = json.loads(hw("tree", "-", "--engine", engine, "--json", input="-inf").stdout)
    assert (record["value"], record["best_move"]) == ("-inf", None)


def test_a_wrong_answer_exits_with_1(hw):
    run = hw("tree", SMALL, "--check-pruned", "")
    assert run.exit_code == 1
    assert "The first mistake is at leaf 5." in run.stdout


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_a_generated_tree_reads_back_and_is_summarised(hw, form):
    made = hw("generate-tree", "--branching", 4, "--depth", 6, "--ordering", "best", *form)
    shown = hw("tree", "-", input=made.stdout).stdout
    assert "127 of 4,096 leaves" in shown
    assert shown.count("\n") < 10


def test_bad_input_gets_one_message(hw):
    run = hw("tree", "-", input="[1,\n two]")
    assert (run.exit_code, run.stdout) == (2, "")
    assert run.stderr == "hw: <stdin>:2:2: 'two' is not a number\n"


def test_a_failed_run_changes_no_file(hw, tmp_path):
    kept = tmp_path / "kept"
    kept.write_text("[1, 2]")
    for arguments in (
        [kept, "--svg", kept],
        [kept, "--worksheet", kept],
        ["--svg", kept, "--worksheet", kept],
        ["--svg", kept, "--worksheet", tmp_path / "missing" / "sheet.svg"],
        ["--svg", kept, "--check-pruned", "82"],
        ["--svg", kept, "--worksheet", "-", "--json"],
        [tmp_path / "missing.txt", "--svg", kept],
    ):
        assert hw("tree", *arguments).exit_code == 2
        assert kept.read_text() == "[1, 2]"


@pytest.mark.parametrize(
    ("picture", "arguments"),
    [
        ("tree81-ltr", "--svg"),
        ("tree81-rtl", "--order rtl --svg"),
        ("tree81-min", "--root min --svg"),
        ("tree9-worksheet", f"{SMALL} --worksheet"),
    ],
)
def test_the_pictures_in_the_docs_are_what_the_program_draws(hw, picture, arguments):
    drawn = hw("tree", *arguments.split(), "-").stdout
    assert Path(f"docs/images/{picture}.svg").read_text(encoding="utf-8") == drawn


def test_the_worked_answer_gives_the_programs_figures(hw):
    page = Path("docs/answers/tree.md").read_text(encoding="utf-8")
    assert re.findall(r"^\| \([a-d]\) .* \*\*(\d+)\*\* \|$", page, re.MULTILINE) == re.findall(
        r"^\([a-d]\) .*: (\d+)", hw("tree").stdout, re.MULTILINE
    )
    rows = re.findall(
        r"^\| \(([b-d])\) \| (\d+) \| (\d+) \| (\d+) \| (\d+) \|$", page, re.MULTILINE
    )
    flags = {"b": [], "c": ["--order", "rtl"], "d": ["--root", "min"]}
    assert [row[0] for row in rows] == list(flags)
    for part, *counts in rows:
        read = json.loads(hw("tree", *flags[part], "--json").stdout)["evaluated_leaves"]
        thirds = [sum((leaf - 1) // 27 == third for leaf in read) for third in range(3)]
        assert list(map(int, counts)) == [*thirds, len(read)]


def test_the_worked_answer_backs_the_values_up_correctly(hw):
    page = Path("docs/answers/tree.md").read_text(encoding="utf-8")
    lines = Path("puzzles/tree81.txt").read_text(encoding="utf-8").splitlines()
    values = " ".join(lines[2:]).split()
    rows = re.findall(r"^\| (MIN|MAX) \|(.*)", page, re.MULTILINE)
    assert [player for player, _ in rows] == ["MIN", "MAX", "MIN"]
    for player, row in rows:
        choose = max if player == "MAX" else min
        values = [choose(values[i : i + 3], key=int) for i in range(0, len(values), 3)]
        assert re.findall(r"\d+", row) == values


@pytest.mark.parametrize(
    ("text", "flags", "wanted"),
    [
        ("['A', ('B', 5), ['C', ('D', 1), ['E', 7, 8]]]", "", {"pruned_names": ["E"]}),
        ("['A', ('B', 5), ['C', ('D', 1), ['E', 7, 8]]]", "--check-pruned E", {"correct": True}),
        ("[[1, 2], 0]", "--levels max,chance", {"value": 1.5}),
        ("[3, [-4, 9]]", "--levels max,chance --bounds -4 9", {"pruned_leaves": [3]}),
        ("[(1, 2), (3, 0)]", "--players 2", {"value": [3, 0]}),
        ("[[2, 1], [4, 3]]", "--reorder", {"tree": [[3, 4], [1, 2]], "evaluated": 3}),
        ("[[2, 1], [4, 3]]", "--reorder --order rtl", {"tree": [[2, 1], [4, 3]], "evaluated": 3}),
        ("[5, [x, 8]]", "--x 6 --time-limit 60", {"value": 6}),
        ("{(A,MIN)} {(A,1),(A,2)}", "--root max", {"value": 1}),
    ],
)
def test_each_kind_of_question_has_its_fields(hw, text, flags, wanted):
    record = json.loads(hw("tree", "-", *flags.split(), "--json", input=text).stdout)
    assert {key: record[key] for key in wanted} == wanted


def test_the_cases_of_x_cover_every_number_once(hw):
    run = hw("tree", "-", "--cut", "strict", "--json", input="[5, [x, 8]]")
    keys = ("low", "high", "includes_low", "includes_high", "evaluated_leaves", "best_move")
    assert [[case[key] for key in keys] for case in json.loads(run.stdout)["cases"]] == [
        ["-inf", 5, False, False, [1, 2], 1],
        [5, 5, True, True, [1, 2, 3], 1],
        [5, "inf", False, False, [1, 2, 3], 2],
    ]


def test_a_note_is_told_under_a_time_limit_too(hw):
    assert "(--branching)" in hw("tree", "-", "--time-limit", 60, input="[1, 2, 3, 4]").stderr
