"""What the readers share."""

import re
from collections.abc import Callable, Sequence
from typing import TypeAlias

from hw.errors import InputError, quoted
from hw.hitori.puzzle import Puzzle

# A reader yields an error in place of a bad puzzle, so that the rest of the file still counts.
Reading: TypeAlias = Puzzle | InputError

CELL = re.compile(r"\.|([0-9]{1,100})(?:\.0+)?")  # a spreadsheet may write 4 as 4.0


def attempt(read: Callable[[], Puzzle], line: int) -> Reading:
    """The puzzle, or its error, placed at `line` unless it knows better."""
    try:
        return read()
    except InputError as error:
        return InputError(error.cause, line=error.line or line)


def read_cell(word: str, line: int | None = None) -> int | None:
    if match := CELL.fullmatch(word):
        return int(match[1]) if match[1] else None
    if not word:
        raise InputError("a cell is empty; write . for a cell with no number", line=line)
    raise InputError(f"{quoted(word)} is not a whole number, nor . for no number", line=line)


def write_cell(number: int | None) -> str:
    return "." if number is None else str(number)


def in_rows(cells: Sequence[int | None], width: int) -> list[Sequence[int | None]]:
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def check_numbers(puzzle: Puzzle, highest: int) -> None:
    """For a form that cannot hold every number."""
    largest = max(number or 0 for row in puzzle.grid for number in row)
    if largest > highest:
        raise InputError(f"its numbers go up to {highest}, and this grid has {largest}")
