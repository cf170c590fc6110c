"""What the benchmarks share."""

import os
import subprocess
import sys
from pathlib import Path
from time import perf_counter

HW = str(Path(sys.executable).with_name("hw"))

_LAUNCHER = """
import os, sys, time
start = time.perf_counter()
usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)[2]
print(f"\\n{time.perf_counter() - start} {usage.ru_maxrss}", end="")
"""


def use_one_core():
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})


def timed(call):
    """The seconds that the call took, and its result."""
    start = perf_counter()
    result = call()
    return perf_counter() - start, result


def best_times(calls, rounds):
    """The best time of each call. They take turns, so that a slow moment favours none."""
    times = [[timed(call)[0] for call in calls] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def run(*command):
    """Run a command; give its seconds, its peak memory in MB and its output."""
    # A child's peak starts from its parent's size, so the parent must be small.
    launch = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)]
    printed = subprocess.run(launch, stdout=subprocess.PIPE, text=True).stdout
    output, _, costs = printed.rpartition("\n")
    seconds, kilobytes = map(float, costs.split())
    return seconds, kilobytes / 1024, output


def table(*rows):
    heading, *body = ["| " + " | ".join(map(str, row)) + " |" for row in rows]
    print(heading, "|" + "---|" * len(rows[0]), *body, "", sep="\n", flush=True)
