"""The grids on which rules are compared."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from random import Random

from hw.hitori.puzzle import Cells, Puzzle

LARGEST_SIDE = 4


def filled(width: int, entries: Sequence[int]) -> Puzzle:
    return Puzzle([entries[start : start + width] for start in range(0, len(entries), width)])


# A grid whose numbers all differ stands for its shape: what solves any such grid solves this one.
SHAPES = sorted(
    (
        filled(width, range(1, height * width + 1))
        for height, width in product(range(1, LARGEST_SIDE + 1), repeat=2)
    ),
    key=lambda shape: len(shape.cells),
)


def in_words(shapes: Sequence[Puzzle]) -> str:
    if len(shapes) == len(SHAPES):
        return f"all up to {LARGEST_SIDE}x{LARGEST_SIDE}"
    return ", ".join(f"{shape.height}x{shape.width}" for shape in shapes)


def every_grid(shape: Puzzle) -> Iterator[Puzzle]:
    """With numbers from 1 to the number of cells."""
    area = len(shape.cells)
    return (filled(shape.width, entries) for entries in product(range(1, area + 1), repeat=area))


def every_pattern(shape: Puzzle) -> Iterator[Puzzle]:
    """One grid for each way in which the cells can be equal or differ."""
    patterns: list[tuple[int, ...]] = [(1,)]
    for _ in shape.cells[1:]:
        patterns = [(*start, n) for start in patterns for n in range(1, max(start) + 2)]
    return (filled(shape.width, entries) for entries in patterns)


def one_repeat(shape: Puzzle) -> Iterator[Puzzle]:
    """For each two cells of one line, a grid in which only they are equal."""
    for (i, (r1, c1)), (j, (r2, c2)) in combinations(enumerate(shape.cells), 2):
        if r1 == r2 or c1 == c2:
            entries = list(range(1, len(shape.cells) + 1))
            entries[j] = entries[i]
            yield filled(shape.width, entries)


def solved_by(shaded: Cells, shape: Puzzle, random: Random) -> Puzzle:
    """A random grid that the shading solves."""
    grid = [[0] * shape.width for _ in range(shape.height)]
    variety = random.randint(1, len(shape.cells))  # a low variety makes many repeats
    for r, c in shape.cells:
        in_line = [(i, j) for i, j in shape.cells if i == r or j == c]
        taken = {grid[i - 1][j - 1] for i, j in in_line if not {(r, c), (i, j)} & set(shaded)}
        allowed = [entry for entry in range(1, len(shape.cells) + 1) if entry not in taken]
        grid[r - 1][c - 1] = random.choice(allowed[:variety])
    return Puzzle(grid)
