"""The two one-line forms: a puzz.link URL, and a game id of Simon Tatham's Singles."""

import re
from string import ascii_lowercase, ascii_uppercase, digits

from hw.errors import InputError, quoted
from hw.hitori.formats.common import check_numbers, in_rows
from hw.hitori.puzzle import Puzzle, check_size

_DIGITS = digits + ascii_lowercase + ascii_uppercase

_ANY_URL = re.compile(r"(?:https?://|[\w.]+/p(?:\.html)?\?)\S*|hitori/[0-9]+/[0-9]+/\S*")
_HITORI_URL = re.compile(
    r"(?:^|\?)hitori(?:_edit|_play)?/(?:v:[^/]*/)?([0-9]{1,9})/([0-9]{1,9})/([^/]*)/?$"
)
_GAME_ID = re.compile(r"([0-9]{1,9})x([0-9]{1,9})(?:d[a-z])?([:#])(\S*)")


def is_link(text: str) -> bool:
    return bool(_ANY_URL.fullmatch(text) or _GAME_ID.fullmatch(text))


def read(text: str) -> Puzzle:
    if match := _GAME_ID.fullmatch(text):
        if match[3] == "#":
            raise InputError(
                "this is a seed for the Singles generator, not a grid; copy the game ID instead"
            )
        return _puzzle(int(match[2]), int(match[1]), list(match[4]), _DIGITS[1:])
    if match := _HITORI_URL.search(text):
        height, width, codes = int(match[2]), int(match[1]), re.findall("-..|.", match[3])
        if len(codes) != height * width:  # pzpr 0.10 writes 16 to 35 as a minus and one character
            codes = [
                code.lstrip("-") if len(code) == 2 else code
                for code in re.findall("-[g-z]|-..|.", match[3])
            ]
        return _puzzle(height, width, codes, _DIGITS[:36])
    raise InputError("this is not a Hitori URL, which ends in ?hitori/COLUMNS/ROWS/CELLS")


def _puzzle(height: int, width: int, codes: list[str], alphabet: str) -> Puzzle:
    def decode(code: str) -> int | None:
        if code in ".%" and "0" in alphabet:  # only a URL has cells without a number
            return None
        if all(digit in alphabet for digit in code[-2:]):
            return _DIGITS.index(code) if len(code) == 1 else int(code[1:], 36)
        raise InputError(f"{quoted(code)} does not stand for a number")

    check_size(height, width)
    if len(codes) != height * width:
        needed = f"{height} rows of {width} need {height * width}"
        raise InputError(f"it has {len(codes)} cells, but {needed}")
    return Puzzle(in_rows(list(map(decode, codes)), width))


def write_url(puzzle: Puzzle) -> str:
    def encode(number: int | None) -> str:
        if number is None:
            return "."
        return _DIGITS[number] if number < 36 else f"-{_DIGITS[number // 36]}{_DIGITS[number % 36]}"

    check_numbers(puzzle, 36**2 - 1)
    cells = "".join(encode(puzzle[cell]) for cell in puzzle.cells)
    return f"https://puzz.link/p?hitori/{puzzle.width}/{puzzle.height}/{cells}\n"


def write_game_id(puzzle: Puzzle) -> str:
    shorter, longer = sorted((puzzle.height, puzzle.width))
    if shorter < 2 or longer >= len(_DIGITS):
        raise InputError(f"its sides run from 2 to {len(_DIGITS) - 1}")
    numbers = [number for row in puzzle.grid for number in row if number]
    if len(numbers) < len(puzzle.cells):
        raise InputError("it needs a number from 1 up in every cell")
    check_numbers(puzzle, longer)
    return f"{puzzle.width}x{puzzle.height}:{''.join(_DIGITS[number] for number in numbers)}\n"
