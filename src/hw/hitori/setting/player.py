"""How far the easy and medium techniques get on a draft.

`explaining/techniques.py` defines them, one deduction at a time and with its reason. The generator
plays dozens of drafts for each puzzle, knows their solution and needs no reasons, so here each
technique takes the whole grid at once. The tests hold the two to the same result. Three techniques
need no code: `three-in-a-row` follows from `sandwich`, and the larger corners from `corner-of-two`.
"""

from functools import cache
from itertools import product

from hw.hitori.setting.bitboard import Bits, Layout, bits, places
from hw.hitori.setting.draft import Draft


class Player:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.layout = draft, draft.layout
        self.shaded: Bits = 0
        self.unshaded: Bits = 0
        self.in_patterns: Bits = 0  # the cells whose numbers gave a start
        self._twin_next = {step: draft.twin_at(step) for step in (1, self.layout.down)}
        self._missed = list(draft.unshaded_twins.items())

    def play_easy(self) -> None:
        self._sandwich()
        self._pair()
        self._corner_of_two()
        self._follow()

    def play_medium(self) -> None:
        """Go on from where `play_easy` stopped."""
        self._offset_pairs()
        self._edge_pairs()
        self._follow()
        while self._missed and self._split():
            self._follow()

    def _follow(self) -> None:
        """Apply `neighbours`, `twins` and `last-way-out` while they decide anything."""
        self.unshaded |= self.layout.beside(self.shaded)
        while self._missed and (self._twins_and_neighbours() or self._last_way_out()):
            pass

    def _twins_and_neighbours(self) -> bool:
        shaded, unshaded, neighbours = self.shaded, self.unshaded, self.layout.neighbours
        missed = []
        for entry in self._missed:
            place, twins = entry
            if twins & unshaded:
                shaded |= 1 << place
                unshaded |= neighbours[place]
            else:
                missed.append(entry)
        self.shaded, self._missed = shaded, missed
        return self._unshade(unshaded)

    def _last_way_out(self) -> bool:
        passable = self.layout.all - self.shaded
        dead_ends = self.unshaded & ~self.layout.beside_two(passable)
        return self._unshade(self.layout.beside(dead_ends) & passable)

    def _split(self) -> bool:
        """A cell is unshaded if it touches one wall twice. The border joins the walls on it."""
        layout = self.layout
        outer_wall = self._wall(self.shaded & layout.border)
        closing = layout.diagonal_to(outer_wall) & layout.border
        closing |= layout.diagonal_to_two(outer_wall)
        inner_walls = (self.shaded - outer_wall) & layout.diagonal_to(self.shaded)
        while inner_walls:
            wall = self._wall(1 << inner_walls.bit_length() - 1)
            closing |= layout.diagonal_to_two(wall)
            inner_walls -= wall
        return self._unshade(closing & ~self.shaded)

    def _wall(self, cells: Bits) -> Bits:
        """These shaded cells, and all that are joined to them corner to corner."""
        while more := self.layout.diagonal_to(cells) & self.shaded & ~cells:
            cells |= more
        return cells

    def _sandwich(self) -> None:
        for step in self._twin_next:
            first = self.draft.twin_at(2 * step)
            self.unshaded |= first << step
            self.in_patterns |= first | first << 2 * step

    def _pair(self) -> None:
        holding, number = self.draft.holding, self.draft.number
        for step, line in ((1, self.layout.row), (self.layout.down, self.layout.column)):
            for first in places(self._twin_next[step]):
                group = holding[number[first]] & line[first]
                if group.bit_count() > 2:
                    pair = 1 << first | 1 << first + step
                    self.shaded |= group - pair
                    self.in_patterns |= pair

    def _corner_of_two(self) -> None:
        number = self.draft.number
        for side, twin, way_out in _corner_cases(self.layout):
            if number[side] == number[twin]:
                self.unshaded |= 1 << way_out
                self.in_patterns |= 1 << side | 1 << twin

    def _edge_pairs(self) -> None:
        down = self.layout.down
        across, upright = self._twin_next[1], self._twin_next[down]
        blocks = across & across >> down | upright & upright >> 1  # by their top left cells
        for first in places(blocks):
            block = bits((first, first + 1, first + down, first + down + 1))
            for edge in self.layout.edges:
                if block & edge:
                    self.unshaded |= self.layout.beside(block) & edge & ~block
                    self.in_patterns |= block

    def _offset_pairs(self) -> None:
        """One of the pairs is a shaded cell and its unshaded twin, as two shaded never touch."""
        number, cases = self.draft.number, _offset_cases(self.layout)
        for a, twins in self.draft.unshaded_twins.items():
            for far_a in places(twins):
                for b, far_b, between in cases[far_a - a]:
                    if number[a + b] == number[a + far_b]:
                        self.unshaded |= 1 << a + between
                        self.in_patterns |= 1 << a | 1 << a + b | 1 << a + far_b

    def _unshade(self, cells: Bits) -> bool:
        """Whether any of them is news."""
        before = self.unshaded
        self.unshaded |= cells
        return self.unshaded != before


@cache
def _corner_cases(layout: Layout) -> list[tuple[int, int, int]]:
    """For each corner: a cell beside it, that cell's possible twin, and the other way out."""
    cases = []
    ends = ((1, 2), (layout.height, layout.height - 1)), ((1, 2), (layout.width, layout.width - 1))
    for (r, r2), (c, c2) in product(*ends):
        corner, a, b, inner = map(layout.place, ((r, c), (r, c2), (r2, c), (r2, c2)))
        cases += [(a, corner, b), (a, inner, b), (b, corner, a), (b, inner, a)]
    return cases


@cache
def _offset_cases(layout: Layout) -> dict[int, list[tuple[int, int, int]]]:
    """For each step from `a` to its twin: the steps to `b`, to its twin, and to a cell between."""

    def around(r: int, c: int) -> list[tuple[int, int]]:
        return [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]

    def step(cell: tuple[int, int]) -> int:
        return cell[0] * layout.down + cell[1]

    a = (0, 0)
    in_line = [(r, 0) for r in range(1 - layout.height, layout.height)]
    in_line += [(0, c) for c in range(1 - layout.width, layout.width)]
    return {
        step(far_a): [
            (step(b), step(far_b), step(between))
            for between in around(*a)
            for b, far_b in product(around(*between), around(*far_a))
            if (b[0] == far_b[0] or b[1] == far_b[1]) and len({a, b, far_a, far_b, between}) == 5
        ]
        for far_a in in_line
    }
