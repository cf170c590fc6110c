"""A game tree, the conventions for searching it, and the two together as a `Game`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Literal, TypeAlias

from hw.errors import InputError

MAX_LEAVES = 1_000_000
MAX_LEVELS = 200
MAX_INNER_NODES = 2_000_000  # only long chains of only children can reach this

Nested: TypeAlias = "float | Sequence[Nested]"
Path: TypeAlias = tuple[int, ...]  # the children taken from the root, each from 1, left to right


@dataclass(frozen=True, slots=True)
class Tree:
    """A leaf, which has a value, or an inner node, which has children."""

    value: float | None
    children: tuple["Tree", ...]
    first: int  # the positions of its leftmost and rightmost leaves in the whole tree, from 1
    last: int

    @property
    def leaves(self) -> int:
        return self.last - self.first + 1

    @property
    def positions(self) -> range:
        return range(self.first, self.last + 1)


def build(nested: Nested) -> Tree:
    """The tree of some nested lists of numbers, with its leaves numbered."""

    def subtree(part: Nested, first: int, depth: int) -> Tree:
        if depth > MAX_LEVELS or first > MAX_LEAVES:
            raise too_large()
        if isinstance(part, int | float) and part == part:  # nan alone differs from itself
            return Tree(part, (), first, first)
        if not isinstance(part, list | tuple) or not part:
            raise InputError("each part of a tree must be a number or a list that is not empty")
        children, last = [], first - 1
        for child in part:
            children.append(subtree(child, last + 1, depth + 1))
            last = children[-1].last
        return Tree(None, tuple(children), first, last)

    return subtree(nested, 1, 0)


def with_leaf(tree: Tree, position: int, value: float) -> Tree:
    """The same tree, but for the value of one leaf."""
    if position not in tree.positions:
        raise InputError(f"there is no leaf {position}; they run from 1 to {tree.leaves}")
    if not tree.children:
        return replace(tree, value=value)
    children = [
        with_leaf(child, position, value) if position in child.positions else child
        for child in tree.children
    ]
    return replace(tree, children=tuple(children))


def too_large() -> InputError:
    return InputError(f"a tree may have at most {MAX_LEAVES:,} leaves and {MAX_LEVELS} levels")


def walk(tree: Tree) -> Iterator[tuple[Path, Tree]]:
    """Every node with its path: parents before children, left to right."""
    yield (), tree
    stack = [enumerate(tree.children, 1)]
    path: Path = ()
    while stack:
        for move, child in stack[-1]:
            path = (*path[: len(stack) - 1], move)
            yield path, child
            stack.append(enumerate(child.children, 1))
            break
        else:
            stack.pop()


def has_more_nodes(tree: Tree, limit: int) -> bool:
    return any(count > limit for count, _ in enumerate(walk(tree), 1))


@dataclass(frozen=True)
class Convention:
    """The choices on which courses differ."""

    root: Literal["max", "min"] = "max"
    order: Literal["ltr", "rtl"] = "ltr"
    cut: Literal["ties", "strict"] = "ties"  # whether alpha = beta is enough to cut
    shallow: bool = False  # bounds come from the parent alone, not from every ancestor

    def is_max(self, depth: int) -> bool:
        return (depth % 2 == 0) == (self.root == "max")

    def player(self, depth: int) -> str:
        return "MAX" if self.is_max(depth) else "MIN"

    @property
    def direction(self) -> str:
        return "left to right" if self.order == "ltr" else "right to left"

    def __str__(self) -> str:
        cut = "ties cut (α ≥ β)" if self.cut == "ties" else "strict cuts (α > β)"
        bounds = "shallow" if self.shallow else "deep"
        return f"{self.player(0)} root, {self.direction}, {cut}, {bounds} bounds"


DEFAULT = Convention()
CONVENTIONS = tuple(
    Convention(root, order, cut, shallow)  # type: ignore[arg-type]
    for root, order, shallow, cut in product(
        ("max", "min"), ("ltr", "rtl"), (False, True), ("ties", "strict")
    )
)

State: TypeAlias = tuple[Tree, int]  # a node and its depth


@dataclass(frozen=True)
class TreeGame:
    """The game in which a move steps down to a child, and a leaf is the payoff."""

    convention: Convention

    def max_to_move(self, state: State) -> bool:
        return self.convention.is_max(state[1])

    def moves(self, state: State) -> range:
        moves = range(1, len(state[0].children) + 1)
        return moves if self.convention.order == "ltr" else moves[::-1]

    def play(self, state: State, move: int) -> State:
        node, depth = state
        return node.children[move - 1], depth + 1

    def payoff(self, state: State) -> float | None:
        return state[0].value
