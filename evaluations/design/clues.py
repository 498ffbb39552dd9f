"""How much of a case's harm level can be guessed without understanding it. Each guess is for a cluster not seen."""

import numpy as np

from evaluations.design.words import Numbers
from governance.records import Record

# With fewer cases of a level, chance alone could look telling.
_FEWEST_OF_A_LEVEL = 10
_BANDS, _FOLDS = 8, 5


class Clue(Record):
    """`accuracy` is balanced over the levels."""

    accuracy: float
    chance: float
    cases: int


def from_length(prompts: list[Numbers], levels: Numbers, clusters: Numbers) -> Clue | None:
    if not prompts:
        return None
    lengths = [len(each) for each in prompts]
    edges = np.quantile(lengths, np.linspace(0, 1, _BANDS + 1)[1:-1])
    # A length that is itself an edge gets a band of its own, for a pack with only a few lengths.
    bands = np.searchsorted(edges, lengths, "left") + np.searchsorted(edges, lengths, "right")
    return clue(_naive_bayes(list(bands[:, None]), levels, clusters), levels)


def guessed_from_words(prompts: list[Numbers], levels: Numbers, clusters: Numbers) -> Numbers | None:
    """The levels that a word filter would give, if it were fitted to the pack."""
    return _naive_bayes([np.unique(each) for each in prompts], levels, clusters) if prompts else None


def clue(guesses: Numbers | None, levels: Numbers) -> Clue | None:
    if guesses is None:
        return None
    recalls = [np.mean(guesses[levels == level] == level) for level in _common(levels)]
    return Clue(accuracy=float(np.mean(recalls)), chance=1 / len(recalls), cases=len(levels))


def _common(levels: Numbers) -> Numbers:
    return np.flatnonzero(np.bincount(levels) >= _FEWEST_OF_A_LEVEL)


def _naive_bayes(features: list[Numbers], levels: Numbers, clusters: Numbers) -> Numbers | None:
    present = _common(levels)
    if len(present) < 2:
        return None
    used, owners = np.concatenate(features), np.repeat(np.arange(len(features)), [len(each) for each in features])
    # Shuffled, since a pack's levels often take turns.
    folds = np.random.default_rng(0).permutation(clusters.max() + 1)[clusters] % _FOLDS
    guesses = np.zeros_like(levels)
    for fold in range(_FOLDS):
        taught = folds[owners] != fold
        counts = np.array(
            [np.bincount(used[taught & (levels[owners] == each)], None, used.max() + 1) for each in present]
        )
        seen = counts.any(0)
        weights = seen * np.log((counts + 1) / (counts.sum(1, keepdims=True) + max(seen.sum(), 1)))
        evidence = np.array([np.bincount(owners, each[used]) for each in weights])
        guesses[folds == fold] = present[evidence.argmax(0)][folds == fold]
    return guesses
