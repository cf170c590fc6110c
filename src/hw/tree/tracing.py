"""The search told step by step, from the events of alpha-beta."""

from dataclasses import dataclass, replace
from math import inf
from typing import Literal, TypeAlias

from hw.errors import InputError
from hw.search.events import Bound, Cutoff, Enter, Event, Leaf, Leave
from hw.tree.evaluating import search
from hw.tree.model import DEFAULT, Convention, Path, State, Tree, has_more_nodes
from hw.tree.reasons import Ancestry
from hw.tree.writing import number

MAX_SHOWN_NODES = 10_000

Kind: TypeAlias = Literal["enter", "leaf", "bound", "cutoff", "leave"]
Range: TypeAlias = tuple[float, float]  # the lowest and highest that a node's value can be
_UNREAD: Range = (-inf, inf)


@dataclass(frozen=True)
class Step:
    kind: Kind
    path: Path
    alpha: float
    beta: float
    sentence: str
    known: str = ""  # what the leaves read so far prove of the node's value: `3`, `≤2` or `≥5`
    move: int | None = None  # of a bound: the child that is now the best
    skipped: tuple[int, ...] = ()  # of a cut-off: the children never tried
    cause: Path | None = None  # of a cut-off: the ancestor whose bound caused it


def trace(tree: Tree, convention: Convention = DEFAULT) -> list[Step]:
    check_showable(tree)
    narrator = _Narrator(convention)
    search(tree, convention, narrator.observe)
    return narrator.steps


def check_showable(tree: Tree) -> None:
    if has_more_nodes(tree, MAX_SHOWN_NODES):
        raise InputError(f"only a tree of up to {MAX_SHOWN_NODES:,} nodes can be traced or drawn")


class _Narrator:
    def __init__(self, convention: Convention) -> None:
        self.convention = convention
        self.ancestry = Ancestry(convention)
        self.ranges: dict[Path, Range] = {}  # of each node, over the children dealt with so far
        self.steps: list[Step] = []

    def observe(self, event: Event[State, int]) -> None:
        match event:
            case Enter() if event.state[0].children:
                name = self.ancestry.name(event.path)
                self.steps.append(_step("enter", event, f"Visit {name} with {_window(event)}."))
            case Leaf():
                self.steps.append(self._leaf(event))
            case Bound():
                self.steps.append(self._bound(event))
            case Cutoff():
                self.steps.append(self._cutoff(event))
            case Leave():
                self.steps.append(self._leave(event))
        self.ancestry.follow(event)

    def _leaf(self, event: Leaf[State, int]) -> Step:
        if event.path:
            self._include(event.path[:-1], (event.value, event.value))
        value = number(event.value)
        sentence = f"Read leaf {event.state[0].first} with {_window(event)}: it is {value}."
        return replace(_step("leaf", event, sentence), known=value)

    def _bound(self, event: Bound[State, int]) -> Step:
        before = self.ancestry.latest[len(event.path)]
        low, high = self.ranges[event.path]
        if self.convention.is_max(len(event.path)):
            change = f"α {'stays' if event.alpha == before.alpha else 'rises to'}"
            bound, known = event.alpha, f"≥{number(low)}" if low > -inf else ""
        else:
            change = f"β {'stays' if event.beta == before.beta else 'falls to'}"
            bound, known = event.beta, f"≤{number(high)}" if high < inf else ""
        best = f"The best so far at {self.ancestry.name(event.path)} is {number(event.value)}"
        sentence = f"{best}: {change} {number(bound)}."
        return replace(_step("bound", event, sentence), known=known, move=event.move)

    def _cutoff(self, event: Cutoff[State, int]) -> Step:
        self._include(event.path, _UNREAD)
        children = [event.state[0].children[move - 1] for move in event.skipped]
        first, last = min(node.first for node in children), max(node.last for node in children)
        leaves = f"leaf {first}" if first == last else f"leaves {first}-{last}"
        name, reason = self.ancestry.name(event.path), self.ancestry.why_cut(event)
        step = _step("cutoff", event, f"Cut off {leaves} at {name}: {reason}.")
        return replace(step, skipped=event.skipped, cause=self.ancestry.cause(event))

    def _leave(self, event: Leave[State, int]) -> Step:
        low, high = self.ranges.pop(event.path)
        if event.path:
            self._include(event.path[:-1], (low, high))
        sign = "" if low == high else "≤" if event.value == high else "≥"
        words = {"": "", "≤": "at most ", "≥": "at least "}[sign]
        value = number(event.value)
        sentence = f"Leave {self.ancestry.name(event.path)}: its value is {words}{value}."
        return replace(_step("leave", event, sentence), known=sign + value)

    def _include(self, path: Path, child: Range) -> None:
        """Minimax on both ends of a range tells an exact value from a mere bound."""
        choose = max if self.convention.is_max(len(path)) else min
        low, high = self.ranges.get(path, child)
        self.ranges[path] = choose(low, child[0]), choose(high, child[1])


def _step(kind: Kind, event: Event[State, int], sentence: str) -> Step:
    return Step(kind, event.path, event.alpha, event.beta, sentence)


def _window(event: Event[State, int]) -> str:
    return f"α = {number(event.alpha)}, β = {number(event.beta)}"
