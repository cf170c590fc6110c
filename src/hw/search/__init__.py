"""Search for any two-player game that follows the `Game` protocol."""

from hw.search.alphabeta import alphabeta
from hw.search.game import Game, Result
from hw.search.minimax import minimax
from hw.search.searcher import Searcher

__all__ = ["Game", "Result", "Searcher", "alphabeta", "minimax"]
