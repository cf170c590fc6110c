"""Setting puzzles beside Singles (Debian's sgt-puzzles): `python benchmarks/generating.py`.

Both run as whole commands, so our start-up and clingo's proof of each puzzle count.
"""

import argparse
from math import ceil

from timing import HW, run, table, use_one_core

SINGLES = "/usr/games/sgt-singles"
SINGLES_LEVELS = {"Easy": "de", "Tricky": "dk"}

# Our level, theirs, the side and how many puzzles. Tricky, their highest, is our medium.
RUNS = (
    ("easy", "Easy", 16, 20),
    ("easy", "Easy", 20, 8),
    ("medium", "Tricky", 12, 1000),
    ("medium", "Tricky", 16, 400),
    ("medium", "Tricky", 20, 200),
    ("hard", "Tricky", 16, 40),
    ("hard", "Tricky", 20, 40),
    ("hard", "Tricky", 30, 8),
)


def ours(side, level, number, seed=1):
    options = ["--size", side, "--difficulty", level, "--number", number, "--seed", seed]
    seconds, _, output = run(HW, "generate-hitori", *options, "--json")
    assert len(output.splitlines()) == number
    return seconds


def theirs(side, level, number):
    seconds, _, output = run(
        SINGLES, "--generate", number, f"{side}x{side}{SINGLES_LEVELS[level]}#1"
    )
    assert len(output.splitlines()) == number
    return seconds


def compare(level, their_level, side, number):
    peer, own = theirs(side, their_level, number), ours(side, level, number)
    each = [f"{1000 * seconds / number:.1f}" for seconds in (peer, own)]
    return [level, their_level, side, number, *each, f"{own / peer:.2f}"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=float, default=1, help="the share of the puzzles to set")
    share = parser.parse_args().sample
    use_one_core()
    table(
        ["Our level", "Theirs", "Side", "Puzzles", "Singles, ms each", "hw, ms each", "Ratio"],
        *(compare(*setting, ceil(number * share)) for *setting, number in RUNS),
    )
    levels, seeds = ("easy", "medium", "hard"), range(ceil(5 * share))
    slowest = [max(ours(50, level, 1, seed) for seed in seeds) for level in levels]
    table(
        [f"50x50, slowest of {len(seeds)} seeds", *levels],
        ["s", *(f"{seconds:.1f}" for seconds in slowest)],
    )
