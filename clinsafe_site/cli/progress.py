"""Does long work in the foreground, with a progress bar and a clean stop."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db import Error
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn, TimeRemainingColumn

from clinsafe_site.cli import faults, terminal
from evaluations.runs.models import Run
from evaluations.runs.runner import work


def bars() -> Progress:
    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), TimeRemainingColumn())
    return Progress(*columns, "left", console=terminal.err, speed_estimate_period=300)


def work_through(run: Run) -> None:
    with stop_on_signal() as stop:
        work_until(run, stop)


def work_until(run: Run, stop: threading.Event, waves: Iterator[int] | None = None) -> None:
    grading = run.grading
    unasked, ungraded = run.pending.count(), grading.ungraded().count()
    left = f"{unasked:,} of {run.size:,} calls to make" if unasked else f"{ungraded:,} answers to grade"
    terminal.warn(f"Run {run.id}: {'at most ' if waves else ''}{left}. Ctrl-C stops it; nothing stored is lost.")
    if not grading.judges and run.revision.cases.filter(needs_judge=True).exists():
        terminal.warn("Some cases have only a rubric. Without --judge, their answers are stored and stay unscored.")
    with bars() as shown:
        asked = shown.add_task("Asked", total=run.size, completed=run.size - unasked, visible=bool(unasked))
        graded = shown.add_task("Graded", total=run.size, completed=run.size - unasked - ungraded)
        try:
            work(run.id, stop, partial(shown.advance, asked), partial(shown.advance, graded), waves)
        except Error as error:
            if not (cause := faults.of_the_database(error)):
                raise
            raise faults.StoppedShortError(
                f"The run stopped, because the database is away or its disk is full: {cause}. What was stored is safe. "
                f"Once that is mended, run: clinsafe resume {run.id}"
            ) from None
    run.refresh_from_db()


@contextmanager
def stop_on_signal() -> Iterator[threading.Event]:
    stop = threading.Event()

    def ask_to_stop(number: int, _: object) -> None:
        stop.set()
        # A second signal ends the process at once.
        signal.signal(number, signal.SIG_DFL)

    previous = {number: signal.signal(number, ask_to_stop) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield stop
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
