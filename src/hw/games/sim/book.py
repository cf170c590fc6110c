"""The opening book: the solver's answers for the early positions, which take it too long.

A line is `points mover's-edges/other's-edges`, a tab, and the answer: `win EG`, or `lost EG` with
a trap to set. Positions stand in canonical form, so one line serves all their renamings.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from random import Random

from hw.games.sim.rules import LETTERS, Edge, Edges, Position, Sim, each
from hw.games.sim.solver import Solver
from hw.games.sim.symmetry import Renaming, canonical, rename, rename_back

# For each number of points, the book answers until this many moves have been made.
DEPTH = {6: 2, 7: 5, 8: 8}

_TRAP_NODES = 120_000  # for each lost position; the earliest ones would take minutes each


@dataclass(frozen=True)
class Entry:
    won: bool  # for the player to move
    move: Edge  # a winning move, or a trap


class Book:
    def __init__(self, text: str = "") -> None:
        lines = (line.partition("\t") for line in text.splitlines())
        self.answers = {heading: answer for heading, _, answer in lines}

    def __str__(self) -> str:
        return "".join(f"{heading}\t{answer}\n" for heading, answer in sorted(self.answers.items()))

    def look_up(self, sim: Sim, position: Position, rng: Random | None = None) -> Entry | None:
        """The answer, if there is one. `rng` picks among moves that are alike by symmetry."""
        if position.over or position.moves_made > DEPTH.get(sim.points, -1):
            return None
        heading, renamings = _heading(sim, position)
        if heading not in self.answers:
            return None
        verdict, _, name = self.answers[heading].partition(" ")
        edge = sim.edge[LETTERS.index(name[0])][LETTERS.index(name[1])]
        renaming = rng.choice(renamings) if rng else renamings[0]
        return Entry(verdict == "win", rename_back(sim, edge, renaming))

    def add(self, sim: Sim, position: Position, entry: Entry) -> None:
        heading, renamings = _heading(sim, position)
        name = sim.name(rename(sim, entry.move, renamings[0]))
        self.answers[heading] = f"{'win' if entry.won else 'lost'} {name}"

    def positions(self, sim: Sim) -> Iterator[Position]:
        """One of each position that can face a player who follows the book, in either colour.

        Each is looked up only after it is yielded, so that a builder can add it meanwhile.
        """
        seen = set()
        waiting = [sim.start, sim.play(sim.start, sim.edge[0][1])]
        while waiting:
            position = waiting.pop()
            heading, _ = _heading(sim, position)
            if heading in seen:
                continue
            seen.add(heading)
            yield position
            entry = self.look_up(sim, position)
            if entry and position.moves_made + 2 <= DEPTH[sim.points]:
                after = sim.play(position, entry.move)
                waiting += (sim.play(after, reply) for reply in each(after.my_safe))


@cache
def bundled_book() -> Book:
    return Book((files("hw.games.sim") / "book.txt").read_text(encoding="utf-8"))


def build(book: Book, points: int) -> None:
    """Add the lines for this many points."""
    solver = Solver(points)
    sim = solver.sim
    for position in book.positions(sim):
        win = solver.winning_move(position)
        move = win or solver.best_trap(
            position, _distinct_moves(sim, position), node_budget=_TRAP_NODES
        )
        book.add(sim, position, Entry(win is not None, move))


def audit(book: Book, points: int) -> Iterator[tuple[str, str]]:
    """Solve every position afresh, and say of each: right, wrong, missing or never reached."""
    solver = Solver(points)
    unreached = {heading for heading in book.answers if heading.startswith(f"{points} ")}
    for position in book.positions(solver.sim):
        heading, _ = _heading(solver.sim, position)
        unreached.discard(heading)
        if entry := book.look_up(solver.sim, position):
            yield heading, "right" if is_right(solver, position, entry) else "wrong"
        else:
            yield heading, "missing"
    for heading in sorted(unreached):
        yield heading, "never reached"


def is_right(solver: Solver, position: Position, entry: Entry) -> bool:
    if not entry.move & position.my_safe:
        return False
    return solver.wins(position, entry.move) if entry.won else solver.winning_move(position) is None


def _distinct_moves(sim: Sim, position: Position) -> list[Edge]:
    """The moves in order, less those that mirror an earlier one."""
    first_of_kind: dict[str, Edge] = {}
    for move in sim.moves(position):
        first_of_kind.setdefault(_heading(sim, sim.play(position, move))[0], move)
    return list(first_of_kind.values())


def _heading(sim: Sim, position: Position) -> tuple[str, list[Renaming]]:
    def names(edges: Edges) -> str:
        return "".join(map(sim.name, each(edges)))

    (mine, theirs), renamings = canonical(sim, position)
    return f"{sim.points} {names(mine)}/{names(theirs)}", renamings
