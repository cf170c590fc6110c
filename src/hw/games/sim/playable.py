"""Sim as one game among others."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import get_args

from hw.games.analysis import Analysis
from hw.games.playable import Hint, Playable
from hw.games.players import Choice, Player
from hw.games.sim import commentary
from hw.games.sim.opponent import Level, Opponent
from hw.games.sim.record import split_moves
from hw.games.sim.rules import BLUE_WINS, LETTERS, RED_WINS, Edge, Position
from hw.games.sim.strategy import WINDOW, Strategy
from hw.search import Result
from hw.search.events import Observer

_SECONDS_ABOVE_EIGHT_POINTS = 10

_ACCOUNTS = {
    "book": "This move is from the opening book; nothing was searched.",
    "solver": "This move is from a search to the end of the game (1: RED's win, -1: BLUE's).",
    "search": "This move is from a search of limited depth (above 0 favours RED).",
    "chance": "This move is a safe edge picked by chance; nothing was searched.",
    "forced": "No safe edge is left; nothing was searched.",
}


@dataclass(frozen=True)
class _AtLevel(Player[Position, Edge]):
    opponent: Opponent  # it has its own random choices
    level: Level

    def choose(
        self, state: Position, rng: Random, observer: Observer[Position, Edge] | None = None
    ) -> Choice[Edge]:
        advice = self.opponent.choose(state, self.level, observer)
        return Choice(advice.move, _ACCOUNTS[advice.source])


class PlayableSim(Playable[Position, Edge]):
    def __init__(self, points: int = 8, seed: int | None = None, use_book: bool = True) -> None:
        self.opponent = Opponent(points, seed, use_book)
        self.sim = sim = self.opponent.sim
        super().__init__("Sim", sim, sim.start)
        self.sides = ("RED", "BLUE")
        self.instructions = (
            "Claim a free edge by its two points, as in A, B.\n"
            "Whoever completes a triangle of their own colour loses."
        )
        self.time_limit = _SECONDS_ABOVE_EIGHT_POINTS if points > 8 else None
        strategy = Strategy(sim)
        self.rules = replace(
            self.rules,
            evaluate=strategy.evaluate,
            window=WINDOW,
            sensible_moves=lambda position: strategy.moves(position) or sim.moves(position),
            foresee=lambda position: sim.payoff(position) or strategy.foresee(position),
            table_key=strategy.key,
        )

    def show(self, state: Position) -> str:
        return self.board(state, state.mover)

    def board(
        self, state: Position, viewer: str, paint: Callable[[str], str] = lambda side: side[0]
    ) -> str:
        """A table with a place for each edge, and beside it the edges in words."""
        edges = {state.mover: (state.mine, state.my_safe)}
        edges[state.waiter] = (state.theirs, state.their_safe)

        def mark(edge: Edge) -> str:
            for colour, (owned, _) in edges.items():
                if edge & owned:
                    return paint(colour)
            return " " if not edge else "." if edge & edges[viewer][1] else "x"

        lines = ["    " + " ".join(LETTERS[: self.sim.points])]
        lines += [
            f"  {letter} " + " ".join(map(mark, row))
            for letter, row in zip(LETTERS, self.sim.edge, strict=False)
        ]
        for row, colour in enumerate(self.sides, 1):
            owned, safe = edges[colour]
            lines[row] += f"    {colour[0]}  {colour}: {owned.bit_count()} taken, "
            lines[row] += f"{safe.bit_count()} safe"
        lines[3] += f"    .  safe for {viewer}"
        lines[4] += f"    x  would close a {viewer} triangle"
        return "\n".join(lines)

    def describe(self, state: Position) -> str:
        safe = state.my_safe.bit_count(), state.their_safe.bit_count()
        return f"{state.mover} to play, safe edges {safe[0]} to {safe[1]}"

    def result(self, states: Sequence[Position]) -> str:
        return commentary.result(self.sim, states)

    def name(self, move: Edge) -> str:
        return self.sim.name(move)

    def read_move(self, state: Position, text: str) -> Edge:
        return self.sim.read_move(state, text)

    def split_moves(self, text: str) -> list[str]:
        return split_moves(text)

    def levels(self) -> dict[str, Player[Position, Edge]]:
        return {level: _AtLevel(self.opponent, level) for level in get_args(Level)}

    def hint(self, state: Position) -> Hint:
        move, text = commentary.hint(self.opponent, state)
        return Hint(self.name(move), text)

    def solve(
        self,
        state: Position,
        seconds: float | None,
        observer: Observer[Position, Edge] | None = None,
    ) -> Analysis[Edge]:
        if state.over:
            return Analysis(Result(self.sim.win_for_mover(state), (), True, 0))
        advice = self.opponent.analyze(state, seconds or self.time_limit, observer)
        value = {"RED": RED_WINS, "BLUE": BLUE_WINS, None: advice.estimate}[advice.winner]
        proved = advice.winner is not None
        result = Result(value, (advice.move,), proved, self.opponent.nodes)
        return Analysis(result, complete=proved, source=advice.source)
