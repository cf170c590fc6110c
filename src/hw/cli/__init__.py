"""The command line: take input, call the library, show the result.

Every command module loads at start-up, so each imports the library inside its commands.
"""


def main() -> None:
    try:
        from hw.cli.app import app

        app()
    except KeyboardInterrupt:  # while loading; once a command runs, typer sees to it
        raise SystemExit(130) from None
