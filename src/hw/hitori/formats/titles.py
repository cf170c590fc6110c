"""Telling a title from a row with a mistake in it, which must never be dropped as one."""

import re
from collections.abc import Sequence

from hw.errors import InputError
from hw.hitori.formats.common import CELL
from hw.hitori.formats.lines import Line

_LETTER = re.compile(r"[^\W\d_]")
_WORD = re.compile(r"[^\W\d_]{3}")
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{4}")
_SIZE = re.compile(r"(\d+)[x×](\d+)")


def is_title(line: Line, rows: Sequence[Line]) -> bool:
    """Above a square grid, most lines are. Above one that a row would complete, few are."""
    model, height = rows[-1], len(rows)
    text = " ".join(line.words)
    if size := _SIZE.fullmatch(text):
        return {*map(int, size.groups())} == {height, model.length} or height > model.length
    if _DATE.fullmatch(text):
        return True
    if is_nearly_a_row(line, model):
        return False
    if height == model.length:
        return True
    one_short = height == model.length - 1
    if len(model.words) == 1:
        return not any(word.isdecimal() and len(word) == model.length for word in line.words)
    if len(line.words) == model.length:
        suspect = _cells(line) > 0 or not _WORD.search(text)
        return 2 * _cells(line) < model.length and not (one_short and suspect)
    return not is_mostly_cells(line)


def is_nearly_a_row(line: Line, model: Line) -> bool:
    text, width = " ".join(line.words), model.length
    if _DATE.fullmatch(text):
        return False
    if not _LETTER.search(text):
        return True
    if len(model.words) == 1:  # packed
        digits = sum(map(str.isdigit, text))
        return bool(re.match(rf"\d{{{width}}}", text)) or (
            len(line.words) == 1
            and digits > 0
            and abs(len(text) - width) <= 1
            and not _WORD.search(text)
        )
    if "1" * width in "".join("1" if CELL.fullmatch(word) else "0" for word in line.words):
        return True  # a whole row, with words around it
    if len(line.words) == width and _cells(line) >= width - 1:
        return True
    return len(line.words) >= max(3, width - 1) and _cells(line) > 0 and not _WORD.search(text)


def is_mostly_cells(line: Line) -> bool:
    return 2 * _cells(line) > len(line.words)


def check_labels(section: Sequence[Line], rows: Sequence[Line]) -> None:
    """Refuse a table whose first column counts its rows, under a name for each other column."""
    if len(rows) < 2 or [row.words[0] for row in rows] != [str(n + 1) for n in range(len(rows))]:
        return
    above = section[max(0, section.index(rows[0]) - 1)]
    if above.kind == "prose" and len(above.words) == len(rows[0].words) - 1 > 1:
        raise InputError(
            "the first column may number the rows; if so remove it, and if not remove this line",
            line=above.number,
        )


def _cells(line: Line) -> int:
    return sum(1 for word in line.words if CELL.fullmatch(word))
