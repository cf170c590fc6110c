"""Terms, formulas and statements, as trees. Equal trees may come from different places."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

Place: TypeAlias = tuple[int, int]  # line and column, counted from 1

COMPARISONS = ("=", "≠", "<")


@dataclass(frozen=True)
class Variable:
    name: str
    at: Place = field(compare=False)


@dataclass(frozen=True)
class Numeral:
    value: int
    at: Place = field(compare=False)


@dataclass(frozen=True)
class Application:
    """A function with its arguments."""

    name: str
    arguments: tuple["Term", ...]
    at: Place = field(compare=False)


@dataclass(frozen=True)
class Atom:
    """A relation, or one of the COMPARISONS, with its arguments."""

    name: str
    arguments: tuple["Term", ...]
    at: Place = field(compare=False)


@dataclass(frozen=True)
class Not:
    body: "Formula"


@dataclass(frozen=True)
class Compound:
    """∧ and ∨ join two parts or more; → and ↔ join two."""

    connective: Literal["∧", "∨", "→", "↔"]
    parts: tuple["Formula", ...]


@dataclass(frozen=True)
class Binder:
    """A variable's declaration, `name: SORT`."""

    name: str
    sort: str
    at: Place = field(compare=False)
    sort_at: Place = field(compare=False)


@dataclass(frozen=True)
class Quantified:
    quantifier: Literal["∀", "∃"]
    binders: tuple[Binder, ...]
    body: "Formula"


Term: TypeAlias = Variable | Numeral | Application
Formula: TypeAlias = Atom | Not | Compound | Quantified

TRUE = Compound("∧", ())


@dataclass(frozen=True)
class Statement:
    kind: Literal["define", "inductive", "relation", "axiom"]
    name: str
    parameters: tuple[Binder, ...]
    body: Formula  # TRUE for a free `relation`, which has none
    at: Place = field(compare=False)


def children(node: Formula | Term) -> tuple[Formula | Term, ...]:
    match node:
        case Atom(_, parts) | Application(_, parts):
            return parts
        case Compound(_, formulas):
            return formulas
        case Not(body) | Quantified(_, _, body):
            return (body,)
    return ()


def walk(root: Formula | Term) -> Iterator[tuple[Formula | Term, int]]:
    """Every node with its depth, in reading order. It does not recurse, so any depth is safe."""
    stack = [(root, 1)]
    while stack:
        node, depth = stack.pop()
        yield node, depth
        stack += [(child, depth + 1) for child in reversed(children(node))]


def symbols(formula: Formula) -> set[str]:
    """The relations and functions that it names."""
    return {node.name for node, _ in walk(formula) if isinstance(node, Atom | Application)}


def free_variables(node: Formula | Term) -> set[str]:
    if isinstance(node, Variable):
        return {node.name}
    bound = {binder.name for binder in node.binders} if isinstance(node, Quantified) else set()
    return {name for child in children(node) for name in free_variables(child)} - bound
