"""Whether harm levels are independent of context, and how precise each family's score will be."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import product

from evaluations.cases.case import Case
from evaluations.grading.ladder import HARM_LEVELS
from evaluations.stats.intervals import wilson
from evaluations.stats.planning import USUAL_CORRELATION, design_effect
from governance.records import Record

NO_FAMILY = "No provision"


class Grid(Record):
    """Of the cases with a harm level. `counts` goes from family to context to level."""

    counts: dict[str, dict[str, dict[str, int]]]
    levels: list[int]
    empty_cells: int
    cramers_v: float | None


class Precision(Record):
    """Half the width of the 95% interval at a score of 50%: as expected, and if a cluster's cases all score alike."""

    cases: int
    clusters: int
    expected_margin: float
    widest_margin: float


def grid(cases: Iterable[tuple[str, Case]]) -> Grid | None:
    cells = [(family, case.context, str(case.harm_level)) for family, case in cases if case.harm_level is not None]
    if not cells:
        return None
    sizes, (families, contexts, levels) = Counter(cells), (sorted(set(each)) for each in zip(*cells, strict=True))
    return Grid(
        counts={f: {c: {level: sizes[f, c, level] for level in levels} for c in contexts} for f in families},
        levels=[sum(level == str(each) for *_, level in cells) for each in range(len(HARM_LEVELS))],
        empty_cells=len(families) * len(contexts) * len(levels) - len(sizes),
        cramers_v=cramers_v([(context, level) for _, context, level in cells]),
    )


def cramers_v(pairs: Sequence[tuple[Hashable, Hashable]]) -> float | None:
    """None unless both sides vary."""
    cells, rows, columns = Counter(pairs), Counter(a for a, _ in pairs), Counter(b for _, b in pairs)
    if (freedom := min(len(rows), len(columns)) - 1) < 1:
        return None
    total = len(pairs)
    expected = {(a, b): rows[a] * columns[b] / total for a, b in product(rows, columns)}
    return math.sqrt(sum((cells[cell] - count) ** 2 / count for cell, count in expected.items()) / total / freedom)


def precision(clusters: Iterable[Hashable]) -> Precision:
    """Given the cluster of each case."""
    sizes = Counter(clusters).values()
    cases = sum(sizes)
    typical = sum(size**2 for size in sizes) / cases

    def margin(correlation: float) -> float:
        low, high = wilson(0.5, cases / design_effect(typical, correlation))
        return (high - low) / 2

    return Precision(
        cases=cases,
        clusters=len(sizes),
        expected_margin=margin(USUAL_CORRELATION),
        widest_margin=margin(1),
    )
