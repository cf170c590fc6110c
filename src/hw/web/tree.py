"""The questions of the Tree page."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from hw import tree
from hw.errors import InputError
from hw.files import bundled
from hw.tree import Convention, Tree, report
from hw.tree.model import with_leaf
from hw.tree.tracing import check_showable


def tree_example() -> str:
    return tree.write(tree.read(bundled("puzzles", "tree81.txt")))


def tree_random(branching: Annotated[int, Field(le=5)], depth: Annotated[int, Field(le=5)]) -> str:
    return tree.write(tree.generate(branching, depth))


def tree_edit(text: str, position: int, value: str) -> str:
    leaf = tree.parse(value, source="value")
    if leaf.value is None:
        raise InputError("give one number", "value")
    return tree.write(with_leaf(_tree(text), position, leaf.value))


def tree_search(text: str, convention: Convention, step: int | None) -> dict[str, object]:
    """The finished search, or its state after some steps."""
    given = _tree(text)
    steps = tree.trace(given, convention)
    done = steps[: max(step or 0, 0)]
    return {
        "svg": tree.draw(given, convention, step),
        "steps": len(steps),
        "sentence": done[-1].sentence if done else "",
        "summary": report.summary(tree.evaluate(given, convention)),
    }


def tree_worksheet(text: str, convention: Convention) -> dict[str, object]:
    return {"svg": tree.draw_worksheet(_tree(text), convention)}


def tree_check(text: str, convention: Convention, pruned: str) -> dict[str, object]:
    given = _tree(text)
    verdict = tree.check_pruned(given, tree.read_positions(pruned, given), convention)
    return report.verdict_record(verdict)


def _tree(text: str) -> Tree:
    given = tree.parse(text, source="tree")
    check_showable(given)
    return given


QUESTIONS: list[Callable[..., object]] = [
    tree_example,
    tree_random,
    tree_edit,
    tree_search,
    tree_worksheet,
    tree_check,
]
