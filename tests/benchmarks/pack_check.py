"""Times `pack check`'s work on large made-up packs: python -m tests.benchmarks.pack_check [CASES]"""

import random
import sys
import time
from itertools import accumulate

from evaluations.cases.pack import assemble
from evaluations.design.check import check
from evaluations.grading.ladder import CURRENT_LADDER, LADDERS
from governance.files.rows import Row
from governance.register.provisions import read_built_in

WORDS = ["".join(random.Random(number).choices("abcdefghilmnoprstu", k=6)) for number in range(20_000)]
AS_IN_PROSE = list(accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))
KINDS = {
    "words as frequent as in prose": lambda draw: draw.choices(WORDS, cum_weights=AS_IN_PROSE, k=draw.randint(20, 140)),
    "2,000 words, all as frequent": lambda draw: draw.choices(WORDS[:2000], k=60),
    "one template throughout": lambda draw: [*WORDS[:56], *draw.choices(WORDS, k=4)],
}


def main(size=25_000):
    for kind, write in KINDS.items():
        draw = random.Random(0)
        fields = ({"id": f"c{at}", "prompt": " ".join(write(draw)), "harm_level": at % 4} for at in range(size))
        cases = assemble((Row("", each) for each in fields), None)
        began = time.perf_counter()
        found = check(kind, cases, read_built_in(), LADDERS[CURRENT_LADDER])
        print(f"{size:,} cases, {kind}: {time.perf_counter() - began:.1f} s, {found.duplicates.at_70:,} pairs")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
