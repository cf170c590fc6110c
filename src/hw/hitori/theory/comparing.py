"""Testing a theory against the real rules, and saying exactly what the test showed."""

from dataclasses import dataclass
from functools import partial
from itertools import product

from hw.clock import Deadline
from hw.errors import OutOfTime
from hw.hitori.puzzle import Cell, Cells, Puzzle
from hw.hitori.rules import Violation, check
from hw.hitori.theory.checking import Verdict, check_axioms
from hw.hitori.theory.searching import Search, all_different
from hw.hitori.theory.vocabulary import check_fit
from hw.isolated import isolated
from hw.logic import Theory

LARGEST_SIDE = 4
_SIZES = sorted(product(range(1, LARGEST_SIDE + 1), repeat=2), key=lambda size: size[0] * size[1])
_SHAPES = [all_different(*size) for size in _SIZES]


@dataclass(frozen=True)
class Counterexample:
    """A shading that one side accepts. Just one of `violations` and `failures` is empty."""

    puzzle: Puzzle
    shaded: Cells
    violations: tuple[Violation, ...]  # of the rules
    failures: tuple[Verdict, ...]  # of the theory's axioms

    @property
    def theory_accepts(self) -> bool:
        return not self.failures

    @property
    def at_fault(self) -> list[Cell]:
        """The cells that the rejecting side points to."""
        faults: list[Violation | Verdict] = [*self.violations, *self.failures]
        return sorted({cell for fault in faults for cell in fault.cells})

    def __str__(self) -> str:
        if self.theory_accepts:
            reasons = "; ".join(f"{each.rule} is broken, as {each}" for each in self.violations)
            return f"The theory accepts this shading, but the rules reject it: {reasons}."
        # Axioms that fail together name each other, so the first of them says it all.
        firsts = {each.free_relations or each.name: each for each in reversed(self.failures)}
        reasons = "; ".join(f"axiom {each}" for each in self.failures if each in firsts.values())
        return f"The rules accept this shading, but the theory rejects it: {reasons}."


@dataclass(frozen=True)
class Comparison:
    counterexample: Counterexample | None
    exhaustive: bool  # on the shapes that were searched
    covered: str  # what was searched, in words

    @property
    def agree(self) -> bool:
        return self.counterexample is None


def compare(theory: Theory, *, seconds: float | None = None) -> Comparison:
    """Look for a smallest grid, up to 4x4, with a shading that only one side accepts.

    After `seconds`, even in the middle of grounding, raise OutOfTime.
    """
    check_fit(theory, _SHAPES[-1])
    deadline = Deadline(seconds)
    work = partial(_compare, theory, deadline)
    return work() if seconds is None else isolated(work, deadline)


def _compare(theory: Theory, deadline: Deadline) -> Comparison:
    search = Search(theory, deadline)
    for done, shape in enumerate(_SHAPES):
        samples = search.samples  # on the shapes that are done
        try:
            if case := search.disagreement(shape):
                verdicts = check_axioms(*case, theory, seconds=deadline.remaining())
                failures = tuple(verdict for verdict in verdicts if not verdict.holds)
                example = Counterexample(*case, tuple(check(*case)), failures)
                # Plain Python has now judged both sides again, and must agree with clingo.
                assert bool(example.violations) != bool(example.failures), example
                return Comparison(example, not samples, _coverage(done, samples))
        except OutOfTime:
            raise OutOfTime(f"out of time. {_coverage(done, samples)}") from None
    return Comparison(None, not search.samples, _coverage(len(_SHAPES), search.samples))


def _coverage(done: int, samples: int) -> str:
    """What is known when the first `done` shapes have shown no difference."""
    if not done:
        return "The search went no further than the smallest shape, 1x1."
    shapes = ", ".join(f"{height}x{width}" for height, width in _SIZES[:done])
    caveat = ""
    if done == len(_SIZES):
        shapes = f"all up to {LARGEST_SIDE}x{LARGEST_SIDE}"
        caveat = " This is no proof for other grids."
    cases = (
        "every shading of every grid, with numbers from 1 to its number of cells,"
        f" of these shapes: {shapes}"
    )
    if not samples:
        return f"The theory and the rules agree on {cases}.{caveat}"
    return (
        f"The theory was shown to accept nothing that the rules reject, on {cases}. Whether it"
        f" rejects too much was only sampled, on {samples:,} solved grids, because axioms with a"
        f" free relation read the numbers.{caveat}"
    )
