"""Slow, obvious implementations against which the real ones are tested, and other test helpers."""

import os
from itertools import combinations
from pathlib import Path

from hw.hitori import Puzzle


def broken_rules(puzzle, shaded):
    """The names of the rules that a shading breaks, straight from their wording."""
    entry = {(r, c): n for r, row in enumerate(puzzle.grid, 1) for c, n in enumerate(row, 1)}
    white = set(entry) - set(shaded)

    def touch(a, b):
        return abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1

    def clash(a, b):
        return (a[0] == b[0] or a[1] == b[1]) and entry[a] == entry[b] is not None

    area = set(sorted(white)[:1])
    while fresh := {b for b in white - area for a in area if touch(a, b)}:
        area |= fresh
    faults = {
        "uniqueness": any(clash(a, b) for a, b in combinations(white, 2)),
        "adjacency": any(touch(a, b) for a, b in combinations(shaded, 2)),
        "connectivity": area != white,
    }
    return {rule for rule, is_broken in faults.items() if is_broken}


def all_shadings(puzzle):
    return [each for n in range(len(puzzle.cells) + 1) for each in combinations(puzzle.cells, n)]


def all_solutions(puzzle):
    def is_spread_out(shaded):  # a quick first sieve
        return not any((r + 1, c) in shaded or (r, c + 1) in shaded for r, c in shaded)

    candidates = filter(is_spread_out, all_shadings(puzzle))
    return {shaded for shaded in candidates if not broken_rules(puzzle, shaded)}


def random_puzzle(rng, height, width, highest=None, blanks=0.0):
    def cell():
        return None if rng.random() < blanks else rng.randint(1, highest or max(height, width))

    return Puzzle([[cell() for _ in range(width)] for _ in range(height)])


def closes_triangle(edge, owned, letters):
    a, b = edge
    return any({"".join(sorted(a + c)), "".join(sorted(b + c))} <= owned for c in letters)


def assert_current(path, text):
    """A generated file of the docs is what the program makes. HW_UPDATE_DOCS=1 rewrites it."""
    file = Path(__file__).parent.parent / path
    if os.environ.get("HW_UPDATE_DOCS"):
        file.write_text(text, encoding="utf-8")
    assert file.read_text(encoding="utf-8") == text
