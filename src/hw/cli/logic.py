"""`hw logic`."""

from typing import Annotated, Literal

import typer

from hw.cli import hitori_logic

app = typer.Typer(
    name="logic",
    help="Hitori in first-order logic: print a theory, check a shading, test your own theory.",
    epilog="Example: hw logic compare asp/examples/naive.fol",
    no_args_is_help=True,
)

THEORY_HELP = "A theory file; - is standard input."


@app.command(epilog="Example: hw logic show asp/hitori.fol --as latex")
def show(
    source: Annotated[str | None, typer.Argument(metavar="[THEORY]", help=THEORY_HELP)] = None,
    notation: Annotated[
        Literal["unicode", "ascii", "latex", "asp"], typer.Option("--as", help="The notation.")
    ] = "unicode",
) -> None:
    """Print a theory. With no THEORY, print the bundled one."""
    from hw.hitori.theory import bundled_theory, read_theory, to_asp
    from hw.logic import to_ascii, to_latex, to_unicode

    writers = {"unicode": to_unicode, "ascii": to_ascii, "latex": to_latex, "asp": to_asp}
    text = writers[notation](bundled_theory() if source is None else read_theory(source))
    typer.echo(text.encode(), nl=False)  # a theory file is UTF-8, whatever the locale


app.add_typer(hitori_logic.app)
