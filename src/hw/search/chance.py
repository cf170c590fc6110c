"""Positions at which chance moves: expectiminimax, and Ballard's Star1 cut-offs."""

from collections.abc import Callable, Iterable, Sequence
from math import inf, isclose
from typing import TypeAlias

from hw.search.game import Game, Move, RulesError, State

Chances: TypeAlias = Sequence[tuple[float, Move]]  # each outcome's probability, and its move


def are_probabilities(numbers: Sequence[float]) -> bool:
    return isclose(sum(numbers), 1) and min(numbers) >= 0


def chances_of(game: Game[State, Move]) -> Callable[[State], Chances[Move] | None]:
    """The game's `chances`, checked; for a game without, a function that always gives None."""
    given: Callable[[State], Iterable[tuple[float, Move]] | None] | None
    if (given := getattr(game, "chances", None)) is None:
        return lambda state: None

    def checked(state: State) -> Chances[Move] | None:
        if (outcomes := given(state)) is None:
            return None
        chances = list(outcomes)
        if not are_probabilities([probability for probability, _ in chances]):
            raise RulesError(f"the probabilities must be 0 or more and sum to 1 at {state!r}")
        return chances

    return checked


class Average:
    """The value of a chance position, summed an outcome at a time. Fractions stay exact.

    If all values lie within finite `bounds`, the outcomes not yet seen can move the sum only so
    far. Once it cannot end between alpha and beta, they need not be searched.
    """

    def __init__(
        self,
        alpha: float = -inf,
        beta: float = inf,
        bounds: tuple[float, float] = (-inf, inf),
        strict: bool = False,
    ) -> None:
        self._alpha, self._beta, self._strict = alpha, beta, strict
        self._lowest, self._highest = bounds
        self._bounded = self._lowest > -inf and self._highest < inf
        self._unseen: float = 1  # the probability of the outcomes still to come
        self.value: float = 0

    def window_for(self, probability: float) -> tuple[float, float]:
        """The alpha and beta with which to search the next outcome."""
        if not (self._bounded and probability):
            return self._lowest, self._highest
        too_low, too_high = self._limits(probability)
        return max(too_low, self._lowest), min(too_high, self._highest)

    def add(self, probability: float, value: float) -> bool:
        """Count the next outcome in. True if the search can stop; `value` is then a bound."""
        if not probability:
            return False
        too_low, too_high = self._limits(probability) if self._bounded else (-inf, inf)
        self._unseen -= probability
        self.value += probability * value
        if self.value != self.value:  # nan alone differs from itself
            raise RulesError("chance leads to both inf and -inf, which have no average")
        if not self._bounded:
            return False
        # The min and the max only keep the rounding of floats from moving a bound into the window.
        if value < too_low or (value == too_low and not self._strict):
            self.value = min(self.value + self._unseen * self._highest, self._alpha)
            return True
        if value > too_high or (value == too_high and not self._strict):
            self.value = max(self.value + self._unseen * self._lowest, self._beta)
            return True
        return False

    def _limits(self, probability: float) -> tuple[float, float]:
        """What the next outcome must beat for the sum to pass alpha, if all later ones are the
        highest possible; and what it must stay under for beta, if they are the lowest."""
        later = self._unseen - probability
        too_low = (self._alpha - self.value - later * self._highest) / probability
        too_high = (self._beta - self.value - later * self._lowest) / probability
        return too_low, too_high
