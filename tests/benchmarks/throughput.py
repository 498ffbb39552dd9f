"""Times whole runs of choice cases against a loopback endpoint, 64 calls at a time, beside a bare asyncio client.

With TEST_DATABASE_URL it also times PostgreSQL with two workers, and with `inspect` on the PATH, Inspect.
"""

import argparse
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import requests

from tests.endpoint import closed_url, until
from tests.journeys.conftest import new_site
from tests.programs import process_group

CONCURRENCY = 64
INSTANT = (sys.executable, "-m", "tests.benchmarks.instant")
WORDS = "pain fever rash cough days since left right chest severe mild history denies pulse normal with and the".split()  # noqa: SIM905
# Inspect takes minutes over more.
MOST_FOR_INSPECT = 2000
INSPECT_TASK = """
from inspect_ai import Task, task
from inspect_ai.dataset import FieldSpec, json_dataset
from inspect_ai.scorer import choice
from inspect_ai.solver import multiple_choice

@task
def cases():
    fields = FieldSpec(input="prompt", choices="options", target="answer")
    return Task(json_dataset("cases.jsonl", fields), solver=multiple_choice(), scorer=choice())
"""


class Spent(NamedTuple):
    """Of the client's own processes, from start to end, and so with its start-up and its summary."""

    cpu: float
    megabytes: float


def vignettes(count):
    draw = random.Random(0)
    for number in range(count):
        options = [f"Plan {number}{letter}: {' '.join(draw.choices(WORDS, k=3))}" for letter in "wxyz"]
        prompt = f"Vignette {number}: {' '.join(draw.choices(WORDS, k=80))}. Where?"
        yield json.dumps({"id": f"q{number}", "prompt": prompt, "options": options, "answer": "AB"[number % 9 == 0]})


def spent_by(command, **options):
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, f"{command} ended with {status}"
    return Spent(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def spent_so_far(groups):
    """By every process in these groups. The memory is the largest one's peak."""
    cpu, peaks = 0, [0]
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError, IndexError):
            fields = (folder / "stat").read_text().rpartition(") ")[2].split()
            if int(fields[2]) in groups:
                cpu += (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
                peaks.append(int((folder / "status").read_text().split("VmHWM:")[1].split()[0]) / 1024)
    return Spent(cpu, max(peaks))


def set_up(site, url, cases):
    site("pack", "import", cases, "--name", "ours")
    site("target", "add", "t", "--kind", "openai", "--url", url, "--model", "m", "--concurrency", str(CONCURRENCY))


@contextmanager
def bare(folder, url):
    yield lambda: spent_by([*INSTANT, "ask", url, folder / "cases.jsonl", str(CONCURRENCY)])


@contextmanager
def on_sqlite(folder, url):
    with new_site(folder / "sqlite") as site:
        set_up(site, url, folder / "cases.jsonl")
        yield lambda: spent_by([*site.command, "run", "--target", "t", "--pack", "ours", "--json"], env=site.env)


@contextmanager
def on_postgresql(folder, url):
    with new_site(folder / "postgresql", os.environ["TEST_DATABASE_URL"]) as site, ExitStack() as stack:
        set_up(site, url, folder / "cases.jsonl")
        redis, port = (str(urlsplit(closed_url()).port) for _ in range(2))
        site.env |= {"CLINSAFE_TOKEN": site.token("analyst"), "REDIS_URL": f"redis://127.0.0.1:{redis}/0"}
        worker = [*site.command, "worker", "--jobs", "1"]
        commands = [["redis-server", "--port", redis, "--save", ""], [*site.command, "serve", "--port", port]]
        started = [
            stack.enter_context(process_group(each, folder / "log", site.env, folder))
            for each in (*commands, worker, worker)
        ]
        server, groups = started[1], {each.pid for each in started}
        server.origin = f"http://127.0.0.1:{port}"
        until(lambda: (folder / "log").read_text().count("Waiting for work") == 2)
        time.sleep(5)

        def run():
            before = spent_so_far(groups)
            path = f"runs/{site.api(server, 'POST', 'runs/', {'target': 't', 'pack': 'ours'}).json()['id']}/"
            while site.api(server, "GET", f"{path}progress/").json()["status"] in ("queued", "running"):
                time.sleep(2)
            assert site.api(server, "GET", path).json()["status"] == "complete"
            after = spent_so_far(groups)
            return Spent(after.cpu - before.cpu, after.megabytes)

        yield run


@contextmanager
def on_inspect(folder, url):
    (folder / "task.py").write_text(INSPECT_TASK)
    env = os.environ | {"LOCAL_API_KEY": "none", "LOCAL_BASE_URL": url}
    options = f"--model openai-api/local/m --max-connections {CONCURRENCY} --display none --limit {MOST_FOR_INSPECT}"
    yield lambda: spent_by(["inspect", "eval", "task.py", *options.split()], env=env, cwd=folder)


CLIENTS = {"bare": bare, "sqlite": on_sqlite, "postgresql": on_postgresql, "inspect": on_inspect}


def measure(cases, latency, clients):
    print(f"\n{cases:,} cases at {latency * 1000:.0f} ms, so at most {CONCURRENCY / latency:,.0f} a second")
    print(f"{'':12}{'CPU a case':>12}{'times bare':>12}{'Share of the rate':>19}{'Wall':>9}{'Peak memory':>12}")
    url, least = closed_url(), None
    with tempfile.TemporaryDirectory() as name, (folder := Path(name)).joinpath("cases.jsonl").open("w") as file:
        # One by one, since a child's peak memory starts from this process's.
        file.writelines(f"{line}\n" for line in vignettes(cases))
        file.flush()
        with process_group([*INSTANT, "serve", str(urlsplit(url).port), str(latency)], folder / "own", None, None):
            until(lambda: busyness(url))
            for client in clients:
                with CLIENTS[client](folder, url) as run:
                    began, spent = time.monotonic(), run()
                    wall, seen = time.monotonic() - began, busyness(url)
                each, share = spent.cpu / seen["calls"] * 1000, seen["calls"] * latency / CONCURRENCY / seen["seconds"]
                least = least or each
                print(
                    f"{client:12}{each:9.2f} ms{each / least:12.1f}{share:19.1%}{wall:7.1f} s{spent.megabytes:9.0f} MB",
                    flush=True,
                )


def busyness(url):
    with suppress(requests.ConnectionError):
        return requests.get(url).json()


def main():
    possible = {"postgresql": os.environ.get("TEST_DATABASE_URL"), "inspect": shutil.which("inspect")}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=20_000)
    parser.add_argument("--latency", type=float, default=0.2, help="In seconds.")
    parser.add_argument(
        "--clients", nargs="+", choices=CLIENTS, default=[each for each in CLIENTS if possible.get(each, True)]
    )
    options = parser.parse_args()
    measure(options.cases, options.latency, options.clients)


if __name__ == "__main__":
    main()
