"""A user's game, with dice, and with a comma and spaces in the name of a move."""


class Race:
    """Step 1 or roll for 1 or 2. First to <b>4</b> wins."""

    player_names = ("Hare", "Tortoise")
    window = (-1, 1)

    def max_to_move(self, state):
        return state[2]

    def chances(self, state):
        return [(0.5, 1), (0.5, 2)] if state[3] else None

    def moves(self, state):
        return ["roll", "roll, and hope", "step"]

    def play(self, state, move):
        hare, tortoise, hares_turn, _ = state
        if move in ("roll", "roll, and hope"):
            return hare, tortoise, hares_turn, True
        gain = 1 if move == "step" else move
        return hare + gain * hares_turn, tortoise + gain * (not hares_turn), not hares_turn, False

    def payoff(self, state):
        return 1 if state[0] >= 4 else -1 if state[1] >= 4 else None

    def show(self, state):
        return f"{state[0]} against {state[1]}"


game = Race()
start = (0, 0, True, False)
