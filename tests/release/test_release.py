"""What a release offered is still there, and what was stored with it still opens.

More is welcome: a further name, optional parameter, flag or JSON field.
"""

import json
from pathlib import Path

import pytest
from release import offer

RELEASED = json.loads(Path(__file__).with_name("32e03b2.json").read_text("utf-8"))

# Wording may improve, and a search with a table or ordering may get by with fewer nodes.
WORDS = {"text", "sentence", "explanation", "reason", "covered"}
TUNED = {"table", "ordering", "symmetry"}


def assert_takes_the_same_calls(now, then):
    def positional(parameters):
        return [each for each in parameters if each[1] != "KEYWORD_ONLY"]

    then_names, now_by_name = {name for name, *_ in then}, {each[0]: each for each in now}
    for old, new in zip(positional(then), positional(now)[: len(positional(then))], strict=True):
        assert old[:2] == new[:2] or old[1] == "POSITIONAL_ONLY"
    for name, kind, default in then:
        if kind != "POSITIONAL_ONLY" and default != "required":
            assert now_by_name[name][2] == default
    assert [each for each in now if each[0] not in then_names and each[2] == "required"] == []


def assert_includes(now, then, exactly=True):
    if isinstance(then, dict):
        if then.get("status") == "multiple":  # which two solutions are shown is clingo's choice
            then = then | {"shaded": now["shaded"], "other": now["other"]}
        for key, value in then.items():
            is_free = key in WORDS | TUNED or (key == "nodes" and "source" in then)
            assert_includes(now[key], value, exactly and not is_free)
    elif isinstance(then, list):
        for new, old in zip(now, then, strict=True):
            assert_includes(new, old, exactly)
    else:
        assert type(now) is type(then)
        assert now == then or not exactly


@pytest.mark.parametrize("name", RELEASED["names"])
def test_a_public_name(name):
    now, then = offer.public_names()[name], RELEASED["names"][name]
    assert_takes_the_same_calls(now["parameters"], then["parameters"])
    for member, parameters in then["members"].items():
        assert_takes_the_same_calls(now["members"][member], parameters)


@pytest.mark.parametrize("command", RELEASED["flags"])
def test_the_flags_of_a_command(command):
    now = offer.flags(command.split())
    for flag, choices in RELEASED["flags"][command].items():
        assert set(choices) <= set(now[flag])


def test_the_files_in_asp():
    assert set(RELEASED["asp"]["files"]) <= set(offer.asp_files())


@pytest.mark.parametrize("command", RELEASED["runs"])
def test_a_run(command):
    assert_includes(offer.run(command), RELEASED["runs"][command])
