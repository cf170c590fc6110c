"""Reading one leaf's value, exactly or not at all."""

import re
from decimal import Decimal
from math import inf

from hw.errors import InputError, quoted

_MAX_LENGTH = 100
_INTEGER = re.compile(r"[+-]?[0-9]+")
_DECIMAL = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)(e[+-]?[0-9]{1,9})?")
_INFINITY = re.compile(r"[+-]?(inf|infinity|∞|math\.inf)")
_THOUSANDS = re.compile(r"0[0-9][0-9]")  # what is left of 1,000 or 1 000 once it is split


def read_number(word: str) -> float:
    """The value of a leaf as written. Whole numbers stay integers, so that none is rounded."""
    plain = word.lower().replace("−", "-").replace("–", "-")  # the minus signs that PDFs paste
    if plain[0] in "\"'" and plain[0] == plain[-1]:
        plain = plain[1:-1]
    if len(plain) > _MAX_LENGTH:
        raise InputError(f"{quoted(word)} is longer than the limit of {_MAX_LENGTH} characters")
    if _THOUSANDS.fullmatch(plain):
        raise InputError(f"{quoted(word)} looks like part of a number; write 1000, not 1,000")
    if _INTEGER.fullmatch(plain):
        return int(plain)
    if _INFINITY.fullmatch(plain):
        return -inf if plain[0] == "-" else inf
    if not _DECIMAL.fullmatch(plain):
        raise InputError(f"{quoted(word)} is not a number")
    value = float(plain)
    if Decimal(repr(value)) != Decimal(plain):  # rounding could make a tie, and so a cut-off
        raise InputError(f"{quoted(word)} cannot be held exactly; use up to 15 digits, or inf")
    return value
