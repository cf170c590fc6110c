"""`hw generate-tree`."""

from typing import Annotated, Literal

import typer

from hw.cli.common import JsonFlag, Seed, print_json
from hw.cli.tree import Order, Root

app = typer.Typer()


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
