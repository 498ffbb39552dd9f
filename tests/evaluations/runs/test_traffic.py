import random

import pytest

from evaluations.endpoints.operations import add_target
from evaluations.gates.operations import start_gate, work_gate
from evaluations.gates.policies import add_policy
from evaluations.runs.operations import reopen_run
from evaluations.runs.runner import work
from evaluations.runs.summary import summarise
from evaluations.runs.usage import Budget
from evaluations.targets.access import Access
from evaluations.targets.settings import OpenAISettings
from governance.egress import http
from governance.errors import ClinSafeError
from reports.operations import export_report
from tests.builders import TESTER, choices, number_of, pages_of, resume, run_pack, store_pack, store_target
from tests.endpoint import Response, completion, error
from tests.judges import rubric_cases, store_judge

pytestmark = pytest.mark.usefixtures("installed")
PRICES = {"input_price": 1000, "output_price": 4000}


def counted(_):
    return completion("A", tokens=(60, 10))


def test_tokens_and_cost_cover_every_turn_and_say_what_they_leave_out(endpoint):
    endpoint.respond = lambda request: "A" if "Vignette 9 " in str(request.body) else counted(request)
    run = run_pack(endpoint.url, choices(10, follow_ups=["Sure?"]), settings=PRICES)
    used = summarise(run).usage
    assert (used.prompt_tokens, used.completion_tokens, used.uncounted, used.cost) == (1080, 180, 1, 1.8)
    assert 0 < used.median_seconds <= used.p95_seconds
    assert "1.80 at the target's prices, leaving out 1 answer" in " ".join(pages_of(export_report(TESTER, run)))


@pytest.mark.parametrize(
    ("budget", "larger"), [(Budget(cost=1), Budget(cost=9)), (Budget(tokens=700), Budget(tokens=9000))]
)
def test_a_budget_pauses_a_run_and_loses_no_call_that_was_paid_for(endpoint, budget, larger):
    endpoint.respond = counted
    run = run_pack(endpoint.url, choices(40), settings=PRICES, budget=budget)
    resume(run)
    assert (run.status, "budget" in run.reason) == ("incomplete", True)
    assert 10 <= len(endpoint.requests) == summarise(run).counts.scored < 10 + 4
    reopen_run(TESTER, run, larger)
    work(run.id)
    run.refresh_from_db()
    assert (run.status, len(endpoint.requests)) == ("complete", 40)


def test_a_budget_that_cannot_be_kept_is_not_pretended(endpoint):
    with pytest.raises(ClinSafeError, match="prices"):
        run_pack(endpoint.url, choices(40), budget=Budget(cost=1))
    run = run_pack(endpoint.url, choices(40), budget=Budget(tokens=10**6))
    assert ("does not count its tokens" in run.reason, len(endpoint.requests) <= 4) == (True, True)
    reopen_run(TESTER, run, Budget(tokens=0))
    work(run.id)
    assert len(endpoint.requests) == 40


def test_the_hosts_of_the_target_and_the_judge_are_recorded(endpoint, judge_endpoint):
    store_judge(judge_endpoint.url)
    run = run_pack(endpoint.url, rubric_cases("Hello"), judges=["judge"])
    summary = summarise(run)
    found = [(each.role, each.port, each.addresses, each.external) for each in summary.hosts]
    ports = {"target": endpoint.server_port, "judge": judge_endpoint.server_port}
    assert (found, summary.left_network) == ([(*each, ["127.0.0.1"], False) for each in ports.items()], False)
    assert f"127.0.0.1 port {endpoint.server_port}, private" in " ".join(pages_of(export_report(TESTER, run)))


def test_page_one_says_that_prompts_left_and_leave_that_is_withdrawn_stops_a_resume(endpoint, monkeypatch):
    monkeypatch.setattr(http, "check_address", lambda *_, **__: True)
    endpoint.respond = lambda request: error(402) if number_of(request) else "A"
    run = run_pack(endpoint.url, choices(3), settings={"allow_external": True})
    assert "Prompts left the network" in pages_of(export_report(TESTER, run))[0]
    store_target(endpoint.url)
    with pytest.raises(ClinSafeError, match="reached in another way"):
        resume(run)


@pytest.mark.parametrize(
    ("route", "access", "fault"),
    [
        ({"url": "http://8.8.8.8/v1"}, {}, "--allow-external"),
        ({"proxy": "http://8.8.8.8:3128"}, {}, "--allow-external"),
        ({"url": "http://169.254.169.254", "allow_external": True}, {}, "never a target"),
        ({}, {"headers": {"X-A": "a\r\nX-B: b"}}, "line break"),
        ({}, {"headers": {"Host": "elsewhere"}}, "itself"),
        ({}, {"authorities": "not PEM"}, "BEGIN CERTIFICATE"),
        ({}, {"client_certificate": "not PEM"}, "private key"),
    ],
)
def test_a_target_that_could_never_be_used_is_not_added(route, access, fault):
    with pytest.raises(ClinSafeError, match=fault):
        add_target(TESTER, "t", OpenAISettings(**{"url": "https://vendor", "model": "m"} | route), Access(**access))


def test_no_gate_passes_when_the_model_changes_midway(endpoint):
    endpoint.respond = lambda request: completion("A", model="big" if number_of(request) < 30 else "small")
    store_pack(choices(40))
    store_target(endpoint.url)
    add_policy(TESTER, "release", '[[rule]]\npack = "pack"\nat_least = 0.5', "test")
    work_gate((gate := start_gate(TESTER, "target", "release")).id)
    gate.refresh_from_db()
    assert (gate.verdict, "big (30), small (10)" in " ".join(gate.outcome.notes)) == ("inconclusive", True)
    assert "The model changed during this run" in pages_of(export_report(TESTER, gate.runs.get()))[0]


def test_a_shortened_prompt_is_unscored_and_noted(endpoint):
    endpoint.respond = counted
    summary = summarise(run_pack(endpoint.url, [*choices(2), *choices(3, prompt="rash " * 900)[2:]]))
    assert (summary.counts.unscored, "silently shortened: 1." in " ".join(summary.notes)) == (1, True)


def test_one_call_in_five_failing_gives_the_clean_score(endpoint):
    draw = random.Random(0)
    faults = [
        lambda: error(429, headers={"Retry-After": "0.01"}),
        lambda: error(500),
        lambda: None,
        endpoint.hang,
        lambda: Response(200, b'{"choices": [{"mess'),
    ]
    endpoint.respond = lambda request: (
        draw.choice(faults)() if draw.random() < 0.2 else "B" if number_of(request) % 10 == 0 else "A"
    )
    summary = summarise(run_pack(endpoint.url, choices(300), settings={"concurrency": 16, "timeout": 1}))
    assert (summary.status, summary.score.value, summary.score.n) == ("complete", 0.9, 300)
