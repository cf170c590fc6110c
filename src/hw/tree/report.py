"""Results in words and tables, and as JSON."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from textwrap import fill

from hw.tree.checking import Verdict
from hw.tree.evaluating import Evaluation
from hw.tree.tracing import Step
from hw.tree.writing import json_number, number, runs

_MOST_LEAVES_LISTED = 300


def summary(result: Evaluation) -> str:
    lines = [f"Convention: {result.convention}", f"Value:      {number(result.value)}"]
    if result.best_move:
        lines.append(f"Best move:  child {result.best_move} of the root")
    lines.append(f"Evaluated:  {result.evaluated:,} of {result.leaves:,} leaves")
    lines.append(f"Cut-offs:   {result.cutoffs:,}")
    if result.leaves > _MOST_LEAVES_LISTED:
        return "\n".join([*lines, "The leaves are too many to list; --json has those read."])
    for name, leaves in (("Read:", result.evaluated_leaves), ("Pruned:", result.pruned_leaves)):
        lines.append(fill(f"{name:12}{runs(leaves)}", 80, subsequent_indent=" " * 12))
    return "\n".join(lines)


def trace_text(steps: Iterable[Step]) -> str:
    return "\n".join("  " * len(step.path) + step.sentence for step in steps)


def comparison(results: Sequence[Evaluation]) -> str:
    """The leaves evaluated under each convention, given in the order of `CONVENTIONS`."""
    rows = [["Root, order", "Value", "Ties/deep", "Strict/deep", "Ties/shallow", "Strict/shallow"]]
    for start in range(0, len(results), 4):
        row = results[start : start + 4]
        name = f"{row[0].convention.player(0)}, {row[0].convention.direction}"
        rows.append([name, number(row[0].value), *(f"{result.evaluated:,}" for result in row)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
        for name, *cells in rows
    )
    return "\n".join(["Leaves evaluated under each convention:", *lines])


def answers(plain: Evaluation, backwards: Evaluation, min_root: Evaluation) -> str:
    """The four questions that come with the bundled tree."""
    return (
        f"(a) The value of the tree: {number(plain.value)}\n"
        f"(b) Leaves evaluated, left to right: {plain.evaluated}\n"
        f"(c) Leaves evaluated, right to left: {backwards.evaluated}\n"
        f"(d) Leaves evaluated, left to right with a MIN root: {min_root.evaluated}"
        f" (the value is then {number(min_root.value)})"
    )


def counts_record(result: Evaluation) -> dict[str, object]:
    return {
        "value": json_number(result.value),
        "leaves": result.leaves,
        "evaluated": result.evaluated,
        "best_move": result.best_move,
        "cutoffs": result.cutoffs,
        "convention": asdict(result.convention),
    }


def evaluation_record(result: Evaluation) -> dict[str, object]:
    leaves = {"evaluated_leaves": result.evaluated_leaves, "pruned_leaves": result.pruned_leaves}
    return {**counts_record(result), **leaves}


def step_record(step: Step) -> dict[str, object]:
    return asdict(step) | {"alpha": json_number(step.alpha), "beta": json_number(step.beta)}


def verdict_record(verdict: Verdict) -> dict[str, object]:
    return {"correct": verdict.correct, **asdict(verdict)}
