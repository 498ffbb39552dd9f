"""The one runner. It takes only a run's id, so a command, a thread or a task queue can call it alike."""

import asyncio
import sys
import threading
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import suppress

from asgiref.sync import async_to_sync, sync_to_async

from evaluations.runs import queue
from evaluations.runs.asking import Asker
from evaluations.runs.marking import Marker
from evaluations.runs.models import INTERRUPTED, Lease
from evaluations.targets.breaker import Halt
from evaluations.targets.settings import Recording
from governance.errors import ClinSafeError

_POLL_SECONDS = 0.1
# How long a stopped run goes on grading what it has stored.
_GRACE_SECONDS = 2
_INTERRUPTED = Halt(INTERRUPTED)

Progress = Callable[[int], None]


def work(
    run_id: str,
    stop: threading.Event | None = None,
    on_stored: Progress | None = None,
    on_graded: Progress | None = None,
    waves: Iterator[int] | None = None,
) -> None:
    """Asks and grades until nothing is left to claim, the target or a judge proves broken, or `stop` is set.

    With `waves`, it makes that many calls at a time, and reads the next number only when those are graded.
    """
    if lease := queue.take_lease(run_id):
        _work(lease, stop or threading.Event(), on_stored, on_graded, waves)


def help_with(run_id: str, is_wanted_elsewhere: Callable[[], bool] | None = None) -> None:
    """Asks and grades calls of a run that another worker has, until there are none or it is wanted elsewhere."""
    if lease := queue.take_lease(run_id, as_helper=True):
        _work(lease, threading.Event(), None, None, None, is_wanted_elsewhere)


def _work(
    lease: Lease,
    stop: threading.Event,
    on_stored: Progress | None,
    on_graded: Progress | None,
    waves: Iterator[int] | None,
    is_wanted_elsewhere: Callable[[], bool] | None = None,
) -> None:
    halt: Halt | None = _INTERRUPTED
    with suppress(queue.LeaseLostError):
        try:
            marker, settings = Marker(lease.run.grading, on_graded), lease.run.settings
            asker = None
            if not isinstance(settings, Recording) and lease.run.pending.exists():
                asker = Asker(lease, settings, stop, marker.hand, on_stored, is_wanted_elsewhere)
            halt = async_to_sync(_ask_and_grade)(lease, stop, asker, marker, waves)
        except ClinSafeError as error:
            halt = Halt(str(error), is_setup=True)
        finally:
            queue.release(lease, halt)


async def _ask_and_grade(
    lease: Lease, stop: threading.Event, asker: Asker | None, marker: Marker, waves: Iterator[int] | None
) -> Halt | None:
    marking = asyncio.create_task(marker.work(to_the_end=not lease.is_helper))

    async def wait_for(task: asyncio.Task[object]) -> None:
        heartbeat = time.monotonic() + queue.HEARTBEAT_SECONDS
        while not (task.done() or marking.done() or stop.is_set()):
            await asyncio.wait([task], timeout=_POLL_SECONDS)
            if time.monotonic() > heartbeat:
                heartbeat = time.monotonic() + queue.HEARTBEAT_SECONDS
                await sync_to_async(queue.keep)(lease)

    async def is_graded() -> bool:
        await wait_for(graded := asyncio.create_task(marker.catch_up()))
        return not graded.cancel()

    async def paced() -> AsyncIterator[int]:
        if waves is None:
            yield sys.maxsize
            return
        await marker.hand_ungraded()
        while await is_graded() and (calls := await sync_to_async(lambda: next(waves, 0))()):
            yield calls

    try:
        # Marking ends early only when a judge is broken, and that should be known now and not after the last call.
        halt = await asker.run(paced(), until=marking) if asker else None
        marker.close()
        await wait_for(marking)
        await asyncio.wait([marking], timeout=_GRACE_SECONDS)
        return (marking.result() if marking.done() else _INTERRUPTED) or halt
    finally:
        marking.cancel()
        with suppress(asyncio.CancelledError):
            await marking
