"""Running a call in a child process, because only a process can be stopped while clingo grounds."""

import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from typing import TypeVar, cast

from hw.clock import Deadline
from hw.errors import InputError, OutOfTime

Answer = TypeVar("Answer")

_GRACE_SECONDS = 0.3  # lets a call that watches the deadline itself hand back what it has
_LONGEST_TIMEOUT = 1e6  # the operating system takes no more


def isolated(call: Callable[[], Answer], deadline: Deadline) -> Answer:
    """The result of `call`, which must pickle. Ctrl-C or the deadline ends the child at once."""
    limit = deadline.remaining() + _GRACE_SECONDS
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=pickle.dumps(call),
            stdout=subprocess.PIPE,
            timeout=limit if limit < _LONGEST_TIMEOUT else None,
            check=True,
        )
    except subprocess.TimeoutExpired:
        raise OutOfTime from None
    answer = pickle.loads(child.stdout)
    if isinstance(answer, InputError | OutOfTime):
        raise answer
    return cast(Answer, answer)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        outcome = pickle.load(sys.stdin.buffer)()
    except (InputError, OutOfTime) as error:
        outcome = error
    pickle.dump(outcome, sys.stdout.buffer)
