"""Where each node of a picture goes, from left to right."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from hw.tree.model import Path, Tree

_GAP = 3  # on each side of a subtree, so that siblings look like a group


@dataclass(frozen=True)
class Reach:
    """How far a node and its text extend on each side of its centre."""

    left: float
    right: float


def centres(tree: Tree, reaches: Mapping[Path, Reach]) -> dict[Path, float]:
    """Leaves stand in order, each parent midway over its children, and nothing overlaps."""
    x: dict[Path, float] = {}
    taken: dict[int, float] = defaultdict(float)  # by depth: where the last node there ends

    def put(path: Path, centre: float) -> None:
        x[path] = centre
        taken[len(path)] = max(taken[len(path)], centre + reaches[path].right)

    def place(node: Tree, path: Path, left: float) -> tuple[list[Path], float]:
        """Place a subtree with its leaves from `left` on. Gives its nodes, and where they end."""
        earliest = taken[len(path)] + reaches[path].left
        if not node.children:
            put(path, max(earliest, left + reaches[path].left))
            return [path], x[path] + reaches[path].right
        below, right = [], left + _GAP
        for move, child in enumerate(node.children, 1):
            paths, right = place(child, (*path, move), right)
            below += paths
        put(path, (x[*path, 1] + x[*path, len(node.children)]) / 2)
        shift = max(0, earliest - x[path])  # to clear its neighbour, the whole subtree moves
        for moved in (path, *below) if shift else ():
            put(moved, x[moved] + shift)
        return [path, *below], right + shift + _GAP

    place(tree, (), 0)
    return x
