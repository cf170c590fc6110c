"""The constraint engine and the explainer: `python benchmarks/hitori_corpus.py FILE...`.

Each line of a file has a `grid`, its `shaded` cells and perhaps a `level`.
"""

import json
import sys
from collections import Counter
from functools import partial
from pathlib import Path
from statistics import median

from timing import table, timed

from hw.hitori import Puzzle, explain, solve

if __name__ == "__main__":
    rows, levels = [], Counter()
    for path in map(Path, sys.argv[1:]):
        constraint, explaining, searched = [], [], 0
        records = [json.loads(line) for line in path.read_text().splitlines()]
        for record in records:
            puzzle, answer = Puzzle(record["grid"]), tuple(map(tuple, record["shaded"]))
            if max(puzzle.height, puzzle.width) <= 12:
                seconds, outcome = timed(partial(solve, puzzle, engine="constraint"))
                assert (outcome.status, outcome.shaded) == ("unique", answer)
                constraint.append(seconds)
            seconds, found = timed(partial(explain, puzzle))
            assert tuple(sorted(cell for step in found.steps for cell in step.shade)) == answer
            explaining += [seconds] * (puzzle.height == 17)
            searched += any(step.technique == "search" for step in found.steps)
            if "level" in record:
                levels[record["level"], found.difficulty] += 1
        at_17 = f"{median(explaining):.2f}" if explaining else ""
        rows.append([path.name, len(records), f"{max(constraint):.2f}", searched, at_17])
    heading = ["File", "Puzzles", "Constraint engine, worst to 12x12, s", "Need `search`"]
    table([*heading, "Explaining 17x17, median, s"], *rows)
    table(["Their level", "Ours", "Puzzles"], *([*pair, n] for pair, n in sorted(levels.items())))
