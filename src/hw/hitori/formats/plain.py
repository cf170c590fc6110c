"""Plain text: a row a line, among titles, headers and empty lines.

Whenever two readings would give different grids, the reader names the doubt and does not guess.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, groupby, pairwise
from typing import TypeAlias

from hw.errors import InputError, quoted
from hw.hitori.formats import links
from hw.hitori.formats.common import CELL, Reading, attempt, read_cell, write_cell
from hw.hitori.formats.lines import Line, scan
from hw.hitori.formats.titles import check_labels, is_mostly_cells, is_nearly_a_row, is_title
from hw.hitori.puzzle import Grid, Puzzle

Block: TypeAlias = list[Line]  # rows with no empty line among them


def read(text: str) -> Iterator[Reading]:
    try:
        for section in _sections(scan(text)):
            if section[0].kind == "link":
                yield attempt(partial(links.read, section[0].text), section[0].number)
            else:
                yield from _read_section(section)
    except InputError as error:
        yield error


def write(puzzle: Puzzle) -> str:
    widest = max(len(write_cell(number)) for row in puzzle.grid for number in row)
    lines = [" ".join(write_cell(number).rjust(widest) for number in row) for row in puzzle.grid]
    if puzzle.width == 2:  # such a thin grid needs a header, and one that cannot be a row
        lines[:0] = [str(puzzle.height), "2"]
    elif 1 in (puzzle.height, puzzle.width):
        lines[:0] = [f"{puzzle.height} {puzzle.width}"]
    return "".join(f"{line}\n" for line in lines)


def _sections(lines: Iterator[Line]) -> Iterator[list[Line]]:
    """Stretches of titles, rows and notes. A new one starts at a title that has rows below it."""
    section: list[Line] = []
    pending: list[Line] = []  # what has come since the section's last row
    for line in chain(lines, [Line(0, "end")]):
        if line.kind == "row":
            if section and _starts_anew(pending, section[-1]):
                yield section
                section = []
            section += [*pending, line]
            pending = []
        elif line.kind in ("end", "link"):
            if section or any(map(is_mostly_cells, pending)):
                yield section + pending
            if line.kind == "link":
                yield [line]
            section, pending = [], []
        else:
            pending.append(line)


def _starts_anew(between: list[Line], last_row: Line) -> bool:
    """Whether the lines between two rows are a gap and a title, rather than a damaged row."""
    prose = [line for line in between if line.kind == "prose"]
    if not prose or between[0].kind != "empty":
        return False
    return not any(is_nearly_a_row(line, last_row) for line in prose)


def _read_section(section: list[Line]) -> Iterator[Reading]:
    rows = [line for line in section if line.kind == "row"]
    runs = groupby(section, key=lambda line: line.kind != "empty")
    blocks = [list(run) for has_text, run in runs if has_text]
    # Prose may stand above the rows, or below them after an empty line.
    blocks = [[line for line in block if not _is_aside(line, block, rows)] for block in blocks]
    try:
        check_labels(section, rows)
        puzzles = _split_puzzles([part for block in blocks if block for part in _squares_in(block)])
    except InputError as error:
        yield error
        return
    for lines in puzzles:
        yield attempt(partial(_read_puzzle, lines), lines[0].number)


def _is_aside(line: Line, block: Block, rows: Sequence[Line]) -> bool:
    if line.kind != "prose" or not rows:
        return False
    above, below = line.number < rows[0].number, block[0].number > rows[-1].number
    return (above or below) and is_title(line, rows)


def _squares_in(block: Block) -> list[Block]:
    """A comment or a ruled line among rows parts them only if that leaves square grids."""
    starts = [index for index, line in enumerate(block) if line.follows_remark or not index]
    parts = [block[start:end] for start, end in pairwise([*starts, len(block)])]
    is_square = all(len(part) == line.length > 1 for part in parts for line in part)
    return parts if is_square else [block]


def _split_puzzles(blocks: list[Block]) -> list[Block]:
    """Empty lines part puzzles only between blocks of two or more rows."""
    everything = list(chain(*blocks))
    if sum(len(block) > 1 for block in blocks) < 2 or _under_header(everything):
        return [everything]

    puzzles: list[Block] = []
    for block in blocks:
        if puzzles and len(puzzles[-1]) <= 2 and _under_header(puzzles[-1] + block):
            puzzles[-1] += block
        else:
            puzzles.append(block)
    lone = next((block[0] for block in puzzles if len(block) == 1), None)
    packed = _is_packed(everything[:2])
    is_square = all(len(_cells(line, packed)) == len(everything) for line in everything)
    if is_square and lone:
        return [everything]
    if is_square or lone:
        raise InputError(
            "is this one grid with an empty line in it, or several? Remove the empty line, or "
            "give each puzzle a header",
            line=(lone or puzzles[1][0]).number,
        )
    return puzzles


def _read_puzzle(lines: Block) -> Puzzle:
    for line in lines:
        if line.kind == "prose":
            _reject(line, is_first=line is lines[0], packed=_is_packed(lines))
    first = lines[0]
    headed = _under_header(lines)
    try:
        bare = _grid(lines, _is_packed(lines))
    except InputError as error:
        if headed:
            return Puzzle(headed)
        raise _header_mismatch(lines) or error from None
    counts_columns = first.heads_table and bare[0] == list(range(1, len(lines)))
    if headed or counts_columns:
        raise InputError(
            f"{quoted(' '.join(first.words))} could be a header or the first row. If it is a "
            f"header, remove it; if a row, put {len(bare)} and {len(bare[0])} on two lines above",
            line=first.number,
        )
    return Puzzle(bare)


def _reject(line: Line, is_first: bool, packed: bool) -> None:
    cells = _cells(line, packed and len(line.words) == 1)
    word = next(cell for cell in cells if cell and not CELL.fullmatch(cell))
    advice = "; if this line is a title, start it with #" if is_first else ""
    raise InputError(f"{quoted(word)} is not a whole number{advice}", line=line.number)


def _is_packed(lines: Sequence[Line]) -> bool:
    return all(len(line.words) == 1 for line in lines)


def _cells(line: Line, packed: bool) -> Sequence[str]:
    return line.words[0] if packed else line.words


def _grid(lines: Sequence[Line], packed: bool) -> Grid:
    grid = [[read_cell(cell, line.number) for cell in _cells(line, packed)] for line in lines]
    for line, row in zip(lines, grid, strict=True):
        if len(row) != len(grid[0]):
            raise InputError(
                f"this row has length {len(row)}, the first has {len(grid[0])}", line=line.number
            )
    return grid


def _headers(lines: Block) -> Iterator[tuple[int, int, Block]]:
    """Each way to take the top as a header: the height, the width, and the lines left."""
    match [
        [int(word) if word.isdecimal() and len(word) < 9 else None for word in line.words]
        for line in lines[:2]
    ]:
        case [[int(height), int(width)], _]:
            yield height, width, lines[1:]
        case [[int(side)], second]:
            yield side, side, lines[1:]
            if len(second) == 1 and second[0] and lines[2:]:
                yield side, second[0], lines[2:]


def _under_header(lines: Block) -> Grid | None:
    """The grid below the header, if the top is a header that the rest bears out."""
    for height, width, rest in _headers(lines):
        packed = width > 1 and _is_packed(rest[:height])
        if len(rest) == height and all(len(_cells(line, packed)) == width for line in rest):
            try:
                return _grid(rest, packed)
            except InputError:
                return None
    return None


def _header_mismatch(lines: Block) -> InputError | None:
    """If a short first line is all that is wrong, say why it is no header either."""
    for height, width, rest in reversed(list(_headers(lines))):
        if (
            len(rest) > 1
            and len(_cells(rest[0], _is_packed(rest))) > 2
            and max(height, width) < 1000
        ):
            grid = _grid(rest, _is_packed(rest))
            return InputError(
                f"this line is too short for a row, and as a header it says {height}x{width}, "
                f"but the grid below is {len(grid)}x{len(grid[0])}",
                line=lines[0].number,
            )
    return None
