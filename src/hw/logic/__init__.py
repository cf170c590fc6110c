"""Many-sorted first-order logic with inductive definitions, on finite structures.

>>> graphs = Vocabulary(sorts=("NODE",), functions={}, relations={"EDGE": ("NODE", "NODE")})
>>> theory = parse("axiom loopless: forall a: NODE (not EDGE(a, a)).", graphs, "example")
>>> graph = Structure({"NODE": [1, 2]}, {}, {"EDGE": {(1, 2), (2, 2)}})
>>> Evaluator(theory, graph).witness(theory.axioms[0].body, {})
{'a': 2}
"""

from hw.logic.evaluation import Evaluator, Structure
from hw.logic.parser import parse
from hw.logic.printing import to_ascii, to_latex, to_unicode
from hw.logic.theory import Theory, Vocabulary
from hw.logic.translation import translate

__all__ = [
    "Evaluator",
    "Structure",
    "Theory",
    "Vocabulary",
    "parse",
    "to_ascii",
    "to_latex",
    "to_unicode",
    "translate",
]
