"""The top of a game's search, as lines that a person can read."""

from collections.abc import Callable
from typing import Generic

from hw.search.events import Bound, Cutoff, Enter, Event, Leaf, Leave, Recall
from hw.search.game import Move, State

_DEEPEST = 4
_MOST_LINES = 60


class Trace(Generic[State, Move]):
    """An observer that keeps the last search, or pass of a deepening search, to finish."""

    def __init__(self, describe: Callable[[State], str], name: Callable[[Move], str]) -> None:
        self._describe, self._name = describe, name
        self._running: list[Event[State, Move]] = []
        self._finished: list[Event[State, Move]] = []

    def __call__(self, event: Event[State, Move]) -> None:
        if len(event.path) > _DEEPEST + 1 or isinstance(event, Bound):
            return
        if not event.path and isinstance(event, Enter):
            self._running = []
        self._running.append(event)
        if not event.path and isinstance(event, Leave):
            self._finished = self._running

    def lines(self) -> list[str]:
        """As many levels as fit a screen or so, and always the first."""
        for depth in range(_DEEPEST, 0, -1):
            lines = self._lines_down_to(depth)
            if len(lines) <= _MOST_LINES:
                break
        if any(len(event.path) > depth for event in self._finished):
            lines.append(f"(levels below {depth} are not shown)")
        return lines if self._finished else []

    def _lines_down_to(self, depth: int) -> list[str]:
        lines: list[str] = []
        line_of: dict[int, int] = {}  # for each level, the line of the position being searched
        for event in self._finished:
            level = len(event.path)
            if level > depth:
                continue
            indent = "| " * level
            window = f"alpha={event.alpha:zg} beta={event.beta:zg}"
            match event:
                case Enter():
                    move = f"{self._name(event.path[-1])}: " if level else ""
                    line_of[level] = len(lines)
                    lines.append(f"{indent}{move}{self._describe(event.state)}  {window}")
                case Recall():
                    lines[line_of[level]] += f"  -> {event.value:zg} (from the table)"
                case Leaf() | Leave():
                    lines[line_of[level]] += f"  -> {event.value:zg}"
                case Cutoff():
                    skipped = " ".join(map(self._name, event.skipped[:6]))
                    more = f" and {len(event.skipped) - 6} more" if event.skipped[6:] else ""
                    lines.append(f"{indent}| cut-off at {window}: skips {skipped}{more}")
        return lines
