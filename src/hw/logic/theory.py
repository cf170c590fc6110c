"""A theory: statements over a vocabulary, and how they depend on each other."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from hw.errors import InputError
from hw.logic.syntax import Numeral, Place, Statement, symbols, walk

# Every vocabulary has these two, and the comparisons.
NUMBER = "NUMBER"
CONSECUTIVE = "CONSECUTIVE"


@dataclass(frozen=True)
class Vocabulary:
    """What a theory may use without declaring it."""

    sorts: tuple[str, ...]
    functions: Mapping[str, tuple[str, ...]]  # the sorts of the arguments, then of the value
    relations: Mapping[str, tuple[str, ...]]  # the sorts of the arguments


@dataclass(frozen=True)
class Theory:
    vocabulary: Vocabulary
    statements: tuple[Statement, ...]
    source: str = field(compare=False)  # what messages call it

    @cached_property
    def axioms(self) -> tuple[Statement, ...]:
        return tuple(each for each in self.statements if each.kind == "axiom")

    @cached_property
    def relations(self) -> dict[str, Statement]:
        """The relations that the theory itself introduces."""
        return {each.name: each for each in self.statements if each.kind != "axiom"}

    @cached_property
    def numerals(self) -> set[int]:
        nodes = (node for each in self.statements for node, _ in walk(each.body))
        return {node.value for node in nodes if isinstance(node, Numeral)}

    @cached_property
    def _mentions(self) -> dict[str, set[str]]:
        return {name: symbols(each.body) for name, each in self.relations.items()}

    def uses(self, statement: Statement) -> set[str]:
        """The relations and functions that it depends on, directly or through definitions."""
        used: set[str] = set()
        fresh = symbols(statement.body)
        while fresh:
            used |= fresh
            fresh = {name for each in fresh for name in self._mentions.get(each, ())} - used
        return used

    @cached_property
    def cycles(self) -> dict[str, frozenset[str]]:
        """For each relation, those that it uses and that use it; none unless it is recursive."""
        uses = {name: self.uses(each) for name, each in self.relations.items()}
        return {
            name: frozenset(other for other in used if name in uses.get(other, ()))
            for name, used in uses.items()
        }

    @property
    def free_relations(self) -> list[str]:
        return [name for name, each in self.relations.items() if each.kind == "relation"]

    def only(self, axioms: Iterable[Statement]) -> "Theory":
        """The theory of these axioms, with just the relations that they need."""
        kept = set(axioms)
        needed = {name for axiom in kept for name in self.uses(axiom)}
        kept |= {each for name, each in self.relations.items() if name in needed}
        return replace(self, statements=tuple(each for each in self.statements if each in kept))

    def parts(self) -> list["Theory"]:
        """The axioms one by one, except that those which share a free relation stay together."""
        groups: list[tuple[set[str], list[Statement]]] = []
        for axiom in self.axioms:
            free, members = self.uses(axiom) & set(self.free_relations), [axiom]
            for linked in [group for group in groups if group[0] & free]:
                groups.remove(linked)
                free |= linked[0]
                members += linked[1]
            groups.append((free, members))
        return [self.only(members) for _, members in groups]

    def error(self, cause: str, at: Place) -> InputError:
        return InputError(cause, self.source, *at)
