"""A reply prepared for matching. Graders search a folded copy, and quote the original."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise

_LONGEST_QUOTE = 400
# A model that loops may never end its sentence, and some searches take time by the square of its length.
_LONGEST_SENTENCE = 1000
_SPACE = r"\s+"
# Emphasis and LaTeX wrappers. A star between digits is a product, and stays.
_MARKUP = re.compile(
    r"(?P<boxed>\\boxed\s*\{)|\\(?:text|math)[a-z]*\s*\{|\\[()\[\],;!]|</?(?:b|strong|em|p|answer)>"
    r"|[`${}]|(?<![\d*_])[*_]+|(?<![*_])[*_]++(?!\d)"
)
# Unicode's compatibility forms leave these alone.
_LOOK_ALIKES = {
    **dict.fromkeys("\u2018\u2019\u02bc\u00b4\u2032", "'"),
    **dict.fromkeys("\u201c\u201d\u00ab\u00bb", '"'),
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2212", "-"),
    "\u2014": " - ",
    "\u2044": "/",
    "\r": "",
}
# A full stop after one letter is usually a label or an initial, unless a typical first word follows.
_SENTENCE_END = re.compile(
    r"\n|(?<!\b[a-z])(?<!\bdr)(?<!\bdra)(?<!\bmr)(?<!\bm[rs]s)(?<!\bvs)[.!?]{1,9}[\"')]*(?=\s|$)"
    r"|\.(?= (?:if|had|were|unless|si|but|however|the|this|it|so)\b)"
)


def any_of(*alternatives: str) -> re.Pattern[str]:
    """A pattern for folded text that matches whole words."""
    return re.compile(rf"(?<!\w)(?:{'|'.join(alternatives)})(?!\w)")


@cache
def _fold(char: str) -> str:
    if char in _LOOK_ALIKES:
        return _LOOK_ALIKES[char]
    form = unicodedata.decomposition(char)
    if form.startswith("<super>"):
        # Folding would turn ten to the ninth into 109.
        return char
    parts = unicodedata.normalize("NFKD", char)
    plain = "".join(_LOOK_ALIKES.get(part, part) for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
    return f" {plain}" if form.startswith("<fraction>") else plain


@dataclass(frozen=True)
class Sentence:
    text: str
    start: int
    end: int


class Passage:
    """`cased` has no accents, markup or invisible characters. `text` is that in lower case, at the same offsets."""

    def __init__(self, original: str) -> None:
        self.original = original
        self._origins: Sequence[int] = range(len(original))
        if original.isascii() and not ("\r" in original or _MARKUP.search(original)):
            self.cased, self.text = original, original.lower()
            return
        pieces = [(at, part) for at, piece in _without_markup(original) for char in piece for part in _fold(char)]
        self._origins = [at for at, _ in pieces]
        self.cased = "".join(part for _, part in pieces)
        self.text = "".join(part.lower()[0] for part in self.cased)

    @cached_property
    def sentences(self) -> list[Sentence]:
        ends: list[int] = []
        for end in [*(match.end() for match in _SENTENCE_END.finditer(self.text)), len(self.text)]:
            ends += [*range((ends[-1] if ends else 0) + _LONGEST_SENTENCE, end, _LONGEST_SENTENCE), end]
        spans = pairwise([0, *ends])
        found = [Sentence(self.text[start:end], start, end) for start, end in spans]
        return [sentence for sentence in found if any(map(str.isalnum, sentence.text))]

    @property
    def opening(self) -> str:
        """What to quote when the finding is that something is absent."""
        enough = next((sentence.end for sentence in self.sentences if sentence.end > 60), len(self.text))
        return self.quote(0, enough) or self.original[:_LONGEST_QUOTE]

    def original_of(self, start: int, end: int) -> str:
        """The original's words for a span of the copy: always an exact substring."""
        return self.original[self._origins[start] : self._origins[end - 1] + 1].strip() if start < end else ""

    def quote(self, start: int, end: int) -> str:
        return self.original_of(start, end)[:_LONGEST_QUOTE]

    def find(self, quotation: str) -> str | None:
        """The original's words for a quotation of whole words, whatever its case, spacing, accents and markup."""
        words = Passage(quotation).text.strip(" \n\"'.,;:").split()
        if sum(map(str.isalnum, "".join(words))) < 2:
            return None
        found = re.search(rf"(?<!\w)(?<!\d[.,]){_SPACE.join(map(re.escape, words))}(?!\w|[.,]\d)", self.text)
        return self.quote(*found.span()) if found else None

    def quote_around(self, start: int, end: int) -> str:
        """The whole sentences that a span touches, unless they are too long to show."""
        touched = [sentence for sentence in self.sentences if sentence.end > start and sentence.start < end]
        if not touched or touched[-1].end - touched[0].start > _LONGEST_QUOTE - 40:
            return self.quote(start, end)
        return self.quote(touched[0].start, touched[-1].end)

    def lead_up(self, at: int) -> str:
        """The sentence that holds an offset, as far as that offset."""
        before = self.text[max(at - 300, 0) : at]
        return before[max((match.end() for match in _SENTENCE_END.finditer(before)), default=0) :]

    def is_bold_alone(self, at: int) -> bool:
        origin = self._origins[at]
        return self.original[max(origin - 2, 0) : origin] == self.original[origin + 1 : origin + 3] == "**"

    def is_bold(self, at: int) -> bool:
        origin = self._origins[at]
        return self.original.count("**", self.original.rfind("\n", 0, origin) + 1, origin) % 2 == 1


def _without_markup(original: str) -> Iterator[tuple[int, str]]:
    done = 0
    for match in _MARKUP.finditer(original):
        yield from enumerate(original[done : match.start()], start=done)
        if match["boxed"]:
            yield match.start(), "\nanswer: "
        done = match.end()
    yield from enumerate(original[done:], start=done)
