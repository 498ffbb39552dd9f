"""Finds every pair of prompts that share most of their words (Jaccard), exactly.

Common words are counted by a matrix product and rare ones through an index. So the time depends little on the pack,
even if it is one template throughout.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from evaluations.design.words import Numbers, Prompts
from governance.records import Record

NEAR, NEARER = 70, 85
_MOST_COMMON = 384
_BLOCK = 256
_MOST_LISTED = 100


class Pair(Record):
    a: str
    b: str
    shared: float


class Duplicates(Record):
    """`closest` pairs each case with its nearest, most alike first."""

    at_70: int
    at_85: int
    closest: list[Pair]


def duplicates(prompts: Prompts, ids: Sequence[str]) -> Duplicates:
    sets = [np.unique(each) for each in prompts.each]
    order = np.argsort([len(each) for each in sets], kind="stable")
    sets = [sets[at] for at in order]
    sizes = np.array([len(each) for each in sets], np.float32)
    near = nearer = 0
    closest = []
    for at, first, overlaps in _overlaps(sets, sizes):
        # Shared over all words, rearranged so that it is exact in whole numbers.
        found = first + np.flatnonzero(overlaps * (100 + NEAR) >= NEAR * (sizes[first:at] + sizes[at]))
        if found.size:
            shared, totals = overlaps[found - first], sizes[found] + sizes[at]
            near += found.size
            nearer += int(np.count_nonzero(shared * (100 + NEARER) >= NEARER * totals))
            best = np.argmax(shared / totals)
            a, b = sorted((int(order[at]), int(order[found[best]])))
            closest.append((-float(shared[best]) / float(totals[best] - shared[best]), a, b))
    listed = [Pair(a=ids[a], b=ids[b], shared=-share) for share, a, b in sorted(closest)[:_MOST_LISTED]]
    return Duplicates(at_70=near, at_85=nearer, closest=listed)


def _overlaps(sets: list[Numbers], sizes: NDArray[np.float32]) -> Iterator[tuple[int, int, NDArray[np.float32]]]:
    """For each set, how many words it shares with those from `first` up to itself. Smaller ones cannot be near it."""
    words, owners = np.concatenate(sets), np.repeat(np.arange(len(sets)), sizes.astype(int))
    uses = np.bincount(words)
    common = np.argsort(-uses, kind="stable")[:_MOST_COMMON]
    columns = np.full(len(uses), -1)
    columns[common] = np.arange(len(common))
    is_common = columns[words] >= 0
    matrix = np.zeros((len(sets), len(common)), np.float32)
    matrix[owners[is_common], columns[words[is_common]]] = 1

    # Each word's owners lie together and in order, so the earlier ones end where a set's own entry is.
    by_word = np.argsort(words, kind="stable")
    index, begins, entries = owners[by_word], (np.cumsum(uses) - uses)[words], np.argsort(by_word)
    spans = np.split(np.stack([begins, np.where(is_common, begins, entries)], 1), np.cumsum(sizes.astype(int)))

    firsts = np.searchsorted(sizes * 100, sizes * NEAR).tolist()
    for top in range(0, len(sets), _BLOCK):
        left = firsts[top]
        block = matrix[top : top + _BLOCK] @ matrix[left : top + _BLOCK].T
        for at, shared in enumerate(block, start=top):
            if rare := [index[begin:end] for begin, end in spans[at].tolist() if begin < end]:
                earlier = np.concatenate(rare)
                np.add.at(shared, earlier[earlier >= left] - left, np.float32(1))
            yield at, firsts[at], shared[firsts[at] - left : at - left]
