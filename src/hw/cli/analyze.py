"""`hw analyze`."""

from contextlib import suppress
from typing import Annotated, Any

import typer

from hw.cli.common import NEGATIVE_ARGUMENTS, ExitCode, JsonFlag, TimeLimit, print_json, progress
from hw.errors import OutOfTime

app = typer.Typer(name="analyze", help="Find who wins a position, and how.", no_args_is_help=True)

_SECONDS_ABOVE_EIGHT_POINTS = 10


@app.command(epilog='Example: hw analyze sim --moves "AB EG AC" --all')
def sim(
    points: Annotated[int, typer.Option(help="From 6 to 12.")] = 8,
    moves: Annotated[str, typer.Option(help='The game so far, as in "AB EG".')] = "",
    all_moves: Annotated[bool, typer.Option("--all", help="List every winning move.")] = False,
    no_book: Annotated[bool, typer.Option("--no-book", help="Prove it from nothing.")] = False,
    time_limit: TimeLimit = None,
    as_json: JsonFlag = False,
) -> None:
    """Solve a position of Sim. Above eight points the time limit is 10 s unless you set one."""
    from hw.clock import Deadline
    from hw.games.sim.opponent import Opponent
    from hw.games.sim.record import replay, split_moves

    opponent = Opponent(points, seed=0, use_book=not no_book)
    name = opponent.sim.name
    position = replay(opponent.sim, split_moves(moves))[-1]
    seconds = time_limit or (_SECONDS_ABOVE_EIGHT_POINTS if points > 8 else None)
    deadline = Deadline(seconds)

    found: dict[str, Any] = {"to_move": position.mover, "best": None, "winner": position.mover}
    with progress("Positions searched", lambda: opponent.nodes):
        if not position.over:
            advice = opponent.analyze(position, seconds)
            found |= {"best": name(advice.move), "winner": advice.winner, "source": advice.source}
        if all_moves:
            found["winning_moves"] = None
            with suppress(OutOfTime):
                found["winning_moves"] = list(map(name, opponent.winning_moves(position, deadline)))
    found["nodes"] = opponent.nodes

    if as_json:
        print_json(found)
    elif position.over:
        print(f"The game is over: {position.mover} wins.")
    else:
        _show_sim(found)
    if found["winner"] is None or found.get("winning_moves", []) is None:
        raise typer.Exit(ExitCode.OUT_OF_TIME)


def _show_sim(found: dict[str, Any]) -> None:
    winner, mover = found["winner"], found["to_move"]
    verdict = f"{winner} wins with best play" if winner else "Out of time: the result is unproved"
    print(f"{mover} to move. {verdict}.")
    label = "Best move" if winner == mover else "Best try" if winner else "Best move found"
    print(f"{label}: {found['best']}{' (from the book)' if found['source'] == 'book' else ''}")
    if "winning_moves" in found:
        moves = found["winning_moves"]
        print(f"Winning moves: {'out of time' if moves is None else ' '.join(moves) or 'none'}")
    print(f"Positions searched: {found['nodes']:,}")


@app.command(
    epilog='Example: hw analyze euclid 3 7 --moves "4 1"', context_settings=NEGATIVE_ARGUMENTS
)
def euclid(
    a: Annotated[int, typer.Argument(help="A starting number, from 1 to 99.")],
    b: Annotated[int, typer.Argument(help="The other.")],
    moves: Annotated[str, typer.Option(help='The game so far, as in "4 1".')] = "",
    as_json: JsonFlag = False,
) -> None:
    """Solve a position of Euclid's game."""
    from hw.games import euclid as game

    result = game.search(game.replay(a, b, game.read_numbers(moves)))
    length = game.game_length(a, b)
    first_wins = result.value == game.FIRST_WINS if result.proved else length % 2 == 1
    winner, source = "first" if first_wins else "second", "search" if result.proved else "formula"
    if as_json:
        print_json({"best": result.move, "winner": winner, "nodes": result.nodes, "source": source})
        return
    print(f"The {winner} player wins: whatever is played, the game's length is {length}.")
    print(f"Best move: {result.move}" if result.move else "The game is over.")
    print(game.summary(result))
