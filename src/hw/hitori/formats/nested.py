"""Nested lists in JSON or source code, or an object with them under `grid`, `clue` or `clues`."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from hw import literals
from hw.errors import InputError, quoted
from hw.files import lines_of
from hw.hitori.formats import links
from hw.hitori.formats.common import CELL, NUMBER_ROW, Reading, attempt, read_cell
from hw.hitori.puzzle import MAX_SIDE, Puzzle, check_size

JSON = re.compile(
    r"""(?m)^[ \t]*+(?:\w++ *+= *+)?(?:\[\s*+(?:[\[\]{]|\d++\s*+[,\]])|\{\s*+["'}])"""
)
_ROWS = re.compile(r"""[\[({]\s*+'?[\[({]\s*+["'‘“]?(?:[\d.]|None|null)""")
_WHOLE_PUZZLE = re.compile(r"\{.*\}|\[\s*+\[(?!\s*+\[).*\]\s*+\]")
_FIRST_ROW = re.compile(r"[^\[({]*+[\[(]\s*+[\[(]([\d\s,]*+)")
_KEYS = ("grid", "clue", "clues")


def is_source_code(top: str) -> bool:
    """Whether the text has nested numbers that are more than a note beside a grid or a link."""
    code = literals.without_comments(top)
    has_link = any(links.stands_alone(line.strip()) for line in lines_of(code))
    return bool(_ROWS.search(code)) and not NUMBER_ROW.search(code) and not has_link


def read(text: str, source: str) -> Iterator[Reading]:
    text = literals.without_title(literals.without_comments(text), source=source)
    early = islice(filter(None, map(str.strip, lines_of(text))), 20)
    is_one_a_line = len(list(filter(_WHOLE_PUZZLE.fullmatch, early))) > 1  # then each stands alone
    for above, part in enumerate(lines_of(text) if is_one_a_line else [text]):
        try:
            yield from _read_part(part, above, source)
        except InputError as error:
            yield InputError(error.cause, None, above + (error.line or 1), error.column)


def _read_part(text: str, above: int, source: str) -> Iterator[Reading]:
    if (row := _FIRST_ROW.match(text)) and row[1].count(",") > 2 * MAX_SIDE:  # spare the parsing
        raise InputError(f"the rows are too long; the limit is {MAX_SIDE} a side")
    for literal in literals.parse(text):
        is_word = isinstance(literal.value, literals.Word) and not above
        if is_word or (literal.name and isinstance(literal.value, int | str)):  # such as n = 4
            literals.assume_title(source, above + literal.line)
        else:
            for value in _puzzles_in(literal.value):
                yield attempt(above + literal.line, _puzzle, value)


def _puzzles_in(value: Any) -> list[Any]:
    """A list of puzzles, a term such as `puzzle(3, [[...]])`, or else one puzzle."""
    if isinstance(value, list | tuple) and value and all(map(_is_puzzle, value)):
        return list(value)
    if isinstance(value, tuple) and value and _is_puzzle(value[-1]):
        return [value[-1]]
    return [value]


def _is_puzzle(value: Any) -> bool:
    match value:
        case dict() | [list() | tuple(), *_]:
            return True
    return False


def _puzzle(value: Any) -> Puzzle:
    identity = None
    if isinstance(value, dict):
        grids = [value[key] for key in _KEYS if key in value]
        if not grids or any(grid != grids[0] for grid in grids[1:]):
            raise InputError('the object must have one of "grid", "clue" and "clues"')
        identity, value = _as_json_reads(value.get("id")), grids[0]
    if not (
        isinstance(value, list | tuple) and all(isinstance(row, list | tuple) for row in value)
    ):
        raise InputError("the grid must be a list of rows, each a list of numbers")
    check_size(len(value), max(map(len, value), default=0))
    grid = [[_cell(cell, r) for cell in row] for r, row in enumerate(value, 1)]
    return Puzzle(grid, "" if identity is None else str(identity))


def _cell(cell: Any, row: int) -> int | None:
    if cell is None or (type(cell) is int and cell >= 0):
        return cell
    word = "[...]" if isinstance(cell, list | tuple | dict) else str(_as_json_reads(cell))
    if not CELL.fullmatch(word):
        raise InputError(f"row {row} holds {quoted(word)}, which is not a whole number or null")
    return read_cell(word)


def _as_json_reads(value: Any) -> Any:
    """A number such as 4e0 comes from the grammar as it was written."""
    with suppress(ValueError):
        return json.loads(value) if isinstance(value, literals.Word) else value
    return value
