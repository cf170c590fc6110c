"""Setting puzzles beside Singles (Debian's sgt-puzzles): `python benchmarks/generating.py`."""

from timing import HW, run, table, use_one_core

SINGLES = "/usr/games/sgt-singles"


def ours(side, level, number, seed=1):
    options = ["--size", side, "--difficulty", level, "--number", number, "--seed", seed]
    seconds, _, output = run(HW, "generate-hitori", *options, "--json")
    assert len(output.splitlines()) == number
    return seconds


if __name__ == "__main__":
    use_one_core()
    rows = []
    for level, theirs, side, number in (
        ("easy", "de", 16, 20),
        ("easy", "de", 20, 8),
        ("hard", "dk", 16, 20),
        ("hard", "dk", 20, 20),
        ("hard", "dk", 30, 8),
    ):
        peer = run(SINGLES, "--generate", number, f"{side}x{side}{theirs}#1")[0] / number
        each = ours(side, level, number) / number
        rows.append([level, side, number, f"{peer:.3f}", f"{each:.3f}", f"{each / peer:.2f}"])
    table(["Level", "Side", "Puzzles", "Singles, s each", "hw, s each", "Ratio"], *rows)
    slowest = (
        max(ours(50, level, 1, seed) for seed in range(5)) for level in ("easy", "medium", "hard")
    )
    table(
        ["50x50, slowest of 5 seeds", "easy", "medium", "hard"],
        ["s", *(f"{s:.1f}" for s in slowest)],
    )
