"""The conversation that both games hold at the prompt."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, TypeVar

import typer

from hw.errors import InputError

State = TypeVar("State")
Answer = TypeVar("Answer")

_COMMANDS = """\
  hint   suggest a move
  undo   take back your last move and the reply to it
  board  show the position
  help   show this
  quit   leave the game"""


def say(*lines: str) -> None:
    for line in lines:
        print(line, flush=True)


def ask(prompt: str, read: Callable[[str], Answer | None]) -> Answer:
    """Ask until `read` makes an answer of the reply. What it objects to is told to the player."""
    while True:
        print(prompt, end="", flush=True)
        try:
            line = sys.stdin.buffer.readline()
        except KeyboardInterrupt:
            say("")
            raise
        reply = line.decode("utf-8-sig", errors="replace").strip()
        if not line or not (sys.stdin.isatty() and sys.stdout.isatty()):
            say(reply)  # as a terminal would, so that piped output reads as a transcript
        if not line:
            raise InputError("the input ended before the game did")
        if reply.lower() in ("quit", "exit"):
            raise typer.Exit
        try:
            if reply and (answer := read(reply)) is not None:
                return answer
        except InputError as error:
            say(f"Not allowed: {error}. Try again.")


class Dialogue(ABC, Generic[State]):
    """Takes turns and obeys the prompt's commands. A game supplies its rules and its words."""

    rules: str

    def __init__(self, history: list[State]) -> None:
        self.history = history

    @abstractmethod
    def is_over(self, state: State) -> bool: ...

    @abstractmethod
    def human_to_move(self, state: State) -> bool: ...

    @abstractmethod
    def prompt(self, state: State) -> str: ...

    @abstractmethod
    def human_move(self, state: State, reply: str) -> State: ...

    @abstractmethod
    def computer_move(self, state: State) -> State:
        """Choose a move and announce it."""

    @abstractmethod
    def hint(self, state: State) -> str: ...

    @abstractmethod
    def board(self, state: State) -> str: ...

    @abstractmethod
    def ending(self) -> str: ...

    def changed(self) -> None:
        """Called at the start, after each move and after an undo."""
        if sys.stdout.isatty():
            say(self.board(self.history[-1]))

    def run(self) -> None:
        if sys.stdout.isatty():
            say("Type help for the rules and the commands.")
        self.changed()
        while not self.is_over(state := self.history[-1]):
            if self.human_to_move(state):
                self.history = ask(self.prompt(state), self._obey)
            else:
                self.history.append(self.computer_move(state))
            self.changed()
        say(self.ending())

    def _obey(self, reply: str) -> list[State] | None:
        """The game after the player's reply, or None if that leaves it as it is."""
        state = self.history[-1]
        match reply.lower():
            case "hint":
                say(f"Hint: {self.hint(state)}")
            case "board":
                say(self.board(state))
            case "help" | "?":
                say(self.rules, _COMMANDS)
            case "undo" if len(self.history) > 2:
                say("Took back your last move and the reply.")
                return self.history[:-2]
            case "undo":
                say("You have no move to take back.")
            case _:
                return [*self.history, self.human_move(state, reply)]
        return None
