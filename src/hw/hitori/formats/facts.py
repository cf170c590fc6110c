"""ASP facts of row, column and number, under any name. They are parsed, and never run."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import product

from hw.errors import InputError, quoted
from hw.hitori.formats.common import Reading, attempt, check_numbers, in_rows, read_cell
from hw.hitori.puzzle import Cell, Puzzle, check_size, name

SIGNATURE = re.compile(r"(?:^|\.)[ \t]*[a-z]\w*\(\s*\d+\s*,[^()\n]*\)\s*\.", re.MULTILINE)

_STATEMENT = re.compile(
    r"""(?P<remark> %\*(?s:.*?)(?:\*%|\Z) | %.*
                | \#(?:const|show)\b[^.\n]*\. | \#(?![a-z]).* | ```.* )
      | (?P<name> [a-z]\w* ) \s* \( (?P<arguments> [^()]{0,400} ) \) \s* \.
      | \S.*""",
    re.VERBOSE,
)


def read(text: str) -> Iterator[Reading]:
    yield attempt(partial(_read, text), 1)


def _read(text: str) -> Puzzle:
    numbers: dict[Cell, int | None] = {}
    predicate = None
    line, counted = 1, 0
    for statement in _STATEMENT.finditer(text):
        line, counted = line + text.count("\n", counted, statement.start()), statement.start()
        if statement["remark"]:
            continue
        if not statement["name"]:
            raise InputError(f"{quoted(statement[0])} is not a fact like cell(1, 2, 4).", line=line)
        arguments = [argument.strip() for argument in statement["arguments"].split(",")]
        predicate = predicate or (statement["name"] if len(arguments) == 3 else None)
        if len(arguments) != 3 and statement["name"] != predicate:
            continue  # such as size(5).
        if statement["name"] != predicate:
            raise InputError(
                f"either {predicate} or {statement['name']} could be the grid", line=line
            )
        try:
            cell, number = _fact(arguments)
            if numbers.setdefault(cell, number) != number:
                raise InputError(f"{name(cell)} is given two numbers")
        except InputError as error:
            raise InputError(error.cause, line=line) from None
    return _grid(numbers)


def _fact(arguments: list[str]) -> tuple[Cell, int | None]:
    if len(arguments) != 3 or not all(re.fullmatch("[0-9]{1,9}", word) for word in arguments[:2]):
        raise InputError("a fact needs a row, a column and a number")
    row, column = map(int, arguments[:2])
    check_size(max(row, 1), max(column, 1))
    return (row, column), None if arguments[2] == "none" else read_cell(arguments[2])


def _grid(numbers: dict[Cell, int | None]) -> Puzzle:
    if not numbers:
        raise InputError("no fact has the three places row, column and number")
    first = 0 if any(0 in cell for cell in numbers) else 1
    rows, columns = (range(first, max(axis) + 1) for axis in zip(*numbers, strict=True))
    for cell in product(rows, columns):
        if cell not in numbers:
            raise InputError(f"there is no fact for {name(cell)}; write none for no number")
    return Puzzle(in_rows([numbers[cell] for cell in product(rows, columns)], len(columns)))


def write(puzzle: Puzzle) -> str:
    check_numbers(puzzle, 2**31 - 1)
    return "".join(
        " ".join(f"cell({r},{c},{'none' if n is None else n})." for c, n in enumerate(row, 1))
        + "\n"
        for r, row in enumerate(puzzle.grid, 1)
    )
