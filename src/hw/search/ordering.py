"""Guessing which moves are best, for any game. Alpha-beta prunes most when they come first."""

from collections import defaultdict
from itertools import count, islice
from typing import Generic, NamedTuple

from hw.search.chance import chances_of
from hw.search.game import Game, Move, State

_MOST_MOVES_TO_PROBE = 12  # a probe plays the cube of this number
_PATIENCE = 3  # after so many probes in a row that saw no threat, the game is taken to be quiet


class Killers(Generic[Move]):
    """A move that has just refuted one line will often refute the next."""

    def __init__(self) -> None:
        # For MIN and for MAX: when each move last caused a cut-off.
        self._last_cut: tuple[dict[Move, int], ...] = (defaultdict(int), defaultdict(int))
        self._cuts = count(1)

    def note(self, move: Move, is_max: bool) -> None:
        self._last_cut[is_max][move] = next(self._cuts)

    def sort(self, moves: list[Move], is_max: bool) -> None:
        moves.sort(key=self._last_cut[is_max].__getitem__, reverse=True)


class _Rank(NamedTuple):
    """What a look three moves ahead shows of a move. The lowest rank is tried first."""

    loses_at_once: bool
    holding_replies: int = 0
    failing_replies: int = 0  # those that let the mover win at once


class Threats(Generic[State, Move]):
    """A threat leaves the opponent few replies that hold out, so there is little to search."""

    def __init__(self, game: Game[State, Move], window: tuple[float, float]) -> None:
        self._game, self._window = game, window
        self._chances = chances_of(game)
        self._quiet_probes = 0

    def sort(self, state: State, moves: list[Move]) -> None:
        """Put first the moves that leave the fewest replies, and last those that lose at once."""
        if self._quiet_probes >= _PATIENCE or len(moves) > _MOST_MOVES_TO_PROBE:
            return
        is_max = self._game.max_to_move(state)
        ranks = {move: self._rank(self._game.play(state, move), is_max) for move in moves}
        if any(rank.loses_at_once or rank.failing_replies for rank in ranks.values()):
            self._quiet_probes = 0
            moves.sort(key=ranks.__getitem__)
        else:
            self._quiet_probes += 1

    def _rank(self, child: State, is_max: bool) -> _Rank:
        replies = self._successors(child, not is_max)
        if any(self._has_won(reply, not is_max) for reply in replies):
            return _Rank(True)
        failing = sum(
            any(self._has_won(end, is_max) for end in self._successors(reply, is_max))
            for reply in replies
        )
        return _Rank(False, len(replies) - failing, failing)

    def _successors(self, state: State, is_max: bool) -> list[State]:
        """The positions that this side can move to; none if it is not their turn."""
        game = self._game
        if game.payoff(state) is not None or self._chances(state):
            return []
        if game.max_to_move(state) != is_max:
            return []
        return [game.play(state, move) for move in islice(game.moves(state), _MOST_MOVES_TO_PROBE)]

    def _has_won(self, state: State, is_max: bool) -> bool:
        lowest, highest = self._window
        return self._game.payoff(state) == (highest if is_max else lowest)
