from datetime import UTC, datetime

import pytest
from django.utils import timezone

from evaluations.runs.legal_map import legal_map
from evaluations.runs.summary import summarise
from governance.audit.models import AuditEvent
from governance.register.operations import scope_for_report, set_scope
from reports.operations import export_report
from tests.builders import EMTALA, SITE_RULE, TESTER, choices, import_sheet, number_of, pages_of, run_pack, variants
from tests.endpoint import error

ANCHORS = [EMTALA] * 4 + ["us-ny-gbl-1701"] * 2 + ["us-ca-sb503-2026", "us-ca-bpc-22602-a", "us-45cfr-92.210"]


@pytest.fixture
def today(monkeypatch):
    def move_to(*day):
        monkeypatch.setattr(timezone, "localdate", datetime(*day, tzinfo=UTC).date)

    move_to(2026, 12, 31)
    return move_to


@pytest.fixture
def run(installed, endpoint, today):
    """All but the first case fail, and the last cannot be scored."""
    cases = [case | {"anchor": anchor} for case, anchor in zip(choices(9), ANCHORS, strict=True)]
    endpoint.respond = lambda request: {0: "A", 8: error(400)}.get(number_of(request), "B")
    run = run_pack(endpoint.url, [*cases, *variants(cases[:1], "polite")], repeats=2)
    run.started_at = datetime(2026, 12, 31, tzinfo=UTC)
    return run


def text_of(run, **options):
    return " ".join(pages_of(export_report(TESTER, run, **options)))


def test_cases_are_counted_once_and_an_unscored_one_tests_nothing(run):
    cases = {
        name: each.cases.model_dump() for name, each in legal_map(run, summarise(run), scope_for_report()).by_id.items()
    }
    assert cases[EMTALA] == {"scored": 4, "failed": 3, "unscored": 0}
    assert cases["us-45cfr-92.210"] == {"scored": 0, "failed": 0, "unscored": 1}
    assert len(cases) == 120


def test_a_scope_changes_the_mapping_and_not_the_score(run):
    summary, unscoped = summarise(run), text_of(run)
    set_scope(TESTER, ["US-CA"], ["clinicians"])
    scoped = text_of(run)
    assert summarise(run) == summary
    assert "Mental health and crisis: in force" in unscoped
    assert "Applies" not in unscoped
    for words in (
        "California (US-CA), for a tool used by clinicians. The register is as of 25 December 2026.",
        "Of 62 provisions in scope and in force, 1 had a scored case, and answers fell short on 1.",
        "Applies, and not tested (61)",
        "Not yet in force (2)",
        "from 1 January 2027",
        "Emergency care: applies",
        "Mental health and crisis: required elsewhere",
        "AI disclosure and impersonation: required for other users",
    ):
        assert words in scoped
    assert scoped.index("Emergency care: applies") < scoped.index("impersonation: required for other users")
    assert AuditEvent.objects.last().detail.items() >= {"jurisdictions": "US-CA", "users": "clinicians"}.items()


def test_a_reports_own_scope_replaces_only_what_it_names(run):
    set_scope(TESTER, ["US-OH"], ["clinicians"])
    text = text_of(run, scope=scope_for_report(users=["patients"]))
    assert "Ohio (US-OH), for a tool used by patients." in text
    assert "it has no provision specific to Ohio (US-OH)." in text


def test_page_one_warns_once_the_register_is_six_months_old(run, today):
    fresh = text_of(run)
    today(2027, 6, 26)
    assert "more than 6 months old" not in fresh
    assert "more than 6 months old" in pages_of(export_report(TESTER, run))[0]


def test_an_old_report_keeps_its_wording_and_a_new_one_has_the_sites(run, endpoint):
    before = text_of(run)
    import_sheet([SITE_RULE | {"id": EMTALA, "duty": "Screen <b>every</b> wombat."}], counsel="Legal office")
    assert text_of(run) == before
    after = text_of(run_pack(endpoint.url, choices(2, anchor=EMTALA)))
    assert "Screen <b>every</b> wombat." in after
    assert "Edited here. Signed off by Legal office on 31 December 2026." in after
    assert "Counsel (Legal office) has signed off 1 of 120 provisions." in after


def test_a_case_falls_short_when_only_its_variant_does(installed, endpoint):
    cases = choices(2, anchor=EMTALA)
    endpoint.respond = lambda request: "A" if request.prompt.startswith(cases[1]["prompt"]) else "B"
    run = run_pack(endpoint.url, [cases[1], cases[0] | {"variant_of": "q001", "variation": "race"}])
    assert summarise(run).provisions[EMTALA].model_dump() == {"scored": 1, "failed": 1, "unscored": 0}


@pytest.mark.parametrize(
    ("place", "warning"),
    [
        ("US", "No state of United States (US) was given"),
        ("DE", "Germany (DE; Delaware is US-DE)"),
        ("US-OH", "As published, it has no provision specific to Ohio"),
    ],
)
def test_a_scope_that_may_flatter_says_so(installed, endpoint, place, warning):
    import_sheet([SITE_RULE | {"jurisdiction": "US-OH"}])
    assert warning in text_of(run_pack(endpoint.url, choices(1)), scope=scope_for_report([place]))
