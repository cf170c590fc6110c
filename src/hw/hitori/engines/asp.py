"""Solving with clingo and the encodings in `asp/`."""

import re
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from itertools import combinations

from clingo import Control, Model, Symbol, TruthValue

from hw.answer_sets import ground, models
from hw.clock import NEVER, Deadline
from hw.hitori.puzzle import Cell, Cells, Puzzle

# Trying "unshaded" first finds the solutions without needless shading first.
OPTIONS = ("--sign-def=neg",)

_NUMBER = re.compile(r"\b\d+")


def ranks(puzzle: Puzzle) -> dict[int | None, int | str]:
    """What stands for each number in a program: clingo's integers wrap silently at 32 bits."""
    numbers = sorted({number for row in puzzle.grid for number in row if number is not None})
    return {None: "none"} | {number: rank for rank, number in enumerate(numbers, 1)}


def facts(puzzle: Puzzle) -> str:
    rank = ranks(puzzle)
    return "".join(f"cell({r},{c},{rank[puzzle[r, c]]})." for r, c in puzzle.cells)


def cell_of(atom: Symbol) -> Cell:
    """The square that is the atom's first argument."""
    row, column, *_ = _NUMBER.findall(str(atom))  # quicker than walking through its arguments
    return int(row), int(column)


def shaded_cells(model: Model) -> Cells:
    return tuple(sorted(map(cell_of, model.symbols(shown=True))))


def solutions(puzzle: Puzzle, deadline: Deadline = NEVER) -> Generator[Cells, None, None]:
    with _borrow_shape(puzzle) as shape:
        if shape:
            yield from shape.solutions(puzzle, deadline)
        else:
            control = ground(["hitori.lp"], facts(puzzle), OPTIONS)
            with closing(models(control, deadline=deadline)) as found:
                yield from map(shaded_cells, found)


class Shape:
    """The rules that ignore the numbers, grounded once for all puzzles of one height and width.

    Grounding is nearly all of a puzzle's cost. What is left for each puzzle is the ground form
    of the one constraint in uniqueness.lp, which goes to clingo under a switch that is turned
    off for good afterwards.
    """

    def __init__(self, height: int, width: int) -> None:
        files = ["squares.lp", "adjacency.lp", "connectivity.lp"]
        self._control: Control = ground(files, f"square((1..{height}, 1..{width})).", OPTIONS)
        self._control.enable_cleanup = False
        atoms = self._control.symbolic_atoms.by_signature("shaded", 1)
        self._cell: dict[Symbol, Cell] = {}
        self._unshaded: dict[Cell, int] = {}
        for atom in atoms:
            symbol = atom.symbol
            self._cell[symbol] = cell = cell_of(symbol)
            self._unshaded[cell] = -atom.literal
        self.uses = 0

    def solutions(self, puzzle: Puzzle, deadline: Deadline) -> Iterator[Cells]:
        self.uses += 1
        with self._control.backend() as backend:
            switch = backend.add_atom()
            backend.add_external(switch, TruthValue.True_)
            for twins in puzzle.repeats:
                for a, b in combinations(twins, 2):
                    backend.add_rule([], [switch, self._unshaded[a], self._unshaded[b]])
        try:
            with closing(models(self._control, deadline=deadline)) as found:
                for model in found:
                    yield tuple(sorted([self._cell[atom] for atom in model.symbols(shown=True)]))
        finally:
            self._control.release_external(switch)


_MOST_SHAPES, _LARGEST_SIDE, _MOST_USES = 32, 50, 200
_shapes: dict[tuple[int, int], Shape | None] = {}


@contextmanager
def _borrow_shape(puzzle: Puzzle) -> Iterator[Shape | None]:
    """The grounded shape, from the second puzzle on. None for the first, and for large ones."""
    size = (puzzle.height, puzzle.width)
    in_a_batch = bool(_shapes) and max(size) <= _LARGEST_SIDE
    shape = _shapes.pop(size, None)  # while it is out, no other thread can get it
    if in_a_batch and (shape is None or shape.uses >= _MOST_USES):  # spent switches pile up
        shape = Shape(*size)
    try:
        yield shape
    finally:
        if len(_shapes) >= _MOST_SHAPES:
            _shapes.clear()
        _shapes[size] = shape
