import json
import os
import shutil
import subprocess
from dataclasses import replace
from random import Random

import pytest
from referees import random_puzzle

from hw import InputError
from hw.hitori import Puzzle, parse, read, read_all, write
from hw.hitori.formats import WRITERS, readings

GRID = ((1, 1, 1, 4), (1, 4, 2, 3), (3, 3, 2, 1), (4, 2, 1, 3))
TEXT = "1 1 1 4\n1 4 2 3\n3 3 2 1\n4 2 1 3\n"
PACKED = TEXT.replace(" ", "")
ROWS = ["| " + line.replace(" ", " | ") + " |\n" for line in TEXT.splitlines()]
RULE = "|---|:-:|---|---|\n"
FACTS = "".join(f"pos({r}, {c}, {n}).\n" for r, w in enumerate(GRID, 1) for c, n in enumerate(w, 1))

SAME_GRID = [
    *(TEXT.replace(" ", separator) for separator in (" ", "\t", ",", ";", ", ", "   ", "")),
    *(
        header + body
        for header in ("4\n", "4 4\n", "4\n4\n", "4\n4\n\n")
        for body in (TEXT, PACKED)
    ),
    *(
        title + TEXT
        for title in ("Hitori\n", "Puzzle 12\n\n", "4x4\n", "A,B,C,D\n", "c1 c2 c3 c4\n")
    ),
    *(title + "\n" + TEXT for title in ("2024-05-01", "Hitori 4 x 4", "Puzzle 3 of 10", "No. 12")),
    TEXT.replace("3\n3", "3\n# the lower half\n3"),
    "+---+\n" + "+---+\n".join(ROWS) + "+---+\n",
    "".join(["| | | | |\n", "|-|-|-|-|\n", *ROWS]),
    f"Hitori\n{json.dumps(GRID)}",
    f"grid = {json.dumps(GRID)}",
    f'{{"grid":\n{json.dumps(GRID)}\n}}',
    "Daily puzzle, 25 December 2026\n=====\n4 4\n" + TEXT + "\nSource: a newspaper\n",
    "\ufeff" + TEXT.replace("\n", "\r\n"),
    TEXT.replace("\n", "\r"),
    TEXT.replace("\n", "\n\n"),
    TEXT.replace("4\n1", "4\n\n1"),
    "4 4\n" + TEXT.replace("3\n3", "3\n\n3"),
    "Sheet one,,,,,\n,,,,,\n" + TEXT.replace(" ", ",").replace("\n", ",,\n") + ",,,,,\n",
    '"' + TEXT.strip().replace(" ", '","').replace("\n", '"\n"') + '"',
    TEXT.replace(" ", ".0;").replace("\n", ".0\n"),
    "# mine\n" + TEXT.replace("4\n", "4  # first row\n", 1),
    "4\r\n\r\n" + TEXT + "\n@12345",
    f"Try this one:\n```text\n{TEXT}```\nGood luck!\n",
    "".join([ROWS[0], RULE, *ROWS[1:]]),
    "".join(["| | | | |\n", RULE, *ROWS]),
    "".join(["| a | b | c | d |\n", "|-|-|-|-|\n", *ROWS]),
    json.dumps(GRID),
    json.dumps({"n": 4, "clue": GRID}, indent=2),
    "[\n" + ",\n".join(map(json.dumps, GRID)) + "\n]",
    "https://puzz.link/p?hitori/4/4/1114142333214213",
    "My link\nhttp://pzv.jp/p.html?hitori/4/4/1114142333214213/\n",
    "4x4:1114142333214213",
    "pzprv3\nhitori\n4\n4\n" + TEXT + ". . . .\n" * 4,
    ("pzprv3\nhitori\n4\n4\n" + TEXT).replace("\n", "/"),
    "#const n=4.\n% a comment, pos(9,9,9).\nsize(4).\n" + FACTS,
]


@pytest.mark.parametrize("text", SAME_GRID)
def test_every_way_of_writing_the_grid(text, tmp_path):
    (tmp_path / "p").write_bytes(text.encode())
    assert read(tmp_path / "p").grid == GRID


@pytest.mark.parametrize(
    ("text", "grid"),
    [
        ("7", [[7]]),
        ("1 2 3", [[1, 2, 3]]),
        ("1\n2\n3\n5", [[1], [2], [3], [5]]),
        ("12\n21", [[1, 2], [2, 1]]),
        ("2 2\n1 2", [[2, 2], [1, 2]]),
        ("1.3\n.21", [[1, None, 3], [None, 2, 1]]),
        ("2 1\n10\n20", [[10], [20]]),
        ("hitori/3/2/1g-10.%z", [[1, 16, 36], [None, None, 35]]),
        ("2x1:aA", [[10, 36]]),
    ],
)
def test_thin_and_odd_grids(text, grid):
    assert parse(text).grid == Puzzle(grid).grid


TITLE_ADVICE = "is not a whole number; if this line is a title, start it with #"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "p:1: there is no grid in it"),
        ("1 2 3\n1 2\n3 2 1", "p:2: this row has length 2, the first has 3"),
        ("1114\n142\n3321", "p:2: this row has length 3, the first has 4"),
        ("1 2 3\n1 two 3\n3 2 1", "p:2: 'two' is not a whole number"),
        ("1 2 3\n2 3 1\nthree one two", "p:3: 'three' is not a whole number"),
        ("1 2 3\n\n1 x 3\n\n3 2 1", "p:3: 'x' is not a whole number"),
        ("1 2 3\n1 -2 3", "p:2: '-2' is not a whole number"),
        ("1,2,3\n1,,3", "p:2: a cell is empty; write . for a cell with no number"),
        (TEXT.replace("1", "l", 1), f"p:1: 'l' {TITLE_ADVICE}"),
        (TEXT.replace("4", "four", 1), f"p:1: 'four' {TITLE_ADVICE}"),
        (TEXT.replace("1 1 1", "one one one", 1), f"p:1: 'one' {TITLE_ADVICE}"),
        (TEXT.replace("1 1", "1x1", 1), f"p:1: '1x1' {TITLE_ADVICE}"),
        (TEXT.replace("1", "#N/A", 1), f"p:1: '#N/A' {TITLE_ADVICE}"),
        ("1 2 #REF!\n2 3 #DIV/0!", f"p:1: '#REF!' {TITLE_ADVICE}"),
        (PACKED.replace("11", "1x", 1), f"p:1: 'x' {TITLE_ADVICE}"),
        (
            "2 2\n1 2\n2 1",
            "p:1: '2 2' could be a header or the first row. If it is a header, remove it; "
            "if a row, put 3 and 2 on two lines above",
        ),
        (
            "5 4\n" + TEXT,
            "p:1: this line is too short for a row, and as a header it says 5x4, "
            "but the grid below is 4x4",
        ),
        (
            TEXT.replace("3\n3", "3\n\n3"),
            "p:4: is this one grid with an empty line in it, or several? Remove the empty line, "
            "or give each puzzle a header",
        ),
        ("[[1, 2],\n [2, 1]\n", "p:2: this is not valid JSON: a bracket is never closed"),
        ("[[1, 2], [2, true]]", "p:1: row 2 holds 'True', which is not a whole number or null"),
        (
            "5x5de#1",
            "p:1: this is a seed for the Singles generator, not a grid; copy the game ID instead",
        ),
        ("hitori/2/2/123", "p:1: it has 3 cells, but 2 rows of 2 need 4"),
        (FACTS + "#script (python)", "p:17: '#script (python)' is not a fact like cell(1, 2, 4)."),
        (FACTS + "pos(1, 1, 2).", "p:17: (1,1) is given two numbers"),
        (FACTS[14:], "p:1: there is no fact for (1,1); write none for no number"),
        ("1 2 3\n\n" * 500, "p:405: too many rows; the limit is 200 a side"),
        pytest.param(
            json.dumps([[1] * 900] * 900),
            "p:1: the rows are too long; the limit is 200 a side",
            id="wide JSON",
        ),
        ("1 " * 201, "p:1: the grid is 1x201; the limit is 200 a side"),
        ("1 2 3\n" * 500, "p:203: too many rows; the limit is 200 a side"),
    ],
)
def test_bad_input_is_located_and_explained(text, message):
    with pytest.raises(InputError) as caught:
        parse(text, "p")
    assert str(caught.value) == message


@pytest.mark.parametrize(
    "text",
    [
        *(f"{row}\n{TEXT[8:]}" for row in ("1 1 1 4 // the first row of the grid", "# 1 1 4")),
        *(f"{row}\n{TEXT[8:]}" for row in ("My first Hitori puzzle is: 1 1 1 4", "1-1-1-4")),
        *(f"{row}\n{PACKED[5:]}" for row in ("a1b4", "1114 top", "1114oops", "grid: 1114", "#114")),
        *(TEXT.replace("\n3", f"\n{mark}") for mark in ("#", "@", "#REF!")),
        "x" + TEXT[1:] + "1 2 3 4\n",
        ",A,B,C,D\n" + "".join(f"{r},{','.join(row)}\n" for r, row in enumerate(PACKED.split(), 1)),
    ],
)
def test_no_row_is_dropped_and_no_label_taken_for_a_cell(text):
    with pytest.raises(InputError, match=r"^p:\d: "):
        parse(text, "p")


@pytest.mark.parametrize("between", ["\n", "# next\n", "---\n", "\nPuzzle 3 of 10\n"])
def test_what_parts_two_puzzles(between, tmp_path):
    (tmp_path / "p").write_text(TEXT + between + TEXT)
    assert [puzzle.grid for puzzle in read_all(tmp_path / "p")] == [GRID, GRID]


def test_a_file_of_several_goes_on_past_a_bad_one(tmp_path):
    good = json.dumps({"id": "a", "grid": GRID})
    for text in (f"{good}\n{good[:-3]}\n{good}\n", f"One\n{TEXT}\nTwo\n1 2 3\n1 2\n\nLast\n{TEXT}"):
        (tmp_path / "p").write_text(text)
        assert list(map(type, readings(tmp_path / "p"))) == [Puzzle, InputError, Puzzle]


@pytest.mark.parametrize("form", WRITERS)
def test_what_is_written_reads_back(form):
    rng, fitted = Random(form), 0
    for _ in range(300):
        shape = rng.randint(1, 5), rng.randint(1, 5)
        puzzle = random_puzzle(rng, *shape, rng.choice([2, 2, 12, 2000]), rng.choice([0, 0.2]))
        try:
            text = write(puzzle, form)
        except InputError:
            assert form in ("puzzlink", "singles")
            continue
        assert parse(text).grid == puzzle.grid, text
        fitted += 1
    assert fitted > 30


def test_several_texts_read_back(tmp_path):
    rng = Random(0)
    for _ in range(200):
        puzzles = [random_puzzle(rng, rng.randint(1, 4), rng.randint(1, 4)) for _ in range(3)]
        (tmp_path / "p").write_text("\n".join(map(write, puzzles)))
        assert [p.grid for p in read_all(tmp_path / "p")] == [p.grid for p in puzzles]


def test_pzprv3_keeps_the_marks():
    puzzle = Puzzle(GRID, "p", shaded=((1, 1),), unshaded=((1, 2), (4, 4)))
    assert parse(write(puzzle, "pzprv3"), "p") == puzzle


def test_damaged_text_gives_a_grid_or_our_own_error():
    rng, outcomes = Random(0), set()
    for _ in range(6000):
        text = list(rng.choice(SAME_GRID))
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text) + 1)
            text[at : at + rng.choice([0, 1, 1, 9])] = rng.choice('019 \n\n,;.-#x[]{}"|/%()²٣é:@')
        try:
            outcomes.add(type(parse("".join(text))))
        except InputError as error:
            outcomes.add(type(error))
    assert outcomes == {Puzzle, InputError}


def test_real_files(shared_data, corpus):
    for record in corpus("hitori/files/expected.jsonl"):
        assert (
            read(shared_data / "hitori/files" / record["file"]).grid == Puzzle(record["grid"]).grid
        )
    for record in corpus("hitori/tatham.jsonl"):
        assert write(Puzzle(record["grid"]), "singles").strip() == record["game_id"]
        assert read(record["game_id"]).grid == Puzzle(record["grid"]).grid


def test_singles_accepts_our_game_ids():
    program = shutil.which("sgt-singles", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    if not program:
        pytest.skip("sgt-singles (Debian's sgt-puzzles) is not installed")
    for shape in ((2, 2), (3, 7), (40, 12), (61, 61)):
        ours = write(random_puzzle(Random(0), *shape), "singles")
        command = [program, "--generate", "1", ours.strip()]
        assert subprocess.run(command, capture_output=True, text=True).stdout == ours


def test_pzpr_reads_what_we_write_and_we_read_what_it_writes():
    def node(script, *arguments):
        return subprocess.run(["node", "-e", script, *arguments], capture_output=True, text=True)

    if not shutil.which("node") or node("require('pzpr')").returncode:
        pytest.skip("node and its pzpr package are not installed; see NODE_PATH in .ci/run")
    script = """const p = new (require('pzpr').Puzzle)().open(process.argv[1]);
                console.log(JSON.stringify([p.getURL(), p.getFileData()]))"""
    puzzle = replace(random_puzzle(Random(0), 4, 7, highest=99, blanks=0.2), id="p")
    marked = replace(puzzle, shaded=((1, 3),), unshaded=((4, 7),))
    for given, form in ((puzzle, "puzzlink"), (marked, "pzprv3")):
        url, file = json.loads(node(script, write(given, form).strip()).stdout)
        assert (parse(url, "p"), parse(file, "p")) == (puzzle, given)
