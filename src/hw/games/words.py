"""Values and counts, as a person reads them."""

from hw.search import Result
from hw.search.game import Move


def number(value: float) -> str:
    """At most four decimals, and never `-0`.

    >>> number(2 / 3), number(-0.0), number(1234567), number(1e-9)
    ('0.6667', '0', '1234567', '1e-09')
    """
    return f"{float(round(value, 4) or value):z.12g}"


def work_done(result: Result[Move]) -> str:
    return f"Nodes {result.nodes:,}, cut-offs {result.cutoffs:,}, table hits {result.table_hits:,}"
