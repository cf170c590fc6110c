from math import inf

import pytest
from tree import referee

from hw.tree import CONVENTIONS, Convention, build, trace


@pytest.mark.parametrize("convention", CONVENTIONS, ids=str)
def test_every_claim_of_a_trace_is_true(convention):
    for nested in referee.random_trees(30, seed=4):
        steps = trace(build(nested), convention)
        read, cutoffs = referee.search(nested, convention)
        assert sum(step.kind == "leaf" for step in steps) == len(read)
        assert sum(step.kind == "cutoff" for step in steps) == cutoffs
        assert steps[-1].known[0] not in "≤≥"
        for step in steps:
            is_max = convention.is_max(len(step.path))
            if step.known:
                truth = float(referee.minimax(referee.subtree(nested, step.path), is_max))
                shown = float(step.known.lstrip("≤≥").replace("∞", "inf"))
                assert {"≤": truth <= shown, "≥": truth >= shown}.get(step.known[0], truth == shown)
            if step.kind == "cutoff":
                check_cause(nested, convention, step, step.beta if is_max else step.alpha)


def check_cause(nested, convention, step, bound):
    if step.cause is None:
        assert abs(bound) == inf
        return
    depth = len(step.cause)
    assert step.path[:depth] == step.cause
    assert len(step.path) - depth in ((1,) if convention.shallow else (1, 3, 5))
    children, move = referee.subtree(nested, step.cause), step.path[depth]
    earlier = children[: move - 1] if convention.order == "ltr" else children[move:]
    assert referee.minimax(earlier, convention.is_max(depth)) == bound


def test_a_deep_cutoff_names_its_ancestor():
    tree = build([5, [[[3, 9], 7], 8]])
    assert [step.sentence for step in trace(tree) if step.kind == "cutoff"] == [
        "Cut off leaf 3 at MIN node 2.1.1: α = 5 ≥ β = 3, "
        "as the MAX root can already get 5 or more."
    ]
    assert not any(step.skipped for step in trace(tree, Convention(shallow=True)))
