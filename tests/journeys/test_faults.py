"""Whatever stops a run, `resume` finishes it with the clean score, and asks little again."""

import random
import resource
import time

import psycopg
import pytest

from tests.builders import choices, number_of
from tests.endpoint import until

RUN = ("run", "--target", "vendor", "--pack", "ours")
CASES, CONCURRENCY, LATENCY = 900, 8, 0.04
A_SECOND = CONCURRENCY / LATENCY


@pytest.fixture
def site(clinsafe, endpoint):
    endpoint.respond = lambda request: time.sleep(LATENCY) or ("B" if number_of(request) % 10 == 0 else "A")
    clinsafe.set_up(choices(CASES), endpoint.url, "--concurrency", str(CONCURRENCY))
    return clinsafe


def finishes(site, endpoint, stops):
    summary = site.json("resume", site.json("runs")[0]["id"])
    assert (summary["status"], summary["score"]["value"], summary["score"]["n"]) == ("complete", 0.9, CASES)
    assert len(endpoint.requests) - CASES <= stops * A_SECOND


def test_kills_at_random_moments(site, endpoint):
    command = RUN
    for calls in sorted(random.Random(0).sample(range(1, CASES - 200), 3)):
        process = site.start(*command)
        until(lambda: len(endpoint.requests) >= calls)  # noqa: B023
        process.kill()
        process.communicate()
        command = ("resume", site.json("runs")[0]["id"])
    finishes(site, endpoint, 3)


def test_a_database_that_fills_its_disk_or_restarts(site, endpoint):
    process = site.start(*RUN)
    until(lambda: len(endpoint.requests) > 100)
    if site.database_url:
        with psycopg.connect(site.database_url) as database:
            others = "datname = current_database() AND pid <> pg_backend_pid()"
            database.execute(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {others}")
    else:
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (4096, 4096))
    _, said = process.communicate()
    assert (process.returncode, "clinsafe resume" in said) == (3, True), said
    finishes(site, endpoint, 1)
