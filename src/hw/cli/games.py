"""The commands about games."""

import typer

from hw.cli import analyze, book, experiment, play

app = typer.Typer()
for commands in (play, analyze, experiment, book):
    app.add_typer(commands.app)
