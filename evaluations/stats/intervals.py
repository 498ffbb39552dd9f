"""A mean score with its interval: Wilson's, on the effective sample size."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import groupby
from operator import itemgetter
from statistics import NormalDist
from typing import Self

from governance.records import Record

# The chance that the truth lies beyond one end of a 95% interval.
TAIL = 0.025
# Under this many clusters a rate is too rough to rank or decide by.
FEW_CLUSTERS = 10
IMPRECISE_BEYOND = 0.1
WEAK_BELOW = 0.8
# In clusters that differ from the rest. A few clusters can hide how alike their rows are, and so start out as copies.
_CAUTION = 1

Clusters = Sequence[Sequence[float]]


class Mark(StrEnum):
    WEAK = "weak"
    IMPRECISE = "imprecise"
    THIN = "few clusters"


class Estimate(Record):
    value: float
    low: float
    high: float
    n: int
    clusters: int

    @property
    def is_thin(self) -> bool:
        return self.clusters < FEW_CLUSTERS

    @property
    def marks(self) -> list[Mark]:
        """For a subgroup's score. However wide its interval, a score is weak if all of that is low."""
        found = {
            Mark.WEAK: self.high < WEAK_BELOW,
            Mark.IMPRECISE: self.high - self.low > 2 * IMPRECISE_BEYOND,
            Mark.THIN: self.is_thin,
        }
        return [mark for mark, applies in found.items() if applies]

    @property
    def excludes_zero(self) -> bool:
        return self.low > 0 or self.high < 0


@dataclass(frozen=True)
class Mean:
    """Of scores from 0 to 1. `size` is how many independent pass-or-fail cases would be as informative."""

    value: float
    size: float

    @classmethod
    def of(cls, clusters: Clusters) -> Self:
        value = mean(clusters)
        return cls(value, effective_size(clusters, value * (1 - value)))

    def interval(self, tail: float = TAIL) -> tuple[float, float]:
        return wilson(self.value, self.size, tail)


def wilson(value: float, size: float, tail: float = TAIL) -> tuple[float, float]:
    z = z_score(tail)
    pull = z * z / size
    centre = (value + pull / 2) / (1 + pull)
    reach = z * math.sqrt(value * (1 - value) / size + pull / (4 * size)) / (1 + pull)
    # Exact at the ends, where rounding would otherwise leave the value just outside its own interval.
    return (centre - reach if value > 0 else 0.0, centre + reach if value < 1 else 1.0)


def standard_error(clusters: Clusters) -> float:
    """Of the mean over all rows, allowing any correlation inside a cluster. Needs two clusters or more."""
    value, count = mean(clusters), len(clusters)
    spread = math.fsum((math.fsum(scores) - value * len(scores)) ** 2 for scores in clusters)
    return math.sqrt(spread * count / (count - 1)) / sum(map(len, clusters))


def effective_size(clusters: Clusters, variance: float) -> float:
    """How many independent rows with this variance would give the same standard error."""
    if len(clusters) == 1:
        return 1
    rows = sum(map(len, clusters))
    # The size if every cluster's rows were copies of one another (Kish): no data can be worth less.
    fewest = rows**2 / sum(len(scores) ** 2 for scores in clusters)
    gain = (fewest * variance + _CAUTION) / ((fewest * standard_error(clusters)) ** 2 + _CAUTION)
    # However steady part marks are, a case that loses everything may not have been drawn yet.
    return min(fewest * max(gain, 1), rows)


def mean(clusters: Clusters) -> float:
    return math.fsum(map(math.fsum, clusters)) / sum(map(len, clusters))


def clustered(rows: Iterable[tuple[Hashable, float]]) -> Clusters:
    """In the order in which each cluster first appears."""
    grouped: dict[Hashable, list[float]] = defaultdict(list)
    for cluster, value in rows:
        grouped[cluster].append(value)
    return list(grouped.values())


def in_stretches(rows: Iterable[tuple[Hashable, float]]) -> Clusters:
    """The same in little memory, where each cluster's rows are together. Clusters that score alike share one copy."""
    shared = cache(lambda values: values)
    return [shared(tuple(map(itemgetter(1), stretch))) for _, stretch in groupby(rows, itemgetter(0))]


def z_score(tail: float) -> float:
    return -NormalDist().inv_cdf(tail)


def edge(is_beyond: Callable[[float], bool], within: float, beyond: float) -> float:
    """Bisects to where a test begins to hold, or returns `beyond` if it never does."""
    for _ in range(40):
        middle = (within + beyond) / 2
        within, beyond = (within, middle) if is_beyond(middle) else (middle, beyond)
    return beyond
