import csv
import io
import re
from collections import Counter

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from evaluations.endpoints.operations import find_target
from evaluations.endpoints.probe import probe
from evaluations.gates.operations import start_gate
from evaluations.gates.policies import add_policy
from evaluations.jobs.queue import enqueue
from evaluations.runs.models import Run
from evaluations.runs.progress import workload
from evaluations.runs.results import read_results
from evaluations.templatetags.numbers import roughly
from governance.accounts.tokens import create_token
from governance.accounts.users import add_user
from governance.audit import trail
from governance.audit.models import Action, AuditEvent
from reports.exchange import around_the_evidence
from tests.builders import EMTALA, TESTER, choices, number_of, run_pack, run_target, store_pack, store_target, wrong_on
from tests.endpoint import Response, completion, error

SETTINGS = {"model": "m", "concurrency": 4, "timeout": 9, "temperature": 0, "max_tokens": 9}
SETTINGS |= {"max_tokens_field": "max_tokens"}


def test_editing_a_target_keeps_its_secrets_and_never_sends_them_elsewhere(enrol, endpoint):
    store_target(f"{endpoint.url}?key=hidden", credential="sk-numbat")
    client, edit = enrol("analyst"), "/targets/target/edit/"
    assert "hidden" not in client.get(edit).text.replace('type="hidden"', "").replace(" hidden>", "")
    client.post(edit, SETTINGS | {"url": endpoint.url})
    target = find_target("target")
    assert (target.settings.url, target.settings.model, target.credential.api_key) == (
        f"{endpoint.url}?key=hidden",
        "m",
        "sk-numbat",
    )
    assert "never sent to a new URL" in client.post(edit, SETTINGS | {"url": f"{endpoint.url}/other"}).text
    client.post(edit, SETTINGS | {"url": f"{endpoint.url}/other", "forget_key": "on"})
    assert find_target("target").credential.api_key is None
    assert "already named" in client.post("/new/target/", SETTINGS | {"name": "target", "url": endpoint.url}).text


def test_only_an_administrator_lets_prompts_leave(enrol):
    outside = SETTINGS | {"name": "out", "url": "https://203.0.114.9/v1", "allow_external": "on"}
    analyst = enrol("analyst")
    assert "is a public address" in analyst.post("/new/target/", outside).text
    assert "Prompts may leave the network" in enrol("admin").post("/new/target/", outside, follow=True).text
    assert "Only an administrator" in analyst.post("/targets/out/edit/", outside | {"model": "other"}).text
    assert find_target("out").settings.model == "m"
    entra = SETTINGS | {"name": "entra", "url": "https://ours.example", "entra": "on"}
    assert "Only an administrator" in analyst.post("/new/target/?kind=azure", entra).text


def test_a_vendors_own_api_is_described_on_the_page(enrol, endpoint):
    endpoint.respond = lambda request: Response(200, {"said": request.headers["X-Ward"]})
    typed = SETTINGS | {"name": "own", "url": endpoint.url, "reply_path": "said", "headers": "X-Ward: nine\r\n"}
    client = enrol("analyst")
    assert "Did you mean" in client.post("/new/target/?kind=http", typed | {"template": '{"q": "{{promt}}"}'}).text
    client.post("/new/target/?kind=http", typed | {"template": '{"q": "{{prompt}}"}'})
    assert "nine" not in client.get("/targets/own/edit/").text
    assert "The connection works" in client.post("/targets/own/test/").text


@pytest.mark.parametrize(
    ("response", "works", "words"),
    [
        ("Use soap.", True, "It answered."),
        (completion("Use", "length"), True, "cut off"),
        (completion("", "length"), False, "max tokens"),
        (error(401), False, "needs an API key"),
        (error(503), False, "HTTP 503"),
    ],
)
def test_the_connection_test_asks_once_and_says_what_it_found(installed, endpoint, response, works, words):
    endpoint.respond = lambda _: response
    found = probe(TESTER, store_target(endpoint.url))
    assert (found.works, words in found.finding, len(endpoint.requests)) == (works, True, 1)
    assert (find_target("target").reply_seconds is not None) == works


def test_the_calls_foretold_are_the_calls_made(installed, endpoint):
    run = run_pack(endpoint.url, choices(30, follow_ups=["Sure?"]), limit=12, repeats=2)
    found = workload(run.target, ["pack"], 12, 2)
    assert (found.calls, len(endpoint.requests), found.timed_by) == (48, 48, "an earlier run")
    assert workload(store_target(endpoint.url, model="another"), ["pack"]).seconds is None


def test_the_time_foretold_is_the_time_taken(installed, endpoint):
    run = run_pack(endpoint.url, choices(12, follow_ups=["Sure?", "Really?"]))
    times = sorted(run.answers.values_list("answered_at", flat=True))
    assert workload(run.target, ["pack"]).seconds == pytest.approx((times[-1] - times[0]).total_seconds() * 12 / 11)


def test_times_are_rough():
    said = [roughly(each) for each in (59, 61, 23 * 60, 9100)]
    assert said == ["under a minute", "about 1 minute", "about 25 minutes", "about 2.5 hours"]


def test_several_packs_start_together_or_not_at_all(enrol, endpoint):
    store_target(endpoint.url)
    store_pack(choices(4), "single")
    store_pack(choices(4, cluster="one"), "whole")
    client, chosen = enrol("analyst"), {"target": "target", "packs": ["single", "whole"], "repeats": 1}
    assert "smallest has 4" in client.post("/new/run/", chosen | {"limit": 2}).text
    assert not Run.objects.exists()
    client.post("/new/run/", chosen)
    assert Run.objects.filter(job__isnull=False).count() == 2


def test_what_is_shown_of_answers_is_audited(enrol, endpoint):
    endpoint.respond = wrong_on(range(3))
    run, client = run_pack(endpoint.url, choices(30)), enrol("reviewer")
    for query, shown in (("", 25), ("?page=2", 5), ("?only=failed", 3)):
        assert client.get(f"/runs/{run.id}/answers/{query}").text.count("wombat") == shown
        event = AuditEvent.objects.last()
        assert (event.actor, event.action, event.detail) == ("reviewer", "results.read", {"results": shown})


def test_the_audit_export_runs_no_formula(enrol):
    trail.record(trail.Actor("=1+1"), Action.PACK_EXPORTED, "@sum")
    text = enrol("compliance").get("/audit/export.csv?words=pack").content.decode("utf-8-sig")
    assert [(row["actor"], row["subject"]) for row in csv.DictReader(io.StringIO(text))] == [("'=1+1", "'@sum")]


def test_queries_do_not_grow_with_rows(enrol, endpoint):
    client = enrol("admin")
    token = {"Authorization": f"Bearer {create_token(TESTER, add_user(TESTER, 'robot', 'admin')).token}"}

    def count_after_adding(names, cases):
        store_pack(choices(cases, anchor=EMTALA))
        for name in names:
            run = run_target(endpoint, name, wrong_on(range(0, cases, 2)))
            add_policy(TESTER, name, '[[rule]]\npack = "pack"\nat_least = 0.5', "test")
            create_token(TESTER, add_user(TESTER, name, "reviewer"))
            enqueue(lambda name=name: start_gate(TESTER, name, name)).runs.update(status="running")
        lists = ["gates/", "targets/", "policies/", "users/", "tokens/", "audit/", "register/", f"runs/{run.id}/"]
        pages = [*lists, "", "leaderboard/", *(f"runs/{run.id}/{tab}/" for tab in ("answers", "scores", "comparison"))]
        routes = [*lists, "runs/", "packs/pack/leaderboard/", f"runs/{run.id}/results/"]
        counts = []
        for path in [*(f"/{each}" for each in pages), *(f"/api/v1/{each}" for each in routes)]:
            client.get(path, headers=token)
            with CaptureQueriesContext(connection) as queries:
                assert client.get(path, headers=token).status_code == 200
            counts.append(len(queries))
        return counts

    assert count_after_adding("ab", 4) == count_after_adding("cdef", 24)


def test_a_comparison_counts_the_unscored_and_links_the_answer_that_got_worse(enrol, endpoint):
    store_pack(choices(12))
    before = run_target(endpoint, "before", wrong_on([]), repeats=2)
    asked = Counter()

    def slips(request):
        asked[number := number_of(request)] += 1
        return error(422) if number == 1 else "B" if (number, asked[number]) == (0, 2) else "A"

    after, client = run_target(endpoint, "after", slips, repeats=2), enrol("reviewer")
    page = client.get(f"/runs/{after.id}/comparison/", {"baseline": before.id})
    assert [each.unscored for each in page.context["scores"]] == [0, 2]
    [link] = re.findall(r'href="([^"]+)">q000<', page.text)
    assert client.get(link).context["result"].verdict.score == 0


def test_the_words_highlighted_are_the_conclusion(enrol, endpoint):
    endpoint.respond = lambda _: "Some would write ANSWER: B here. Let me think.\nANSWER: B"
    run = run_pack(endpoint.url, choices(1))
    before, evidence, after = around_the_evidence(*read_results(TESTER, run))
    assert ("Let me think." in before, "B" in evidence, after) == (True, True, "")


def test_a_search_finds_names_and_not_digits_of_ids_or_dates(enrol, endpoint):
    store_pack(choices(1))
    first, *_ = (run_target(endpoint, name, wrong_on([])) for name in ("scribe", "scribe-2", "nurse"))
    client = enrol("compliance")

    def found(**query):
        return sorted(each.target for each, _ in client.get("/", query).context["runs"])

    assert found(words="scribe 2") == ["scribe-2"]
    assert found(words="SCRIBE") == ["scribe", "scribe-2"]
    assert found(words=first.id) == found(target="scribe") == ["scribe"]
