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

from hw.errors import message

MAX_NOTES = 10

# Each thread has its own value, so one request to the server never hears another's.
_listener: ContextVar[Callable[[str, str], None]] = ContextVar("listener")


def assume(text: str, source: str | None = None, line: int | None = None) -> None:
    """Say what was assumed. Keep the place out of `text`, so that a repeat can be recognised."""
    if listener := _listener.get(None):
        listener(text, message(text, source, line))


@contextmanager
def listening(tell: Callable[[str], None]) -> Iterator[None]:
    """Pass `tell` each assumption made inside, the first time that it is made."""
    heard: set[str] = set()

    def hear(text: str, note: str) -> None:
        if text not in heard and len(heard) <= MAX_NOTES:
            heard.add(text)
            tell(note if len(heard) <= MAX_NOTES else "more was assumed than is shown")

    outer = _listener.set(hear)
    try:
        yield
    finally:
        _listener.reset(outer)


@contextmanager
def collected() -> Iterator[list[str]]:
    """A list that gains the assumptions made inside."""
    notes: list[str] = []
    with listening(notes.append):
        yield notes
