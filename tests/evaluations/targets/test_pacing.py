"""On a clock that moves only when every task is asleep, so that nothing here depends on the machine's speed."""

import asyncio
import random
import selectors
from itertools import pairwise
from types import SimpleNamespace

import pytest

from evaluations.targets import pacing, retry
from evaluations.targets.reply import Fault, Outcome, Reply, failure

ANSWER = Reply(outcome=Outcome.ANSWERED, text="A")


class Clock(selectors.DefaultSelector):
    now = 0.0

    def select(self, timeout=None):
        self.now += timeout
        return []


@pytest.fixture
def simulate(monkeypatch):
    """Gives the final replies, and when each try began."""
    clock = Clock()
    monkeypatch.setattr(pacing, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(retry, "FIRST_WAIT", 0.2)

    def run(server, calls, concurrency, rate=None):
        began, replies, left = [], [], iter(range(calls))

        async def timed(*_):
            began.append(clock.now)
            return await server()

        async def work():
            ask = retry.Retries(pacing.Pace(timed, concurrency, rate).ask, concurrency).ask

            async def asker():
                for _ in left:
                    replies.append(await ask([], 0))

            await asyncio.gather(*(asker() for _ in range(concurrency)))

        loop = asyncio.SelectorEventLoop(clock)
        loop.time = lambda: clock.now
        loop.run_until_complete(work())
        loop.close()
        return replies, began

    return run


def busy(seconds=None):
    return failure(Fault.PASSING, "429", seconds).model_copy(update={"throttled": True})


@pytest.mark.parametrize("capacity", [1, 8, 40])
def test_concurrency_settles_at_what_the_server_takes(simulate, capacity):
    room = asyncio.Semaphore(capacity)

    async def server():
        await asyncio.sleep(0.001)
        if room.locked():
            return busy()
        async with room:
            return await asyncio.sleep(1, ANSWER)

    replies, began = simulate(server, 2000, 64)
    assert (replies.count(ANSWER), len(began) < 2000 * 1.15, began[-1] < 2000 / capacity * 1.1) == (2000, True, True)


def test_concurrency_comes_back_once_the_server_has_room(simulate):
    given = iter([busy()] * 15)
    _, began = simulate(lambda: asyncio.sleep(1, next(given, ANSWER)), 1000, 16)
    assert sum(began[-100] - 1 < each <= began[-100] for each in began) == 16


def test_every_call_waits_out_a_retry_after(simulate):
    given = iter([busy(30)])
    _, began = simulate(lambda: asyncio.sleep(1, next(given, ANSWER)), 20, 4)
    assert [each for each in began if 1 < each < 31] == []


def test_the_rate_limit_counts_retries_too(simulate):
    given = iter([failure(Fault.PASSING, "500")] * 5)
    _, began = simulate(lambda: asyncio.sleep(0.1, next(given, ANSWER)), 20, 8, rate=30)
    assert [later - earlier for earlier, later in pairwise(began)] == pytest.approx([2] * 24)


def test_with_one_call_in_five_failing_none_of_10000_is_lost(simulate):
    draw = random.Random(0)
    faults = [(0, busy()), (0, failure(Fault.PASSING, "500")), (120, failure(Fault.TIMEOUT, "hung"))]
    replies, _ = simulate(lambda: asyncio.sleep(*draw.choice(faults * 2 + [(1, ANSWER)] * 24)), 10_000, 16)
    assert replies.count(ANSWER) == 10_000


def test_a_target_that_goes_down_is_not_tried_as_long_as_a_flaky_one(simulate):
    given = iter([ANSWER])
    _, began = simulate(lambda: asyncio.sleep(1, next(given, failure(Fault.TIMEOUT, "hung"))), 21, 1)
    assert len(began) == 1 + 6 + 4 + 18 * 2
