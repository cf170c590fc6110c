"""Solving a puzzle with any engine, and saying how many solutions it has."""

from collections.abc import Generator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Literal, TypeAlias

from hw.clock import Deadline
from hw.errors import InputError, OutOfTime
from hw.hitori.conflict import Conflict, find_conflict
from hw.hitori.engines import asp
from hw.hitori.puzzle import Cells, Puzzle

if TYPE_CHECKING:
    from hw.logic import Theory

Engine: TypeAlias = Literal["asp", "constraint", "logic"]
Status: TypeAlias = Literal["unique", "multiple", "none", "timeout"]

# Above this many cells, grounding keeps Ctrl-C and the time limit waiting too long.
_QUICKLY_GROUNDED = {"asp": 2_500, "constraint": 2_500, "logic": 36}


@dataclass(frozen=True)
class Outcome:
    status: Status
    shaded: Cells | None = None  # a solution; after a timeout, one not known to be the only one
    other: Cells | None = None  # a second solution
    count: int | None = None  # of all the solutions, if it was asked for and finished
    conflict: Conflict | None = None  # why there is no solution

    @property
    def needless(self) -> Cells:
        """The cells that `other` adds to `shaded`, if that is their whole difference."""
        if self.shaded is None or self.other is None or not set(self.shaded) <= set(self.other):
            return ()
        return tuple(sorted(set(self.other) - set(self.shaded)))


def solve(
    puzzle: Puzzle,
    *,
    engine: Engine = "asp",
    theory: "Theory | None" = None,
    count: bool = False,
    seconds: float | None = None,
) -> Outcome:
    """Find a solution, and prove it the only one or find a second. A player's marks are ignored.

    With `count`, go through all the solutions. `theory` gives the logic engine rules of your own.
    """
    if engine not in _QUICKLY_GROUNDED:
        raise InputError(f"the engines are {', '.join(_QUICKLY_GROUNDED)}, not {engine!r}")
    if theory and engine != "logic":
        raise InputError("only the logic engine takes a theory")
    deadline = Deadline(seconds)
    work = partial(_solve, puzzle, engine, theory, count, deadline)
    if puzzle.height * puzzle.width <= _QUICKLY_GROUNDED[engine]:
        return work()

    from hw.isolated import isolated

    try:
        return isolated(work, deadline)
    except OutOfTime:
        return Outcome("timeout")


def _solve(
    puzzle: Puzzle, engine: Engine, theory: "Theory | None", count: bool, deadline: Deadline
) -> Outcome:
    found: list[Cells] = []
    total, finished = 0, False
    with suppress(OutOfTime), closing(_solutions(puzzle, engine, theory, deadline)) as solutions:
        for total, solution in enumerate(solutions, 1):
            if total <= 2:
                found.append(solution)
            if total == 2 and not count:
                break
        finished = True

    if len(found) == 2 and theory is None:
        found = _plainest(puzzle, *found)
    status: Status = ("none", "unique", "multiple")[len(found)] if finished else "timeout"
    shaded, other, *_ = *found, None, None
    outcome = Outcome(status, shaded, other, total if count and finished else None)
    if status == "none" and theory is None:
        with suppress(OutOfTime):
            return replace(outcome, conflict=find_conflict(puzzle, deadline))
    return outcome


def _solutions(
    puzzle: Puzzle, engine: Engine, theory: "Theory | None", deadline: Deadline
) -> Generator[Cells, None, None]:
    if engine == "constraint":
        from hw.hitori.engines import csp

        return csp.solutions(puzzle, deadline)
    if engine == "logic":
        from hw.hitori.engines import logic

        return logic.solutions(puzzle, deadline, theory)
    return asp.solutions(puzzle, deadline)


def _plainest(puzzle: Puzzle, first: Cells, second: Cells) -> list[Cells]:
    """Two solutions that differ in what must be shaded, or else one and it with a cell more."""
    one, two = _without_needless(puzzle, first), _without_needless(puzzle, second)
    if one != two:
        return sorted([one, two])
    spare = min({*first, *second} - set(one))
    return [one, tuple(sorted([*one, spare]))]


def _without_needless(puzzle: Puzzle, solution: Cells) -> Cells:
    """Unshading a cell that has no unshaded twin always leaves a solution."""
    shaded = set(solution)
    for cell in solution:
        if shaded.issuperset(puzzle.twins[cell]):
            shaded.remove(cell)
    return tuple(sorted(shaded))
