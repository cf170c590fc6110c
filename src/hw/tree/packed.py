"""Large plain trees, kept and searched as the nested lists that JSON gives.

Making a `Tree` of every node takes many times longer than searching it. So a packed tree makes its
nodes only when something asks for them, and its value and pruned leaves never do.
"""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, repeat
from typing import Any, TypeAlias

from hw.search import Result
from hw.search.alphabeta import AlphaBeta
from hw.search.game import Line
from hw.tree.building import build
from hw.tree.model import MAX_INNER_NODES, MAX_LEAVES, MAX_LEVELS, Convention, Kind, Tree

_WORTH_PACKING = 1000  # leaves
_WRAPPINGS = re.compile(r'\s*(\w+ *= *)?\[\]\s*|\s*\{\s*"tree"\s*:\s*\[\]\s*\}\s*')
_DIGITS_ALIKE = bytes.maketrans(b"123456789.", b"0000000000")
_TOO_LONG = b"0" * 16  # a decimal that long may not fit a float


class Packed(Tree):
    lists: list[Any] | None = None  # a changed copy has its children, and none of these

    @cached_property
    def children(self) -> tuple[Tree, ...]:
        return build(self.lists or []).children

    def kind(self) -> Kind:
        return Kind() if self.lists else super().kind()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tree) and self._fields() == Packed._fields(other)

    __hash__ = Tree.__hash__

    def _fields(self: Tree) -> list[object]:
        return [getattr(self, name) for name in Tree.__slots__]


def pack(text: str) -> Packed | None:
    """The tree, if the text is a large one in JSON that is plainly right; else None."""
    start, end = text.find("[") + 1, text.rfind("]")
    leaves = text.count(",") + 1
    if leaves < _WORTH_PACKING or not _WRAPPINGS.fullmatch(text[:start] + text[end:]):
        return None
    source = text[start - 1 : end + 1]
    shape = source.encode(errors="replace").translate(_DIGITS_ALIKE, b" \t\n")
    brackets = shape.translate(None, b"0-,")
    if brackets.translate(None, b"[]") or b"[]" in shape or _TOO_LONG in shape:
        return None
    if leaves > MAX_LEAVES or len(brackets) > 2 * MAX_INNER_NODES:
        return None
    try:
        lists = json.loads(source)
    except (ValueError, RecursionError):
        return None
    if _is_too_deep(brackets) or not _has_list(lists):
        return None

    tree = Packed(None, (), 1, leaves)
    vars(tree).update(lists=lists)
    del vars(tree)["children"]  # until they are asked for
    return tree


def _is_too_deep(brackets: bytes) -> bool:
    for _ in range(MAX_LEVELS):
        brackets = brackets.replace(b"[]", b"")  # peels off the lowest level
    return bool(brackets)


def _has_list(items: Iterable[Any]) -> bool:
    return list in map(type, items)


State: TypeAlias = tuple[Any, bool]  # a number or a list, and whether MAX moves there


class _ListGame:
    """A move is the very state that it leads to."""

    def __init__(self, backwards: bool) -> None:
        self._in_order: Any = reversed if backwards else iter
        self.inner_nodes = 0  # that the search has entered

    def max_to_move(self, state: State) -> bool:
        return state[1]

    def moves(self, state: State) -> Iterator[State]:
        self.inner_nodes += 1
        return zip(self._in_order(state[0]), repeat(not state[1]))

    def play(self, state: State, move: State) -> State:
        return move

    def payoff(self, state: State) -> float | None:
        return None if type(state[0]) is list else state[0]


class _Counting(AlphaBeta[State, State]):
    """Alpha-beta that tells which leaves it read, from how many it skipped and when."""

    game: _ListGame

    def read(self, start: State) -> tuple[Result[State], list[range]]:
        """The result, and the runs of leaves read, counted from 1 in the order of the search."""
        self.runs: list[range] = []
        self.skipped = self.passed = 0
        result = self.run(start)
        self._end_run()
        return result, self.runs

    def cut(
        self, state: State, path: Line[State], alpha: float, beta: float, untried: Iterable[State]
    ) -> Line[State]:
        if skipped := super().cut(state, path, alpha, beta, untried):
            self._end_run()
            leaves = _count_leaves([part for part, _ in skipped])
            self.skipped += leaves
            self.passed += leaves
        return skipped

    def _end_run(self) -> None:
        passed = self.nodes - self.game.inner_nodes + self.skipped
        self.runs.append(range(self.passed + 1, passed + 1))
        self.passed = passed


def _count_leaves(level: list[Any]) -> int:
    leaves = 0
    while _has_list(level):
        inner = [part for part in level if type(part) is list]
        leaves += len(level) - len(inner)
        level = list(chain.from_iterable(inner))
    return leaves + len(level)


def search_lists(
    lists: list[Any], leaves: int, convention: Convention
) -> tuple[float, tuple[int, ...], int, int]:
    """The value, the leaves read, the best move and the number of cut-offs."""
    backwards = convention.order == "rtl"
    search = _Counting(
        _ListGame(backwards), strict=convention.cut == "strict", shallow=convention.shallow
    )
    result, runs = search.read((lists, convention.root == "max"))
    best, _ = result.variation[0]
    if backwards:
        runs = [range(leaves + 1 - run.start, leaves + 1 - run.stop, -1) for run in runs]
    move = len(lists) - lists[::-1].index(best) if backwards else lists.index(best) + 1
    return result.value, tuple(chain.from_iterable(runs)), move, result.cutoffs
