"""The two failures that are no fault of the program."""


class InputError(ValueError):
    """A mistake in what the user gave us, told as `source:line:column: cause`."""

    def __init__(
        self,
        cause: str,
        source: str | None = None,
        line: int | None = None,
        column: int | None = None,
    ) -> None:
        super().__init__(cause, source, line, column)
        self.cause = cause
        self.source = source
        self.line = line
        self.column = column

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.source, self.line, self.column) if part)
        return f"{place}: {self.cause}" if place else self.cause


class OutOfTime(Exception):
    """The time limit passed before the answer was known."""


def quoted(text: str, limit: int = 30) -> str:
    """The user's text as a message may show it: short, and with control characters escaped."""
    return repr(text if len(text) <= limit else text[:limit] + "…")
