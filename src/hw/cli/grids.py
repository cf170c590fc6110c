"""`hw check-hitori` and `hw convert-hitori`, and how every command is given a grid."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from hw.cli.common import ExitCode, JsonFlag, print_json

if TYPE_CHECKING:
    from hw.hitori import Puzzle

app = typer.Typer()

PUZZLE_HELP = "A file, a puzz.link URL or a Singles game id; - is standard input."
PuzzleArgument = Annotated[str, typer.Argument(metavar="PUZZLE", help=PUZZLE_HELP)]
Shading = Annotated[
    str | None,
    typer.Option(metavar="CELLS", help="As row,column. Default: a pzprv3 file's marks."),
]
Form = Literal["text", "json", "puzzlink", "pzprv3", "singles", "asp"]


@app.command(epilog='Example: hw check-hitori puzzles/5x5.txt --shaded "2,2 2,4"')
def check_hitori(
    source: PuzzleArgument,
    shaded: Shading = None,
    as_json: JsonFlag = False,
) -> None:
    """Check a shading, and name each rule that it breaks."""
    from hw.cli.grid_text import grid_text
    from hw.hitori import check, read
    from hw.hitori.puzzle import read_cells

    puzzle = read(source)
    cells = puzzle.shaded if shaded is None else read_cells(shaded)
    violations = check(puzzle, cells)
    if as_json:
        print_json({"solved": not violations, "violations": list(map(vars, violations))})
    else:
        at_fault = {cell for violation in violations for cell in violation.cells}
        print(grid_text(puzzle, cells, at_fault), end="\n\n")
        print("Not solved:" if violations else "Solved: all three rules hold.")
        for violation in violations:
            print(f"  {violation.rule}: {violation}.")
    raise typer.Exit(ExitCode.NO if violations else ExitCode.DONE)


@app.command(epilog="Example: hw convert-hitori puzzles/5x5.txt --to puzzlink")
def convert_hitori(
    source: PuzzleArgument, to: Annotated[Form, typer.Option(help="The form to print.")]
) -> None:
    """Print a puzzle, or each puzzle of a file, in another form."""
    from functools import partial

    from hw.cli.batch import run_batch
    from hw.cli.grid_text import title
    from hw.hitori import read, write

    if to == "asp":  # the facts of two puzzles would run together
        print(write(read(source), to), end="")
        return
    printed = False

    def report(puzzle: "Puzzle", text: str) -> ExitCode:
        nonlocal printed
        print(f"\n# {title(puzzle)}\n" if printed and to == "text" else "", text, sep="", end="")
        printed = True
        return ExitCode.DONE

    raise typer.Exit(run_batch([source], partial(write, form=to), report))
