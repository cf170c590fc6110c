"""Solving Hitori beside puzzlekit: `python benchmarks/hitori.py janko.jsonl`.

Each line of the file has a `grid` and its `shaded` cells.
"""

import compileall
import json
import sys
import tempfile
from collections import defaultdict
from functools import partial
from pathlib import Path

import puzzlekit
from timing import HW, best_times, run, table, timed, use_one_core

import hw
from hw.hitori import Batch, Puzzle, solve

TURN = 20  # puzzles; the solvers take turns, so that a slow moment favours none
EMPTY_COMMAND = """
import clingo, typer
typer.run(lambda: None)
"""


def peer_solve(grid):
    rows = "\n".join(" ".join(map(str, row)) for row in grid)
    result = puzzlekit.solve(f"{len(grid)} {len(grid[0])}\n{rows}", "hitori")
    return result.solution_data["solution_grid"].matrix


def solving(records):
    def ours(record, batch):
        seconds, outcome = timed(lambda: solve(Puzzle(record["grid"]), batch=batch))
        assert (outcome.status, list(map(list, outcome.shaded))) == ("unique", record["shaded"])
        return seconds

    peer_solve(records[0]["grid"])  # its first call loads its solver
    batch, by_size = Batch(), defaultdict(list)
    for start in range(0, len(records), TURN):
        turn = records[start : start + TURN]
        peer = [timed(partial(peer_solve, record["grid"]))[0] for record in turn]
        together = [ours(record, batch) for record in turn]
        alone = [ours(record, None) for record in turn]
        for record, *times in zip(turn, peer, together, alone, strict=True):
            by_size[max(9, len(record["grid"]))].append(times)

    groups = [(side if side >= 10 else "under 10", by_size[side]) for side in sorted(by_size)]
    rows = []
    for label, times in [*groups, ("all", [row for _, group in groups for row in group])]:
        theirs, own, single = map(sum, zip(*times, strict=True))
        ratios = f"{theirs / own:.1f}", f"{theirs / single:.1f}"
        rows.append([label, len(times), f"{theirs:.2f}", f"{own:.3f}", *ratios])
    table(["Side", "Puzzles", "puzzlekit, s", "hw, s", "Times faster", "Each on its own"], *rows)


def start_up():
    compileall.compile_dir(Path(hw.__file__).parent, quiet=1)  # as installing a package does
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "empty.py")
        script.write_text(EMPTY_COMMAND)
        calls = [lambda: run(sys.executable, script), lambda: run(HW, "solve-hitori")]
        empty, ours = best_times(calls, rounds=25)
    print(f"The whole command on the 5x5: {ours:.3f} s, {ours / empty:.2f} times an empty one.\n")


if __name__ == "__main__":
    use_one_core()
    start_up()
    solving([json.loads(line) for line in Path(sys.argv[1]).read_text().splitlines()])
