"""Running a call in a child process, because only a process can be stopped while clingo grounds."""

import os
import pickle
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from tempfile import TemporaryFile
from typing import IO, TypeVar, cast

import psutil

from hw import children
from hw.clock import Deadline
from hw.errors import Aborted, InputError, OutOfTime

Answer = TypeVar("Answer")

_GRACE_SECONDS = 0.3  # lets a call that watches the deadline itself hand back what it has
_MEGABYTE = 1_000_000


def isolated(
    call: Callable[[], Answer], deadline: Deadline, megabytes: int | None = None
) -> Answer:
    """The result of `call`, which must pickle. Ctrl-C or the deadline ends the child at once.

    Raises Aborted if the child is killed, or if the call takes more than `megabytes` of memory:
    by default, three quarters of the machine's.
    """
    megabytes = megabytes or psutil.virtual_memory().total * 3 // 4 // _MEGABYTE
    # Files, unlike pipes, never fill up, so neither side has to wait for the other to read.
    with TemporaryFile() as request, TemporaryFile() as reply:
        pickle.dump((call, os.getpid(), megabytes), request)
        request.seek(0)
        code = _wait(_start(request, reply), Deadline(deadline.remaining() + _GRACE_SECONDS))
        if code == children.GAVE_UP:
            raise Aborted(f"out of memory: the work needs more than the limit of {megabytes:,} MB")
        if code != 0:
            raise Aborted("the solver's process was killed, perhaps for want of memory")
        reply.seek(0)
        answer, error = pickle.load(reply)
    if error:
        raise error
    return cast(Answer, answer)


def _start(request: IO[bytes], reply: IO[bytes]) -> psutil.Process:
    # `multiprocessing` would run the user's script again in the child, wherever it cannot fork.
    if not children.can_fork():
        return psutil.Popen([sys.executable, "-P", "-m", __name__], stdin=request, stdout=reply)
    if child_id := os.fork():
        return psutil.Process(child_id)
    try:
        _answer(request, reply)
        os._exit(0)
    finally:  # the copy must never return into its parent's code
        os._exit(1)


def _wait(child: psutil.Process, deadline: Deadline) -> int | None:
    """The child's exit code. However this ends, the child has ended too."""
    try:
        while deadline.remaining():
            with suppress(psutil.TimeoutExpired):  # Windows hears Ctrl-C only between waits
                return child.wait(0.05)
        raise OutOfTime
    except BaseException:
        with suppress(psutil.NoSuchProcess):
            child.kill()
        child.wait()
        raise


def _answer(request: IO[bytes], reply: IO[bytes]) -> None:
    """The child's side. It watches its own memory, as only Linux enforces a limit for it."""
    call, parent_id, megabytes = pickle.load(request)
    itself = psutil.Process()
    ceiling = itself.memory_info().rss + megabytes * _MEGABYTE
    children.serve(parent_id, give_up=lambda: itself.memory_info().rss > ceiling)
    try:
        with redirect_stdout(sys.stderr):
            outcome = pickle.dumps((call(), None))
    except MemoryError:
        outcome = pickle.dumps((None, Aborted("out of memory")))
    except Exception as error:
        if not isinstance(error, InputError | OutOfTime | Aborted):  # a fault of ours
            error.add_note(f"In the child process:\n{traceback.format_exc()}")
        outcome = pickle.dumps((None, error))
    reply.write(outcome)
    reply.flush()


if __name__ == "__main__":
    _answer(sys.stdin.buffer, sys.stdout.buffer)
