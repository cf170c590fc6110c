"""Why the search cuts off at a node, or goes on, in words."""

from hw.search.events import Bound, Cutoff, Enter, Event
from hw.tree.model import Convention, Path, State
from hw.tree.writing import number


class Ancestry:
    """Follows a search, keeping the latest news of each node from the root to the current one."""

    def __init__(self, convention: Convention) -> None:
        self.convention = convention
        self.entered: list[Event[State, int]] = []  # by depth: the node's Enter
        self.latest: list[Event[State, int]] = []  # by depth: its last Bound, or else its Enter

    def follow(self, event: Event[State, int]) -> None:
        if isinstance(event, Enter):
            self.entered[len(event.path) :] = [event]
        if isinstance(event, Enter | Bound):
            self.latest[len(event.path) :] = [event]

    def name(self, path: Path) -> str:
        """`MAX node 2.1` is the first child of the root's second child."""
        player = self.convention.player(len(path))
        return f"{player} node {'.'.join(map(str, path))}" if path else f"the {player} root"

    def cause(self, cutoff: Cutoff[State, int]) -> Path | None:
        """The ancestor that set the opponent's bound; None if that is still infinite."""
        is_max = self.convention.is_max(len(cutoff.path))

        def bound(event: Event[State, int]) -> float:
            return event.beta if is_max else event.alpha

        for depth in range(len(cutoff.path) - 1, -1, -2):
            if bound(self.entered[depth]) != bound(self.latest[depth]) == bound(cutoff):
                return cutoff.path[:depth]
        return None

    def why_cut(self, cutoff: Cutoff[State, int]) -> str:
        alpha, beta = number(cutoff.alpha), number(cutoff.beta)
        is_max = self.convention.is_max(len(cutoff.path))
        cause = self.cause(cutoff)
        if cause is None:
            reason = f"nothing is {'above ∞' if is_max else 'below -∞'}"
        else:
            offer = f"{beta} or less" if is_max else f"{alpha} or more"
            reason = f"{self.name(cause)} can already get {offer}"
        sign = "≥" if self.convention.cut == "ties" else ">"
        return f"α = {alpha} {sign} β = {beta}, as {reason}"

    def why_read(self) -> str:
        """Why the search has come to the current leaf."""
        # The last chance to cut it off was at the nearest ancestor that had tried another child.
        for event in reversed(self.latest):
            if isinstance(event, Bound):
                alpha, beta = number(event.alpha), number(event.beta)
                window = f"α = {alpha} is below β = {beta}"
                if event.alpha == event.beta:
                    window = f"α = β = {alpha}, and a tie does not cut under this convention"
                return f"{self.name(event.path)} goes on to its next child, because there {window}"
        return "the search starts there, and nothing can be cut off before a leaf is read"
