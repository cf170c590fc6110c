"""Connect Four beside easyAI, and MCTS beside OpenSpiel.

python benchmarks/games.py [engine] [connect4] [mcts] [--sample N]
"""

import argparse
import json
import resource
from pathlib import Path
from random import Random
from statistics import median
from time import process_time
from types import SimpleNamespace

from timing import table, use_one_core

from hw import OutOfTime
from hw.games import load
from hw.games.bundled import connect4, tictactoe
from hw.games.playthrough import Playthrough
from hw.search import Searcher, mcts

POSITIONS = Path(__file__).resolve().parents[2] / "shared" / "data" / "connect4.jsonl"
PLAYABLE = load("connect4")
FOUR_METHODS = ("max_to_move", "moves", "play", "payoff")
PLAIN = SimpleNamespace(**{name: getattr(connect4.game, name) for name in FOUR_METHODS})
SECONDS = 3
WIN = 100


def positions(name, sample):
    """Each position of a set, with its published value to MAX."""
    records = map(json.loads, POSITIONS.read_text().splitlines())
    for record in [record for record in records if record["set"] == name][:sample]:
        state = Playthrough(PLAYABLE, record["moves"]).state
        sign = (record["score"] > 0) - (record["score"] < 0)
        yield state, sign if PLAIN.max_to_move(state) else -sign


def solve_all(solve, cases):
    """The CPU seconds for each position, and how many were left unsolved. Checks every sign."""
    seconds, unsolved = [], 0
    for state, published in cases:
        began = process_time()
        try:
            value = solve(state)
            assert (value > 0) - (value < 0) == published, state
        except OutOfTime:
            unsolved += 1
        seconds.append(process_time() - began)
    return seconds, unsolved


class EasyGame:
    """The same four methods as easyAI wants them, with what it needs to be at its fastest."""

    def __init__(self, state):
        self.state, self.earlier, self.end = state, [], process_time() + SECONDS
        self.calls = 0

    def possible_moves(self):
        self.calls += 1
        if self.calls % 1024 == 0 and process_time() > self.end:
            raise OutOfTime
        return PLAIN.moves(self.state)

    def make_move(self, move):
        self.earlier.append(self.state)
        self.state = PLAIN.play(self.state, move)

    def unmake_move(self, move):
        self.state = self.earlier.pop()

    def switch_player(self):
        pass

    def is_over(self):
        self.payoff = PLAIN.payoff(self.state)
        return self.payoff is not None

    def scoring(self):
        return -WIN if self.payoff else 0

    def ttentry(self):
        return self.state


def engine(sample):
    from easyAI import Negamax, TranspositionTable

    def theirs(state):
        search = Negamax(43, win_score=WIN, tt=TranspositionTable())
        search(EasyGame(state))
        return search.alpha if PLAIN.max_to_move(state) else -search.alpha

    def ours(state):
        return Searcher(PLAIN, window=(-1, 1)).search(state, seconds=SECONDS).value

    rows = []
    for name in ("end-easy", "middle-easy"):
        cases = list(positions(name, sample))
        (peer, peer_left), (own, own_left) = solve_all(theirs, cases), solve_all(ours, cases)
        times = [f"{sum(peer):.2f}", peer_left, f"{sum(own):.2f}", own_left]
        rows.append([name, len(cases), *times, f"{sum(peer) / sum(own):.1f}"])
    heading = ["Set", "Positions", "easyAI, s", "unsolved", "`Searcher`, s", "unsolved"]
    table([*heading, "Times faster"], *rows)


def bundled(sample):
    def solve(state):
        result = PLAYABLE.solve(state, 10).result
        if not result.proved:
            raise OutOfTime
        return result.value

    seconds, unsolved = solve_all(solve, positions("middle-medium", sample))
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    proved = f"{len(seconds) - unsolved} of {len(seconds)}"
    table(
        ["Set", "Proved in 10 s", "Median, s", "Peak memory, MB"],
        ["middle-medium", proved, f"{median(seconds):.2f}", f"{megabytes:.0f}"],
    )


class SpielState:
    """Our rules as OpenSpiel's Python MCTS wants them, without its slow detour through C++."""

    def __init__(self, game, state):
        self.game, self.state, self.payoff = game, state, game.payoff(state)

    def clone(self):
        return SpielState(self.game, self.state)

    def current_player(self):
        return 0 if self.game.max_to_move(self.state) else 1

    def legal_actions(self, player=None):
        return self.game.moves(self.state)

    def apply_action(self, move):
        self.state = self.game.play(self.state, int(move))
        self.payoff = self.game.payoff(self.state)

    def is_terminal(self):
        return self.payoff is not None

    def is_chance_node(self):
        return False

    def returns(self):
        return [self.payoff, -self.payoff]


def playouts(sample):
    import numpy
    import open_spiel.python.games.tic_tac_toe  # noqa: F401 (this registers the game)
    import pyspiel
    from open_spiel.python.algorithms.mcts import MCTSBot, RandomRolloutEvaluator

    number, their_game = 5000, pyspiel.load_game("python_tic_tac_toe")

    def theirs(state):
        rng = numpy.random.RandomState(0)
        evaluator = RandomRolloutEvaluator(1, rng)
        bot = MCTSBot(their_game, 2, number, evaluator, solve=False, random_state=rng)
        return bot.mcts_search(state).explore_count

    def rate(search):
        began = process_time()
        return search() / (process_time() - began)

    def row(name, module, their_start):
        def ours():
            return mcts(module.game, module.start, playouts=number, rng=Random(0)).playouts

        rounds = [(rate(lambda: theirs(their_start)), rate(ours)) for _ in range(3)]
        peer, own = map(max, zip(*rounds, strict=True))
        return [name, f"{peer:,.0f}", f"{own:,.0f}", f"{own / peer:.1f}"]

    table(
        ["Playouts a second", "OpenSpiel", "hw", "Times faster"],
        row("Tic-tac-toe, each with its own rules", tictactoe, their_game.new_initial_state()),
        row("Tic-tac-toe, our rules", tictactoe, SpielState(tictactoe.game, tictactoe.start)),
        row("Connect Four, our rules", connect4, SpielState(connect4.game, connect4.start)),
    )


if __name__ == "__main__":
    parts = {"connect4": bundled, "engine": engine, "mcts": playouts}  # memory is measured first
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--sample", type=int, help="only the first N positions of each set")
    arguments = parser.parse_args()
    use_one_core()
    for part in arguments.parts or parts:
        parts[part](arguments.sample)
