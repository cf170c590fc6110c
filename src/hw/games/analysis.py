"""What a position is worth, and its best move, by each of the algorithms."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from random import Random
from typing import Generic, Literal, TypeAlias

from hw.clock import NEVER, Deadline
from hw.errors import OutOfTime
from hw.games.rules import Rules
from hw.search import Result, alphabeta, mcts, minimax
from hw.search.events import Observer
from hw.search.game import Move, State
from hw.search.monte_carlo import Tally

Algorithm: TypeAlias = Literal["minimax", "alphabeta", "search", "mcts"]
Look: TypeAlias = Callable[[int | None, Deadline], Result[Move]]  # to a depth, or to the end

_FIRST_TRY = 0.9  # the share of the time for the search that was asked for
_SHORT_LOOK = 4  # moves ahead


@dataclass(frozen=True)
class Analysis(Generic[Move]):
    result: Result[Move]
    complete: bool = True  # else time ran out, and this is from a shallower search
    source: str = "search"  # a game's own solver may have others, such as a book
    tallies: tuple[Tally[Move], ...] = ()  # of MCTS


def by_search(
    rules: Rules[State, Move],
    state: State,
    depth: int | None,
    seconds: float,
    observer: Observer[State, Move] | None = None,
) -> Analysis[Move]:
    searcher = rules.solver() if depth is None else rules.searcher()

    def look(depth: int | None, deadline: Deadline) -> Result[Move]:
        return searcher.search(state, depth=depth, seconds=deadline.remaining(), observer=observer)

    if depth is not None:
        return _as_far_as_time_allows(look, depth, Deadline(seconds))

    # To a full search all wins are equal, and so are all losses. A short look first makes it
    # take a quick win, and keep off a quick loss.
    deadline = Deadline(seconds)
    short = searcher.deepen(state, depth=_SHORT_LOOK, seconds=seconds / 2, observer=observer)
    if short.proved:
        return Analysis(short)
    full = _as_far_as_time_allows(look, None, deadline)
    return replace(full, result=replace(full.result, nodes=short.nodes + full.result.nodes))


def by_textbook(
    rules: Rules[State, Move],
    state: State,
    algorithm: Literal["minimax", "alphabeta"],
    depth: int | None,
    seconds: float,
    observer: Observer[State, Move] | None = None,
) -> Analysis[Move]:
    def look(depth: int | None, deadline: Deadline) -> Result[Move]:
        game, evaluate, window = rules.until(deadline), rules.evaluate, rules.window
        if algorithm == "minimax":
            return minimax(game, state, depth=depth, evaluate=evaluate)
        return alphabeta(
            game, state, depth=depth, evaluate=evaluate, window=window, observer=observer
        )

    return _as_far_as_time_allows(look, depth, Deadline(seconds))


def by_mcts(
    rules: Rules[State, Move], state: State, playouts: int, seconds: float, rng: Random
) -> Analysis[Move]:
    found = mcts(rules, state, playouts=playouts, seconds=seconds, window=rules.window, rng=rng)
    over = rules.turn(state) == "over"
    line = (found.tallies[0].move,) if rules.turn(state) in ("max", "min") else ()
    result = Result(found.value, line, over, found.nodes)
    return Analysis(result, over or found.playouts == playouts, tallies=found.tallies)


def _as_far_as_time_allows(
    look: Look[Move], depth: int | None, deadline: Deadline
) -> Analysis[Move]:
    """Look as far as asked. If that is too slow, or a line is endless, look 1, 2, 3... ahead."""
    with suppress(OutOfTime, RecursionError):
        result = look(depth, Deadline(_FIRST_TRY * deadline.remaining()))
        return Analysis(result, complete=result.proved or depth is not None)

    result = look(1, NEVER)
    with suppress(OutOfTime, RecursionError):
        for limit in count(2):
            if result.proved or (depth is not None and limit > depth):
                return Analysis(result)
            result = look(limit, deadline)
    return Analysis(result, complete=False)
