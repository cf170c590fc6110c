"""Hints and the end of a game, in words."""

from collections.abc import Sequence

from hw.games.sim.opponent import THINKING_SECONDS, Opponent
from hw.games.sim.record import moves_of
from hw.games.sim.rules import Edge, Edges, Position, Sim


def spoken(sim: Sim, edge: Edge) -> str:
    return ", ".join(sim.name(edge))


def hint(opponent: Opponent, position: Position) -> tuple[Edge, str]:
    advice = opponent.analyze(position, THINKING_SECONDS)
    if advice.source == "forced":
        verdict = "is as good as any: every free edge closes a triangle"
    elif advice.winner is None:
        verdict = "looks best, but that is unproved"
    elif advice.winner == position.mover:
        verdict = "is proved to win"
    else:
        verdict = "is safe for now, but every move loses to best play"
    return advice.move, f"{spoken(opponent.sim, advice.move)} {verdict}."


def losing_triangle(sim: Sim, positions: Sequence[Position]) -> Edges:
    return sim.triangle(moves_of(positions)[-1], positions[-1].theirs)


def result(sim: Sim, positions: Sequence[Position]) -> str:
    end, triangle = positions[-1], sim.name(losing_triangle(sim, positions))
    return f"{end.waiter} closed the triangle {triangle}. {end.mover} wins."


def turning_point(opponent: Opponent, positions: Sequence[Position]) -> str:
    review = opponent.review(positions)
    if not review.exact:
        when = f"by move {review.number}; the moves before are too hard to solve quickly"
    elif review.number:
        move = moves_of(positions)[review.number - 1]
        when = f"at move {review.number} ({spoken(opponent.sim, move)})"
    else:
        when = f"from move 1: against best play, nothing could have saved {positions[-1].waiter}"
    return f"The game was lost {when}."
