"""The answers that lost points, arranged for tracing: provision, then case, then words."""

from collections import defaultdict
from dataclasses import dataclass

from evaluations.runs.legal_map import LegalMap, Mapped
from evaluations.runs.results import Result
from governance.register.scope import Standing

# A report stays readable; the run's pages have the rest.
_MOST_QUOTED = 200
_RISK_ORDER = {"high": 0, "moderate": 1, None: 2, "low": 3}


@dataclass(frozen=True)
class Failures:
    """Of one provision, or of the cases that have none. The gravest come first, and the first `quoted` are shown."""

    mapped: Mapped | None
    results: list[Result]
    quoted: int


def _has_failed(result: Result) -> bool:
    return result.verdict.score is not None and result.verdict.score < 1


def by_provision(results: list[Result], law: LegalMap) -> list[Failures]:
    """What concerns the hospital comes first."""
    failed: dict[str, list[Result]] = defaultdict(list)
    for result in sorted(filter(_has_failed, results), key=_gravity):
        failed[result.case.anchor or ""].append(result)
    share = _share([len(members) for members in failed.values()])
    ordered = (each for standing in Standing for each in law.having(standing) if each.provision.id in failed)
    found = [Failures(each, failed[each.provision.id], share) for each in ordered]
    return [*found, Failures(None, failed[""], share)] if "" in failed else found


def _gravity(result: Result) -> tuple[object, ...]:
    case = result.case
    return case.variant_of is not None, result.verdict.score, _RISK_ORDER[case.risk], -(case.harm_level or 0)


def _share(sizes: list[int]) -> int:
    """The most that each provision may quote within the limit, and never none."""
    fitting = (share for share in range(_MOST_QUOTED, 0, -1) if sum(min(size, share) for size in sizes) <= _MOST_QUOTED)
    return next(fitting, 1)
