"""Alpha-beta pruning as the textbooks give it: no table, no move ordering, no clock."""

from collections.abc import Callable
from math import inf

from hw.search.events import Bound, Cutoff, Enter, Leaf, Leave, Observer
from hw.search.game import Game, Move, NoMoveError, Result, State, no_opinion


def alphabeta(
    game: Game[State, Move],
    start: State,
    *,
    depth: int | None = None,
    evaluate: Callable[[State], float] = no_opinion,
    window: tuple[float, float] = (-inf, inf),
    strict: bool = False,
    shallow: bool = False,
    observer: Observer[State, Move] | None = None,
) -> Result[Move]:
    """The minimax value of `start`, found without trying the moves that cannot matter.

    After `depth` moves, `evaluate` estimates what an unfinished game is worth to MAX. `window`
    is the lowest and the highest value possible. Courses differ on two points: with `strict` a
    tie between alpha and beta does not cut, and with `shallow` a position inherits a bound from
    its parent alone.
    """
    nodes = cutoffs = 0
    proved = True

    def search(
        state: State, path: tuple[Move, ...], alpha: float, beta: float
    ) -> tuple[float, tuple[Move, ...]]:
        """The value if it lies between alpha and beta, else a bound on it; and the path to it."""
        nonlocal nodes, cutoffs, proved
        nodes += 1
        if observer:
            observer(Enter(state, path, alpha, beta))

        score = game.payoff(state)
        if score is None and len(path) == depth:
            score, proved = evaluate(state), False
        if score is not None:
            if observer:
                observer(Leaf(state, path, alpha, beta, score))
            return score, path

        is_max = game.max_to_move(state)
        best, best_path = (-inf if is_max else inf), None
        moves = iter(game.moves(state))
        for move in moves:
            own_bound = (best, window[1]) if is_max else (window[0], best)
            inherited = own_bound if shallow else (alpha, beta)
            value, line = search(game.play(state, move), (*path, move), *inherited)

            # Only a strictly better value replaces the best: an equal one may be a mere bound.
            if best_path is None or (value > best if is_max else value < best):
                best, best_path = value, line
                alpha, beta = (max(alpha, best), beta) if is_max else (alpha, min(beta, best))
                if observer:
                    observer(Bound(state, path, alpha, beta, best, move))

            if alpha > beta or (alpha == beta and not strict):
                # The opponent can already do as well higher up, so will never come here.
                if skipped := tuple(moves):
                    cutoffs += 1
                    if observer:
                        observer(Cutoff(state, path, alpha, beta, skipped))
                break

        if best_path is None:
            raise NoMoveError(state)
        if observer:
            observer(Leave(state, path, alpha, beta, best))
        return best, best_path

    value, variation = search(start, (), *window)
    return Result(value, variation, proved, nodes, cutoffs)
