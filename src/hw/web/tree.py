"""The questions of the Tree page."""

from typing import Annotated

from pydantic import Field

from hw import tree
from hw.assumptions import assume
from hw.errors import InputError, located
from hw.files import bundled
from hw.tree import Convention, Tree, report
from hw.tree.model import with_leaf
from hw.tree.numbers import read_number
from hw.tree.records import verdict_record
from hw.tree.tracing import check_showable
from hw.web.question import Answer, Question

_Small = Annotated[int, Field(ge=1, le=5)]


def tree_random(branching: _Small, depth: _Small) -> Answer:
    return {"text": tree.write(tree.generate(branching, depth))}


def tree_read(text: str, branching: int) -> Answer:
    """The tree in the paste box, or the bundled one, in the form that the other questions take."""
    if not text.strip():
        return {"tree": tree.write(tree.read(bundled("puzzles", "tree81.txt")))}
    try:
        given = _tree(text)
    except InputError:
        # The Branching box always holds a number, so it counts only where the text needs one.
        if branching < 2:
            raise
        given = _tree(text, branching)
        assume(f"the leaves are grouped by the Branching box, in {branching}s")
    return {"tree": tree.write(given)}


def tree_edit(text: str, position: int, value: str) -> Answer:
    with located("position"):
        return {"text": tree.write(with_leaf(_tree(text), position, _number(value, "value")))}


def tree_search(text: str, convention: Convention, step: int | None) -> Answer:
    """The finished search, or its state after some steps."""
    given = _tree(text)
    steps = tree.trace(given, convention)
    done = steps[: max(step or 0, 0)]
    return {
        "svg": tree.draw(given, convention, step),
        "steps": len(steps),
        "sentence": done[-1].sentence if done else "",
        "summary": report.summary_rows(tree.solve(given, convention), given),
    }


def tree_worksheet(text: str, convention: Convention) -> Answer:
    return {"svg": tree.draw_worksheet(_tree(text), convention)}


def tree_check(text: str, convention: Convention, pruned: str, answer: str) -> Answer:
    """`answer` is the root's value, which may be left out."""
    given = _tree(text)
    value = _number(answer, "answer") if answer.strip() else None
    leaves = tree.read_positions(pruned, given)
    return verdict_record(tree.check_pruned(given, leaves, convention, value))


def _tree(text: str, branching: int | None = None) -> Tree:
    with located("text"):
        given = tree.parse(text, branching, "text")
        check_showable(given)
    return given


def _number(text: str, field: str) -> float:
    with located(field):
        return read_number(text.strip())


QUESTIONS: list[Question] = [
    tree_random,
    tree_read,
    tree_edit,
    tree_search,
    tree_worksheet,
    tree_check,
]
