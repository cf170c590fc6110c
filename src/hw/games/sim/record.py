"""A game of Sim as it is written down: a list of moves, or a saved file."""

import json
import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from itertools import pairwise
from typing import get_args

from hw.errors import InputError
from hw.games.sim.opponent import Level
from hw.games.sim.rules import Edge, Position, Sim

_FORMAT, _VERSION = "hw-sim", 1


def split_moves(text: str) -> list[str]:
    """The moves in `AB EG`, `A-B, E-G` or `a b e g`."""
    return re.findall(r"..?", re.sub(r"[\s,;-]", "", text))


def replay(sim: Sim, moves: Iterable[str]) -> list[Position]:
    """The start and the position after each move."""
    positions = [sim.start]
    for number, move in enumerate(moves, 1):
        try:
            positions.append(sim.play(positions[-1], sim.read_move(positions[-1], move)))
        except InputError as error:
            raise InputError(f"move {number}: {error.cause}") from None
    return positions


def moves_of(positions: Iterable[Position]) -> list[Edge]:
    return [after.theirs ^ before.mine for before, after in pairwise(positions)]


@dataclass(frozen=True)
class SavedGame:
    points: int
    level: Level
    human: str  # RED or BLUE
    moves: tuple[str, ...]

    def to_json(self) -> str:
        return json.dumps({"format": _FORMAT, "version": _VERSION, **asdict(self)}) + "\n"

    @classmethod
    def from_json(cls, text: str, source: str) -> "SavedGame":
        try:
            fields = json.loads(text)
        except (ValueError, RecursionError) as error:
            line = getattr(error, "lineno", None)
            raise InputError("this is not a saved game: it is not JSON", source, line) from None
        match fields:
            case {"format": str(name), "version": int(version)} if name == _FORMAT:
                if version != _VERSION:
                    cause = f"this hw reads saved games of version {_VERSION}, not {version}"
                    raise InputError(cause, source)
            case _:
                raise InputError("this is not a game saved by `hw play sim --save`", source)

        points, level, human, moves = map(fields.get, ("points", "level", "human", "moves"))
        for name, is_sound in (
            ("points", isinstance(points, int)),
            ("level", level in get_args(Level)),
            ("human", human in ("RED", "BLUE")),
            ("moves", isinstance(moves, list) and all(isinstance(move, str) for move in moves)),
        ):
            if not is_sound:
                raise InputError(f'the saved game\'s "{name}" is missing or damaged', source)
        try:
            replay(Sim(points), moves)
        except InputError as error:
            raise InputError(error.cause, source) from None
        return cls(points, level, human, tuple(moves))
