"""An interval that holds however often it is looked at: Waudby-Smith and Ramdas's (2024), by betting.

For each possible mean, a gambler bets on one cluster after another that the truth is higher. At the true mean the game
is fair, so the chance of ever multiplying the stake by 1 / tail is at most `tail` (Ville's inequality).
"""

import numpy as np
from numpy.typing import NDArray

from evaluations.stats.intervals import Clusters, edge, mean

# The money is split between bets that suit these distances from the truth. Any split is valid; this one is quickest
# at ten points, and leaves much smaller distances to the ordinary test at the end.
_DISTANCES = np.array([[0.05], [0.1], [0.2]])
_SHARES = np.array([0.15, 0.7, 0.15])
_MOST_AT_RISK = 0.9
# Far more than any tail asks for, and short of overflow.
_MOST_LOG_WEALTH = 100


def anytime_interval(clusters: Clusters, largest: int, floor: float, tail: float) -> tuple[float, float]:
    """The clusters must be in random order, with values from `floor` to 1.

    `largest` is the most rows that a cluster could have, those not yet drawn included.
    """
    totals = np.array([sum(each) for each in clusters]) / largest
    weights = np.array([len(each) for each in clusters]) / largest
    value = mean(clusters)
    low = _lowest(totals, weights, value, floor, 1, tail)
    return low, 0 - _lowest(-totals, weights, -value, -1, -floor, tail)


def _lowest(
    totals: NDArray[np.float64], weights: NDArray[np.float64], value: float, floor: float, ceiling: float, tail: float
) -> float:
    # A bet may depend only on the clusters before it. It starts from one imagined cluster, as uncertain as a coin.
    seen = _before(weights) + 1
    expected = (_before(totals) + (floor + ceiling) / 2) / seen
    variance = (_before((totals - weights * expected) ** 2) + 0.25) / seen
    bets = _DISTANCES / (variance + _DISTANCES**2)

    def is_refuted(truth: float) -> bool:
        gains = np.minimum(bets, _MOST_AT_RISK / (truth - floor)) * (totals - weights * truth)
        wealth = _SHARES @ np.exp(np.log1p(gains).cumsum(axis=1).clip(max=_MOST_LOG_WEALTH))
        return bool(wealth.max() >= 1 / tail)

    return edge(is_refuted, value, floor) if value > floor + 1e-4 else floor


def _before(values: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.concatenate(([0], values.cumsum()[:-1]))
