"""Reading the user's files and ours, and writing without ever leaving half a file."""

import io
import os
import shutil
import sys
from contextlib import nullcontext
from importlib.resources import files
from pathlib import Path

from hw.errors import InputError

MAX_BYTES = 50_000_000

# A pattern for the start of a comment. A spreadsheet's #N/A or #DIV/0! is a lost number, not one.
COMMENT_MARK = r"#(?!N/A|[A-Z/0]+[!?])"


def source_name(path: str | Path) -> str:
    """What messages call the file."""
    return "<stdin>" if str(path) == "-" else str(path)


def read_text(path: str | Path) -> str:
    """The text of a file, or of standard input for `-`, with every line ending in a plain LF."""
    source = source_name(path)
    try:
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read it: {error.strerror}", source) from None
    if len(data) > MAX_BYTES:
        raise InputError(f"it is over the limit of {MAX_BYTES // 1_000_000} MB", source)
    if b"\0" in data:
        raise InputError("this is not UTF-8 text; save it as UTF-8", source)
    # A stray byte is harmless in a title or a comment; anywhere else the reader rejects it.
    return io.TextIOWrapper(io.BytesIO(data), "utf-8-sig", errors="replace").read()


def write_text(path: str | Path, text: str) -> None:
    """Replace the file in one step, so that a failure leaves it as it was. `-` is stdout."""
    if str(path) == "-":
        sys.stdout.write(text)
        return
    try:
        if Path(path).exists() and not Path(path).is_file():  # a device or a pipe must stay one
            Path(path).write_text(text, encoding="utf-8")
        else:
            _replace(Path(os.path.realpath(path)), text)
    except OSError as error:
        raise InputError(f"cannot write it: {error.strerror}", str(path)) from None


def _replace(target: Path, text: str) -> None:
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        draft.write_text(text, encoding="utf-8", newline="")
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def refuse_overwrite(output: str | Path | None, *inputs: str | Path | None) -> None:
    """Stop before an output file replaces one that the same command reads."""
    if output is None or str(output) == "-":
        return
    if any(os.path.realpath(output) == os.path.realpath(path) for path in inputs if path):
        raise InputError("this command also uses that file; choose another name", str(output))


def bundled(folder: str, name: str) -> Path:
    """A file that ships with the package, from the folder `asp` or `puzzles`."""
    return Path(str(files(f"hw.{folder}") / name))
