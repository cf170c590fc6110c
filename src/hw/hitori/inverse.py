"""A common slip in handing in an answer: listing the cells that stay white."""

from collections.abc import Collection

from hw.hitori.puzzle import Cell, Puzzle
from hw.hitori.rules import check


def is_inverted(puzzle: Puzzle, shaded: Collection[Cell]) -> bool:
    """Whether the shading fails, while shading all the other cells solves the puzzle."""
    return bool(check(puzzle, shaded)) and not check(puzzle, set(puzzle.cells) - set(shaded))
