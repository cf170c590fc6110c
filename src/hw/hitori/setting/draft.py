"""A puzzle being set: its solution is fixed, and only the numbers of its shaded cells change."""

from hw.hitori.puzzle import Cell, Grid
from hw.hitori.setting.bitboard import Bits, Place, bits, layout_of


class Draft:
    def __init__(self, latin_rectangle: list[list[int]], solution: set[Cell]) -> None:
        self.layout = layout = layout_of(len(latin_rectangle), len(latin_rectangle[0]))
        self.shaded = bits(map(layout.place, solution))
        self.number = list(range(0, -layout.size, -1))  # no two places of the margin are twins
        self.holding = [0] * (max(layout.height, layout.width) + 1)  # the cells with each number
        for place, (r, c) in layout.cell.items():
            self.number[place] = number = latin_rectangle[r - 1][c - 1]
            self.holding[number] |= 1 << place
        self.unshaded_twins: dict[Place, Bits] = {}  # of each shaded cell

    def make_twins(self, shaded: Place, unshaded: Place) -> None:
        """Give a shaded cell the number of an unshaded one in its row or column."""
        self.holding[self.number[shaded]] ^= 1 << shaded
        self.number[shaded] = number = self.number[unshaded]
        self.holding[number] |= 1 << shaded
        lines = self.layout.row[shaded] | self.layout.column[shaded]
        self.unshaded_twins[shaded] = self.holding[number] & lines & ~self.shaded

    def twin_at(self, step: int) -> Bits:
        """The cells whose number comes again so many places on."""
        found = 0
        for cells in self.holding:
            found |= cells & cells >> step
        return found

    def grid(self) -> Grid:
        layout = self.layout
        starts = [layout.place((r, 1)) for r in range(1, layout.height + 1)]
        return [self.number[start : start + layout.width] for start in starts]
