"""The order in which clusters are asked. Any prefix of it is a fair sample of the pack."""

import hashlib
import random
from array import array
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple


class Cluster(NamedTuple):
    number: int
    stratum: str
    base_cases: int


def stratified_order(clusters: Iterable[Cluster], seed: int) -> list[Cluster]:
    """Shuffles each stratum and spreads it evenly along the order, so every prefix keeps the pack's proportions."""
    draw = random.Random(seed)
    strata: dict[str, list[Cluster]] = defaultdict(list)
    for cluster in sorted(clusters, key=lambda cluster: cluster.number):
        strata[cluster.stratum].append(cluster)
    shuffled, places = list[Cluster](), array("d")
    for members in strata.values():
        draw.shuffle(members)
        offset = draw.random()
        shuffled += members
        places.extend((rank + offset) / len(members) for rank in range(len(members)))
    return [shuffled[at] for at in sorted(range(len(shuffled)), key=places.__getitem__)]


def random_order(numbers: Iterable[int], seed: int) -> list[int]:
    """A sequential test needs every order to be as likely. A run's is worked out again later, so this never changes."""
    return sorted(set(numbers), key=lambda number: hashlib.sha256(f"{seed}/{number}".encode()).digest())


def take(order: Iterable[Cluster], limit: int) -> list[Cluster]:
    """Whole clusters, up to `limit` base cases. One that does not fit is passed over for smaller ones."""
    taken = []
    for cluster in order:
        if cluster.base_cases <= limit:
            taken.append(cluster)
            limit -= cluster.base_cases
    return taken
