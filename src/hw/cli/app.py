"""The `hw` command: gathers the others, and turns failures into a message and an exit code."""

from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from hw.assumptions import listening
from hw.cli import games, grids, hitori, logic, setter, tree, web
from hw.cli.common import ExitCode, complain
from hw.errors import Aborted, InputError, OutOfTime


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            with listening(complain):
                return super().invoke(ctx)
        except InputError as error:
            complain(error)
            raise typer.Exit(ExitCode.BAD_INPUT) from None
        except (OutOfTime, Aborted) as error:
            complain(str(error) or "out of time")
            raise typer.Exit(ExitCode.OUT_OF_TIME) from None


app = typer.Typer(
    cls=_Commands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)
for commands in (hitori, grids, setter, tree, logic, games, web):
    app.add_typer(commands.app)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"hw {version('hw')}")
        raise typer.Exit


@app.callback(epilog="Example: hw solve-hitori puzzles/5x5.txt")
def main(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Game search and logic that show their work: Hitori, game trees, Sim and Euclid's game."""
