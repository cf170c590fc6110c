"""Exact answers about a Sim position: who wins, with which moves, and where to set a trap."""

from collections.abc import Iterable
from math import inf

from hw.clock import NEVER, Deadline
from hw.errors import OutOfTime
from hw.games.sim.rules import Edge, Position
from hw.games.sim.strategy import Strategy
from hw.search.events import Observer


class Solver:
    """Searches to the end of the game. Every question raises OutOfTime at its deadline."""

    def __init__(self, points: int) -> None:
        self.sim = Strategy(points)
        self._searcher = self.sim.searcher()
        self._earlier_nodes = 0

    @property
    def nodes(self) -> int:
        """Positions visited for all the questions so far."""
        return self._earlier_nodes + self._searcher.nodes

    def winning_move(
        self,
        position: Position,
        deadline: Deadline = NEVER,
        observer: Observer[Position, Edge] | None = None,
    ) -> Edge | None:
        """A move that wins for the mover, or None if every move loses."""
        self._earlier_nodes = self.nodes
        result = self._searcher.search(position, seconds=deadline.remaining(), observer=observer)
        return result.move if result.value == self.sim.win_for_mover(position) else None

    def wins(self, position: Position, move: Edge, deadline: Deadline = NEVER) -> bool:
        """Whether a safe move wins."""
        return self.winning_move(self.sim.play(position, move), deadline) is None

    def best_trap(
        self,
        position: Position,
        candidates: Iterable[Edge],
        deadline: Deadline = NEVER,
        node_budget: float = inf,
    ) -> Edge:
        """Of moves that all lose, the one after which the smallest share of safe replies wins.

        When the time or the nodes run out, it is the best of those examined, or else the first.
        """
        candidates = list(candidates)
        best, best_share = candidates[0], inf
        last_node = self.nodes + node_budget
        for move in candidates:
            after = self.sim.play(position, move)
            replies = self.sim.moves(after)
            winners = 0
            for reply in replies:
                if self.nodes > last_node:
                    return best
                try:
                    winners += self.wins(after, reply, deadline)
                except OutOfTime:
                    return best
                if winners / len(replies) >= best_share:
                    break
            else:
                best, best_share = move, winners / len(replies)
        return best
