"""Drawing a searched tree in text, a node a line."""

from collections.abc import Iterator

from hw.tree.model import DEFAULT, Convention, Path, Tree
from hw.tree.progress import progress
from hw.tree.tracing import trace
from hw.tree.writing import number


def outline(tree: Tree, convention: Convention = DEFAULT) -> str:
    shown = progress(trace(tree, convention))

    def lines(node: Tree, path: Path, branch: str, indent: str) -> Iterator[str]:
        if node.value is None:
            label = f"{convention.player(len(path))} {shown.known.get(path, '')}".rstrip()
        else:
            label = f"leaf {node.first}: {number(node.value)}"
        mark = "  ← best" if path and path in shown.best_line else ""
        yield branch + label + ("  ✗ pruned" if shown.is_pruned(path) else mark)
        for move, child in enumerate(node.children, 1):
            fork, trunk = ("└─ ", "   ") if move == len(node.children) else ("├─ ", "│  ")
            yield from lines(child, (*path, move), indent + fork, indent + trunk)

    return "\n".join(lines(tree, (), "", ""))
