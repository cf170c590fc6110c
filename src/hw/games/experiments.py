"""How many positions each way of searching visits to reach the same value."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import Any

from hw.games import euclid
from hw.games.sim.rules import Edge, Position, Sim, each
from hw.games.sim.strategy import WINDOW, Strategy
from hw.games.sim.symmetry import quick_key
from hw.search import Result, Searcher, alphabeta, minimax
from hw.search.minimax import node_counter

_MOST_NODES_TO_VISIT = 30_000  # above this, plain minimax is counted and not run


@dataclass(frozen=True)
class Work:
    nodes: int
    cutoffs: int
    counted: bool = False  # computed exactly, without visiting every node


@dataclass(frozen=True)
class Trial:
    """One position, searched in each way, plain minimax first."""

    facts: dict[str, Any]  # which position, and what came out
    depth: int  # how many moves ahead the searches looked
    work: dict[str, Work]

    def saved(self, method: str) -> float:
        """The share of minimax's nodes that the method did without."""
        return 1 - self.work[method].nodes / self.work["minimax"].nodes


def euclid_trials(largest: int = euclid.MAX_SOLVED) -> Iterator[Trial]:
    game = euclid.EUCLID
    count = node_counter(game)
    for a, b in combinations(range(1, largest + 1), 2):
        start = euclid.start(a, b)
        plain = alphabeta(game, start, window=euclid.WINDOW)
        work = {
            "minimax": _minimax_work(count(start, None), partial(minimax, game, start)),
            "alphabeta": _work(plain),
            "table": _work(euclid.search(start)),
        }
        winner = "first" if plain.value == euclid.FIRST_WINS else "second"
        yield Trial({"pair": [a, b], "winner": winner}, len(plain.variation), work)


class _OrderedSim(Sim):
    """The full rules, with the moves in the opponent's order and the unsafe ones last."""

    def __init__(self, strategy: Strategy) -> None:
        super().__init__(strategy.sim.points)
        self._strategy = strategy

    def moves(self, position: Position) -> list[Edge]:
        unsafe = self.free(position) & ~position.my_safe
        return [*self._strategy.moves(position), *each(unsafe)]


def sim_trials(deepest: int) -> Iterator[Trial]:
    """From the empty board of eight points. Each method adds one idea to the one before."""
    plain, strategy = Sim(), Strategy(Sim())
    ordered, start, evaluate = _OrderedSim(strategy), plain.start, strategy.evaluate
    symmetric = partial(quick_key, plain)
    count = node_counter(plain, symmetric)
    for depth in range(1, deepest + 1):
        textbook = partial(alphabeta, start=start, depth=depth, evaluate=evaluate, window=WINDOW)
        searcher = partial(Searcher, ordered, evaluate=evaluate, window=WINDOW, reorder=False)
        result = textbook(plain)
        run_minimax = partial(minimax, plain, start, depth=depth, evaluate=evaluate)
        work = {
            "minimax": _minimax_work(count(start, depth), run_minimax),
            "alphabeta": _work(result),
            "ordering": _work(textbook(ordered)),
            "table": _work(searcher().search(start, depth=depth)),
            "symmetry": _work(searcher(key=symmetric).search(start, depth=depth)),
        }
        yield Trial({"depth": depth, "value": result.value or 0}, depth, work)


def to_csv(trials: Sequence[Trial]) -> str:
    rows = []
    for trial in trials:
        row = dict(trial.facts)
        if "pair" in row:
            a, b = row.pop("pair")
            row = {"a": a, "b": b, **row}
        for method, work in trial.work.items():
            row |= {f"{method}_{name}": value for name, value in vars(work).items()}
            if method != "minimax":
                row[f"{method}_saved"] = trial.saved(method)
        rows.append(row)
    text = io.StringIO()
    writer = csv.DictWriter(text, rows[0], lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def _work(result: Result[int]) -> Work:
    return Work(result.nodes, result.cutoffs)


def _minimax_work(nodes: int, run: Callable[[], Result[int]]) -> Work:
    return _work(run()) if nodes <= _MOST_NODES_TO_VISIT else Work(nodes, 0, counted=True)
