"""The questions of the Logic page."""

from typing import Literal

from hw.errors import located
from hw.files import bundled, read_text
from hw.hitori import theory
from hw.web.question import SECONDS, Answer, Question


def logic_example(name: Literal["hitori", "naive", "steps"]) -> Answer:
    path = bundled("asp", "hitori.fol" if name == "hitori" else f"examples/{name}.fol")
    return {"text": read_text(path)}


def logic_compare(text: str) -> Answer:
    with located("text"):
        found = theory.compare(theory.parse_theory(text, "text"), seconds=SECONDS)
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


QUESTIONS: list[Question] = [logic_example, logic_compare]
