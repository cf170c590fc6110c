"""Drawing a tree as SVG: unsolved, solved, or part of the way through the search."""

from collections.abc import Iterator, Sequence
from math import hypot
from xml.etree.ElementTree import Element

from hw.svg import document, element
from hw.tree.model import DEFAULT, Convention, Path, Tree, walk
from hw.tree.progress import progress
from hw.tree.tracing import Step, check_showable, trace
from hw.tree.writing import number

_INK, _FAINT, _BEST, _CUT, _CURRENT = "#1a1a1a", "#666666", "#0b5cad", "#c62828", "#ffe08a"
_MARGIN = 16
_GUTTER = 60  # on the left, for MAX and MIN
_TOP = 96  # the root's centre, under the caption
_LEVEL = 92
_HALF = 12  # half the height of a node
_CHARACTER = 9  # the width of a digit of a value
_GAP = 3  # on each side of a subtree, so that siblings look like a group
_LEAST_WIDTH = 640  # room for the caption


def draw(tree: Tree, convention: Convention = DEFAULT, steps: int | None = None) -> str:
    """The solved tree or, given `steps`, the state after that many steps of its trace."""
    whole = trace(tree, convention)
    done = whole if steps is None else whole[: max(steps, 0)]
    picture = _Picture(tree, convention, done)
    if steps is not None:
        return picture.svg(f"Step {len(done)} of {len(whole)}", done[-1] if done else None)
    read = sum(step.kind == "leaf" for step in whole)
    summary = f"Value {whole[-1].known}; {read} of {tree.leaves} leaves read."
    return picture.svg(f"{summary} Thick: the best line. Struck out: pruned.")


def draw_worksheet(tree: Tree, convention: Convention = DEFAULT) -> str:
    check_showable(tree)
    task = "Find the root's value, and list the pruned leaves by the positions under them."
    return _Picture(tree, convention, ()).svg(task)


class _Picture:
    def __init__(self, tree: Tree, convention: Convention, steps: Sequence[Step]) -> None:
        self.convention = convention
        self.shown = progress(steps)
        self.nodes = dict(walk(tree))
        # Sizes depend on the tree alone, so that nothing moves from one step to the next.
        longest = max(len(number(n.value)) for n in self.nodes.values() if n.value is not None)
        self.leaf_width = max(_CHARACTER * longest + 9, 6 * len(str(tree.leaves)) + 2)
        self.inner_width = 2 * (_HALF + _CHARACTER * (longest + 1))  # its bound goes beside it
        self.x: dict[Path, float] = {}
        right = self._place(tree, (), _GUTTER)
        self.width = max(right + _MARGIN, _LEAST_WIDTH)
        stretch = (self.width - _MARGIN - _GUTTER) / (right - _GUTTER)  # spreads a small tree
        self.x = {path: _GUTTER + (x - _GUTTER) * stretch for path, x in self.x.items()}

    def _place(self, node: Tree, path: Path, left: float) -> float:
        """Give each node of a subtree its x, from `left` on. Returns where the subtree ends."""
        if not node.children:
            self.x[path] = left + self.leaf_width / 2 + 1
            return left + self.leaf_width + 2
        padding: float = _GAP
        if not any(child.children for child in node.children):  # else those leave it room enough
            padding += max(0, self.inner_width - node.leaves * (self.leaf_width + 2)) / 2
        right = left + padding
        for move, child in enumerate(node.children, 1):
            right = self._place(child, (*path, move), right)
        self.x[path] = (self.x[*path, 1] + self.x[*path, len(node.children)]) / 2
        return right + padding

    def svg(self, caption: str, current: Step | None = None) -> str:
        depth = max(map(len, self.nodes))
        parts = [
            _text(str(self.convention), _MARGIN, 26, 16, font_weight="bold"),
            _text(caption, _MARGIN, 48, 15),
        ]
        for level in range(depth):
            parts.append(_text(self.convention.player(level), _MARGIN, _y(level) + 5, 14, _FAINT))
        if current:
            x, y = self.x[current.path], _y(len(current.path))
            parts.append(element("circle", cx=x, cy=y, r=22, fill=_CURRENT, class_="current"))
        for path in self.nodes:
            parts.extend(self._edge(path) if path else ())
        parts.extend(self._node(path, node) for path, node in self.nodes.items())
        if current:
            parts.append(self._window(current))
        return document(self.width, _y(depth) + 46, f"Game tree: {caption}", parts)

    def _edge(self, path: Path) -> Iterator[Element]:
        """The line up to a node's parent, struck out if the cut-off was there."""
        x1, y1 = self.x[path[:-1]], _y(len(path) - 1) + _HALF
        x2, y2 = self.x[path], _y(len(path)) - _HALF
        style: dict[str, str | float] = {"stroke": _INK}
        if path in self.shown.best_line:
            style = {"stroke": _BEST, "stroke_width": 4, "class_": "best"}
        elif self.shown.is_pruned(path):
            style = {"stroke": _FAINT, "stroke_dasharray": "3 4"}
        yield element("line", (), x1=x1, y1=y1, x2=x2, y2=y2, **style)
        if path in self.shown.cut:
            x, y = x1 + 0.62 * (x2 - x1), y1 + 0.62 * (y2 - y1)
            scale = 6 / hypot(x2 - x1, y2 - y1)
            dx, dy = (y2 - y1) * scale, (x1 - x2) * scale  # at right angles to the edge
            yield _stroke(x - dx, y - dy, x + dx, y + dy, stroke_width=3, class_="cut")

    def _node(self, path: Path, node: Tree) -> Element:
        x, y = self.x[path], _y(len(path))
        pruned = self.shown.is_pruned(path)
        ink = _FAINT if pruned else _BEST if path in self.shown.best_line else _INK
        fill = "#dcebfa" if path in self.shown.known else "white"
        if node.value is None:
            tip = -_HALF if self.convention.is_max(len(path)) else _HALF  # MAX points up
            corners = f"{x:.1f},{y + tip} {x - _HALF:.1f},{y - tip} {x + _HALF:.1f},{y - tip}"
            shape = element("polygon", points=corners, fill=fill, stroke=ink, stroke_width=1.5)
            known = self.shown.known.get(path, "")
            return element("g", [shape, _text(known, x + _HALF, y + 5, 15, ink, class_="known")])

        width, left = self.leaf_width, x - self.leaf_width / 2
        parts = [
            element(
                "rect", x=left, y=y - _HALF, width=width, height=2 * _HALF, fill=fill, stroke=ink
            ),
            _text(number(node.value), x, y + 5, 15, ink, text_anchor="middle"),
            _text(str(node.first), x, y + _HALF + 14, 11, _FAINT, text_anchor="middle"),
        ]
        if pruned:
            parts.append(_stroke(left, y + _HALF, left + width, y - _HALF, stroke_opacity=0.45))
        state = "pruned" if pruned else "read" if path in self.shown.known else "unread"
        return element("g", parts, data_leaf=node.first, class_=f"leaf {state}")

    def _window(self, step: Step) -> Element:
        """A tag with alpha and beta, above the current node."""
        words = f"α = {number(step.alpha)}, β = {number(step.beta)}"
        width, y = 8 * len(words), _y(len(step.path)) - 42
        x = max(width / 2, min(self.x[step.path], self.width - width / 2))
        tag = element("rect", x=x - width / 2, y=y, width=width, height=20, rx=5, fill=_CURRENT)
        label = _text(words, x, y + 15, 14, text_anchor="middle")
        return element("g", [tag, label], class_="window")


def _y(depth: int) -> int:
    return _TOP + depth * _LEVEL


def _text(words: str, x: float, y: float, size: int, ink: str = _INK, **style: str) -> Element:
    return element("text", words, x=x, y=y, font_size=size, fill=ink, **style)


def _stroke(x1: float, y1: float, x2: float, y2: float, **style: str | float) -> Element:
    return element("line", (), x1=x1, y1=y1, x2=x2, y2=y2, stroke=_CUT, **style)
