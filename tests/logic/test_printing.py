import shutil
import subprocess
from random import Random

import pytest
from logic.random_theories import GRAPHS, Language, theory_text

from hw.logic import parse, to_ascii, to_latex, to_unicode


def test_what_is_printed_reads_back_as_the_same_theory():
    for seed in range(20):
        theory = parse(theory_text(Random(seed), free=True), GRAPHS, "t")
        assert parse(to_unicode(theory), GRAPHS, "t") == theory
        assert parse(to_ascii(theory), GRAPHS, "t") == theory
        assert to_ascii(theory).isascii()


def test_only_needed_parentheses_are_printed():
    theory = parse("relation P. axiom x: ((P and (not P)) or ((P or P) and P)).", GRAPHS, "t")
    assert to_unicode(theory) == "relation P.\n\naxiom x: P ∧ ¬P ∨ (P ∨ P) ∧ P.\n"


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
def test_latex_compiles_whatever_the_names(tmp_path):
    awkward = "define a_b_c''(x_1_2': NODE) := RED?(x_1_2'). % \\input{x} $ & #\n"
    language = Language(Random(3)).theory_text().replace("sort NODE.", "")
    theory = parse(awkward + language + theory_text(Random(1)).replace("D(", "D2("), GRAPHS, "t")
    (tmp_path / "t.tex").write_text(to_latex(theory), encoding="ascii")
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "t.tex"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert run.returncode == 0, run.stdout
