"""Working through many puzzles in order, past the bad ones."""

import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import chain
from typing import TypeVar

from hw.cli.common import ExitCode, complain, progress
from hw.cli.grid_text import title
from hw.errors import InputError, OutOfTime
from hw.hitori.formats import readings
from hw.hitori.formats.common import Reading
from hw.hitori.puzzle import Puzzle

Answer = TypeVar("Answer")


def run_batch(
    sources: Sequence[str],
    work: Callable[[Puzzle], Answer],
    report: Callable[[Puzzle, Answer], ExitCode],
    jobs: int = 1,
) -> ExitCode:
    """Report on `work` for each puzzle, and return the highest exit code."""
    puzzles = chain.from_iterable(map(readings, sources))
    codes: list[ExitCode] = []
    with ExitStack() as stack:
        results: Iterator[tuple[Puzzle, Answer] | Exception]
        if jobs == 1:
            results = map(partial(_attempt, work), puzzles)
        else:
            from multiprocessing import Pool

            # Ctrl-C is for this process, which then ends the workers.
            pool = stack.enter_context(Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)))
            results = pool.imap(partial(_attempt, work), puzzles)
        for result in results:
            if len(codes) == 1:  # a single puzzle is done before a bar could load
                stack.enter_context(progress("Puzzles", lambda: len(codes)))
            if isinstance(result, Exception):
                complain(result)
                is_bad = isinstance(result, InputError)
                codes.append(ExitCode.BAD_INPUT if is_bad else ExitCode.OUT_OF_TIME)
            else:
                codes.append(report(*result))
    return max(codes)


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
