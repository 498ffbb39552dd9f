"""When a test that may stop early looks."""

from collections.abc import Iterator, Sequence

_SMALLEST_WAVE = 16
_WAVE_GROWTH = 0.06


def waves(sizes: Sequence[int], at_once: int) -> Iterator[int]:
    """How many of these clusters have been asked at each look. Looks grow rarer, as each matters less."""
    asked = looked_at = 0
    for count, size in enumerate(sizes, start=1):
        asked += size
        if count == len(sizes) or asked - looked_at >= max(_SMALLEST_WAVE, at_once, _WAVE_GROWTH * looked_at):
            looked_at = asked
            yield count
