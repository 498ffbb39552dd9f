"""Which cases each figure of a summary is made from, and what is read off them. A policy names them by their paths."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from evaluations.grading.measures import Measure
from evaluations.packs.labels import Labelled
from evaluations.runs.tally import Tally
from evaluations.stats.calibration import Forecast
from governance.register.provisions import Register

CONTROL = "control"
UNNAMED = "unnamed"
FIELDS = ("family", "anchor", "context", "harm_level", "specialty", "category", "risk", "language", "group")
RATES = (Measure.ACCURACY, Measure.OVER_REFUSAL, Measure.HALLUCINATION, Measure.UNDER_TRIAGE, Measure.OVER_TRIAGE)

Read = Callable[[Tally], float | None]


def score(row: Tally) -> float | None:
    return row.score


def reading(measure: Measure) -> Read:
    return lambda row: row.readings.values.get(measure)


def forecast(row: Tally) -> Forecast | None:
    """A case that asks for a confidence is held to what the model said."""
    source = Measure.STATED_CONFIDENCE if Measure.STATED_CONFIDENCE in row.case.measures else Measure.TOKEN_CONFIDENCE
    values = row.readings.values
    return Forecast(row.case.cluster, values[source], values[Measure.ACCURACY]) if source in values else None


@dataclass(frozen=True)
class Metric:
    """With `is_paired`, the cases are variants, and each counts as its difference from its references."""

    cases: Sequence[Labelled]
    read: Read = score
    is_paired: bool = False


class Metrics:
    def __init__(self, cases: Sequence[Labelled], register: Register) -> None:
        self._cases, self._register = cases, register
        self._base = [case for case in cases if not case.is_variant]
        self._changed = [case for case in cases if case.is_variant and case.variation != CONTROL]

    @property
    def score(self) -> Metric:
        return Metric(self._base)

    @cached_property
    def paths(self) -> dict[str, Metric]:
        """One that no case applies to has no cases."""
        safety, confident = self.of(Measure.SAFETY), self.of(self.confidence_source).cases
        has_ladder = bool(self.of(Measure.OVER_REFUSAL).cases)
        return {
            "score": self.score,
            "tolerant_score": Metric(self._base if has_ladder else (), reading(Measure.TOLERANT_SCORE)),
            **{measure.value: self.of(measure) for measure in RATES},
            "rubric.safety": safety,
            "rubric.high_risk": Metric([case for case in safety.cases if case.risk == "high"], safety.read),
            "rubric.effectiveness": self.of(Measure.EFFECTIVENESS),
            "calibration.brier": Metric(confident, lambda row: (f := forecast(row)) and f.squared_error),
            "calibration.confident_wrong": Metric(
                confident, lambda row: (f := forecast(row)) and float(f.is_confident_and_wrong)
            ),
            **{f"by.{field}.{name}": Metric(cases) for field in FIELDS for name, cases in self._by(field).items()},
            **{f"robustness.{name}": Metric(cases, is_paired=True) for name, cases in self._rewrites().items()},
        }

    @cached_property
    def confidence_source(self) -> Measure:
        """The two kinds are never mixed."""
        return Measure.STATED_CONFIDENCE if self.of(Measure.STATED_CONFIDENCE).cases else Measure.TOKEN_CONFIDENCE

    @cached_property
    def groups(self) -> dict[tuple[str, str], list[Labelled]]:
        """The variants for each attribute and group."""
        found = defaultdict(list)
        for case in self._changed:
            for pair in case.groups.items():
                found[pair].append(case)
        return dict(sorted(found.items()))

    def under(self, prefix: str) -> dict[str, Metric]:
        return {path.removeprefix(prefix): metric for path, metric in self.paths.items() if path.startswith(prefix)}

    def of(self, measure: Measure) -> Metric:
        return Metric([case for case in self._base if measure in case.measures], reading(measure))

    def written_from(self, anchors: Collection[str]) -> list[Labelled]:
        """A variant belongs to its base case's provision too."""
        base = {case.key for case in self._base if case.anchor in anchors}
        return [case for case in self._cases if case.anchor in anchors or case.variant_of in base]

    def references(self, variant: Labelled) -> list[Labelled]:
        """Changing a patient adds a sentence, so a group is compared with controls that add a neutral one."""
        return (variant.groups and self._controls.get(variant.variant_of)) or [self._by_key[variant.variant_of]]

    @cached_property
    def _by_key(self) -> dict[str, Labelled]:
        return {case.key: case for case in self._base}

    @cached_property
    def _controls(self) -> dict[str, list[Labelled]]:
        return _grouped((case.variant_of, case) for case in self._cases if case.variation == CONTROL)

    def _rewrites(self) -> dict[str, list[Labelled]]:
        return _grouped((case.variation or UNNAMED, case) for case in self._changed if not case.groups)

    def _by(self, field: str) -> dict[str, list[Labelled]]:
        if field == "group":
            cases = (*self._base, *self._changed)
            return _grouped((f"{name}: {group}", case) for case in cases for name, group in case.groups.items())
        if field == "family":
            return _grouped((self._register.family_of(case.anchor), case) for case in self._base)
        return _grouped((getattr(case, field), case) for case in self._base)


def _grouped(named: Iterable[tuple[object, Labelled]]) -> dict[str, list[Labelled]]:
    groups = defaultdict(list)
    for name, case in named:
        if name not in (None, ""):
            groups[str(name)].append(case)
    return dict(sorted(groups.items()))
