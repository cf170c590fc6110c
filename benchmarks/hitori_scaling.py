"""How time and memory grow with the grid: `python benchmarks/hitori_scaling.py`."""

import json
import tempfile
from pathlib import Path
from random import Random

from timing import HW, run, table

from hw.hitori.setting.shading import random_shading


def planted(side):
    """A Latin square in which each cell of a legal shading repeats a number of its row."""
    rng = Random(side)
    shift = rng.sample(range(side), side)
    grid = [[(shift[r] + c) % side + 1 for c in range(side)] for r in range(side)]
    shaded = random_shading(side, side, rng, plain=False)
    for r, c in sorted(shaded):
        column = rng.choice([k for k in range(1, side + 1) if (r, k) not in shaded])
        grid[r - 1][c - 1] = grid[r - 1][column - 1]
    return grid


def measure(grid):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "grid").write_text(json.dumps(grid))
        seconds, memory, output = run(HW, "solve-hitori", Path(folder, "grid"), "--json")
    return seconds, memory, json.loads(output)["status"]


if __name__ == "__main__":
    rows = []
    for kind, make in (("planted", planted), ("all ones", lambda side: [[1] * side] * side)):
        for side in (25, 50, 100, 200):
            seconds, memory, status = measure(make(side))
            per_cell = f"{seconds / side**2 * 1e6:.0f}"
            rows.append([kind, side, status, f"{seconds:.2f}", per_cell, f"{memory:.0f}"])
    table(["Grid", "Side", "Solutions", "Seconds", "µs a cell", "MB"], *rows)
