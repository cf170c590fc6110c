"""Setting new puzzles: choose the solution first, then numbers that lead a player to it."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import chain
from random import Random

from hw.clock import Deadline
from hw.errors import InputError, OutOfTime
from hw.hitori.explaining.board import Board
from hw.hitori.explaining.steps import LEVELS, exhaust
from hw.hitori.explaining.techniques import TECHNIQUES, Difficulty
from hw.hitori.puzzle import Cell, Cells, Puzzle
from hw.hitori.shading import random_shading
from hw.hitori.solving import solve

MIN_SIDE, MAX_SIDE = 4, 50

_REVISIONS = 60  # of one solution's numbers, before starting afresh


@dataclass(frozen=True)
class Generated:
    puzzle: Puzzle
    shaded: Cells
    difficulty: Difficulty


def generate(
    height: int,
    width: int,
    difficulty: Difficulty = "medium",
    *,
    seed: int | None = None,
    seconds: float = 120,
) -> Generated:
    """A puzzle with exactly one solution, which needs the techniques of its level and no more.

    Raises OutOfTime if it finds none in time.
    """
    if not MIN_SIDE <= min(height, width) <= max(height, width) <= MAX_SIDE:
        raise InputError(f"each side runs from {MIN_SIDE} to {MAX_SIDE}, not {height}x{width}")
    if difficulty not in LEVELS:
        raise InputError(f"the levels are {', '.join(LEVELS)}, not {difficulty!r}")
    seed = Random().randrange(10**6) if seed is None else seed
    identity = f"{height}x{width}-{difficulty}-{seed}"
    rng, deadline = Random(identity), Deadline(seconds)
    try:
        while not (draft := _Draft(height, width, difficulty, rng)).revise(deadline):
            pass
    except OutOfTime:
        raise OutOfTime(f"found no {difficulty} {height}x{width} puzzle in {seconds:g} s") from None

    puzzle, shaded = Puzzle(draft.grid, identity), tuple(sorted(draft.shaded))
    proof = solve(puzzle)
    if (proof.status, proof.shaded) != ("unique", shaded):
        raise RuntimeError(f"clingo does not confirm the one solution of {identity}")
    return Generated(puzzle, shaded, difficulty)


class _Draft:
    """A Latin rectangle whose shaded cells have been given the numbers of unshaded ones."""

    def __init__(self, height: int, width: int, difficulty: Difficulty, rng: Random) -> None:
        self.difficulty, self.rng = difficulty, rng
        self.grid = _latin_rectangle(height, width, rng)
        self.shaded = random_shading(height, width, rng, plain=difficulty == "easy")
        for cell in sorted(self.shaded):
            self._renumber(cell)

    def revise(self, deadline: Deadline) -> bool:
        """Change numbers until a player of the level can finish, and a weaker one is stuck."""
        weaker = LEVELS[: LEVELS.index(self.difficulty)]
        for _ in range(_REVISIONS):
            deadline.check()
            board = Board(Puzzle(self.grid), deadline)
            if weaker:
                exhaust(board, weaker[-1])
                if board.shaded == self.shaded:  # mere tidying up would be left
                    for cell in self._footholds(board.puzzle) or self._some(sorted(self.shaded)):
                        # Twins side by side give least away: either might be the shaded one.
                        self._renumber(cell, board.neighbours[cell])
                    continue
            exhaust(board, self.difficulty)
            if not (missed := sorted(self.shaded - board.shaded)):
                return not board.open
            for cell in self._some(missed):
                self._renumber(cell, board.unshaded)
        return False

    def _footholds(self, puzzle: Puzzle) -> list[Cell]:
        """The shaded cells that take part in a pattern, and so give a player a start."""
        board = Board(puzzle)
        patterns = (technique.find(board) for technique in TECHNIQUES if technique.is_pattern)
        return sorted({cell for found in chain(*patterns) for cell in found.because} & self.shaded)

    def _some(self, cells: list[Cell]) -> list[Cell]:
        return self.rng.sample(cells, 1 + len(cells) // 4)

    def _renumber(self, cell: Cell, preferred: Container[Cell] = ()) -> None:
        """Make the cell a twin of an unshaded one in its lines, a preferred one if it can."""
        r, c = cell
        row = [(r, column) for column in range(1, len(self.grid[0]) + 1)]
        column = [(row, c) for row in range(1, len(self.grid) + 1)]
        unshaded = [other for other in row + column if other not in self.shaded]
        choices = [other for other in unshaded if other in preferred] or unshaded
        twin_r, twin_c = self.rng.choice(choices)
        self.grid[r - 1][c - 1] = self.grid[twin_r - 1][twin_c - 1]


def _latin_rectangle(height: int, width: int, rng: Random) -> list[list[int]]:
    """Numbers up to the longer side, none twice in a line."""
    side = max(height, width)
    unused = [rng.sample(range(1, side + 1), side) for _ in range(side)]  # in each column
    return [row[:width] for row in _latin_rows(unused, height, rng)]


def _latin_rows(unused: list[list[int]], count: int, rng: Random) -> Iterator[list[int]]:
    """Each row is a matching of columns to their unused numbers; by Hall's theorem there is one."""
    column_of: dict[int, int] = {}

    def place(column: int, tried: set[int]) -> bool:
        for number in sorted(unused[column], key=column_of.__contains__):  # free numbers first
            if number not in tried:
                tried.add(number)
                if number not in column_of or place(column_of[number], tried):
                    column_of[number] = column
                    return True
        return False

    for _ in range(count):
        column_of.clear()
        for column in rng.sample(range(len(unused)), len(unused)):
            place(column, set())
        for number, column in column_of.items():
            unused[column].remove(number)
        yield sorted(column_of, key=column_of.__getitem__)
