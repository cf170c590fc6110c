"""The first step in reading plain text: each line is empty, a row, a link or prose."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from hw.errors import InputError
from hw.files import COMMENT_MARK
from hw.hitori.formats import links
from hw.hitori.formats.common import CELL
from hw.hitori.puzzle import MAX_SIDE

_PACKED = re.compile(r"[0-9.]+")
_FENCE = re.compile(r"\s*(?:```|~~~)")
_RULED = re.compile(r"[-=+|:_ \t]*(?:--|==)[-=+|:_ \t]*")
_TABLE_RULE = re.compile(r"\|?(?:\s*:?-+:?\s*\|)+(?:\s*:?-+:?\s*)?")
# After a row, a comment needs a letter in it: a bare # may be a shaded cell.
_COMMENT = re.compile(rf'^"?{COMMENT_MARK}.*|\s{COMMENT_MARK}[^#]*[^\W\d_].*')
_LONGEST = 50_000
_HEADER_LINES = 2


@dataclass(frozen=True)
class Line:
    number: int
    kind: Literal["empty", "row", "link", "prose", "end"]
    text: str = ""
    words: tuple[str, ...] = ()
    heads_table: bool = False  # a Markdown table's rule follows it
    follows_remark: bool = False  # a comment or a ruled line stands just above it

    @property
    def length(self) -> int:
        """How many cells it has as a row; a single word is a packed row."""
        return len(self.words[0]) if len(self.words) == 1 else len(self.words)


def scan(text: str) -> Iterator[Line]:
    """The lines, less comments and ruling.

    A puzzle ends at a code fence, at Delft's `@` line, and at a comment that heads the next one.
    """
    previous, remark = Line(0, "empty"), Line(-1, "prose")
    rows = 0  # in the latest unbroken run
    spaced = 0  # the runs of just one row that came before it
    for number, raw in enumerate(io.StringIO(text), 1):
        content = raw.strip().strip("\ufeff")
        if not content and previous.kind == "empty":
            continue
        if len(raw) > _LONGEST and not links.is_link(content):
            raise InputError(f"this line is too long; the limit is {MAX_SIDE} a side", line=number)
        is_top = previous.kind != "row" or rows == 1
        if is_top and "|" in previous.text and _TABLE_RULE.fullmatch(content):
            previous = replace(previous, heads_table=True)
        elif _COMMENT.match(content) or _RULED.fullmatch(content):
            remark = Line(number, "prose", content, _words(content))
            _check_remark(remark, previous)
            if previous.kind == "empty" and rows > _HEADER_LINES and "#" in content:
                previous = Line(number, "end")
        else:
            yield previous
            line = _classify(number, raw.strip("\ufeff \n"), previous)
            _check_remark(remark, line)
            if line.kind == previous.kind == "row":
                rows, spaced = rows + 1, 0
            elif line.kind == "row":
                rows, spaced = 1, spaced + (rows == 1)
            elif line.kind != "empty":
                spaced = 0
            if remark.number == number - 1:
                line = replace(line, follows_remark=True)
            if rows + spaced > MAX_SIDE + _HEADER_LINES:
                raise InputError(f"too many rows; the limit is {MAX_SIDE} a side", line=number)
            previous = line
    yield previous


def _check_remark(remark: Line, beside: Line) -> None:
    """Refuse a comment that would also do as a row, with # for a shaded cell."""
    is_next_to_row = beside.kind == "row" and abs(beside.number - remark.number) == 1
    is_alike = len(remark.words) == len(beside.words) and remark.length == beside.length > 2
    if is_next_to_row and is_alike and re.fullmatch(r"[#0-9.]+", "".join(remark.words)):
        cause = "this could be a comment or a row; write a shaded cell's number, not #"
        raise InputError(cause, line=remark.number)


def _classify(number: int, text: str, previous: Line) -> Line:
    if _FENCE.match(text) or (
        text.startswith("@") and previous.kind == "empty" and " " not in text
    ):
        return Line(number, "end")
    if links.is_link(text.strip()) and ("hitori/" in text or "://" not in text):
        return Line(number, "link", text.strip())
    words = _words(_COMMENT.sub("", text) if "#" in text else text)
    if not words:
        return Line(number, "empty", text)
    is_row = all(CELL.fullmatch(word) for word in words if word) or (
        len(words) == 1 and _PACKED.fullmatch(words[0])
    )
    return Line(number, "row" if is_row else "prose", text, words)


def _words(text: str) -> tuple[str, ...]:
    """The cells of a row. A gap between two separators is an empty word, except at the ends."""
    separator = next((mark for mark in "|;\t," if mark in text.strip()), "\t")
    fields = text.strip().strip(",;| \t").split(separator)
    words = [word for field in fields for word in field.strip().strip('"').split() or [""]]
    while words and not words[-1]:
        words.pop()
    return tuple(words)
