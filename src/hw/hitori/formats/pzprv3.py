"""The file that puzz.link saves: a header, the grid, then the player's marks."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from hw.errors import InputError, quoted
from hw.hitori.formats.common import Reading, attempt, read_cell, write_cell
from hw.hitori.puzzle import Cell, Puzzle, check_size

SIGNATURE = re.compile(r"^[ \t]*pzprv3(?:\.\d+)?[ \t]*(?:/|$)", re.MULTILINE)


def read(text: str) -> Iterator[Reading]:
    headers = list(SIGNATURE.finditer(text))
    ends = [header.start() for header in headers[1:]] + [len(text)]
    line = 1 + text.count("\n", 0, headers[0].start())
    for header, end in zip(headers, ends, strict=True):
        yield attempt(partial(_read_one, _records(text[header.end() : end], line)), line)
        line += text.count("\n", header.start(), end)


def _records(text: str, line: int) -> Iterator[tuple[int, list[str]]]:
    """The words of each line, with its number. A slash ends a line too."""
    for match in re.finditer(r"[^/\n]+|\n", text):
        line += match[0] == "\n"
        if words := match[0].split():
            yield line, words


def _read_one(records: Iterator[tuple[int, list[str]]]) -> Puzzle:
    match [" ".join(words) for _, words in islice(records, 3)]:
        case ["hitori", rows, columns] if re.fullmatch(r"\d{1,9} \d{1,9}", f"{rows} {columns}"):
            height, width = int(rows), int(columns)
        case _:
            raise InputError("pzprv3 must be followed by hitori, the rows and the columns")
    check_size(height, width)

    numbers = list(islice(records, height))
    marks = list(islice(records, height))
    if len(numbers) < height or 0 < len(marks) < height:
        raise InputError(f"the file ends early: the grid and the marks take {height} lines each")
    for line, words in (*numbers, *marks):
        if len(words) != width:
            raise InputError(
                f"this row has length {len(words)}, the header says {width}", line=line
            )

    grid = [
        [None if word == "-" else read_cell(word, line) for word in words]
        for line, words in numbers
    ]
    marked: dict[str, list[Cell]] = {"#": [], "+": [], ".": []}
    for r, (line, words) in enumerate(marks, 1):
        for c, mark in enumerate(words, 1):
            if mark not in marked:
                raise InputError(f"{quoted(mark)} is not a mark; use #, + or .", line=line)
            marked[mark].append((r, c))
    return Puzzle(grid, shaded=tuple(marked["#"]), unshaded=tuple(marked["+"]))


def write(puzzle: Puzzle) -> str:
    mark = dict.fromkeys(puzzle.shaded, "#") | dict.fromkeys(puzzle.unshaded, "+")
    columns = range(1, puzzle.width + 1)
    rows = [list(map(write_cell, row)) for row in puzzle.grid]
    rows += [[mark.get((r, c), ".") for c in columns] for r in range(1, puzzle.height + 1)]
    lines = [
        "pzprv3",
        "hitori",
        puzzle.height,
        puzzle.width,
        *(" ".join(row) + " " for row in rows),
    ]
    return "".join(f"{line}\n" for line in lines)
