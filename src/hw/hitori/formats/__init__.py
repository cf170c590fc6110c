"""Reading a puzzle in any of the forms that people use, and writing it in one of them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from hw.errors import InputError
from hw.files import bundled, read_text, source_name
from hw.hitori.formats import facts, json_grids, links, plain, pzprv3
from hw.hitori.formats.common import Reading
from hw.hitori.puzzle import Puzzle

WRITERS: dict[str, Callable[[Puzzle], str]] = {
    "text": plain.write,
    "json": json_grids.write,
    "puzzlink": links.write_url,
    "pzprv3": pzprv3.write,
    "singles": links.write_game_id,
    "asp": facts.write,
}

# Tried in order; what none of them recognises is plain text.
_READERS: list[tuple[re.Pattern[str], Callable[[str], Iterator[Reading]]]] = [
    (pzprv3.SIGNATURE, pzprv3.read),
    (json_grids.SIGNATURE, json_grids.read),
    (facts.SIGNATURE, facts.read),
]


def read(source: str | Path) -> Puzzle:
    """The one puzzle in a file, a puzz.link URL or a Singles game id."""
    return _only(readings(source), source_name(source))


def read_all(source: str | Path) -> Iterator[Puzzle]:
    """Each puzzle of a file in turn. A bad one raises InputError when its turn comes."""
    for reading in readings(source):
        if isinstance(reading, InputError):
            raise reading
        yield reading


def parse(text: str, source: str = "<text>") -> Puzzle:
    """The one puzzle in a text. `source` is what messages call it."""
    return _only(_text_readings(text, source), source)


def example() -> Puzzle:
    """The bundled 5x5, under a name that does not depend on where it is installed."""
    return parse(read_text(bundled("puzzles", "5x5.txt")), "puzzles/5x5.txt")


def write(puzzle: Puzzle, form: str = "text") -> str:
    """The puzzle as `text`, `json`, `puzzlink`, `pzprv3`, `singles` or `asp`."""
    if form not in WRITERS:
        raise InputError(f"the forms are {', '.join(WRITERS)}, not {form!r}")
    try:
        return WRITERS[form](puzzle)
    except InputError as error:
        raise InputError(f"it does not fit the {form} form: {error.cause}", puzzle.id) from None


def readings(source: str | Path | Puzzle) -> Iterator[Reading]:
    """Each puzzle of a file or, in its place, what is wrong with it."""
    try:
        if isinstance(source, Puzzle):
            yield source
        elif isinstance(source, str) and links.is_link(source):
            yield replace(links.read(source), id=source)
        else:
            yield from _text_readings(read_text(source), source_name(source))
    except InputError as error:
        yield InputError(error.cause, error.source or str(source)[:60])


def _text_readings(text: str, source: str) -> Iterator[Reading]:
    start = text[:20_000]
    reader = next((read for signature, read in _READERS if signature.search(start)), plain.read)
    found = reader(text)
    first = list(islice(found, 2)) or [InputError("there is no grid in it", line=1)]
    for number, reading in enumerate(chain(first, found), 1):
        if isinstance(reading, InputError):
            yield InputError(reading.cause, source, reading.line)
        elif reading.id:
            yield reading
        else:
            yield replace(reading, id=f"{source}#{number}" if len(first) > 1 else source)


def _only(found: Iterator[Reading], source: str) -> Puzzle:
    first, *others = islice(found, 2)
    for reading in (first, *others):
        if isinstance(reading, InputError):
            raise reading
    if others:
        raise InputError("it holds several puzzles, and only one is wanted here", source)
    assert isinstance(first, Puzzle)
    return first
