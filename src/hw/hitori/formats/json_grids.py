"""JSON and JSON Lines: nested lists, or an object that has them under `grid`, `clue` or `clues`."""

import json
import re
from collections.abc import Iterator
from functools import partial

from hw.errors import InputError, quoted
from hw.hitori.formats.common import CELL, Reading, attempt, read_cell
from hw.hitori.puzzle import MAX_SIDE, Puzzle, check_size

SIGNATURE = re.compile(
    r'^[ \t]*(?:\w+ *= *)?(?:\[\s*(?:[\[\]{]|\d+\s*[,\]])|\{\s*["\'}])', re.MULTILINE
)

_KEYS = ("grid", "clue", "clues")
_SLOW_TO_DECODE = 1_000_000
_TOO_WIDE = re.compile(rf"\[\s*\[(?:[^\[\],]*,){{{MAX_SIDE}}}")
_REMARK = re.compile(r"^[ \t]*(?:#|```).*", re.MULTILINE)
# Lines of title, with no bracket and no row of numbers, and then perhaps `grid =`.
_PREAMBLE = re.compile(r"\A(?:(?!.*\d[ \t,]+\d)[^\[\]{}\n]*\n){0,20}(?:\w+ *= *)?")


def read(text: str) -> Iterator[Reading]:
    text = _PREAMBLE.sub(lambda title: "\n" * title[0].count("\n"), _REMARK.sub("", text))
    try:
        document = _decode(text, 1)
    except InputError as error:
        lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
        if not _is_json_lines([line.rstrip() for _, line in lines[:20]]):
            yield error
            return
        for number, line in lines:
            yield attempt(partial(_read_line, line, number), number)
        return
    several = isinstance(document, list) and document and all(map(_is_puzzle, document))
    for value in document if several and isinstance(document, list) else [document]:
        yield attempt(partial(_puzzle, value), 1)


def write(puzzle: Puzzle) -> str:
    return json.dumps({"id": puzzle.id, "grid": puzzle.grid}) + "\n"


def _is_json_lines(early: list[str]) -> bool:
    """Whether an early line is a whole puzzle, and the text is not one list or object around it."""
    if len(early) < 2 or early[0].strip() in ("[", "{"):
        return False
    return any(re.fullmatch(r"\{.*\}|\[\s*\[.*\]\s*\]", line) for line in early)


def _is_puzzle(value: object) -> bool:
    match value:
        case dict() | [list(), *_]:
            return True
    return False


def _read_line(line: str, number: int) -> Puzzle:
    return _puzzle(_decode(line.rstrip(), number))


def _decode(text: str, first_line: int) -> object:
    if len(text) > _SLOW_TO_DECODE and _TOO_WIDE.search(text, 0, 20_000):
        raise InputError(f"the rows are too long; the limit is {MAX_SIDE} a side", line=first_line)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        unclosed = not text[error.pos :].strip()
        cause = "a bracket is never closed" if unclosed else f"{error.msg}, column {error.colno}"
        line = text.rstrip().count("\n") if unclosed else error.lineno - 1
        raise InputError(f"this is not valid JSON: {cause}", line=first_line + line) from None
    except (ValueError, RecursionError):
        raise InputError(
            "this JSON is nested too deep, or has too long a number", line=first_line
        ) from None


def _puzzle(value: object) -> Puzzle:
    identity = None
    if isinstance(value, dict):
        grids = [value[key] for key in _KEYS if key in value]
        if not grids or any(grid != grids[0] for grid in grids):
            raise InputError('the object must have one of "grid", "clue" and "clues"')
        identity, value = value.get("id"), grids[0]
    if not (isinstance(value, list) and all(isinstance(row, list) for row in value)):
        raise InputError("the grid must be a list of rows, each a list of numbers")
    check_size(len(value), max(map(len, value), default=0))
    grid = [
        [cell if type(cell) is int and cell >= 0 else _odd_cell(cell, r) for cell in row]
        for r, row in enumerate(value, 1)
    ]
    return Puzzle(grid, "" if identity is None else str(identity))


def _odd_cell(cell: object, row: int) -> int | None:
    if cell is None:
        return None
    if isinstance(cell, str | float) and CELL.fullmatch(str(cell)):
        return read_cell(str(cell))
    shown = "a list" if isinstance(cell, list | dict) else quoted(str(cell))
    raise InputError(f"row {row} holds {shown}, which is not a whole number or null")
