"""Standard streams that act alike on every platform, and whose failure is never a traceback."""

import errno
import io
import os
import sys
from collections.abc import Callable
from typing import Any, NoReturn

from hw.cli.common import ExitCode, complain


def prepare() -> None:
    """Replace the process's own streams. Call it once, before anything is printed."""
    # Python gives None for a closed stream. One that is open the wrong way round fails when used.
    stdin: Any = sys.stdin or os.fdopen(os.open(os.devnull, os.O_WRONLY), "r")
    stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    stderr = sys.stderr or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")

    stdin.reconfigure(encoding=_encoding(stdin), errors="replace")
    sys.stdin = stdin
    sys.stdout = _guarded(stdout, _stop)
    sys.stderr = _guarded(stderr, lambda error: None)  # the work can go on without its messages


def _encoding(stream: Any) -> str:
    """On Windows, files and pipes would otherwise get a code page that has no α or ∀."""
    return str(stream.encoding) if stream.isatty() else "utf-8"


def _guarded(stream: Any, on_failure: Callable[[OSError], None]) -> io.TextIOWrapper:
    encoding, is_prompt = _encoding(stream), stream.line_buffering or stream.write_through
    buffer = _Output(stream, on_failure)
    return io.TextIOWrapper(buffer, encoding, "backslashreplace", line_buffering=is_prompt)


class _Output(io.BufferedWriter):
    """Catches a failure where it happens, since typer and rich would each turn it into exit 1."""

    def __init__(self, stream: Any, on_failure: Callable[[OSError], None]) -> None:
        super().__init__(getattr(stream.buffer, "raw", stream.buffer))
        self._stream = stream  # which would close the file if it were forgotten
        self._on_failure = on_failure

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            self._fail(error)
            return len(data)

    def flush(self) -> None:
        try:
            super().flush()
        except OSError as error:
            self._fail(error)

    def _fail(self, error: OSError) -> None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())  # so that it fails only once
        self._on_failure(error)


def _stop(error: OSError) -> NoReturn:
    if error.errno in (errno.EPIPE, errno.EINVAL):  # the second is how Windows says it
        raise SystemExit(ExitCode.CLOSED_PIPE)
    complain(f"<stdout>: cannot write it: {error.strerror}")
    raise SystemExit(ExitCode.BAD_INPUT)
