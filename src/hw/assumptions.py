"""How a reader says what it assumed, without knowing who listens or printing anything.

>>> with collected() as notes:
...     assume("the first row is a title", "grid.txt", 1)
...     assume("the first row is a title", "grid.txt", 9)
>>> notes
['grid.txt:1: the first row is a title']
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeAlias

from hw.errors import message

MAX_NOTES = 10

Assumption: TypeAlias = tuple[str, str | None, int | None]  # the arguments of `assume`

# Each thread has its own value, so one request to the server never hears another's.
_listener: ContextVar[Callable[[Assumption], None]] = ContextVar("listener")


def assume(text: str, source: str | None = None, line: int | None = None) -> None:
    """Say what was assumed. Keep the place out of `text`, so that a repeat can be recognised."""
    if listener := _listener.get(None):
        listener((text, source, line))


@contextmanager
def listening(tell: Callable[[str], None]) -> Iterator[None]:
    """Pass `tell` each assumption made inside, the first time that it is made."""
    heard: set[str] = set()

    def hear(assumption: Assumption) -> None:
        text, source, line = assumption
        note = message(text, source, line)
        if text not in heard and len(heard) <= MAX_NOTES:
            heard.add(text)
            tell(note if len(heard) <= MAX_NOTES else "more was assumed than is shown")

    with _heard_by(hear):
        yield


@contextmanager
def collected() -> Iterator[list[str]]:
    """A list that gains the assumptions made inside."""
    notes: list[str] = []
    with listening(notes.append):
        yield notes


@contextmanager
def recorded() -> Iterator[list[Assumption]]:
    """The assumptions made inside, for a child process to hand to its parent, who repeats them."""
    made: list[Assumption] = []
    with _heard_by(made.append):
        yield made


@contextmanager
def _heard_by(listener: Callable[[Assumption], None]) -> Iterator[None]:
    outer = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(outer)
