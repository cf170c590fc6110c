"""The questions of the game pages. A position is a game's setup and the moves so far."""

from dataclasses import asdict, dataclass
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from hw.clock import Deadline
from hw.errors import InputError, located
from hw.games import euclid
from hw.games.playthrough import Playthrough
from hw.games.sim import commentary
from hw.games.sim.playable import PlayableSim
from hw.games.sim.rules import LETTERS, Edge, Edges, Position, Sim, each
from hw.web.question import Answer, Question

_WINNING_MOVES_SECONDS = 15


# A setup makes its game, and tells its board what the flow of a game does not.


@dataclass
class SimSetup:
    name: Literal["sim"]
    points: int

    def playable(self) -> PlayableSim:
        return PlayableSim(self.points)

    def board(self, play: Playthrough[Position, Edge]) -> Answer:
        sim, now = Sim(self.points), play.state

        def names(edges: Edges) -> list[str]:
            return list(map(sim.name, each(edges)))

        return {
            "points": list(LETTERS[: self.points]),
            "edges": names(sim.all_edges),
            "owned": {now.mover: names(now.mine), now.waiter: names(now.theirs)},
            "unsafe": {
                now.mover: names(sim.free(now) & ~now.my_safe),
                now.waiter: names(sim.free(now) & ~now.their_safe),
            },
            "triangle": names(commentary.losing_triangle(sim, play.states)) if now.over else [],
        }


@dataclass
class EuclidSetup:
    name: Literal["euclid"]
    a: Annotated[int, Field(ge=1, le=euclid.MAX_NUMBER)]
    b: Annotated[int, Field(ge=1, le=euclid.MAX_NUMBER)]

    def playable(self) -> euclid.PlayableEuclid:
        with located("b"):
            return euclid.PlayableEuclid(self.a, self.b)

    def board(self, play: Playthrough[euclid.Display, int]) -> Answer:
        return {"shown": euclid.numbers(play.state)}


Setup: TypeAlias = Annotated[SimSetup | EuclidSetup, Field(discriminator="name")]


def game_view(game: Setup, moves: str) -> Answer:
    """The position after as many of the moves as are legal, since a link may be cut off."""
    play, damage = _replay(game, ""), ""
    for number, name in enumerate(play.playable.split_moves(moves), 1):
        try:
            play.play(name)
        except InputError as error:
            damage = f"The link was read up to move {number}, where {error.cause}."
            break
    first = play.side(first=True)
    return {
        "moves": play.names,
        "by_first_player": [play.playable.mover(state) == first for state in play.states],
        "legal": play.legal,
        "result": play.result,
        "damage": damage,
        **game.board(play),
    }


def game_reply(game: Setup, moves: str, level: str | None = None, trace: bool = False) -> Answer:
    play = _replay(game, moves)
    return asdict(play.reply(play.playable.player(level), trace))


def game_hint(game: Setup, moves: str) -> Answer:
    hint = _replay(game, moves).hint()
    return {"moves": [hint.move], "text": hint.text}


def sim_winning_moves(game: SimSetup, moves: str) -> Answer:
    opponent, position = game.playable().opponent, _replay(game, moves).state
    winning = opponent.winning_moves(position, Deadline(_WINNING_MOVES_SECONDS))
    edges = list(map(opponent.sim.name, winning))
    text = f"These moves win: {' '.join(edges)}." if edges else "No move wins against best play."
    return {"moves": edges, "text": text}


def sim_review(game: SimSetup, moves: str) -> Answer:
    play = _replay(game, moves)
    if play.result is None:
        raise InputError("the game is not over")
    return {"text": commentary.turning_point(game.playable().opponent, play.states)}


def _replay(game: Setup, moves: str) -> Playthrough[Any, Any]:
    playable: Any = game.playable()
    return Playthrough(playable, playable.split_moves(moves))


QUESTIONS: list[Question] = [game_view, game_reply, game_hint, sim_winning_moves, sim_review]
