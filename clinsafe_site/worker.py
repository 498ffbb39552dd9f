"""The process that works one job off. It starts afresh, so nothing here may import a model before Django is set up."""

import logging
import multiprocessing
import os
import signal
import sys
import threading

import django


def perform(job_id: int) -> None:
    # Ctrl-C reaches the whole group. The server decides what becomes of its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    django.setup()
    from clinsafe_site.connections import guard_this_process  # noqa: PLC0415
    from evaluations.jobs import queue  # noqa: PLC0415

    guard_this_process()

    try:
        queue.perform(job_id)
    except Exception:
        logging.getLogger(__name__).exception("Job %d has a fault.", job_id)
        sys.exit(1)


def _end_with_the_server() -> None:
    """Nobody would renew its hold, and the next server would ask the same calls beside it."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)
