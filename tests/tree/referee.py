"""Minimax and alpha-beta on nested lists, sharing nothing with the product; and random trees."""

from math import inf
from random import Random

VALUES = [0, 1, 1, 2, 2.0, 2.5, 3, -1, -0.25, inf, -inf, 2**40, 2**70, 2**70 + 1]


def random_trees(count, seed):
    """Uneven trees full of ties, decimals and infinities."""
    random = Random(seed)

    def grow(levels, values):
        if levels == 0 or random.random() < 0.15:
            return random.choice(values)
        return [grow(levels - 1, values) for _ in range(random.randint(1, 3))]

    return [grow(random.randint(1, 5), random.sample(VALUES, 5)) for _ in range(count)]


def leaves(nested):
    return [v for child in nested for v in leaves(child)] if isinstance(nested, list) else [nested]


def minimax(nested, is_max):
    if not isinstance(nested, list):
        return nested
    return (max if is_max else min)(minimax(child, not is_max) for child in nested)


def subtree(nested, path):
    return subtree(nested[path[0] - 1], path[1:]) if path else nested


def search(nested, convention):
    """The leaves read and the number of cut-offs, by negamax with a list of ancestors' bests."""
    read, cutoffs = [], []

    def visit(node, first, sign, ancestors):
        if not isinstance(node, list):
            read.append(first)
            return sign * node
        starts = [first + len(leaves(node[:i])) for i in range(len(node))]
        waiting = list(zip(node, starts, strict=True))[:: 1 if convention.order == "ltr" else -1]
        seen = ancestors[:1] if convention.shallow else ancestors
        limit = -max(seen[0::2], default=-inf)
        best = -inf
        while waiting:
            child, start = waiting.pop(0)
            best = max(best, -visit(child, start, -sign, [best, *ancestors]))
            own = max([best, *seen[1::2]])
            if waiting and (own >= limit if convention.cut == "ties" else own > limit):
                cutoffs.append(first)
                break
        return best

    visit(nested, 1, 1 if convention.root == "max" else -1, [])
    return tuple(read), len(cutoffs)
