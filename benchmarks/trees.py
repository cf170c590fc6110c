"""Time and memory of `hw tree` as trees grow. Run: python benchmarks/trees.py (Linux or macOS).

Each size runs as a whole command, less the cost of a one-leaf tree. A ratio near 10 between one
row and the next means that the cost is in step with the size. No leaf of these trees is pruned.
Short runs are noisy, so they count their best of five.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

HW = [sys.executable, "-c", "from hw.cli.app import app; app()"]
UNITS_PER_MB = 2**20 if sys.platform == "darwin" else 2**10


def measure(file: Path, engine: str) -> tuple[float, float]:
    """The processor seconds and peak megabytes of one run."""
    child = subprocess.Popen([*HW, "tree", file, "--engine", engine], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit("hw tree failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / UNITS_PER_MB


def write_tree(file: Path, digits: int, levels: int) -> None:
    """10**digits leaves, ten to a node, under enough only children to make `levels` levels."""
    above = levels - digits
    shape = ["--branching=10", f"--depth={digits}", f"--root={'min' if above % 2 else 'max'}"]
    tree = subprocess.check_output([*HW, "generate-tree", *shape, "--ordering=worst", "--seed=1"])
    file.write_bytes(b"[" * above + tree + b"]" * above)


def main(file: Path) -> None:
    print("| Engine | Levels | Leaves | Seconds | Ratio | MB | Ratio |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for engine, levels, sizes in (
        ("python", 6, (4, 5, 6)),
        ("python", 200, (4, 5, 6)),
        ("asp", 3, (3,)),
    ):
        file.write_text("1")
        idle_seconds, idle_memory = min(measure(file, engine) for _ in range(5))
        before = None
        for digits in sizes:
            write_tree(file, digits, levels)
            seconds, memory = min(measure(file, engine) for _ in range(5 if digits < 6 else 1))
            now = max(seconds - idle_seconds, 0.01), max(memory - idle_memory, 0.1)
            ratios = [f"{now[i] / before[i]:.1f}" if before else "" for i in (0, 1)]
            costs = f"{now[0]:.2f} | {ratios[0]} | {now[1]:.0f} | {ratios[1]}"
            print(f"| {engine} | {levels} | {10**digits:,} | {costs} |", flush=True)
            before = now


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder) / "tree.txt")
