"""Driving clingo: ground a program, then walk through its answer sets."""

from collections.abc import Generator, Sequence

from clingo import Control, MessageCode, Model, Observer, SolveHandle

from hw.clock import NEVER, Deadline
from hw.files import bundled

# clingo ignores Ctrl-C while it searches, so it works in the background and we wake this often.
_POLL_SECONDS = 0.05


def ground(
    files: Sequence[str],
    program: str = "",
    options: Sequence[str] = (),
    observer: Observer | None = None,
) -> Control:
    """Ground the named files of `asp/` together with `program`, which holds no user's text.

    Grounding cannot be interrupted, so callers limit the size of what they pass.
    """
    messages: list[str] = []

    def note(code: MessageCode, message: str) -> None:
        messages.append(message)

    control = Control(["--models=0", *options], logger=note)
    if observer:
        control.register_observer(observer)
    try:
        for name in files:
            control.load(str(bundled("asp", name)))
        control.add(program)
        control.ground()
    finally:
        # Even a remark is a fault of ours: a misspelt predicate silently drops its constraint.
        if messages:
            raise RuntimeError("".join(messages))
    return control


def models(
    control: Control, assumptions: Sequence[int] = (), deadline: Deadline = NEVER
) -> Generator[Model, None, None]:
    """The answer sets in which the assumed literals hold; raises OutOfTime at the deadline.

    A model is valid only until the next is asked for. To stop early, close the generator
    (`contextlib.closing`) before solving again.
    """
    with control.solve(assumptions, yield_=True, async_=True) as handle:
        while model := _next_model(handle, deadline):
            yield model


def failing_core(control: Control, assumptions: Sequence[int], deadline: Deadline) -> list[int]:
    """Some of the assumptions that cannot hold together; none if they all can."""
    with control.solve(assumptions, yield_=True, async_=True) as handle:
        return [] if _next_model(handle, deadline) else handle.core()


def _next_model(handle: SolveHandle, deadline: Deadline) -> Model | None:
    deadline.check()
    handle.resume()
    while not handle.wait(min(_POLL_SECONDS, deadline.remaining())):
        deadline.check()
    return handle.model()
