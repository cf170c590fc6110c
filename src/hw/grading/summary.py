"""How the class did, and what to go over with it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from hw.grading.model import Mark

_KINDS_SHOWN = 10
_STUDENTS_SHOWN = 4
_NAME_SHOWN = 60  # characters


def summary(marks: Sequence[Mark]) -> str:
    counts = Counter(mark.finding.verdict for mark in marks)
    tally = ", ".join(f"{counts[each]:,} {each}" for each in ("right", "wrong", "undecided"))
    paragraphs = [f"{len(marks):,} answer{'s' if marks[1:] else ''}: {tally}."]
    for title, correct in (("Commonest mistakes", False), ("Undecided, for you to look at", None)):
        if lines := list(_commonest([mark for mark in marks if mark.finding.correct is correct])):
            paragraphs.append("\n".join([f"{title}:", *lines]))
    if repeated := [mark for mark in marks if mark.repeated]:
        paragraphs.append(f"Answered more than once: {_students(repeated)}.")
    return "\n\n".join(paragraphs)


def _commonest(marks: Sequence[Mark]) -> Iterator[str]:
    counts = Counter(kind for mark in marks for kind in mark.finding.kinds)
    for kind, count in counts.most_common(_KINDS_SHOWN):
        students = _students([mark for mark in marks if kind in mark.finding.kinds])
        yield f"{count:5}  {kind} ({students})"


def _students(marks: Sequence[Mark]) -> str:
    names = list(dict.fromkeys(mark.answer.student or mark.answer.place for mark in marks))
    more = f" and {len(names) - _STUDENTS_SHOWN:,} more" if names[_STUDENTS_SHOWN:] else ""
    return ", ".join(name[:_NAME_SHOWN] for name in names[:_STUDENTS_SHOWN]) + more
