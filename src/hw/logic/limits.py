"""How large a theory may be, so that what is too large is refused before the work starts."""

from collections.abc import Mapping
from functools import cache
from math import prod

from hw.logic.syntax import Binder, Formula, Quantified, Statement, Term, children, symbols, walk
from hw.logic.theory import Theory

MAX_CHARACTERS = 100_000
MAX_STATEMENTS = 200
MAX_NAME_LENGTH = 60
MAX_NUMERAL = 999_999  # well inside clingo's 32 bits
MAX_DEPTH = 100  # well inside Python's recursion limit
MAX_ASSIGNMENTS = 20_000_000
MAX_GROUND_RULES = 500_000


def check_depth(theory: Theory) -> None:
    """Evaluation descends into definitions, so their depth adds to that of whatever uses them."""

    def own_depth(statement: Statement) -> int:
        return max(depth for _, depth in walk(statement.body))

    @cache
    def relation_depth(name: str) -> int:
        cycle = theory.cycles[name] | {name}
        return max(total_depth(theory.relations[member], cycle) for member in cycle)

    def total_depth(statement: Statement, cycle: frozenset[str] = frozenset()) -> int:
        used = symbols(statement.body) & theory.relations.keys() - cycle
        return own_depth(statement) + max(map(relation_depth, used), default=0)

    # What a statement uses comes before it, which keeps this check's own recursion shallow.
    for statement in sorted(theory.statements, key=lambda each: len(theory.uses(each))):
        depth = (
            total_depth(statement) if statement.kind == "axiom" else relation_depth(statement.name)
        )
        if depth > MAX_DEPTH:
            raise theory.error(
                f"{statement.name}, with the definitions that it uses, is nested {depth:,} deep;"
                f" the limit is {MAX_DEPTH}",
                statement.at,
            )


def check_size(theory: Theory, sizes: Mapping[str, int], where: str) -> None:
    """Refuse a theory whose variables have too many combinations of values on sorts this large."""

    def choices(binders: tuple[Binder, ...]) -> int:
        return prod(sizes[binder.sort] for binder in binders)

    def assignments(node: Formula | Term) -> int:
        inner = sum(map(assignments, children(node)))
        return choices(node.binders) * max(1, inner) if isinstance(node, Quantified) else inner

    def cost(statement: Statement) -> int:
        return choices(statement.parameters) * max(1, assignments(statement.body))

    if sum(map(cost, theory.statements)) > MAX_ASSIGNMENTS:
        worst = max(theory.statements, key=cost)
        raise theory.error(
            f"on {where}, {worst.name} takes the theory past the limit of {MAX_ASSIGNMENTS:,}"
            " assignments to its variables; nest fewer variables",
            worst.at,
        )
