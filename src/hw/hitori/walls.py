"""Connectivity, seen from the shaded cells.

Shaded cells that touch at their corners form walls. While no two share a side, the unshaded
cells stay connected exactly until a wall closes a loop or runs from border to border.
"""

from collections.abc import Container

from hw.hitori.puzzle import Cell


def wall_closed_by(
    cell: Cell, shaded: Container[Cell], height: int, width: int
) -> list[Cell] | None:
    """The shaded cells that would split the grid together with `cell`; None if it is harmless."""
    if height == 1 or width == 1:
        return None if cell in ((1, 1), (height, width)) else []

    came_from = {cell: cell}

    def way_back(end: Cell) -> list[Cell]:
        way = []
        while end != cell:
            way.append(end)
            end = came_from[end]
        return way

    first_at_border = None
    wall = [cell]
    for here in wall:
        r, c = here
        if r == 1 or c == 1 or r == height or c == width:
            if first_at_border:
                return sorted({*way_back(first_at_border), *way_back(here)})
            first_at_border = here
        for corner in ((r - 1, c - 1), (r - 1, c + 1), (r + 1, c - 1), (r + 1, c + 1)):
            if corner in shaded and corner != came_from[here]:
                if corner in came_from:
                    return sorted({*way_back(corner), *way_back(here)})
                came_from[corner] = here
                wall.append(corner)
    return None
