"""The questions of the Hitori and Logic pages. A text is always a text, never a file's name."""

from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Literal

from hw import hitori
from hw.files import bundled, read_text
from hw.hitori import theory
from hw.hitori.explaining.steps import MAX_CELLS
from hw.hitori.explaining.techniques import Difficulty
from hw.hitori.puzzle import Cells
from hw.hitori.rules import broken_by

_SECONDS = 30


def hitori_example() -> str:
    return hitori.write(hitori.read(bundled("puzzles", "5x5.txt")))


def hitori_generate(size: int, difficulty: Difficulty) -> str:
    return hitori.write(hitori.generate(size, size, difficulty, seconds=_SECONDS).puzzle)


def hitori_read(text: str) -> dict[str, object]:
    puzzle = _puzzle(text)
    # As text, since JavaScript would round a long number.
    grid = [["" if number is None else str(number) for number in row] for row in puzzle.grid]
    return {"grid": grid, "shaded": puzzle.shaded, "unshaded": puzzle.unshaded}


def hitori_check(text: str, shaded: Cells, unshaded: Cells) -> dict[str, object]:
    puzzle = _puzzle(text)
    broken = [
        {"cells": violation.cells, "text": f"{violation.rule}: {violation}."}
        for violation in broken_by(puzzle, shaded, set(unshaded))
    ]
    return {"solved": not hitori.check(puzzle, shaded), "broken": broken}


def hitori_explain(text: str, shaded: Cells, unshaded: Cells, hint: bool) -> dict[str, object]:
    marked = replace(_puzzle(text), shaded=shaded, unshaded=unshaded)
    return asdict(hitori.explain(marked, hint=hint, seconds=_SECONDS))


def _puzzle(text: str) -> hitori.Puzzle:
    puzzle = hitori.parse(text, "puzzle")
    puzzle.check_area(MAX_CELLS, "the page")
    return puzzle


def logic_example(name: Literal["hitori", "naive", "steps"]) -> str:
    return read_text(bundled("asp", "hitori.fol" if name == "hitori" else f"examples/{name}.fol"))


def logic_compare(text: str) -> dict[str, object]:
    found = theory.compare(theory.parse_theory(text, "theory"), seconds=_SECONDS)
    example = found.counterexample
    return {
        "covered": found.covered,
        "counterexample": example
        and {
            "grid": example.puzzle.grid,
            "shaded": example.shaded,
            "at_fault": example.at_fault,
            "text": str(example),
        },
    }


QUESTIONS: list[Callable[..., object]] = [
    hitori_example,
    hitori_generate,
    hitori_read,
    hitori_check,
    hitori_explain,
    logic_example,
    logic_compare,
]
