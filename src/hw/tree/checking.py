"""Checking a student's list of pruned leaves."""

import re
from collections.abc import Iterable
from dataclasses import astuple, dataclass

from hw.errors import InputError, quoted
from hw.search.events import Cutoff, Event, Leaf
from hw.tree.evaluating import search
from hw.tree.model import CONVENTIONS, DEFAULT, Convention, State, Tree
from hw.tree.reasons import Ancestry

_POSITION_OR_RUN = re.compile(r"([0-9]{1,9})(?:[-–−]([0-9]{1,9}))?")


@dataclass(frozen=True)
class Verdict:
    first_mistake: int | None  # a leaf's position; first in the order of the search
    explanation: str  # a sentence a line
    right_under: tuple[Convention, ...] = ()  # where a wrong answer is right, the nearest first

    @property
    def correct(self) -> bool:
        return self.first_mistake is None


def read_positions(text: str, tree: Tree) -> set[int]:
    """Leaf positions as a student types them: `5 6 9`, `5, 6, 9-12` or `none`."""
    positions: set[int] = set()
    if text.strip().lower() == "none":
        return positions
    for word in dict.fromkeys(re.findall(r"[^\s,;\[\]{}]+", text)):
        if not (run := _POSITION_OR_RUN.fullmatch(word)):
            raise InputError(f'{quoted(word)} is not a leaf position; write them as "5 6 9-12"')
        ends = sorted((int(run[1]), int(run[2] or run[1])))
        _check_positions(ends, tree)
        positions.update(range(ends[0], ends[1] + 1))
    return positions


def _check_positions(positions: Iterable[int], tree: Tree) -> None:
    for position in positions:
        if position not in tree.positions:
            raise InputError(
                f"there is no leaf {position}; "
                f"give positions, from 1 on the left to {tree.leaves}, not values"
            )


def check_pruned(tree: Tree, pruned: Iterable[int], convention: Convention = DEFAULT) -> Verdict:
    claimed = set(pruned)
    _check_positions(sorted(claimed), tree)
    mistake = _first_mistake(tree, claimed, convention)
    if mistake is None:
        return Verdict(None, "Correct: those are exactly the pruned leaves.")

    def differences(other: Convention) -> tuple[int, bool, bool]:
        # An exercise states its root and order; it is the other two that go without saying.
        count = sum(a != b for a, b in zip(astuple(other), astuple(convention), strict=True))
        return count, other.root != convention.root, other.order != convention.order

    others = [other for other in CONVENTIONS if not _first_mistake(tree, claimed, other)]
    others.sort(key=differences)
    explanation = f"The first mistake is at leaf {mistake.leaf}.\n{mistake.reason}."
    if others:
        explanation += f"\nYour answer is right under another convention: {others[0]}."
    return Verdict(mistake.leaf, explanation, tuple(others))


@dataclass
class _Mistake(Exception):
    """Raised to stop the search: the rest of it cannot change the verdict."""

    leaf: int
    reason: str


def _first_mistake(tree: Tree, claimed: set[int], convention: Convention) -> _Mistake | None:
    ancestry = Ancestry(convention)

    def compare(event: Event[State, int]) -> None:
        ancestry.follow(event)
        node = event.state[0]
        if isinstance(event, Leaf) and node.first in claimed:
            raise _Mistake(node.first, f"You pruned it, but it is read: {ancestry.why_read()}")
        if isinstance(event, Cutoff):
            for move in event.skipped:
                leaves = node.children[move - 1].positions
                for leaf in leaves if convention.order == "ltr" else reversed(leaves):
                    if leaf not in claimed:
                        where = f"it is cut off at {ancestry.name(event.path)}"
                        raise _Mistake(leaf, f"You read it, but {where}: {ancestry.why_cut(event)}")

    try:
        search(tree, convention, compare)
    except _Mistake as mistake:
        return mistake
    return None
