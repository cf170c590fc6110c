"""From text to a checked theory. The grammar is in theory.lark."""

from functools import cache
from importlib.resources import files
from typing import Any, cast

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken, v_args

from hw.errors import InputError, quoted
from hw.logic import limits
from hw.logic.recursion import check_recursion
from hw.logic.sorts import check_sorts
from hw.logic.syntax import (
    TRUE,
    Application,
    Atom,
    Binder,
    Compound,
    Formula,
    Not,
    Numeral,
    Place,
    Quantified,
    Statement,
    Term,
    Variable,
)
from hw.logic.theory import Theory, Vocabulary

# What people type out of habit from other notations.
_ADVICE = {
    "&^": "write 'and'",
    "|": "write 'or'",
    "~!": "write 'not'",
    ">≤≥": "the comparisons are =, != and <, and the arrows are -> and <->",
    "⇒⇔⟹⟺": "the arrows are -> and <->",
    "+*-": "there is no arithmetic, only < and CONSECUTIVE",
    "#/": "a comment starts with %",
    "[]{}": "use parentheses",
    "\ufffd": "save the file as UTF-8",
}


def parse(text: str, vocabulary: Vocabulary, source: str) -> Theory:
    """The theory in `text`. Its first mistake is an InputError with a line and a column."""
    if len(text) > limits.MAX_CHARACTERS:
        raise InputError(f"a theory may have up to {limits.MAX_CHARACTERS:,} characters", source)
    try:
        statements = cast(tuple[Statement, ...], _parser().parse(text))
    except UnexpectedCharacters as error:
        raise InputError(_stray(error.char), source, error.line, error.column) from None
    except UnexpectedToken as error:
        raise _misplaced(error, source) from None
    except InputError as error:
        raise InputError(error.cause, source, error.line, error.column) from None

    theory = Theory(vocabulary, statements, source)
    if not statements:
        raise InputError("the theory is empty", source)
    if extra := statements[limits.MAX_STATEMENTS :]:
        raise theory.error(f"the limit is {limits.MAX_STATEMENTS} statements", extra[0].at)
    limits.check_depth(theory)  # first, as the other checks recurse
    check_sorts(theory)
    check_recursion(theory)
    return theory


@cache
def _parser() -> Lark:
    grammar = (files("hw.logic") / "theory.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", lexer="basic", transformer=_Builder())


def _stray(character: str) -> str:
    advice = next((words for group, words in _ADVICE.items() if character in group), None)
    if character.isalpha():
        advice = "names are made of the letters A to Z, digits, - and _"
    return f"unexpected {quoted(character)}" + (f"; {advice}" if advice else "")


def _misplaced(error: UnexpectedToken, source: str) -> InputError:
    in_words = {"NAME": "a name", "NUMERAL": "a number", "$END": "the end"}
    spellings = (
        in_words.get(name) or repr(_parser().get_terminal(name).pattern.value)
        for name in error.accepts or error.expected
    )
    *others, last = sorted(filter(str.isascii, spellings))
    expected = f"{', '.join(others)} or {last}" if others else last
    token = error.token
    if token.type == "$END":
        cause = f"expected {expected}, but the theory ends here"
        return InputError(cause, source, token.end_line, token.end_column)
    return InputError(f"expected {expected}, found {quoted(str(token))}", source, *_at(token))


def _at(token: Token) -> Place:
    return token.line or 1, token.column or 1


def _name(token: Token) -> str:
    if len(token) > limits.MAX_NAME_LENGTH:
        cause = f"a name may have up to {limits.MAX_NAME_LENGTH} characters"
        raise InputError(cause, None, *_at(token))
    return str(token)


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    """Each method builds the tree for the grammar rule of its name."""

    def start(self, *statements: Statement) -> tuple[Statement, ...]:
        return statements

    def statement(
        self, kind: Token, name: Token, parameters: tuple[Binder, ...], body: Formula = TRUE
    ) -> Statement:
        return Statement(kind.value, _name(name), parameters, body, _at(name))

    def parameters(self, binders: tuple[Binder, ...] = ()) -> tuple[Binder, ...]:
        return binders

    def binders(self, *groups: list[Binder]) -> tuple[Binder, ...]:
        return tuple(binder for group in groups for binder in group)

    def binder_group(self, *tokens: Token) -> list[Binder]:
        *names, sort = tokens
        return [Binder(_name(name), _name(sort), _at(name), _at(sort)) for name in names]

    def formula(self, *parts: Formula) -> Formula:
        return Compound("↔", parts)

    def implication(self, *parts: Formula) -> Formula:
        return Compound("→", parts)

    def disjunction(self, *parts: Formula) -> Formula:
        return Compound("∨", parts)

    def conjunction(self, *parts: Formula) -> Formula:
        return Compound("∧", parts)

    def negation(self, body: Formula) -> Formula:
        return Not(body)

    def forall(self, binders: tuple[Binder, ...], body: Formula) -> Formula:
        return Quantified("∀", binders, body)

    def exists(self, binders: tuple[Binder, ...], body: Formula) -> Formula:
        return Quantified("∃", binders, body)

    def compared(self, left: Term, sign: Token, right: Term) -> Formula:
        return Atom(str(sign).replace("!=", "≠"), (left, right), _at(sign))

    def comparison(self, sign: Token) -> Token:
        return sign

    def atom(self, name: Token, arguments: tuple[Term, ...] = ()) -> Formula:
        return Atom(_name(name), arguments, _at(name))

    def arguments(self, *terms: Term) -> tuple[Term, ...]:
        return terms

    def variable(self, name: Token) -> Term:
        return Variable(_name(name), _at(name))

    def application(self, name: Token, arguments: tuple[Term, ...]) -> Term:
        return Application(_name(name), arguments, _at(name))

    def numeral(self, digits: Token) -> Term:
        if float(digits) > limits.MAX_NUMERAL:  # int() refuses thousands of digits
            raise InputError(f"a constant may be up to {limits.MAX_NUMERAL:,}", None, *_at(digits))
        return Numeral(int(float(digits)), _at(digits))
