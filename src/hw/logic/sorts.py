"""The sort checker: each name is declared once, and is used as it was declared."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import TypeAlias

from hw.logic.syntax import (
    Application,
    Atom,
    Binder,
    Compound,
    Formula,
    Not,
    Numeral,
    Quantified,
    Term,
    Variable,
)
from hw.logic.theory import CONSECUTIVE, NUMBER, Theory

Scope: TypeAlias = Mapping[str, str]  # each variable's sort


def check_sorts(theory: Theory) -> None:
    checker = _Checker(theory)
    for statement in theory.statements:
        checker.formula(statement.body, checker.declare(statement.parameters))


class _Checker:
    def __init__(self, theory: Theory) -> None:
        self.error = theory.error
        self.sorts = (*theory.vocabulary.sorts, NUMBER)
        self.functions = theory.vocabulary.functions
        self.relations = {**theory.vocabulary.relations, CONSECUTIVE: (NUMBER, NUMBER)}
        built_in = {*self.sorts, *self.functions, *self.relations}
        lines: dict[tuple[bool, str], int] = {}
        for statement in theory.statements:
            name, is_axiom = statement.name, statement.kind == "axiom"
            if line := lines.get((is_axiom, name)):
                raise self.error(f"{name} is already declared on line {line}", statement.at)
            lines[is_axiom, name] = statement.at[0]
            if not is_axiom:
                if name in built_in:
                    raise self.error(f"{name} is built in; choose another name", statement.at)
                self.declare(statement.parameters)
                self.relations[name] = tuple(binder.sort for binder in statement.parameters)

    def declare(self, binders: Iterable[Binder]) -> dict[str, str]:
        scope: dict[str, str] = {}
        for binder in binders:
            if binder.sort not in self.sorts:
                raise self.error(_unknown("sort", binder.sort, self.sorts), binder.sort_at)
            if binder.name in scope:
                raise self.error(f"{binder.name} is in this list twice", binder.at)
            scope[binder.name] = binder.sort
        return scope

    def formula(self, formula: Formula, scope: Scope) -> None:
        match formula:
            case Not(body):
                self.formula(body, scope)
            case Compound(_, parts):
                for part in parts:
                    self.formula(part, scope)
            case Quantified(_, binders, body):
                self.formula(body, {**scope, **self.declare(binders)})
            case Atom("=" | "≠", sides, at):
                left, right = (self.sort_of(side, scope) for side in sides)
                if left != right:
                    raise self.error(f"this compares a {left} with a {right}", at)
            case Atom("<"):
                self.arguments(formula, (NUMBER, NUMBER), scope)
            case Atom(name) if name in self.relations:
                self.arguments(formula, self.relations[name], scope)
            case Atom(name, arguments, at):
                if name in self.functions or (name in scope and not arguments):
                    sort = scope.get(name) or self.functions[name][-1]
                    cause = f"{name} gives a {sort}, not true or false; compare it with something"
                    raise self.error(cause, at)
                raise self.error(_unknown("relation", name, self.relations), at)

    def sort_of(self, term: Term, scope: Scope) -> str:
        match term:
            case Numeral():
                return NUMBER
            case Variable(name) if name in scope:
                return scope[name]
            case Application(name) if name in self.functions:
                *wanted, value = self.functions[name]
                self.arguments(term, tuple(wanted), scope)
                return value
        name = term.name
        if name in self.relations:
            cause = f"{name} is true or false, not a value; use it alone, or with 'not' or '<->'"
        elif isinstance(term, Application):
            cause = _unknown("function", name, self.functions)
        elif name in self.functions:
            cause = f"{name} is a function; give it its arguments in parentheses"
        elif re.search(r"-\d+$", name):
            cause = f"unknown variable {name}; there is no arithmetic, only < and {CONSECUTIVE}"
        else:
            cause = f"{name} is a free variable; bind it with 'forall' or 'exists'"
        raise self.error(cause, term.at)

    def arguments(self, call: Atom | Application, wanted: tuple[str, ...], scope: Scope) -> None:
        if len(call.arguments) != len(wanted):
            count = f"{len(wanted)} argument{'' if len(wanted) == 1 else 's'}"
            raise self.error(f"{call.name} takes {count}, not {len(call.arguments)}", call.at)
        for argument, sort in zip(call.arguments, wanted, strict=True):
            if (found := self.sort_of(argument, scope)) != sort:
                raise self.error(f"{call.name} takes a {sort} here, not a {found}", argument.at)


def _unknown(kind: str, name: str, known: Iterable[str]) -> str:
    spellings = {each.upper(): each for each in known}
    nearest = get_close_matches(name.upper(), spellings, n=1, cutoff=0)
    advice = f"; the nearest known one is {spellings[nearest[0]]}" if nearest else ""
    return f"unknown {kind} {name}{advice}"
