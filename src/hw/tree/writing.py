"""Writing trees, values and lists of leaves as text."""

from collections.abc import Iterable
from math import inf

from hw.tree.model import Tree

_LEAVES_ON_ONE_LINE = 16


def write(tree: Tree) -> str:
    """Nested lists that `parse` reads back as the same tree."""
    if tree.leaves <= _LEAVES_ON_ONE_LINE:
        return _one_line(tree) + "\n"
    return "[" + ",\n ".join(map(_one_line, tree.children)) + "]\n"


def _one_line(tree: Tree) -> str:
    return f"[{', '.join(map(_one_line, tree.children))}]" if tree.children else str(tree.value)


def as_json(tree: Tree) -> object:
    return list(map(as_json, tree.children)) if tree.value is None else json_number(tree.value)


def json_number(value: float) -> float | str:
    """JSON has no infinity, so that goes as a string."""
    return str(value) if abs(value) == inf else value


def number(value: float) -> str:
    return str(value).replace("inf", "∞")


def runs(positions: Iterable[int]) -> str:
    """Positions in the order given, with three or more in a row shortened: `1 2 5-9`."""
    groups: list[list[int]] = []
    for position in positions:
        if groups and abs(position - groups[-1][-1]) == 1:
            groups[-1].append(position)
        else:
            groups.append([position])
    words = (f"{run[0]}-{run[-1]}" if run[2:] else " ".join(map(str, run)) for run in groups)
    return " ".join(words) or "none"
