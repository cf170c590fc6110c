"""What some steps of a search have shown of each node: the content of every picture."""

from collections.abc import Sequence
from dataclasses import dataclass

from hw.tree.model import Path
from hw.tree.tracing import Step


@dataclass(frozen=True)
class Progress:
    known: dict[Path, str]  # a value or a bound, for the nodes that have one
    windows: dict[Path, tuple[float, float]]  # the latest alpha and beta, in the order visited
    cut: set[Path]  # the children that a cut-off skipped
    best_line: set[Path]  # empty until the search is over

    def is_pruned(self, path: Path) -> bool:
        return any(path[:depth] in self.cut for depth in range(1, len(path) + 1))


def progress(steps: Sequence[Step]) -> Progress:
    known = {step.path: step.known for step in steps if step.known}
    windows = {step.path: (step.alpha, step.beta) for step in steps}
    cut = {(*step.path, move) for step in steps for move in step.skipped}
    best_line: list[Path] = []
    if steps and steps[-1].kind in ("leave", "leaf") and not steps[-1].path:
        best_moves = {step.path: step.move for step in steps if step.move}
        best_line.append(())
        while move := best_moves.get(best_line[-1]):
            best_line.append((*best_line[-1], move))
    return Progress(known, windows, cut, set(best_line))
