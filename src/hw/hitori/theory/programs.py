"""Answer set programs about a theory and a grid."""

from collections.abc import Iterable
from contextlib import closing

from clingo import Function, Number, Tuple_

from hw.answer_sets import models
from hw.clock import Deadline
from hw.hitori.puzzle import Cell, Puzzle
from hw.hitori.theory.vocabulary import a_grid_like
from hw.logic import Theory, translate
from hw.logic.grounding import ground_within_limit

GRID = """\
% The vocabulary, from facts cell(Row, Column, N). Any square may be shaded.
#defined cell/3.
square((R, C))             :- cell(R, C, _).
row_of((R, C), R)          :- square((R, C)).
column_of((R, C), C)       :- square((R, C)).
number_contents((R, C), N) :- cell(R, C, N).
number(0..N)               :- cell(_, _, N).
number(0..N)               :- N = #count { A : square(A) }.
{ shaded(A) }              :- square(A).
#show shaded/1.
"""


def to_asp(theory: Theory) -> str:
    """A program whose answer sets, given a puzzle's facts, show the shadings that it accepts."""
    advice = "% Run clingo with --project to see each shading once.\n\n"
    return f"{advice if theory.free_relations else ''}{GRID}\n{accepted_by(theory)}"


def accepted_by(theory: Theory, prefix: str = "t") -> str:
    return f"{translate(theory, prefix)}\n% No axiom may fail.\n:- {prefix}_fails(_).\n"


def rejected_by(theory: Theory, prefix: str = "t") -> str:
    """Only for a theory without free relations: for those, one bad choice would prove nothing."""
    return f"{translate(theory, prefix)}\n:- not {prefix}_fails(_).\n"


def these_numbers(puzzle: Puzzle) -> str:
    return "".join(f"cell({r},{c},{puzzle[r, c]})." for r, c in puzzle.cells)


def any_numbers(shape: Puzzle) -> str:
    """Lets clingo fill a grid of that shape with numbers from 1 to its number of cells."""
    area = len(shape.cells)
    return f"""
        square((1..{shape.height}, 1..{shape.width})).  number(0..{area}).
        {{ cell(R, C, 1..{area}) }} = 1 :- R = 1..{shape.height}, C = 1..{shape.width}.
    """


class Judge:
    """Says whether some choice of the free relations satisfies a theory. It grounds only once."""

    def __init__(self, theory: Theory, shape: Puzzle, numbers: str, deadline: Deadline) -> None:
        program = to_asp(theory) + numbers
        self._control = ground_within_limit(program, theory.source, a_grid_like(shape), deadline)
        self._deadline = deadline

    def accepts(self, puzzle: Puzzle, shaded: Iterable[Cell]) -> bool:
        shaded = set(shaded)
        assumptions = []
        for cell in puzzle.cells:
            place = list(map(Number, cell))
            assumptions += [
                (Function("cell", [*place, Number(puzzle[cell] or 0)]), True),
                (Function("shaded", [Tuple_(place)]), cell in shaded),
            ]
        atoms = self._control.symbolic_atoms
        literals = []
        for symbol, truth in assumptions:
            if (atom := atoms[symbol]) and atom.literal:
                literals.append(atom.literal if truth else -atom.literal)
            elif truth:  # clingo has dropped the atom, having found that it is never true
                return False
        with closing(models(self._control, literals, self._deadline)) as found:
            return next(found, None) is not None
