"""Sim at the prompt."""

from pathlib import Path
from typing import Literal

from hw.cli.common import styled
from hw.cli.dialogue import Dialogue, ask, say
from hw.errors import InputError
from hw.files import read_text, write_text
from hw.games.sim import commentary
from hw.games.sim.opponent import Opponent
from hw.games.sim.record import SavedGame, moves_of, replay
from hw.games.sim.rules import LETTERS, Edge, Position
from hw.games.trace import Trace

_SOURCES = {
    "book": "This move is from the opening book; nothing was searched.",
    "solver": "This move is from a search to the end of the game (1: RED's win, -1: BLUE's).",
    "search": "This move is from a search of limited depth (above 0 favours RED).",
    "chance": "This move is a safe edge picked by chance; nothing was searched.",
    "forced": "No safe edge is left; nothing was searched.",
}


def ask_colour() -> Literal["RED", "BLUE"]:
    def read(reply: str) -> Literal["RED", "BLUE"]:
        if reply.lower() not in ("y", "yes", "n", "no"):
            raise InputError("answer Y or N")
        return "RED" if reply.lower().startswith("y") else "BLUE"

    return ask("Are you playing Red? (Y/N): ", read)


def check_save_path(path: Path) -> None:
    """Saving may replace an earlier saved game, but no other file."""
    if path.is_file() and path.stat().st_size:
        try:
            SavedGame.from_json(read_text(path), str(path))
        except InputError:
            raise InputError("it is not a saved game, so I won't replace it", str(path)) from None


class SimDialogue(Dialogue[Position]):
    rules = (
        "Claim a free edge by its two points, as in A, B.\n"
        "Whoever completes a triangle of their own colour loses."
    )

    def __init__(self, game: SavedGame, opponent: Opponent, trace: bool, save: Path | None) -> None:
        super().__init__(replay(opponent.sim, game.moves))
        self.game, self.opponent, self.sim = game, opponent, opponent.sim
        self.trace, self.save = trace, save

    def is_over(self, state: Position) -> bool:
        return state.over

    def human_to_move(self, state: Position) -> bool:
        return state.mover == self.game.human

    def prompt(self, state: Position) -> str:
        return f"{state.mover} move: "

    def human_move(self, state: Position, reply: str) -> Position:
        return self.sim.play(state, self.sim.read_move(state, reply))

    def computer_move(self, state: Position) -> Position:
        trace = Trace(self._describe, self.sim.name) if self.trace else None
        advice = self.opponent.choose(state, self.game.level, trace)
        if trace:
            say(*(f"  {line}" for line in [*trace.lines(), _SOURCES[advice.source]]))
        say(self.prompt(state) + commentary.spoken(self.sim, advice.move))
        return self.sim.play(state, advice.move)

    def hint(self, state: Position) -> str:
        return commentary.hint(self.opponent, state)[1]

    def board(self, state: Position) -> str:
        """A table with a place for each edge, and beside it the edges in words."""
        edges = {state.mover: (state.mine, state.my_safe)}
        edges[state.waiter] = (state.theirs, state.their_safe)
        human = self.game.human

        def mark(edge: Edge) -> str:
            for colour, (owned, _) in edges.items():
                if edge & owned:
                    return styled(colour[0], fg=f"bright_{colour.lower()}", bold=True)
            return " " if not edge else "." if edge & edges[human][1] else "x"

        lines = ["", "    " + " ".join(LETTERS[: self.sim.points])]
        lines += [
            f"  {letter} " + " ".join(map(mark, row))
            for letter, row in zip(LETTERS, self.sim.edge, strict=False)
        ]
        for row, colour in enumerate(("RED", "BLUE"), 2):
            owned, safe = edges[colour]
            lines[row] += f"    {colour[0]}  {colour}: {owned.bit_count()} taken, "
            lines[row] += f"{safe.bit_count()} safe"
        lines[4] += f"    .  safe for {human}"
        lines[5] += f"    x  would close a {human} triangle"
        return "\n".join([*lines, ""])

    def ending(self) -> str:
        when = commentary.turning_point(self.opponent, self.history)
        return f"{when}\n{commentary.result(self.sim, self.history)}"

    def changed(self) -> None:
        if self.save:
            moves = tuple(map(self.sim.name, moves_of(self.history)))
            game = SavedGame(self.sim.points, self.game.level, self.game.human, moves)
            write_text(self.save, game.to_json())
        super().changed()

    def _describe(self, state: Position) -> str:
        safe = state.my_safe.bit_count(), state.their_safe.bit_count()
        return f"{state.mover} to play, safe edges {safe[0]} to {safe[1]}"
