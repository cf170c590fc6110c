"""The second step in reading plain text: finding each puzzle among titles and empty lines.

It looks only a few hundred rows ahead, so that a long file needs no more memory than its text.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice, pairwise

from hw.errors import InputError
from hw.hitori.formats import letters
from hw.hitori.formats.common import NUMBER_ROW, TOP, Reading, attempt
from hw.hitori.formats.lines import END, Block, Line, scan
from hw.hitori.formats.rows import is_square, read_puzzle, under_header
from hw.hitori.formats.titles import SIZE, is_mostly_cells, is_nearly_a_row, is_title
from hw.hitori.puzzle import MAX_SIDE
from hw.literals import assume_title

# A number alone on a line, just above a header such as 4x4.
_COUNT = re.compile(rf"\s*+([0-9]{{1,9}})(?=[ \t]*+\n\s*+{SIZE.pattern}[ \t]*+\n)")
_AHEAD = 2 * MAX_SIDE + 10  # more rows than any one grid has
_TOO_MANY = f"too many rows; the limit is {MAX_SIDE} a side"
_ONE_OR_SEVERAL = (
    "is this one grid with an empty line in it, or several? Remove the empty line, or give each "
    "puzzle a header"
)


def read(text: str, source: str) -> Iterator[Reading]:
    text = letters.as_numbers(text, source)
    first_row = NUMBER_ROW.search(text)
    if not first_row:
        text = text[:TOP]  # enough to tell a damaged grid from prose
    if count := first_row and _COUNT.match(text, first_row.start()):
        text = text[: count.start(1)] + text[count.end(1) :]
    found = 0
    for is_end, section in groupby(_with_ends(scan(text)), lambda line: line is END):
        for reading in () if is_end else _read_section(_blocks(section), source):
            found += 1
            yield reading
    if count and found != int(count[1]):
        raise InputError(f"the count at the top says {count[1]} puzzles, but the file has {found}")


def _with_ends(lines: Iterable[Line]) -> Iterator[Line]:
    """The lines, with an END around each link and before each title that has rows below it."""
    last_row, is_sized = None, False
    between: list[Line] = []  # what has come since the last row
    for line in chain(lines, [END]):
        if line.kind in ("empty", "prose"):
            between.append(line)
            del between[MAX_SIDE:-MAX_SIDE]  # in long prose, only the ends can pass for rows
        elif line.kind == "row":
            has_size = any(SIZE.fullmatch(each.text) for each in between)
            if not last_row or (is_sized and has_size) or _is_gap_and_title(between, last_row):
                yield END
                is_sized = has_size
            yield from (*between, line)
            last_row, between = line, []
        else:
            yield from between if last_row or any(map(is_mostly_cells, between)) else ()
            yield from (END, line, END)
            last_row, between = None, []


def _is_gap_and_title(between: list[Line], last_row: Line) -> bool:
    prose = [line for line in between if line.kind == "prose"]
    is_damaged_row = any(is_nearly_a_row(line, last_row) for line in prose)
    return bool(prose) and between[0].kind == "empty" and not is_damaged_row


def _blocks(section: Iterable[Line]) -> Iterator[Block]:
    for is_empty, run in groupby(section, lambda line: line.kind == "empty"):
        if not is_empty:
            block = list(islice(run, 2 * _AHEAD))
            if len(block) == 2 * _AHEAD:
                raise InputError(_TOO_MANY, line=block[0].number)
            yield block


def _read_section(blocks: Iterator[Block], source: str) -> Iterator[Reading]:
    """Empty lines part puzzles only between blocks of two or more rows."""
    top: list[Block] = []
    rows: list[Line] = []
    while len(rows) < _AHEAD and (block := next(blocks, None)):
        top.append(block)
        rows += [line for line in block if line.kind == "row"]
    top = [part for block in top for part in _parts(block, rows, source)]
    rest = (part for block in blocks for part in _parts(block, rows, source))
    whole, lone_rows = list(chain(*top)), sum(len(block) == 1 for block in top)
    is_spaced_out = len(top) - lone_rows < 2 or (lone_rows > 0 and is_square(whole))
    if is_spaced_out and len(rows) >= _AHEAD:
        raise InputError(_TOO_MANY, line=rows[0].number)
    if is_spaced_out or under_header(whole):
        yield attempt(whole[0].number, read_puzzle, whole, source)
    elif is_square(whole):
        yield InputError(_ONE_OR_SEVERAL, line=top[1][0].number)
    else:
        for block in _joined_to_headers(chain(top, rest)):
            if len(block) == 1:
                yield InputError(_ONE_OR_SEVERAL, line=block[0].number)
            else:
                yield attempt(block[0].number, read_puzzle, block, source)


def _parts(block: Block, rows: list[Line], source: str) -> list[Block]:
    """The block less its titles, cut at comments and ruling if that leaves square grids."""
    is_apart = all(line.kind == "prose" for line in block)
    kept = []
    for line in block:
        is_outside = rows and line.kind == "prose" and (is_apart or line.number < rows[0].number)
        if not (is_outside and is_title(line, rows)):
            kept.append(line)
        elif not SIZE.fullmatch(line.text):
            assume_title(source, line.number)
    starts = [index for index, line in enumerate(kept) if not index or (index > 1 and line.remark)]
    parts = [kept[start:end] for start, end in pairwise([*starts, len(kept)])]
    return parts if all(len(part) > 1 and is_square(part) for part in parts) else [kept]


def _joined_to_headers(blocks: Iterator[Block]) -> Iterator[Block]:
    held = next(blocks)
    for block in blocks:
        if len(held) <= 2 and under_header(held + block):
            held = held + block
        else:
            yield held
            held = block
    yield held
