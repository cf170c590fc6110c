"""Reading trees: finding the layout of a text, and handing it to that layout's reader."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import Any

from hw import literals
from hw.assumptions import assume, collected
from hw.errors import InputError, located, quoted
from hw.files import read_text, source_name
from hw.literals import Literal, error_at, without_comments, without_title
from hw.tree.building import Builder, Nested, build
from hw.tree.model import MAX_INNER_NODES, MAX_LEAVES, Player, Tree, too_large, walk
from hw.tree.packed import pack
from hw.tree.reading import bare, graphs, indented
from hw.tree.writing import as_json

_FORMS = (
    "write a tree as nested or named lists such as [[3, 12], [2, 4]], dictionaries, JSON objects, "
    "sets of nodes and edges, an indented outline, or its leaves alone"
)
_OUTSIDE = "this is outside the tree; put one pair of brackets around it all"
_MOST_BAD_TREES = 100
_LONGEST_TITLE = 200

_TITLE_WORD = re.compile(r"""["']?(?!(?:inf|infinity|nan|math\.inf)\b|float\()[^\W\d]{2}""", re.I)
_SETTING = re.compile(r"\W*+(?:branching(?: factor)?|root|order|cut)\b\W*(?:[:=]|\d)", re.I)
_LITERAL = re.compile(
    r"""[\s,;]*+ (?: [^\n=(\[{]*+ (?:\[[^\n=]{0,80})? =  # anything that is given a name
                   | (?:\w++:\s*+)? (?!float\()(?:[^\W\d][\w.]*+)? ['‘’]? [\[({] )""",
    re.VERBOSE,
)
_NUMBER = re.compile(r"[\s,;\[(][-+]?\d")
_BETWEEN_TREES = re.compile(r"[\])}]\s*+(?<=\n)(?=[\[({])")
_LISP_QUOTE = re.compile(r"\A(\s*+)'(?=\[)")
_ID_COMMENT = re.compile(r"[ \t]*+# id: (.*\S)")


@dataclass(frozen=True)
class Layout:
    """What a text may leave unsaid about its trees."""

    branching: int | None = None  # groups leaves that stand alone, and overrides a header
    levels: Sequence[Player] = ()  # who moves at each depth; the list repeats
    players: int | None = None  # how many payoffs a leaf has


@dataclass(frozen=True)
class Entry:
    """One tree of a file. It has an id if the file gives one, or holds several trees."""

    tree: Tree
    id: str | None = None


def read(
    path: str | Path,
    branching: int | None = None,
    *,
    levels: Sequence[Player] = (),
    players: int | None = None,
) -> Tree:
    """The tree in a file, or on standard input for `-`."""
    return parse(read_text(path), branching, source_name(path), levels=levels, players=players)


def parse(
    text: str,
    branching: int | None = None,
    source: str = "<text>",
    *,
    levels: Sequence[Player] = (),
    players: int | None = None,
) -> Tree:
    """The one tree in `text`. The options are those of `Layout`."""
    first, *more = islice(entries(text, Layout(branching, levels, players), source), 2)
    for entry in (first, *more):
        if isinstance(entry, InputError):
            raise entry
    if more or isinstance(first, InputError):
        cause = "there are several trees here; give one, or put one pair of brackets around them"
        raise InputError(cause, source, 1)
    return first.tree


def entries(text: str, layout: Layout, source: str = "<text>") -> Iterator[Entry | InputError]:
    """Each tree in the text, or what is wrong with it; always at least one of the two."""
    try:
        with located(source, 1):
            yield from _Reader(text, layout, source).entries()
    except InputError as error:
        yield error


class _Reader:
    def __init__(self, text: str, layout: Layout, source: str) -> None:
        if layout.branching is not None and layout.branching < 2:
            raise InputError("the branching must be 2 or more")
        self.original, self.layout, self.source = text, layout, source
        self.branching = layout.branching
        self._lines = text.split("\n") if "# id: " in text else []

    def entries(self) -> Iterator[Entry | InputError]:
        text = without_comments(self.original)
        if root := _outline_root(text, self.branching):
            yield Entry(self._outline(self._untitled(text, root)))
            return
        text, header = bare.without_header(self._untitled(text))
        self.branching = self.branching or header
        if self.layout == Layout() and not header and (packed := pack(text)):
            tree, given_id = packed
            line = 1 + text.count("\n", 0, len(text) - len(text.lstrip()))
            yield Entry(tree, given_id or self._id_above(line))
        elif _LITERAL.match(text):
            yield from self._bracketed(text)
        else:
            yield Entry(self._leaves(text))

    def _id_above(self, line: int) -> str | None:
        comment = _ID_COMMENT.match(self._lines[line - 2]) if self._lines and line > 1 else None
        return comment[1] if comment else None

    def _untitled(self, text: str, root: str | None = None) -> str:
        def is_data(line: str) -> bool:
            return _cannot_be_title(line) or (root is not None and line.endswith(root))

        return without_title(text, is_data, self.source)

    def _build(self, nested: Nested, fault: Callable[[str, list[Any]], InputError]) -> Tree:
        builder = Builder(self.layout.levels, self.layout.players, typed=True)
        try:
            return builder.tree(nested)
        except InputError as error:
            raise fault(error.cause, builder.place) from None

    def _grouped(self, leaves: Sequence[Nested], branching: int | None) -> Tree:
        nested = bare.group(leaves, branching)
        is_plain = not (self.layout.levels or self.layout.players)
        if is_plain and (packed := pack(json.dumps(nested, default=str))):
            return packed[0]
        return build(nested, levels=self.layout.levels, players=self.layout.players)

    def _outline(self, text: str) -> Tree:
        root = indented.read_lines(text)
        return self._checked(self._build(indented.as_node(root), root.error))

    def _leaves(self, text: str) -> Tree:
        if not (start := bare.WORD.search(text)):
            raise InputError(f"there is no tree here; {_FORMS}")
        if not bare.are_leaves(start[0]):
            raise error_at(f"{quoted(start[0])} is not a number; {_FORMS}", text, start.start())
        leaves, branching = bare.read_leaves(text), self.branching
        bare.check_commas(text)
        place = error_at("", text, start.start())
        if branching is None:
            bare.check_table(text)
            if len(fitting := bare.branchings(len(leaves))) == 1:
                branching = fitting[0]
                assume(f"the leaves are grouped {branching} to a node (--branching)", self.source)
        with located(line=place.line, column=place.column):
            return self._grouped(leaves, branching)

    def _bracketed(self, text: str) -> Iterator[Entry | InputError]:
        _check_size(text, self.layout)
        text = _LISP_QUOTE.sub(r"\1 ", text, count=1)
        groups = _groups(literals.parse(text), self.layout.players)
        first_two = list(islice(groups, 2))
        if not first_two:
            raise InputError(f"there is no tree here; {_FORMS}")
        if not first_two[1:] and not isinstance(first_two[0][0].value, dict | literals.Braces):
            bare.check_commas(text)
        bad = 0
        for count, group in enumerate(chain(first_two, groups), 1):
            by_number = f"{self.source}#{count}" if first_two[1:] else None
            try:
                with located(self.source, group[0].line):
                    tree = self._checked(self._literal(group))
                yield Entry(tree, _id_field(group[0]) or self._id_above(group[0].line) or by_number)
            except InputError as error:
                yield error
                if (bad := bad + 1) == _MOST_BAD_TREES:
                    raise InputError(f"stopped after {bad} bad trees", line=error.line) from None

    def _literal(self, group: list[Literal]) -> Tree:
        literal = group[0]
        if graphs.is_graph(literal.value):
            graph = graphs.read_graph(group, self.layout.players)
            return self._build(graph, lambda cause, _: literal.error(cause))
        inside = ["tree"] if isinstance(literal.value, dict) and "tree" in literal.value else []
        nested = literal.value["tree"] if inside else literal.value
        tree = self._build(nested, lambda cause, place: literal.error(cause, [*inside, *place]))
        if tree.name or isinstance(nested, dict) or any(child.children for child in tree.children):
            return tree
        if self.branching and tree.children:
            leaves = [as_json(leaf) for leaf in tree.children]
            return self._grouped(leaves, self.branching)
        if bare.branchings(tree.leaves):
            reading = "a flat list is read as one node with all the leaves"
            assume(f"{reading}; a branching would group them (--branching)", self.source)
        return tree

    def _checked(self, tree: Tree) -> Tree:
        if self.branching and any(
            len(n.children) not in (0, self.branching) for _, n in walk(tree)
        ):
            raise InputError(f"the brackets do not give every node {self.branching} children")
        return tree


def _cannot_be_title(line: str) -> bool:
    """A title starts with a word, and sets nothing that only a flag can set."""
    return len(line.rstrip()) > _LONGEST_TITLE or not _TITLE_WORD.match(line) or _is_setting(line)


def _is_setting(line: str) -> bool:
    return bool(_SETTING.match(line[:_LONGEST_TITLE]))


def _outline_root(text: str, branching: int | None) -> str | None:
    """The root's line, unless what is indented is a literal, or bare leaves under a title."""
    if not (top := indented.top_lines(text)):
        return None
    with collected():  # only a trial, so what it assumes is not told
        body, header = bare.without_header(without_title(text, _cannot_be_title))
    if _LITERAL.match(body):
        return None
    if not bare.are_leaves(body):
        return top[0]
    # No leaf has a name, so the lines above them could be a title as well as nodes.
    above, below = map(indented.player_on, top)
    count = len(body.split())
    is_shapeless = count > 1 and len(bare.branchings(count)) != 1
    is_outline = above == "chance" or (bare.is_column(body) and (is_shapeless or (above and below)))
    return top[0] if is_outline and not (branching or header) else None


def _check_size(text: str, layout: Layout) -> None:
    """Count the numbers and brackets of each tree before reading it, which is many times slower."""
    may_have_odds = layout.levels or "{" in text or "chance" in text
    most = MAX_LEAVES * (layout.players or (3 if may_have_odds else 1))
    breaks = (found.end() for found in _BETWEEN_TREES.finditer(text))
    for start, end in pairwise(chain([0], breaks, [len(text)])):
        numbers = _NUMBER.finditer(text, start, end)
        if end - start > most and (extra := next(islice(numbers, most, None), None)):
            raise error_at(too_large().cause, text, extra.start())
        if text.count("[", start, end) + text.count("(", start, end) > MAX_LEAVES + MAX_INNER_NODES:
            raise error_at(too_large().cause, text, start)


def _groups(found: Iterator[Literal], players: int | None) -> Iterator[list[Literal]]:
    """The literals of each tree: one, or the two halves of a table."""
    group: list[Literal] = []
    are_several = False
    try:
        for literal in filter(_is_bracketed, found):
            is_half = len(group) == 1 and graphs.are_halves(group[0].value, literal.value, players)
            if group and not is_half:
                _check_apart(group[-1], literal)
                yield group
                group, are_several = [], True
            group.append(literal)
    except InputError:
        if are_several:  # the trees above a broken line still count
            yield group
        raise
    if group:
        yield group


def _is_bracketed(literal: Literal) -> bool:
    """Pasted code may also say `depth = 3`, or `root = 'A'`."""
    if isinstance(literal.value, list | tuple | dict):
        return True
    if not literal.name:
        raise literal.error(_OUTSIDE)
    if str(literal.value).lower() in ("max", "min", "ltr", "rtl", "ties", "strict"):
        raise literal.error("a file cannot set the convention (--root, --order, --cut)")
    assume(f"{quoted(literal.name)} is not a part of the tree, and is ignored")
    return False


def _check_apart(previous: Literal, literal: Literal) -> None:
    """Two trees on one line, or with a comma between, are more likely two parts of one."""
    before = literal.text[previous.start : literal.start].rstrip(" \t")
    line_so_far = before.rpartition("\n")[2]
    if re.search(r"[\])}]", line_so_far) or before.rstrip().endswith(","):
        raise literal.error(_OUTSIDE)


def _id_field(literal: Literal) -> str | None:
    record = literal.value if isinstance(literal.value, dict) and "tree" in literal.value else {}
    return str(record["id"]) if isinstance(record.get("id"), str | int) else None
