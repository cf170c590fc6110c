"""Hitori: read, solve, check, explain and generate puzzles.

>>> puzzle = parse("1 1 2\\n2 3 1\\n3 2 2")
>>> check(puzzle, solve(puzzle).shaded)
[]
"""

from hw.hitori.conflict import Conflict
from hw.hitori.drawing import draw
from hw.hitori.encoding import Encoding, read_encoding
from hw.hitori.engines.asp import Batch
from hw.hitori.explaining.steps import Explanation, Step, explain
from hw.hitori.formats import parse, read, read_all, write
from hw.hitori.generating import Generated, generate
from hw.hitori.puzzle import Puzzle
from hw.hitori.rules import Violation, check
from hw.hitori.solving import Outcome, solve

__all__ = [
    "Batch",
    "Conflict",
    "Encoding",
    "Explanation",
    "Generated",
    "Outcome",
    "Puzzle",
    "Step",
    "Violation",
    "check",
    "draw",
    "explain",
    "generate",
    "parse",
    "read",
    "read_all",
    "read_encoding",
    "solve",
    "write",
]
