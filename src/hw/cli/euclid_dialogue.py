"""Euclid's game at the prompt."""

from hw.cli.dialogue import Dialogue, ask, say
from hw.errors import InputError
from hw.games import euclid
from hw.games.euclid import EUCLID, Display
from hw.games.trace import Trace


def read_pair(text: str) -> tuple[int, int]:
    match euclid.read_numbers(text):
        case [a, b]:
            euclid.start(a, b)
            return a, b
    raise InputError("give two starting numbers, such as 3 7")


def ask_pair() -> tuple[int, int]:
    return ask(f"Two different numbers from 1 to {euclid.MAX_NUMBER}: ", read_pair)


class EuclidDialogue(Dialogue[Display]):
    rules = (
        "Add the difference of two numbers on display; it must not be there yet.\n"
        "Whoever cannot, loses."
    )

    def __init__(self, a: int, b: int, human_first: bool, trace: bool) -> None:
        super().__init__([euclid.start(a, b)])
        self.human_first, self.trace = human_first, trace
        say(f"Start: {a} {b}")

    def is_over(self, state: Display) -> bool:
        return not EUCLID.moves(state)

    def human_to_move(self, state: Display) -> bool:
        return EUCLID.max_to_move(state) == self.human_first

    def prompt(self, state: Display) -> str:
        return "Human: "

    def human_move(self, state: Display, reply: str) -> Display:
        match euclid.read_numbers(reply):
            case [number]:
                euclid.check_move(state, number)
                return EUCLID.play(state, number)
        raise InputError("give one number")

    def computer_move(self, state: Display) -> Display:
        trace: Trace[Display, int] | None = Trace(euclid.describe, str) if self.trace else None
        result = euclid.search(state, trace)
        assert result.move is not None
        if trace:
            say(*(f"  {line}" for line in [*trace.lines(), euclid.summary(result)]))
        say(f"AI: {result.move}")
        return EUCLID.play(state, result.move)

    def hint(self, state: Display) -> str:
        result = euclid.search(state)
        if not result.proved:
            return f"{result.move} is legal; the search did not reach the end, so it is unproved."
        if (result.value == euclid.FIRST_WINS) == self.human_first:
            return f"{result.move} is proved to win."
        return f"{result.move} is legal, but every move loses."

    def board(self, state: Display) -> str:
        return f"  On display: {' '.join(map(str, euclid.numbers(state)))}"

    def ending(self) -> str:
        winner = "AI" if self.human_to_move(self.history[-1]) else "Human"
        return f"No new difference is left. {winner} wins."
