"""Reading a tree: nested lists, Lisp, or leaves alone with a branching."""

import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from hw.errors import InputError, quoted
from hw.files import read_text, source_name
from hw.tree.model import MAX_INNER_NODES, MAX_LEAVES, MAX_LEVELS, Nested, Tree, build, walk
from hw.tree.numbers import read_number
from hw.tree.wrapping import blank, unwrap

_CLOSER = {"[": "]", "(": ")"}
_WORD = re.compile(r"[^\s,;\[\]()]+")
_TOKEN = re.compile(rf"[\[\]()]|{_WORD.pattern}")
_HEADER = re.compile(r'\s*"?branching(?: factor)?\b[ \t:=,;"]*([^\s,;"]*)"?', re.IGNORECASE)

_GAP = re.compile(r"[^\s,;][ \t]*([,;])[ \t]*\1[ \t,;]*[^\s,;]|[\[(]\s*,")
_COMMA_IN_DIGITS = re.compile(r"\d,\d")
_PARTED_WITHOUT_COMMA = re.compile(r"\d(?:[^\S\n]|;)+[-−+]?\d")
_COMMA_BEFORE_THOUSANDS = re.compile(r"\d,\d{3}(?!\d)")
_PARTED_BY_COMMA_AND_SPACE = re.compile(r"\d, +[-−+]?\d")


def read(path: str | Path, branching: int | None = None) -> Tree:
    """The tree in a file, or on standard input for `-`."""
    return parse(read_text(path), branching, source_name(path))


def parse(text: str, branching: int | None = None, source: str = "<text>") -> Tree:
    """The tree in `text`. `branching` groups leaves that stand alone, and overrides a header."""
    try:
        return _parse(unwrap(text), branching)
    except InputError as error:
        raise InputError(error.cause, source, error.line, error.column) from None


def _parse(text: str, branching: int | None) -> Tree:
    if branching is not None and branching < 2:
        raise InputError("the branching must be 2 or more")
    if header := _HEADER.match(text):
        if not re.fullmatch("[0-9]{1,7}", header[1]) or int(header[1]) < 2:
            cause = f"the branching must be a whole number from 2 up, not {quoted(header[1])}"
            raise _error(cause, text, header.start(1))
        branching = branching or int(header[1])
        text = blank(header) + text[header.end() :]

    start = _TOKEN.search(text)
    if not start:
        raise InputError("there is no tree here; write one such as [[3, 12], [2, 4]]", None, 1)
    _check_size(text)
    _check_separators(text)
    if branching is None and start[0] not in _CLOSER:
        _check_table(text)
    items = _items(text)
    try:
        return _shape(items, branching)
    except InputError as error:
        raise _error(error.cause, text, start.start()) from None


def _error(cause: str, text: str, offset: int) -> InputError:
    line, column = text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
    return InputError(cause, None, line, column)


def _check_size(text: str) -> None:
    """Count before reading, which is many times slower."""
    if extra := next(islice(_WORD.finditer(text), MAX_LEAVES, None), None):
        raise _error(f"the tree is over the limit of {MAX_LEAVES:,} leaves", text, extra.start())
    if text.count("[") + text.count("(") > MAX_INNER_NODES:
        raise InputError(f"the tree is over the limit of {MAX_INNER_NODES:,} inner nodes", None, 1)


def _check_separators(text: str) -> None:
    """Refuse the commas that could change the number of leaves without anyone noticing."""
    if gap := _GAP.search(text):
        raise _error("a leaf is missing between two separators", text, gap.start() + 1)
    doubts = [(_COMMA_IN_DIGITS, _PARTED_WITHOUT_COMMA)]
    if "[" not in text:  # in JSON a comma always parts, however it is spaced
        doubts.append((_COMMA_BEFORE_THOUSANDS, _PARTED_BY_COMMA_AND_SPACE))
    for inside, elsewhere in doubts:
        if (comma := inside.search(text)) and elsewhere.search(text):
            cause = "this comma could be inside a number or between two; write numbers as 1234.5,"
            raise _error(f"{cause} and part all the leaves in one way", text, comma.start() + 1)


def _check_table(text: str) -> None:
    """Refuse a table with an empty cell, as one leaf fewer may suggest another branching."""
    rows = [(line, re.split(r"[,;\t]", line[0])) for line in re.finditer(r"(?m)^.*\d.*", text)]
    if len({len(cells) for _, cells in rows}) == 1:
        filled = [sum(bool(cell.strip()) for cell in cells) for _, cells in rows]
        if min(filled) < max(filled):
            line, _ = rows[filled.index(min(filled))]
            raise _error("a leaf is missing from this row of the table", text, line.start())


def _items(text: str) -> list[Nested]:
    """What stands outside all brackets: one list, or any number of leaves."""
    items: list[Nested] = []
    enclosing: list[tuple[str, list[Nested], int]] = []  # each open bracket, what holds it, where
    for token in _TOKEN.finditer(text):
        word = token[0]
        try:
            if word in ("]", ")"):
                if not enclosing:
                    raise InputError(f"this {word!r} closes nothing")
                opener, parent, _ = enclosing.pop()
                if word != _CLOSER[opener]:
                    raise InputError(f"this {word!r} cannot close a {opener!r}")
                if not items:
                    raise InputError("this list is empty; a node needs at least one child")
                parent.append(items)
                items = parent
                continue
            item = None if word in _CLOSER else read_number(word)
            if not enclosing and items and (item is None or isinstance(items[0], list)):
                raise InputError("this is outside the tree; put one pair of brackets around it all")
            if item is not None:
                items.append(item)
            elif len(enclosing) == MAX_LEVELS:
                raise InputError(f"the tree is over the limit of {MAX_LEVELS} levels")
            else:
                enclosing.append((word, items, token.start()))
                items = []
        except InputError as error:
            raise _error(error.cause, text, token.start()) from None
    if enclosing:
        opener, _, offset = enclosing[-1]
        raise _error(f"this {opener!r} is never closed", text, offset)
    return items


def _shape(items: list[Nested], branching: int | None) -> Tree:
    whole = items[0]
    if not isinstance(whole, list):
        return build(_group(items, branching))
    if branching and not any(isinstance(child, list) for child in whole):
        return build(_group(whole, branching))
    tree = build(whole)
    if branching and any(len(node.children) not in (0, branching) for _, node in walk(tree)):
        raise InputError(f"the brackets do not give every node {branching} children")
    return tree


def _group(leaves: Sequence[Nested], branching: int | None) -> Nested:
    """The leaves as a tree in which every inner node has the same number of children."""
    count = len(leaves)
    if count == 1:
        return leaves[0]
    roots = {round(count ** (1 / levels)) for levels in range(2, count.bit_length())}
    deep = sorted(root for root in roots if root > 1 and _is_power(count, root))
    if branching is None and len(deep) == 1:
        branching = deep[0]
    if branching is None or not _is_power(count, branching):
        problem = f"do not fill a tree of branching {branching}" if branching else "need a shape"
        fitting = " or ".join(map(str, [*deep, count]))
        raise InputError(f"{count:,} leaves {problem}; add brackets, or give --branching {fitting}")
    while len(leaves) > 1:
        leaves = [leaves[i : i + branching] for i in range(0, len(leaves), branching)]
    return leaves[0]


def _is_power(number: int, base: int) -> bool:
    while number % base == 0:
        number //= base
    return number == 1
