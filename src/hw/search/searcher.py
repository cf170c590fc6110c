"""The playing search: alpha-beta with a transposition table, move ordering and a clock."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import replace
from itertools import count
from math import inf
from typing import Generic, NamedTuple

from hw.clock import NEVER, Deadline
from hw.errors import OutOfTime
from hw.search.events import Bound, Cutoff, Enter, Leaf, Leave, Observer, Recall
from hw.search.game import Game, Move, NoMoveError, Result, State, no_opinion


class _Entry(NamedTuple, Generic[State, Move]):
    """What one search of a position showed: lower <= its value <= upper."""

    lower: float
    upper: float
    depth: float
    proved: bool
    state: State  # a symmetric position shares the bounds, but not the moves
    variation: tuple[Move, ...]


class Searcher(Generic[State, Move]):
    """Searches one game, and remembers positions from one call to the next.

    States and moves must be hashable.

    evaluate    estimates what an unfinished game is worth to MAX, at the depth limit
    window      the lowest and the highest value possible; reaching one ends the search early
    key         maps positions of equal value, such as mirror images, to one table entry
    foresee     stands in for `game.payoff` below the root, and may also give the payoff of
                an unfinished game whose outcome is certain
    reorder     tries first the moves that have lately caused cut-offs ("killer moves"); turn it
                off if the game already gives its moves in a good order
    table_size  the most entries kept; a full table starts afresh
    """

    def __init__(
        self,
        game: Game[State, Move],
        *,
        evaluate: Callable[[State], float] = no_opinion,
        window: tuple[float, float] = (-inf, inf),
        key: Callable[[State], Hashable] = lambda state: state,
        foresee: Callable[[State], float | None] | None = None,
        reorder: bool = True,
        table_size: int = 500_000,
    ) -> None:
        self._game = game
        self._evaluate = evaluate
        self._window = window
        self._key = key
        self._foresee = foresee or game.payoff
        self._reorder = reorder
        # For MAX (True) and for MIN: when each move last caused a cut-off.
        self._last_cut: dict[bool, dict[Move, int]] = {
            True: defaultdict(int),
            False: defaultdict(int),
        }
        self._cuts = count(1)
        self._table_size = table_size
        self._table: dict[Hashable, _Entry[State, Move]] = {}
        self._deadline = NEVER
        self._observer: Observer[State, Move] | None = None
        self._cutoffs = self._table_hits = 0
        self.nodes = 0  # visited by the current or the last call; a progress display may read it

    def search(
        self,
        start: State,
        *,
        depth: int | None = None,
        seconds: float | None = None,
        observer: Observer[State, Move] | None = None,
    ) -> Result[Move]:
        """Search once, to `depth` or to the end of the game. Raises OutOfTime after `seconds`."""
        self.nodes = self._cutoffs = self._table_hits = 0
        return self._pass(start, inf if depth is None else depth, Deadline(seconds), observer)

    def deepen(
        self,
        start: State,
        *,
        depth: int | None = None,
        seconds: float | None = None,
        observer: Observer[State, Move] | None = None,
    ) -> Result[Move]:
        """Search 1, 2, 3... moves ahead until the value is proved or a limit is reached.

        Each pass tries first the moves that the one before liked, and keeps them on a tie. So
        this finds the quickest win and, when all is lost, plays the move that lasts longest.
        """
        deadline = Deadline(seconds)
        result = self.search(start, depth=1, observer=observer)  # whatever the clock, find a move
        for limit in count(2):
            if result.proved or (depth is not None and limit > depth):
                break
            try:
                result = self._pass(start, limit, deadline, observer)
            except OutOfTime:
                break
        return replace(result, nodes=self.nodes, cutoffs=self._cutoffs, table_hits=self._table_hits)

    def _pass(
        self, start: State, depth: float, deadline: Deadline, observer: Observer[State, Move] | None
    ) -> Result[Move]:
        self._deadline, self._observer = deadline, observer
        value, variation, proved = self._visit(start, (), depth, *self._window)
        return Result(value, variation, proved, self.nodes, self._cutoffs, self._table_hits)

    def _visit(
        self, state: State, path: tuple[Move, ...], depth: float, alpha: float, beta: float
    ) -> tuple[float, tuple[Move, ...], bool]:
        """The value or a bound on it, as in `alphabeta`; the best line; and whether it's proved."""
        self.nodes += 1
        observer = self._observer
        if observer:
            observer(Enter(state, path, alpha, beta))

        payoff = self._foresee(state) if path else self._game.payoff(state)
        if payoff is not None or depth <= 0:
            value = self._evaluate(state) if payoff is None else payoff
            if observer:
                observer(Leaf(state, path, alpha, beta, value))
            return value, (), payoff is not None

        self._deadline.check()
        key = self._key(state)
        known: tuple[Move, ...] = ()
        if entry := self._table.get(key):
            known = entry.variation if entry.state == state else ()
            applies = entry.depth == depth or (entry.proved and entry.depth < depth)
            settles = entry.lower == entry.upper or entry.lower >= beta or entry.upper <= alpha
            if path and applies and settles:  # the root must search, to come up with a move
                self._table_hits += 1
                value = entry.lower if entry.lower >= beta else entry.upper
                if observer:
                    observer(Recall(state, path, alpha, beta, value))
                return value, known, entry.proved

        moves = list(self._game.moves(state))
        if self._reorder:
            moves.sort(key=self._last_cut[self._game.max_to_move(state)].__getitem__, reverse=True)
        if known:  # the move that was best before is the likeliest to cut now
            moves.insert(0, moves.pop(moves.index(known[0])))
        value, variation, proved = self._try_moves(state, moves, path, depth, alpha, beta)

        if len(self._table) >= self._table_size:
            self._table.clear()
        lower = value if value > alpha else -inf
        upper = value if value < beta else inf
        self._table[key] = _Entry(lower, upper, depth, proved, state, variation)
        return value, variation, proved

    def _try_moves(
        self,
        state: State,
        moves: list[Move],
        path: tuple[Move, ...],
        depth: float,
        alpha: float,
        beta: float,
    ) -> tuple[float, tuple[Move, ...], bool]:
        if not moves:
            raise NoMoveError(state)
        play, observer = self._game.play, self._observer
        is_max = self._game.max_to_move(state)
        best, all_proved = 0.0, True
        variation: tuple[Move, ...] = ()
        for tried, move in enumerate(moves, 1):
            value, line, proved = self._visit(
                play(state, move), (*path, move), depth - 1, alpha, beta
            )
            all_proved &= proved
            if tried == 1 or (value > best if is_max else value < best):
                best, variation = value, (move, *line)
                alpha, beta = (max(alpha, best), beta) if is_max else (alpha, min(beta, best))
                if observer:
                    observer(Bound(state, path, alpha, beta, best, move))
            if alpha >= beta:
                all_proved = proved  # this move alone bears the bound, whatever the others were
                if self._reorder:
                    self._last_cut[is_max][move] = next(self._cuts)
                if tried < len(moves):
                    self._cutoffs += 1
                    if observer:
                        observer(Cutoff(state, path, alpha, beta, tuple(moves[tried:])))
                break
        if observer:
            observer(Leave(state, path, alpha, beta, best))
        return best, variation, all_proved
