"""How many cases a test needs."""

import math

from evaluations.stats.intervals import TAIL, z_score

# How alike the scores in one cluster are taken to be, before any are known.
USUAL_CORRELATION = 0.3


def cases_for_margin(margin: float, rate: float = 0.5, design_effect: float = 1) -> int:
    return math.ceil(z_score(TAIL) ** 2 * rate * (1 - rate) / margin**2 * design_effect)


def pairs_for_difference(difference: float, discordance: float, power: float = 0.8, design_effect: float = 1) -> int:
    """Connor's (1987) size, with the correction for continuity that an exact test needs to reach its power."""
    spread = z_score(TAIL) * math.sqrt(discordance) + z_score(1 - power) * math.sqrt(discordance - difference**2)
    return math.ceil(((spread / difference) ** 2 + 2 / difference) * design_effect)


def design_effect(cluster_size: float, correlation: float) -> float:
    return 1 + (cluster_size - 1) * correlation
