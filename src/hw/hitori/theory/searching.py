"""Searching the grids of one shape for a shading on which a theory and the rules disagree.

Here the bundled theory stands for the rules, since a theory can be negated and the constraints
of the .lp files cannot.
"""

from collections.abc import Iterator
from contextlib import closing
from random import Random
from typing import TypeAlias

from hw.answer_sets import models
from hw.clock import Deadline
from hw.hitori.engines import asp
from hw.hitori.puzzle import Cells, Puzzle
from hw.hitori.theory.programs import (
    GRID,
    Judge,
    accepted_by,
    any_numbers,
    rejected_by,
    these_numbers,
)
from hw.hitori.theory.vocabulary import a_grid_like, bundled_theory
from hw.logic import Theory
from hw.logic.grounding import ground_within_limit

Case: TypeAlias = tuple[Puzzle, Cells]  # a grid and a shading

_SAMPLES = 400  # for each shape, rounded up so that all its legal shadings get equally many

# One answer is the plainest: the fewest shaded squares, then low numbers and early shading first.
_PLAINEST = """
    #minimize { 1@1, A : shaded(A) }.
    #minimize { N@-(10 * R + C), N : cell(R, C, N) }.
    #maximize { 1@-(100 + 10 * R + C) : shaded((R, C)) }.
    #show cell/3.
"""


def all_different(height: int, width: int) -> Puzzle:
    """The grid that stands for its shape. A shading that solves any such grid solves this one."""
    return Puzzle([range(row * width + 1, (row + 1) * width + 1) for row in range(height)])


class Search:
    def __init__(self, theory: Theory, deadline: Deadline) -> None:
        self.samples = 0  # cases tried at random, where not all could be covered
        self._theory = theory
        self._deadline = deadline
        parts = theory.parts()
        self._open_parts = [part for part in parts if part.free_relations]
        self._closed = theory.only(part.axioms[0] for part in parts if not part.free_relations)

    def disagreement(self, shape: Puzzle) -> Case | None:
        rules = bundled_theory()
        return (
            self._plainest(shape, accepted_by(self._theory) + rejected_by(rules, "rule"))
            or self._plainest(shape, rejected_by(self._closed) + accepted_by(rules, "rule"))
            or next(self._rejected_for_every_choice(shape), None)
        )

    def _plainest(self, shape: Puzzle, conditions: str) -> Case | None:
        program = GRID + any_numbers(shape) + conditions + _PLAINEST
        source = self._theory.source
        control = ground_within_limit(program, source, a_grid_like(shape), self._deadline)
        with closing(models(control, deadline=self._deadline)) as found:
            better_and_better = [model.symbols(shown=True) for model in found]
        if not better_and_better:
            return None
        grid, shaded = [[0] * shape.width for _ in range(shape.height)], []
        for atom in better_and_better[-1]:
            if atom.name == "cell":
                row, column, entry = (argument.number for argument in atom.arguments)
                grid[row - 1][column - 1] = entry
            else:
                shaded.append(asp.cell_of(atom))
        return Puzzle(grid), tuple(sorted(shaded))

    def _rejected_for_every_choice(self, shape: Puzzle) -> Iterator[Case]:
        """No single call to clingo finds a case in which every choice fails, so try cases in turn.

        The shadings are few enough to try them all. The grids are not.
        """
        if not self._open_parts:
            return
        legal = sorted(asp.solutions(shape, self._deadline), key=lambda cells: (len(cells), cells))
        counted = False
        for part in self._open_parts:
            if any("NUMBER-CONTENTS" in part.uses(axiom) for axiom in part.axioms):
                numbers, cases = any_numbers(shape), _sample(shape, legal)
                self.samples += 0 if counted else len(cases)
                counted = True
            else:
                numbers, cases = these_numbers(shape), [(shape, shaded) for shaded in legal]
            judge = Judge(part, shape, numbers, self._deadline)
            yield from (case for case in cases if not judge.accepts(*case))


def _sample(shape: Puzzle, shadings: list[Cells]) -> list[Case]:
    """Different solved grids, the same on every run."""
    random, each = Random(0), _SAMPLES // len(shadings) + 1
    cases = [(_solved_by(s, shape, random), s) for s in shadings for _ in range(each)]
    return list(dict.fromkeys(cases))


def _solved_by(shaded: Cells, shape: Puzzle, random: Random) -> Puzzle:
    """A random grid that the shading solves."""
    grid = [[0] * shape.width for _ in range(shape.height)]
    variety = random.randint(1, len(shape.cells))  # a low variety makes many repeats
    for r, c in shape.cells:
        in_line = [(i, j) for i, j in shape.cells if i == r or j == c]
        taken = {grid[i - 1][j - 1] for i, j in in_line if not {(r, c), (i, j)} & set(shaded)}
        allowed = [entry for entry in range(1, len(shape.cells) + 1) if entry not in taken]
        grid[r - 1][c - 1] = random.choice(allowed[:variety])
    return Puzzle(grid)
