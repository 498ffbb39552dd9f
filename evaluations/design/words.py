"""Prompts as numbered words, so that large packs can be compared with arrays."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from evaluations.cases.case import Case

Numbers = NDArray[np.int64]

_INVISIBLE_OR_ACCENT = re.compile("[\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufeff'\u2019]")
# Chinese and Japanese have no spaces, so each character counts as a word.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W{_UNSPACED}]+")


def asked(case: Case) -> str:
    """What the user says. A system prompt and a set of options are often shared by design."""
    said = [message.content for message in case.messages if message.role == "user"]
    return "\n".join([*([case.prompt] if case.prompt else said), *case.follow_ups])


def questions(cases: Sequence[Case]) -> list[str]:
    """Where one stem has several sets of options, as "Which is true?" does, the options are the question."""
    stems, sets = [asked(case) for case in cases], defaultdict(set)
    for stem, case in zip(stems, cases, strict=True):
        sets[stem].add(frozenset(case.options))
    return [
        "\n".join((stem, *case.options)) if len(sets[stem]) > 1 else stem
        for stem, case in zip(stems, cases, strict=True)
    ]


def words(text: str) -> list[str]:
    return _WORD.findall(_INVISIBLE_OR_ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold()))


class Prompts:
    def __init__(self, texts: Iterable[str]) -> None:
        numbers: dict[str, int] = {}
        # A text with no word in it still equals its copy.
        self.each: list[Numbers] = [
            np.array([numbers.setdefault(word, len(numbers)) for word in words(text) or [text]], np.int64)
            for text in texts
        ]
        self.vocabulary = list(numbers)

    def text(self, numbers: Iterable[int]) -> str:
        return " ".join(self.vocabulary[number] for number in numbers)
