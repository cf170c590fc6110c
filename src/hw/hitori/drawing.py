"""Grids as SVG, fit to print."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from xml.etree.ElementTree import Element

from hw.hitori.puzzle import Cell, Puzzle
from hw.svg import document, element

_CELL, _MARGIN, _CAPTION = 40, 20, 28


@dataclass(frozen=True)
class Figure:
    puzzle: Puzzle
    caption: str = ""
    shaded: Collection[Cell] = ()
    circled: Collection[Cell] = ()  # known to be unshaded
    framed: Collection[Cell] = ()  # to be noticed


def draw(figures: Sequence[Figure]) -> str:
    """One grid, or a sheet of them in the proportions of a page."""
    caption = _CAPTION if any(figure.caption for figure in figures) else 0
    slot_width = _CELL * max(figure.puzzle.width for figure in figures) + 2 * _MARGIN
    slot_height = _CELL * max(figure.puzzle.height for figure in figures) + 2 * _MARGIN + caption
    across = max(1, round(sqrt(len(figures) * slot_height / slot_width / 1.3)))
    across = len(figures) if len(figures) == 2 else min(across, len(figures))
    placed = []
    for index, figure in enumerate(figures):
        down, along = divmod(index, across)
        corner = f"{along * slot_width + _MARGIN} {down * slot_height + _MARGIN + caption}"
        placed.append(element("g", _parts(figure), transform=f"translate({corner})"))
    height = slot_height * ceil(len(figures) / across)
    return document(slot_width * across, height, "Hitori", placed)


def _parts(figure: Figure) -> Iterator[Element]:
    puzzle, shaded = figure.puzzle, set(figure.shaded)
    width, height = puzzle.width * _CELL, puzzle.height * _CELL

    def square(cell: Cell, inset: int, **style: str | float) -> Element:
        x, y, side = (cell[1] - 1) * _CELL + inset, (cell[0] - 1) * _CELL + inset, _CELL - 2 * inset
        return element("rect", (), x=x, y=y, width=side, height=side, **style)

    if figure.caption:
        room = width // 7
        caption = figure.caption if len(figure.caption) <= room else "…" + figure.caption[-room:]
        yield element("text", caption, y=-10, font_size=14)
    for cell in figure.shaded:
        yield square(cell, 0, fill="#333333")
    lines = [f"M0 {r * _CELL}H{width}" for r in range(1, puzzle.height)]
    lines += [f"M{c * _CELL} 0V{height}" for c in range(1, puzzle.width)]
    yield element("path", d="".join(lines), stroke="#777777")
    yield element("rect", width=width, height=height, fill="none", stroke="black", stroke_width=2.5)
    for cell in figure.circled:
        yield square(cell, 6, rx=_CELL, fill="none", stroke="#333333", stroke_width=1.5)
    for cell in figure.framed:
        yield square(cell, 2, fill="none", stroke="#d55e00", stroke_width=3)
    for r, c in puzzle.cells:
        if (number := puzzle[r, c]) is not None:
            size = min(20.0, 56 / len(str(number)))
            yield element(
                "text",
                str(number),
                x=(c - 0.5) * _CELL,
                y=(r - 0.5) * _CELL + size * 0.35,
                font_size=size,
                text_anchor="middle",
                fill="#dddddd" if (r, c) in shaded else "black",
            )
