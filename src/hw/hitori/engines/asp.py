"""Solving with clingo and the encodings in `asp/`."""

from collections import Counter
from collections.abc import Generator
from contextlib import closing
from functools import cache, lru_cache

from clingo import Model, Symbol

from hw.answer_sets import LARGEST_NUMBER, Constant, Term, facts, ground, literals, models, numbers
from hw.clock import NEVER, Deadline
from hw.hitori.puzzle import Cell, Cells, Puzzle

# Always try a square unshaded first. Then the first solution shades nothing needlessly, and the
# second is either another such, or the first with one square more.
OPTIONS = ("--heuristic=Domain", "--dom-mod=false,show", "--sign-def=neg")

NO_NUMBER = Constant("none")


def solutions(puzzle: Puzzle, deadline: Deadline = NEVER) -> Generator[Cells, None, None]:
    control = ground(["hitori.lp"], cell_facts(puzzle), OPTIONS)
    with closing(models(control, deadline=deadline)) as found:
        yield from map(shaded_cells, found)


def cell_facts(puzzle: Puzzle) -> str:
    return facts("cell", [(*cell, entry) for cell, entry in entries(puzzle).items()])


def entries(puzzle: Puzzle) -> dict[Cell, Term]:
    """What stands for each cell's number: itself or, if some are too large for clingo, its rank."""
    present = sorted({number for row in puzzle.grid for number in row if number is not None})
    fits = all(abs(number) <= LARGEST_NUMBER for number in present)
    term: dict[int | None, Term] = {n: n if fits else rank for rank, n in enumerate(present, 1)}
    return {cell: term.get(puzzle[cell], NO_NUMBER) for cell in puzzle.cells}


def shaded_cells(model: Model) -> Cells:
    return tuple(sorted(map(cell_of, model.symbols(shown=True))))


@cache
def cell_of(atom: Symbol) -> Cell:
    row, column = numbers(atom)
    return row, column


class Batch:
    """Speeds up a series of `solve` calls, by grounding each common shape of grid only once.

    Every puzzle still meets the same files. A batch serves one thread.
    """

    _SOLVED_ALONE = 2  # of each shape, as grounding a shape costs several times what a puzzle does
    _LONGEST_SIDE = 30  # a shape's program grows with the cube of the side
    _MOST_SHAPES = 16

    def __init__(self) -> None:
        self._met: Counter[tuple[int, int]] = Counter()
        self._shape = lru_cache(self._MOST_SHAPES)(_Shape)

    def __reduce__(self) -> tuple[type, tuple[()]]:
        """Another process gets an empty batch: what clingo has grounded cannot travel."""
        return Batch, ()

    def solutions(self, puzzle: Puzzle, deadline: Deadline = NEVER) -> Generator[Cells, None, None]:
        size = puzzle.height, puzzle.width
        usual_numbers = set(range(1, max(size) + 1))
        if max(size) <= self._LONGEST_SIDE and all(map(usual_numbers.issuperset, puzzle.grid)):
            self._met[size] += 1
            if self._met[size] > self._SOLVED_ALONE:
                return self._shape(*size).solutions(puzzle, deadline)
        return solutions(puzzle, deadline)


class _Shape:
    """`hitori.lp`, grounded for all the grids of one size with numbers up to its longer side."""

    def __init__(self, height: int, width: int) -> None:
        # With the numbers left open, clingo cannot see that the squares are sure to be there.
        # Telling it halves the time.
        empty = ground(["squares.lp"], cell_facts(Puzzle([[None] * width] * height)))
        squares = empty.symbolic_atoms.by_signature("square", 1)
        given = facts("square", [(cell_of(atom.symbol),) for atom in squares if atom.is_fact])
        given += facts("shape", [(height, width, max(height, width))])
        self._control = ground(["hitori.lp", "jobs/any_numbers.lp"], given, OPTIONS)
        self._literal = literals(self._control, "cell", 3)

    def solutions(self, puzzle: Puzzle, deadline: Deadline) -> Generator[Cells, None, None]:
        assumed = [
            self._literal[r, c, number or 0]
            for r, row in enumerate(puzzle.grid, 1)
            for c, number in enumerate(row, 1)
        ]
        with closing(models(self._control, assumed, deadline)) as found:
            yield from map(shaded_cells, found)
