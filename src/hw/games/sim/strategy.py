"""What we know about Sim beyond its rules, in the forms that a `Searcher` can use.

The game is a race for safe edges: whoever runs out of them first loses.
"""

from collections.abc import Hashable
from random import Random

from hw.games.sim.rules import BLUE_WINS, RED_WINS, Edge, Edges, Position, Sim, each
from hw.games.sim.symmetry import quick_key
from hw.search import Searcher

WINDOW = (BLUE_WINS, RED_WINS)
_ANY_NUMBER = 99


class Strategy(Sim):
    """Sim for players who never close a triangle while they have a choice.

    With `rng`, moves that look equally good come in a random order.
    """

    def __init__(self, points: int = 8, rng: Random | None = None) -> None:
        super().__init__(points)
        self._tie_break = {edge: rng.random() if rng else 0 for edge in self.ends}

    def searcher(self) -> Searcher[Position, Edge]:
        return Searcher(
            self,
            evaluate=self.evaluate,
            window=WINDOW,
            key=self.key,
            foresee=self.foresee,
            reorder=False,
            table_size=400_000,
        )

    def payoff(self, position: Position) -> float | None:
        if position.over:
            return self.win_for_mover(position)
        return None if position.my_safe else -self.win_for_mover(position)

    def moves(self, position: Position) -> list[Edge]:
        """The safe edges: first those that spoil few of mine and take a good one of theirs."""
        mine, theirs, my_safe, their_safe, _ = position

        closers = self.closers

        def cost(edge: Edge) -> float:  # the weights were tuned on the nodes that solving takes
            total = 2 * (closers(edge, mine) & my_safe).bit_count() + self._tie_break[edge]
            if edge & their_safe:
                total += (closers(edge, theirs) & their_safe).bit_count() - 5
            return total

        return sorted(each(my_safe), key=cost)

    def evaluate(self, position: Position) -> float:
        """RED's lead in safe edges, scaled to stay short of a real win or loss."""
        lead = (position.my_safe.bit_count() - position.their_safe.bit_count()) / 100
        return lead if self.max_to_move(position) else -lead

    def key(self, position: Position) -> Hashable:
        # On a board that is over half full, symmetric positions meet too rarely to repay the work.
        if 2 * position.moves_made > len(self.ends):
            return position
        return quick_key(self, position)

    def foresee(self, position: Position) -> float | None:
        """The result, if one side can surely make more moves than the other possibly can."""
        mine, theirs, my_safe, their_safe, _ = position
        if my_safe.bit_count() > their_safe.bit_count():  # the count seldom favours who is behind
            ceiling, loners = self._most_moves(theirs, their_safe)
            if self._sure_moves(mine, my_safe, their_safe, loners, first=True) > ceiling:
                return self.win_for_mover(position)
        else:
            ceiling, loners = self._most_moves(mine, my_safe)
            if self._sure_moves(theirs, their_safe, my_safe, loners, first=False) >= ceiling:
                return -self.win_for_mover(position)
        return None

    def _most_moves(self, owned: Edges, safe: Edges) -> tuple[int, Edges]:
        """A ceiling on a side's moves, and its loners: the edges that each count 1 towards it.

        The safe edges are split into groups within which any two would close a triangle, so that
        each group yields one move at most. A loner is a group of one.
        """
        groups = loners = 0
        while safe:
            edge = safe & -safe
            safe ^= edge
            groups += 1
            rivals = self.closers(edge, owned) & safe
            if not rivals:
                loners |= edge
            while rivals:
                rival = rivals & -rivals
                safe ^= rival
                rivals &= self.closers(rival, owned)
        return groups, loners

    def _sure_moves(
        self, owned: Edges, safe: Edges, other_safe: Edges, other_loners: Edges, first: bool
    ) -> int:
        """The moves that a side can count on, plus those by which it lowers the other's ceiling.

        It plans, greedily, a set of edges that fit together. It gets all those that only it can
        take, and every second one of the rest, starting on the other's loners, which count twice.
        """
        closers = self.closers
        prized = ~other_safe | other_loners
        plan = 0
        for kind, most_rivals in ((prized, 1), (prized, _ANY_NUMBER), (safe, _ANY_NUMBER)):
            candidates = safe & kind
            while candidates:
                edge = candidates & -candidates
                candidates ^= edge
                rivals = closers(edge, owned | plan) & safe
                if rivals.bit_count() <= most_rivals:
                    plan |= edge
                    safe &= ~(edge | rivals)
                    candidates &= safe
        private = (plan & ~other_safe).bit_count()
        shared = (plan & other_safe).bit_count()
        loners = (plan & other_loners).bit_count()
        return private + (shared + first) // 2 + (loners + first) // 2
