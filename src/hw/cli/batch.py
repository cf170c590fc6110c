"""Working through many puzzles in order, past the bad ones."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from typing import TypeVar

from hw.cli.common import ExitCode, complain, progress
from hw.cli.grid_text import title
from hw.errors import Aborted, InputError, OutOfTime
from hw.hitori.formats.common import Reading
from hw.hitori.puzzle import Puzzle

Answer = TypeVar("Answer")


def run_batch(
    puzzles: Iterable[Reading],
    work: Callable[[Puzzle], Answer],
    report: Callable[[Puzzle, Answer], ExitCode],
    jobs: int = 1,
) -> ExitCode:
    """Report on `work` for each puzzle, and return the highest exit code."""
    attempt = partial(_attempt, work)
    highest, done = ExitCode.DONE, 0
    with ExitStack() as stack:
        stack.enter_context(progress("Puzzles done", lambda: done))
        results: Iterator[tuple[Puzzle, Answer] | Exception] = map(attempt, puzzles)
        if jobs > 1:
            from hw.pool import ordered_map

            results = stack.enter_context(closing(ordered_map(attempt, puzzles, jobs)))
        for result in results:
            if isinstance(result, Exception):
                complain(result)
                is_bad = isinstance(result, InputError)
                highest = max(highest, ExitCode.BAD_INPUT if is_bad else ExitCode.OUT_OF_TIME)
            else:
                highest = max(highest, report(*result))
            done += 1
    return highest


def _attempt(
    work: Callable[[Puzzle], Answer], reading: Reading
) -> tuple[Puzzle, Answer] | Exception:
    if isinstance(reading, InputError):
        return reading
    try:
        return reading, work(reading)
    except InputError as error:
        return error
    except OutOfTime:
        return OutOfTime(f"{title(reading)}: out of time")
    except Aborted as error:
        return Aborted(f"{title(reading)}: {error}")
