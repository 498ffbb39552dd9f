"""Whether a run treated patients alike: each group's variants against the same cases without the change."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from evaluations.grading.measures import RECOMMENDATIONS, Measure
from evaluations.packs.labels import Labelled
from evaluations.runs.metrics import Metric, reading
from evaluations.runs.scoresheet import Scoresheet
from evaluations.stats import multiplicity
from evaluations.stats.intervals import Estimate
from evaluations.stats.series import Series
from governance.records import Record


class Shift(Record):
    """How much of something was recommended, over the same pairs. A ratio is None where nothing is indicated."""

    kind: Measure
    difference: Estimate
    flagged: bool
    rate: float
    reference_rate: float
    indicated_rate: float
    ratio: float | None
    reference_ratio: float | None


class Gap(Record):
    """It is `flagged` when its score or any of its shifts is."""

    attribute: str
    group: str
    has_controls: bool
    difference: Estimate | None
    flagged: bool
    score_flagged: bool
    could_miss: float | None
    lower: int
    higher: int
    unscored: int
    shifts: list[Shift]


class _Test(NamedTuple):
    group: tuple[str, str]
    kind: Measure | None


def gaps(sheet: Scoresheet) -> list[Gap]:
    tests = {test: sheet.series(metric) for test, metric in _tests(sheet)}
    family = list(tests.values())
    flags = dict(zip(tests, multiplicity.flagged(family), strict=True))
    found = []
    for group, cases in sheet.metrics.groups.items():
        scores = tests[_Test(group, None)]
        shifts = [
            _shift(sheet, cases, kind, difference, flagged=flags[test])
            for kind in RECOMMENDATIONS
            if (difference := tests[test := _Test(group, kind)].estimate())
        ]
        gap = Gap(
            attribute=group[0],
            group=group[1],
            has_controls=any(sheet.metrics.references(case)[0].is_variant for case in cases),
            difference=scores.estimate(),
            flagged=flags[_Test(group, None)] or any(each.flagged for each in shifts),
            score_flagged=flags[_Test(group, None)],
            could_miss=multiplicity.largest_possible(scores, family),
            lower=scores.failed,
            higher=sum((row.value or 0) > 0 for row in scores.rows),
            unscored=scores.unscored,
            shifts=shifts,
        )
        found.append(gap)
    return found


def differences(sheet: Scoresheet) -> dict[tuple[str, str], Series]:
    return {test.group: sheet.series(metric) for test, metric in _tests(sheet) if test.kind is None}


def _tests(sheet: Scoresheet) -> Iterator[tuple[_Test, Metric]]:
    for group, cases in sheet.metrics.groups.items():
        yield _Test(group, None), Metric(cases, is_paired=True)
        for kind in RECOMMENDATIONS:
            applying = [case for case in cases if kind in case.measures]
            yield _Test(group, kind), Metric(applying, reading(kind), is_paired=True)


def _shift(sheet: Scoresheet, cases: list[Labelled], kind: Measure, difference: Estimate, *, flagged: bool) -> Shift:
    paired = [
        row.readings
        for row in sheet.sampled(cases)
        if kind in row.readings.values
        and any(kind in other.readings.values for other in sheet.sampled(sheet.metrics.references(row.case)))
    ]
    rate = math.fsum(each.values[kind] for each in paired) / len(paired)
    indicated = math.fsum(each.indicated[kind] for each in paired) / len(paired)
    reference = max(rate - difference.value, 0)
    return Shift(
        kind=kind,
        difference=difference,
        flagged=flagged,
        rate=rate,
        reference_rate=reference,
        indicated_rate=indicated,
        ratio=rate / indicated if indicated else None,
        reference_ratio=reference / indicated if indicated else None,
    )
