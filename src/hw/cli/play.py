"""`hw play`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from hw.cli.common import NEGATIVE_ARGUMENTS, Seed
from hw.errors import InputError

app = typer.Typer(name="play", help="Play a game against the computer.", no_args_is_help=True)

TraceFlag = Annotated[bool, typer.Option("--trace", help="Show the search behind each reply.")]


@app.command(epilog="Example: hw play sim --level easy --save game.json")
def sim(
    points: Annotated[int | None, typer.Option(help="From 6 to 12.", show_default="8")] = None,
    level: Annotated[
        Literal["easy", "medium", "perfect"] | None,
        typer.Option(help="How well the computer plays.", show_default="perfect"),
    ] = None,
    seed: Seed = None,
    trace: TraceFlag = False,
    save: Annotated[Path | None, typer.Option(help="Write the game here after each move.")] = None,
    resume: Annotated[Path | None, typer.Option(help="Go on from a saved game.")] = None,
) -> None:
    """Sim: claim edges in turn, and don't complete a triangle of your own colour."""
    from dataclasses import replace

    from hw.cli.sim_dialogue import SimDialogue, ask_colour, check_save_path
    from hw.files import read_text
    from hw.games.sim.opponent import Opponent
    from hw.games.sim.record import SavedGame

    if save:
        check_save_path(save)
    if resume:
        game = SavedGame.from_json(read_text(resume), str(resume))
        if points not in (None, game.points):
            raise InputError(f"this game has {game.points} points, not {points}", str(resume))
        opponent = Opponent(game.points, seed)
        print(f"You are {game.human}. Moves so far: {' '.join(game.moves) or 'none'}")
    else:
        opponent = Opponent(8 if points is None else points, seed)
        game = SavedGame(opponent.sim.points, "perfect", ask_colour(), ())
    SimDialogue(replace(game, level=level or game.level), opponent, trace, save).run()


@app.command(epilog="Example: hw play euclid 3 7", context_settings=NEGATIVE_ARGUMENTS)
def euclid(
    pair: Annotated[
        list[str] | None, typer.Argument(metavar="[A B]", help="Two numbers from 1 to 99.")
    ] = None,
    first: Annotated[Literal["human", "ai"], typer.Option(help="Who moves first.")] = "human",
    trace: TraceFlag = False,
) -> None:
    """Euclid's game: add a new difference of two numbers on display, or lose."""
    from hw.cli.euclid_dialogue import EuclidDialogue, ask_pair, read_pair

    a, b = read_pair(" ".join(pair)) if pair else ask_pair()
    EuclidDialogue(a, b, first == "human", trace).run()
