"""Slow, obvious implementations against which the real ones are tested, and other test helpers."""

import os
from functools import cache
from itertools import combinations
from pathlib import Path

from hw.hitori import Puzzle, check


def all_solutions(puzzle):
    """Every shading that the plain Python check accepts."""
    return {
        shading
        for size in range(len(puzzle.cells) + 1)
        for shading in combinations(puzzle.cells, size)
        if not check(puzzle, shading)
    }


def random_puzzle(rng, height, width, highest=None, blanks=0.0):
    def cell():
        return None if rng.random() < blanks else rng.randint(1, highest or max(height, width))

    return Puzzle([[cell() for _ in range(width)] for _ in range(height)])


def closes_triangle(edge, owned, letters):
    a, b = edge
    return any({"".join(sorted(a + c)), "".join(sorted(b + c))} <= owned for c in letters)


@cache
def sim_mover_wins(mine, theirs, letters):
    """Sim on frozensets of edge names, with no symmetry, ordering or counting."""
    return any(
        not sim_mover_wins(theirs, mine | {edge}, letters)
        for edge in map("".join, combinations(letters, 2))
        if edge not in mine and edge not in theirs and not closes_triangle(edge, mine, letters)
    )


def assert_current(path, text):
    """A generated file of the docs is what the program makes. HW_UPDATE_DOCS=1 rewrites it."""
    file = Path(__file__).parent.parent / path
    if os.environ.get("HW_UPDATE_DOCS"):
        file.write_text(text, encoding="utf-8")
    assert file.read_text(encoding="utf-8") == text
