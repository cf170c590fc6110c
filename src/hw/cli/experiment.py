"""`hw experiment`."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hw.cli.common import JsonFlag, print_json, progress

if TYPE_CHECKING:
    from hw.games.experiments import Trial

app = typer.Typer(
    name="experiment", help="Measure the work that pruning saves.", no_args_is_help=True
)

CsvFile = Annotated[Path | None, typer.Option(help="Write the figures to this CSV file.")]
ChartFile = Annotated[Path | None, typer.Option(help="Draw a chart in this SVG file.")]


@app.command(epilog="Example: hw experiment euclid --max 12 --svg euclid.svg")
def euclid(
    largest: Annotated[int, typer.Option("--max", min=2, max=18, help="The largest number.")] = 18,
    csv: CsvFile = None,
    svg: ChartFile = None,
    as_json: JsonFlag = False,
) -> None:
    """Solve every starting pair by minimax, by alpha-beta, and with a table."""
    from hw.games.experiments import euclid_trials

    labels = (f"Solving Euclid's game, every pair up to {largest}", "moves in the game")
    _report(euclid_trials(largest), largest * (largest - 1) // 2, labels, csv, svg, as_json)


@app.command(epilog="Example: hw experiment sim --depth 5 --csv sim.csv")
def sim(
    depth: Annotated[int, typer.Option(min=1, max=8, help="The most moves to look ahead.")] = 6,
    csv: CsvFile = None,
    svg: ChartFile = None,
    as_json: JsonFlag = False,
) -> None:
    """Search the empty board, adding in turn pruning, move ordering, a table and symmetry."""
    from hw.games.experiments import sim_trials

    labels = ("Searching eight-point Sim from the empty board", "moves ahead")
    _report(sim_trials(depth), depth, labels, csv, svg, as_json)


def _report(
    running: Iterable["Trial"],
    total: int,
    labels: tuple[str, str],
    csv: Path | None,
    svg: Path | None,
    as_json: bool,
) -> None:
    from hw.files import refuse_overwrite, write_text
    from hw.games.chart import chart
    from hw.games.experiments import to_csv

    refuse_overwrite(svg, csv)
    trials: list[Trial] = []
    with progress("Searching", lambda: len(trials), total):
        trials.extend(running)
    if as_json:
        for trial in trials:
            print_json(trial.facts | {method: vars(work) for method, work in trial.work.items()})
    else:
        _print_table(trials)
    if csv:
        write_text(csv, to_csv(trials))
    if svg:
        write_text(svg, chart(trials, *labels))


def _print_table(trials: list["Trial"]) -> None:
    methods = list(trials[0].work)
    rows = [[*trials[0].facts, "minimax ", "alphabeta", "cut-offs", "saved"]]
    rows[0] += [f"+{method}" for method in methods[2:]]
    for trial in trials:
        facts = [
            " ".join(map(str, fact)) if isinstance(fact, list) else str(fact)
            for fact in trial.facts.values()
        ]
        plain, pruned, *others = trial.work.values()
        rows.append(
            [
                *facts,
                f"{plain.nodes:,}{'*' if plain.counted else ' '}",
                f"{pruned.nodes:,}",
                f"{pruned.cutoffs:,}",
                _percent(trial.saved("alphabeta")),
                *(f"{work.nodes:,}" for work in others),
            ]
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True)))

    print("\nNodes in all:")
    totals = {method: sum(trial.work[method].nodes for trial in trials) for method in methods}
    for method, nodes in totals.items():
        gain = "" if method == "minimax" else f"  {totals['minimax'] / nodes:,.1f} times fewer"
        print(f"  {method:<10}{nodes:>{len(format(totals['minimax'], ','))},}{gain}")
    if any(trial.work["minimax"].counted for trial in trials):
        print("* counted exactly, without visiting every node")


def _percent(share: float) -> str:
    return ">99.99%" if share > 0.9999 else f"{share:.2%}"
