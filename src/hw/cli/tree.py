"""`hw tree` and `hw generate-tree`."""

import os
from pathlib import Path
from typing import Annotated, Literal

import typer

from hw.cli.common import ExitCode, JsonFlag, Seed, print_json
from hw.errors import InputError

app = typer.Typer()

Root = Annotated[Literal["max", "min"], typer.Option(help="Who moves first.")]
Order = Annotated[Literal["ltr", "rtl"], typer.Option(help="Left to right, or right to left.")]

_MOST_NODES_OUTLINED = 45


@app.command(epilog="Example: hw tree --order rtl --root min")
def tree(
    file: Annotated[
        str | None,
        typer.Argument(metavar="FILE", help="Nested lists, Lisp or leaves; - is standard input."),
    ] = None,
    order: Order = "ltr",
    root: Root = "max",
    cut: Annotated[
        Literal["ties", "strict"], typer.Option(help="Cut when alpha >= beta, or only when >.")
    ] = "ties",
    shallow: Annotated[
        bool, typer.Option("--shallow", help="Take bounds from the parent alone.")
    ] = False,
    branching: Annotated[
        int | None, typer.Option(metavar="B", help="Group bare leaves, B to a node.")
    ] = None,
    engine: Annotated[
        Literal["python", "asp"], typer.Option(help="Run alpha-beta, or derive it with clingo.")
    ] = "python",
    compare: Annotated[
        bool, typer.Option("--compare", help="Show all 16 conventions side by side.")
    ] = False,
    trace: Annotated[bool, typer.Option("--trace", help="List every step.")] = False,
    check_pruned: Annotated[
        str | None,
        typer.Option(metavar="LEAVES", help='Check your pruned leaves, by position: "5 6 9".'),
    ] = None,
    svg: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw the tree solved.")] = None,
    worksheet: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the tree unsolved.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Evaluate a game tree by alpha-beta, and show which leaves are read and which pruned.

    With no FILE, use the bundled 81 leaves.
    """
    import hw.tree as trees
    from hw.files import bundled, write_text
    from hw.tree import report
    from hw.tree.model import has_more_nodes
    from hw.tree.outline import outline

    source = bundled("puzzles", "tree81.txt") if file is None else file
    _check_outputs(source, svg, worksheet, as_json)
    given = trees.read(source, branching)
    convention = trees.Convention(root, order, cut, shallow)
    evaluate = trees.evaluate_by_asp if engine == "asp" else trees.evaluate

    # Whatever can be refused comes first: before the long searches, and before any file is written.
    claimed = None if check_pruned is None else trees.read_positions(check_pruned, given)
    steps = trees.trace(given, convention) if trace else []
    drawings = ((svg, trees.draw), (worksheet, trees.draw_worksheet))
    pictures = {str(path): draw(given, convention) for path, draw in drawings if path}

    result = evaluate(given, convention)
    record = report.evaluation_record(result) if as_json else {}
    sections = [report.summary(result)]
    if not has_more_nodes(given, _MOST_NODES_OUTLINED):
        sections.insert(0, outline(given, convention))
    if trace:
        record["trace"] = list(map(report.step_record, steps))
        sections.insert(0, report.trace_text(steps))
    if compare:
        results = [evaluate(given, other) for other in trees.CONVENTIONS]
        record["conventions"] = list(map(report.counts_record, results))
        sections.append(report.comparison(results))

    code = ExitCode.DONE
    if claimed is not None:
        verdict = trees.check_pruned(given, claimed, convention)
        record |= report.verdict_record(verdict)
        sections.append(verdict.explanation)
        code = ExitCode.DONE if verdict.correct else ExitCode.NO
    elif file is None and branching is None and convention == trees.Convention():
        variants = trees.Convention(order="rtl"), trees.Convention(root="min")
        sections.append(report.answers(result, *(evaluate(given, other) for other in variants)))

    for path, picture in pictures.items():
        write_text(path, picture)
    if as_json:
        print_json(record)
    elif "-" not in pictures:
        print(*sections, sep="\n\n")
    raise typer.Exit(code)


def _check_outputs(
    source: str | Path, svg: Path | None, worksheet: Path | None, as_json: bool
) -> None:
    from hw.files import refuse_overwrite

    refuse_overwrite(svg, source, worksheet)
    refuse_overwrite(worksheet, source)
    if [str(svg), str(worksheet)].count("-") + as_json > 1:
        raise InputError("only one of --svg, --worksheet and --json can use standard output")
    # The worksheet is written second, and its failure must not come after the SVG has changed.
    if svg and worksheet and str(worksheet) != "-":
        folder = worksheet.resolve().parent
        if worksheet.is_dir() or not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise InputError("cannot write it: name a file in a writable folder", str(worksheet))


@app.command(epilog="Example: hw generate-tree --branching 3 --depth 2 --seed 1")
def generate_tree(
    branching: Annotated[int, typer.Option(metavar="B", help="The children of each node.")],
    depth: Annotated[int, typer.Option(metavar="D", help="The moves from the root to a leaf.")],
    ordering: Annotated[
        Literal["random", "best", "worst"],
        typer.Option(help="best prunes the most possible, and worst nothing."),
    ] = "random",
    order: Order = "ltr",
    root: Root = "max",
    seed: Seed = None,
    as_json: JsonFlag = False,
) -> None:
    """Make a tree to practise on. The ordering is for a search with the given order and root."""
    from hw.tree import Convention, generate, write, writing

    made = generate(branching, depth, ordering, seed, Convention(root, order))
    if as_json:
        print_json({"tree": writing.as_json(made)})
    else:
        print(write(made), end="")
