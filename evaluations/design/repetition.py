"""The openings and phrases that run through a pack."""

from collections import Counter

import numpy as np

from evaluations.design.words import Numbers, Prompts
from governance.records import Record

OPENING, PHRASE = 3, 5
_MOST_LISTED = 5
_MIX = np.uint64(0x9E3779B97F4A7C15)


class Repeat(Record):
    """`share` is of the pack's clusters, since a subject may well repeat itself."""

    text: str
    clusters: int
    share: float


def openings(prompts: Prompts, clusters: Numbers) -> list[Repeat]:
    uses = {(prompts.text(each[:OPENING]), own) for each, own in zip(prompts.each, clusters.tolist(), strict=True)}
    counts, total = Counter(text for text, _ in sorted(uses)), len(np.unique(clusters))
    return [
        Repeat(text=text, clusters=count, share=count / total)
        for text, count in counts.most_common(_MOST_LISTED)
        if count > 1
    ]


def phrases(prompts: Prompts, clusters: Numbers) -> list[Repeat]:
    lengths, words = np.array([len(each) for each in prompts.each]), np.concatenate(prompts.each)
    starts = np.flatnonzero(np.arange(len(words)) + PHRASE <= np.repeat(np.cumsum(lengths), lengths))
    hashes = np.zeros(len(starts), np.uint64)
    for offset in range(PHRASE):
        hashes = hashes * _MIX + words[starts + offset].astype(np.uint64)
    owners = np.repeat(clusters, lengths)[starts]
    order = np.lexsort((owners, hashes))
    hashes, owners, starts = hashes[order], owners[order], starts[order]
    is_new = np.ones(len(hashes), bool)
    is_new[1:] = (hashes[1:] != hashes[:-1]) | (owners[1:] != owners[:-1])
    _, firsts, counts = np.unique(hashes[is_new], return_index=True, return_counts=True)
    starts, total = starts[is_new][firsts], len(np.unique(clusters))
    found: dict[int, Repeat] = {}
    for at in np.lexsort((starts, -counts)):
        if counts[at] < 2 or len(found) == _MOST_LISTED:
            break
        # One long phrase would otherwise fill the list with its own pieces.
        if all(abs(starts[at] - other) >= PHRASE for other in found):
            text = prompts.text(words[starts[at] : starts[at] + PHRASE])
            found[starts[at]] = Repeat(text=text, clusters=int(counts[at]), share=counts[at] / total)
    return list(found.values())
