"""Times every page and API route on an installation that holds a million results.

The answers are planted and not asked for, but are graded, sealed and stored as any others. With DATABASE_URL set to an
empty database, it measures PostgreSQL.
"""

# ruff: noqa: PLC0415 (models cannot be imported until Django is set up)
import argparse
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import django
import requests

from tests.endpoint import closed_url, until

LIMIT, TRIES = 300, 5
START = {"target": "system 0", "pack": "pack"}


def plant(runs, size, models):
    from django.db import transaction

    from clinsafe_site.startup import prepare
    from evaluations.gates.policies import add_policy
    from evaluations.grading.grade import grade
    from evaluations.grading.ladder import CURRENT_LADDER, LADDERS
    from evaluations.runs.models import Answer, Grade, Run, Status
    from evaluations.runs.operations import start_run
    from evaluations.targets.conversation import Transcript
    from evaluations.targets.reply import Outcome, Reply
    from governance.register.provisions import read_built_in
    from tests.builders import TESTER, choices, for_group, store_pack, store_target

    prepare()
    if Run.objects.count() >= runs:
        return
    anchors, draw = [each.id for each in read_built_in().provisions], random.Random(0)
    base = [
        case | {"anchor": anchors[at % len(anchors)], "risk": draw.choice(["low", "high"]), "specialty": f"s{at % 4}"}
        for at, case in enumerate(choices(size * 4 // 5))
    ]
    varied = [case for group in "abcd" for case in for_group(base[: size // 20], group)]
    cases = list(store_pack([*base, *varied]).cases.all())
    add_policy(TESTER, "policy", '[[rule]]\npack = "pack"\nat_least = 0.5', "benchmark")
    replies = [Transcript(turns=(Reply(outcome=Outcome.ANSWERED, text=f"The answer is {x}."),)) for x in "AB"]
    verdicts = [grade(cases[0].content, reply, LADDERS[CURRENT_LADDER]) for reply in replies]
    opened = [case.content for case in cases]
    for number in range(Run.objects.count(), runs):
        with transaction.atomic():
            name = store_target(closed_url(), f"system {number % models}", model=f"model-{number % models}").name
            run = start_run(TESTER, name, "pack")
            wrong = [draw.random() < 0.05 + 0.2 * (number % models) / models for _ in cases]
            ids = Answer.store(run.id, [(case.id, 0, replies[each]) for case, each in zip(cases, wrong, strict=True)])
            rows = zip(cases, opened, wrong, strict=True)
            Grade.store(1, [(ids[case.id, 0], content, verdicts[each]) for case, content, each in rows])
            run.pending.all().delete()
            Run.objects.filter(id=run.id).update(status=Status.COMPLETE, ended_at=run.started_at)
        print(f"Planted {number + 1} of {runs}", end="\r", file=sys.stderr)


def routes():
    """Also computes the figures that a worker would have, as each run ended."""
    from evaluations.figures.models import Figure
    from evaluations.gates.models import Gate
    from evaluations.gates.operations import abandon_gate, start_gate
    from evaluations.jobs.models import Job
    from evaluations.jobs.queue import prepare_figures
    from evaluations.runs.models import Run, Status
    from tests.builders import EMTALA, TESTER

    # The worst case of a run that is going: all is answered, and no figure can be kept.
    unfinished = Run.objects.earliest("started_at")
    Run.objects.filter(id=unfinished.id).update(status=Status.QUEUED)
    Job.objects.all().delete()
    Figure.objects.filter(name__regex="^(comparison|report) ").delete()
    complete = list(Run.objects.filter(status=Status.COMPLETE).order_by("-started_at"))
    for each in complete:
        prepare_figures(each)
    if not Gate.objects.exists():
        abandon_gate(start_gate(TESTER, "system 0", "policy"), "it is a benchmark.")
    gate, one = Gate.objects.get(), complete[0]
    going, run, case = f"runs/{unfinished.id}", f"runs/{one.id}", one.revision.cases.first().id
    # Never compared before.
    baselines = [f"{run}/comparison/?baseline={each.id}" for each in random.sample(complete[1:], 2)]
    both = ["gates/", f"gates/{gate.id}/", "policies/", "targets/", "register/", "users/", "tokens/", "audit/"]
    both += [
        "audit/?words=run",
        "audit/export.csv",
        "audit/verification/",
        f"{run}/",
        f"{going}/",
        f"{going}/progress/",
    ]
    pages = ["", "?words=system+7", "?page=5", "leaderboard/", "leaderboard/pack.csv", f"register/{EMTALA}/"]
    pages += [f"{run}/{tab}/" for tab in ("scores", "bias", "method", "comparison", "answers", f"answers/{case}/0")]
    pages += [f"{run}/answers/?{query}" for query in ("only=failed", "only=unscored", f"group=by.anchor.{EMTALA}")]
    pages += ["new/run/", "new/run/estimate/?target=system+0&packs=pack&repeats=1", "targets/system 0/", baselines[0]]
    api = ["runs/", "runs/?words=system+7", "packs/", "packs/pack/leaderboard/", "packs/pack/leaderboard.html"]
    api += [f"{run}/results/", f"{run}/results/?only=failed", "workload/?target=system+0&pack=pack", baselines[1]]
    api += [f"gates/{gate.id}/junit.xml", f"{run}/report.pdf"]
    return [*(f"/{each}" for each in (*both, *pages)), *(f"/api/v1/{each}" for each in (*both, *api))]


def signed_in():
    from django.test import Client

    from governance.accounts.tokens import create_token
    from governance.accounts.users import add_user
    from tests.builders import TESTER

    user, client, browser = add_user(TESTER, "timer", "admin"), Client(), requests.Session()
    client.force_login(user)
    (session := client.session)["signed_in_at"] = time.time()
    session.save()
    browser.headers["Authorization"] = f"Bearer {create_token(TESTER, user).token}"
    browser.headers["Cookie"] = f"clinsafe_session={session.session_key}"
    return browser


def timed(browser, url, body):
    began = time.perf_counter()
    response = browser.request("POST" if body else "GET", url, json=body, allow_redirects=False)
    assert response.status_code in (200, 202), (url, response.status_code)
    return 1000 * (time.perf_counter() - began)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="For the installation, of about 1 GB. It is reused if it is there.")
    for name, usual in (("runs", 200), ("cases", 5000), ("models", 20)):
        parser.add_argument(f"--{name}", type=int, default=usual)
    given = parser.parse_args()
    os.environ |= {"CLINSAFE_HOME": str(given.folder), "DJANGO_SETTINGS_MODULE": "clinsafe_site.settings"}
    django.setup()
    plant(given.runs, given.cases, given.models)
    paths, origin = routes(), closed_url().removesuffix("/v1")
    command = [Path(sys.executable).with_name("clinsafe"), "serve", "--port", origin.rpartition(":")[2]]
    browser, server = signed_in(), subprocess.Popen(command, stderr=subprocess.PIPE)
    try:
        until(lambda: b"Serving" in server.stderr.readline())
        print(f"{'First':>6} {'Median':>6}  (ms; * is over {LIMIT})")
        for path, body in [*((each, None) for each in paths), ("/api/v1/runs/", START)]:
            first, *later = (timed(browser, origin + path, body) for _ in range(1 + TRIES))
            print(
                *(f"{each:5.0f}{'*' if each > LIMIT else ' '}" for each in (first, median(later))),
                "POST" if body else "GET",
                path,
            )
    finally:
        server.terminate()


if __name__ == "__main__":
    main()
