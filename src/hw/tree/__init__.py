"""Game trees: read one, search it under any course's convention, and show or check the work."""

from hw.tree.asp import evaluate_by_asp
from hw.tree.building import build
from hw.tree.checking import Verdict, check_pruned, read_positions
from hw.tree.drawing import draw, draw_worksheet
from hw.tree.evaluating import Evaluation, evaluate
from hw.tree.generating import generate
from hw.tree.model import CONVENTIONS, Convention, Tree
from hw.tree.reading import parse, read
from hw.tree.reordering import reorder
from hw.tree.studying import solve
from hw.tree.tracing import Step, trace
from hw.tree.unknown import Cases
from hw.tree.writing import write

__all__ = [
    "CONVENTIONS",
    "Cases",
    "Convention",
    "Evaluation",
    "Step",
    "Tree",
    "Verdict",
    "build",
    "check_pruned",
    "draw",
    "draw_worksheet",
    "evaluate",
    "evaluate_by_asp",
    "generate",
    "parse",
    "read",
    "read_positions",
    "reorder",
    "solve",
    "trace",
    "write",
]
