"""Running alpha-beta on a tree: its value, and which leaves were read to find it."""

from dataclasses import dataclass

from hw.search import Result, alphabeta
from hw.search.events import Event, Leaf, Observer
from hw.tree.model import DEFAULT, Convention, State, Tree, TreeGame


@dataclass(frozen=True)
class Evaluation:
    convention: Convention
    value: float
    leaves: int
    evaluated_leaves: tuple[int, ...]  # positions, in the order read
    best_move: int | None  # the first child tried that attains the value; None for a single leaf
    cutoffs: int  # nodes that left at least one child unread

    @property
    def evaluated(self) -> int:
        return len(self.evaluated_leaves)

    @property
    def pruned_leaves(self) -> tuple[int, ...]:
        read = set(self.evaluated_leaves)
        return tuple(leaf for leaf in range(1, self.leaves + 1) if leaf not in read)


def search(tree: Tree, convention: Convention, observer: Observer[State, int]) -> Result[int]:
    return alphabeta(
        TreeGame(convention),
        (tree, 0),
        strict=convention.cut == "strict",
        shallow=convention.shallow,
        observer=observer,
    )


def evaluate(tree: Tree, convention: Convention = DEFAULT) -> Evaluation:
    read: list[int] = []

    def note_leaf(event: Event[State, int]) -> None:
        if isinstance(event, Leaf):
            read.append(event.state[0].first)

    result = search(tree, convention, note_leaf)
    return Evaluation(
        convention, result.value, tree.leaves, tuple(read), result.move, result.cutoffs
    )
