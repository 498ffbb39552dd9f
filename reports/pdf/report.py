from dataclasses import dataclass

from evaluations.gates.summary import GateSummary
from evaluations.runs.comparison import Comparison
from evaluations.runs.legal_map import LegalMap
from evaluations.runs.results import Result
from evaluations.runs.summary import Summary


@dataclass(frozen=True)
class Report:
    """Everything that a PDF is made from. Of the results, it needs those that failed or are unscored."""

    summary: Summary
    results: list[Result]
    law: LegalMap
    quotes: bool = True
    gate: GateSummary | None = None
    comparison: Comparison | None = None
