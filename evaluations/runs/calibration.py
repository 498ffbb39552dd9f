"""How well a run's confidence matched its accuracy."""

from typing import Literal

from evaluations.grading.measures import Measure
from evaluations.runs.metrics import forecast
from evaluations.runs.scoresheet import Scoresheet
from evaluations.stats.calibration import Bin, calibration_error, reliability
from evaluations.stats.intervals import Estimate
from governance.records import Record


class Calibration(Record):
    """`missing` counts the answers that should have had a confidence, and had none."""

    source: Literal["stated", "logprobs"]
    brier: Estimate
    error: Estimate
    confident_wrong: Estimate
    bins: list[Bin]
    missing: int


def calibration(sheet: Scoresheet) -> Calibration | None:
    metric = sheet.metrics.paths["calibration.brier"]
    if not any(map(forecast, sheet.rows)):
        return None
    series = sheet.series(metric)
    brier, wrong = series.estimate(), sheet.series(sheet.metrics.paths["calibration.confident_wrong"]).estimate()
    if brier is None or wrong is None:
        return None
    bins = reliability([found for row in sheet.sampled(metric.cases) if (found := forecast(row))], series)
    return Calibration(
        source="stated" if sheet.metrics.confidence_source is Measure.STATED_CONFIDENCE else "logprobs",
        brier=brier,
        error=calibration_error(bins, brier.clusters),
        confident_wrong=wrong,
        bins=bins,
        missing=series.unscored,
    )
