"""The questions of the Sim and Euclid pages."""

from collections.abc import Callable

from hw.clock import Deadline
from hw.errors import InputError
from hw.games import euclid
from hw.games.sim import commentary
from hw.games.sim.opponent import Level, Opponent
from hw.games.sim.record import replay, split_moves
from hw.games.sim.rules import LETTERS, Edges, Position, Sim, each
from hw.games.trace import Trace

_SECONDS = 15


def sim_board(points: int, moves: str) -> dict[str, object]:
    sim = Sim(points)
    positions = replay(sim, split_moves(moves))
    now, free = positions[-1], sim.free(positions[-1])

    def names(edges: Edges) -> list[str]:
        return list(map(sim.name, each(edges)))

    return {
        "points": list(LETTERS[:points]),
        "edges": names(sim.all_edges),
        "moves": split_moves(moves),
        "mover": now.mover,
        "owned": {now.mover: names(now.mine), now.waiter: names(now.theirs)},
        "unsafe": {
            now.mover: names(free & ~now.my_safe),
            now.waiter: names(free & ~now.their_safe),
        },
        "triangle": names(commentary.losing_triangle(sim, positions)) if now.over else [],
        "result": commentary.result(sim, positions) if now.over else None,
    }


def sim_reply(points: int, moves: str, level: Level) -> str:
    opponent, position = _unfinished(points, moves)
    return opponent.sim.name(opponent.choose(position, level).move)


def sim_hint(points: int, moves: str) -> dict[str, object]:
    opponent, position = _unfinished(points, moves)
    move, text = commentary.hint(opponent, position)
    return {"edges": [opponent.sim.name(move)], "text": text}


def sim_winning_moves(points: int, moves: str) -> dict[str, object]:
    opponent, position = _unfinished(points, moves)
    edges = list(map(opponent.sim.name, opponent.winning_moves(position, Deadline(_SECONDS))))
    text = f"These moves win: {' '.join(edges)}." if edges else "No move wins against best play."
    return {"edges": edges, "text": text}


def sim_review(points: int, moves: str) -> str:
    opponent = Opponent(points)
    positions = replay(opponent.sim, split_moves(moves))
    if not positions[-1].over:
        raise InputError("the game is not over")
    return commentary.turning_point(opponent, positions)


def _unfinished(points: int, moves: str) -> tuple[Opponent, Position]:
    opponent = Opponent(points)
    position = replay(opponent.sim, split_moves(moves))[-1]
    if position.over:
        raise InputError("the game is over")
    return opponent, position


def euclid_board(a: int, b: int, moves: str) -> dict[str, object]:
    display = euclid.replay(a, b, euclid.read_numbers(moves))
    return {"shown": euclid.numbers(display), "legal": euclid.new_differences(display)}


def euclid_search(a: int, b: int, moves: str) -> dict[str, object]:
    trace: Trace[euclid.Display, int] = Trace(euclid.describe, str)
    result = euclid.search(euclid.replay(a, b, euclid.read_numbers(moves)), trace)
    return {"move": result.move, "summary": euclid.summary(result), "trace": trace.lines()}


QUESTIONS: list[Callable[..., object]] = [
    sim_board,
    sim_reply,
    sim_hint,
    sim_winning_moves,
    sim_review,
    euclid_board,
    euclid_search,
]
