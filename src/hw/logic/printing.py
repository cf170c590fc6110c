"""A theory as text. It is laid out once, in Unicode; ASCII and LaTeX respell that."""

import re
from collections.abc import Sequence
from itertools import groupby

from hw.logic.syntax import (
    COMPARISONS,
    Application,
    Atom,
    Binder,
    Compound,
    Formula,
    Not,
    Numeral,
    Quantified,
    Statement,
    Term,
    Variable,
)
from hw.logic.theory import Theory

_WIDTH = 76
_INDENT = "    "
_LOOSEST_FIRST = "↔→∨∧¬"

_ASCII = {"∀": "forall ", "∃": "exists ", "¬": "not ", "∧": "and", "∨": "or"}
_ASCII |= {"→": "->", "↔": "<->", "≠": "!="}
_LATEX = {"∀": r"\forall ", "∃": r"\exists ", "¬": r"\lnot ", "∧": r"\land", "∨": r"\lor"}
_LATEX |= {"→": r"\rightarrow", "↔": r"\leftrightarrow", "≠": r"\neq", " (": r"\,("}
_DOCUMENT = r"""\documentclass{article}
\usepackage[margin=2cm]{geometry}
\setlength{\parindent}{0pt}
\setlength{\parskip}{1em}
\begin{document}
\raggedright

%s

\end{document}
"""


def to_unicode(theory: Theory) -> str:
    return "\n\n".join(map(_statement, theory.statements)) + "\n"


def to_ascii(theory: Theory) -> str:
    return to_unicode(theory).translate(str.maketrans(_ASCII))


def to_latex(theory: Theory) -> str:
    """A whole document, for pdflatex."""
    return _DOCUMENT % "\n\n".join(map(_latex_statement, theory.statements))


def _statement(statement: Statement) -> str:
    head = f"{statement.kind} {statement.name}"
    if statement.parameters:
        head += f"({_binders(statement.parameters)})"
    if statement.kind == "relation":
        return f"{head}."
    head += ":" if statement.kind == "axiom" else " :="
    line = f"{head} {_flat(statement.body)}."
    if len(line) <= _WIDTH:
        return line
    return f"{head}\n{_INDENT}{_broken(statement.body, _INDENT)}."


def _flat(node: Formula | Term, within: str = "") -> str:
    """On one line, as a part of the connective `within`."""
    match node:
        case Variable(name) | Atom(name, ()):
            return name
        case Numeral(value):
            return str(value)
        case Atom(name, (left, right)) if name in COMPARISONS:
            text = f"{_flat(left)} {name} {_flat(right)}"
            return f"({text})" if within == "¬" else text
        case Atom(name, arguments) | Application(name, arguments):
            return f"{name}({', '.join(map(_flat, arguments))})"
        case Not(body):
            return f"¬{_flat(body, '¬')}"
        case Quantified(quantifier, binders, body):
            return f"{quantifier}{_binders(binders)} ({_flat(body)})"
        case Compound(connective, parts):
            text = f" {connective} ".join(_flat(part, connective) for part in parts)
            return f"({text})" if _needs_parentheses(connective, within) else text


def _broken(formula: Formula, indent: str, within: str = "") -> str:
    """Broken at the loosest connectives until it fits. The first line is not indented."""
    flat, deeper = _flat(formula, within), indent + _INDENT
    if len(indent + flat) <= _WIDTH:
        return flat
    match formula:
        case Not(body):
            return f"¬{_broken(body, indent, '¬')}"
        case Quantified(quantifier, binders, body):
            return f"{quantifier}{_binders(binders)} (\n{deeper}{_broken(body, deeper)})"
        case Compound(connective, _) if _needs_parentheses(connective, within):
            return f"(\n{deeper}{_broken(formula, deeper)})"
        case Compound(connective, parts):
            inner = deeper if within else indent
            return f"\n{inner}{connective} ".join(_broken(p, inner, connective) for p in parts)
    return flat


def _needs_parentheses(connective: str, within: str) -> bool:
    return _LOOSEST_FIRST.index(connective) <= _LOOSEST_FIRST.index(within) if within else False


def _binders(binders: Sequence[Binder]) -> str:
    groups = groupby(binders, key=lambda binder: binder.sort)
    return ", ".join(f"{', '.join(b.name for b in group)}: {sort}" for sort, group in groups)


def _latex_statement(statement: Statement) -> str:
    def respell(token: re.Match[str]) -> str:
        if token[0] in _LATEX:
            return _LATEX[token[0]]
        # Of the characters that a name can hold, only these two are special to LaTeX.
        name = token[0].replace("_", r"\_").replace("'", "$'$")
        return rf"\text{'sf' if name[0].isupper() else 'it'}{{{name}}}"

    lines = []
    for line in _statement(statement).removeprefix(statement.kind).splitlines():
        math = re.sub(r"[A-Za-z][\w?'-]*|[∀∃¬∧∨→↔≠]| \(", respell, line.strip())
        lines.append(rf"\hspace*{{{(len(line) - len(line.lstrip())) / 2}em}}${{}}{math}$")
    return rf"\textbf{{{statement.kind}}}" + "\\\\*\n".join(lines)
