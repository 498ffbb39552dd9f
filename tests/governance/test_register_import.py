import io
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from governance.audit.models import AuditEvent
from governance.errors import ClinSafeError
from governance.files import workbook
from governance.register import operations, provisions, sheet, wording
from governance.register.merging import Layers
from governance.register.models import RegisterVersion
from governance.register.operations import Update, current_register
from tests.builders import EMTALA, SITE_RULE, TESTER, as_workbook, import_sheet

OTHER = "us-42usc-1395dd-c"
NEWER = {"newer": True, "as_of": date(2026, 12, 26)}
BUILT_IN = provisions.read_built_in()


@pytest.fixture
def upgrade(installed, tmp_path, monkeypatch):
    """Installs a release whose register has other words for EMTALA's."""

    def install(as_of="2026-12-27", **fields):
        changed = [each.model_copy(update=fields) if each.id == EMTALA else each for each in BUILT_IN.provisions]
        register = provisions.Register(format=1, version=f"v{as_of}", as_of=as_of, provisions=changed)
        (path := tmp_path / "provisions.yaml").write_text(register.model_dump_json())
        monkeypatch.setattr(provisions, "BUILT_IN", path)
        operations.install_built_in()
        return operations.changes_in(RegisterVersion.objects.latest())

    return install


def stored(anchor=EMTALA):
    return current_register().by_id[anchor]


def test_an_export_imports_as_no_change(installed):
    found = operations.import_register(TESTER, sheet.write(current_register()), "r.xlsx", Update())
    assert (found.stored, found.changes.is_empty, found.ignored_columns) == (False, True, [])
    assert RegisterVersion.objects.count() == 1


def test_a_site_adds_and_edits_and_is_shown_what_changed(installed):
    added = import_sheet([SITE_RULE | {"owner": "Legal"}])
    [edit] = import_sheet([{"id": EMTALA, "binds": "Our two hospitals."}]).changes.provisions
    assert (added.changes.provisions[0].added, added.ignored_columns) == (True, ["owner"])
    assert [(each.field, each.before, each.after) for each in edit.fields] == [
        ("binds", BUILT_IN.by_id[EMTALA].binds, "Our two hospitals.")
    ]
    assert (stored().origin, stored().duty) == ("edited here", BUILT_IN.by_id[EMTALA].duty)
    assert (stored("site-1").origin, stored("site-1").users) == ("added here", ("clinicians", "staff"))
    assert (current_register().version, current_register().as_of) == (f"{BUILT_IN.version}+site.2", BUILT_IN.as_of)


def test_a_dry_run_stores_nothing(installed):
    found = import_sheet([SITE_RULE | {"family": "Emergency Care"}], dry_run=True)
    assert (found.stored, found.changes.new_families, RegisterVersion.objects.count()) == (False, ["Emergency Care"], 1)


def test_a_newer_register_keeps_the_sites_edits_and_what_it_leaves_out(installed):
    import_sheet([SITE_RULE])
    import_sheet([{"id": EMTALA, "binds": "Ours."}])
    found = import_sheet([{"anchor_id": EMTALA, "binds": "Theirs.", "status": "repealed: by a later act"}], **NEWER)
    assert (stored().binds, stored().status, stored().note) == ("Ours.", "repealed", "by a later act")
    assert [(each.before, each.after) for each in found.changes.provisions[0].fields if each.kept] == [
        ("Ours.", "Theirs.")
    ]
    assert (len(found.left_out), len(current_register().provisions)) == (119, 121)
    assert "The as-of date moves from 25 December 2026 to 26 December 2026." in wording.imported(found)


def test_an_upgrade_keeps_edits_and_additions_and_lapses_only_the_sign_off_that_it_outdates(upgrade):
    import_sheet([SITE_RULE], counsel="Legal office")
    import_sheet([{"id": each, "binds": "Ours."} for each in (EMTALA, OTHER)], counsel="Legal office")
    changes = upgrade(duty="A new duty.", binds="Theirs.")
    assert (stored().duty, stored().binds, stored().signed_off) == ("A new duty.", "Ours.", None)
    assert [stored(each).signed_off.counsel for each in (OTHER, "site-1")] == ["Legal office"] * 2
    assert [(each.id, each.sign_off_lapsed) for each in changes.provisions] == [(EMTALA, True)]


def test_an_upgrade_does_not_undo_a_later_import(upgrade):
    import_sheet([{"id": EMTALA, "duty": "The latest."}], newer=True, as_of=date(2026, 12, 30))
    upgrade(duty="Older.", note="News that the import lacked.")
    upgrade("2026-12-28", duty="Still older.", note="More news.")
    assert (stored().duty, stored().note, current_register().as_of) == ("The latest.", "More news.", date(2026, 12, 30))


def test_an_edit_outlives_coming_back_in_a_newer_register(upgrade):
    import_sheet([{"id": EMTALA, "binds": "Ours."}])
    import_sheet([{"id": EMTALA, "binds": "Ours."}], **NEWER)
    upgrade(binds="Theirs.")
    assert stored().binds == "Ours."


def test_a_sheet_that_was_out_during_an_upgrade_neither_undoes_it_nor_signs_it(upgrade):
    exported = sheet.write(current_register())
    upgrade(duty="A new duty.")
    found = operations.import_register(TESTER, exported, "r.xlsx", Update(counsel="Legal office"))
    assert (stored().duty, found.unsigned, len(found.changes.signed)) == ("A new duty.", [EMTALA], 119)
    assert (found.passed_over, found.overwritten) == ([f"{EMTALA} (duty)"], [])


def test_a_sheet_says_when_it_replaces_a_later_edit(installed):
    import_sheet([{"id": EMTALA, "binds": "Later."}])
    found = import_sheet([{"id": EMTALA, "binds": "Counsel's.", "register_version": BUILT_IN.version}])
    assert (stored().binds, found.overwritten) == ("Counsel's.", [f"{EMTALA} (binds)"])


def test_rows_that_a_filter_hides_are_not_signed_off(installed):
    book = load_workbook(io.BytesIO(sheet.write(current_register())))
    book.active.row_dimensions[5].hidden = True
    book.save(file := io.BytesIO())
    with pytest.raises(ClinSafeError, match="hidden rows"):
        operations.import_register(TESTER, file.getvalue(), "r.xlsx", Update(counsel="Legal office"))


def test_a_sign_off_is_audited(installed):
    import_sheet([{"id": EMTALA, "users": ""}], counsel="Legal office", signed_on=date(2026, 12, 28))
    event = AuditEvent.objects.get(action="register.signed_off")
    assert (event.actor, event.detail) == ("tester", {"counsel": "Legal office", "on": "2026-12-28", "count": 1})


def test_every_fault_is_listed_by_row_and_nothing_is_stored(installed):
    changes = [
        {},
        {"id": "SITE-1"},
        {"id": "a/b", "duty": ""},
        {"id": "c", "effective": "1/2/2027", "jurisdiction": "US-XX"},
        {"id": "d", "status": "current", "users": "nurses"},
        {"id": "e", "effective": "2027-01-02", "ends": "2027-01-01"},
        {"id": EMTALA.upper()},
    ]
    with pytest.raises(ClinSafeError) as refused:
        import_sheet([SITE_RULE | {"effective": "", "ends": ""} | each for each in changes])
    assert [line.split(": ")[:2] for line in str(refused.value).splitlines()[1:-1]] == [
        [f"register.csv, line {line}", field]
        for line, fields in {4: "id duty", 5: "jurisdiction effective", 6: "users status", 7: "ends", 8: "id"}.items()
        for field in (each.replace("users", "users item 1") for each in fields.split())
    ]
    assert "line 3: the id 'SITE-1' is already used at register.csv, line 2" in str(refused.value)
    assert RegisterVersion.objects.count() == 1


@pytest.mark.parametrize(
    ("row", "update", "message"),
    [
        ({"efective": "2027-01-01"}, {}, "Did you mean 'effective'"),
        ({}, {"newer": True}, "needs the date"),
        ({}, {"newer": True, "as_of": date(2020, 1, 1)}, "no newer"),
        ({}, {"as_of": date(2999, 1, 1)}, "in the future"),
        ({}, {"signed_on": date(2026, 12, 1)}, "counsel's name"),
        ({}, {"counsel": " "}, "counsel's name"),
        ({}, {"replacing": "another"}, "changed since that preview"),
    ],
)
def test_a_doubtful_import_is_refused(installed, row, update, message):
    with pytest.raises(ClinSafeError, match=message):
        import_sheet([SITE_RULE | row], **update)


@pytest.mark.parametrize(
    "data",
    [
        f"sep=;\nOur changes, 2026\n\nID;Effective;Binds\n{EMTALA};2026/3/4;O\u00adurs.".encode("utf-16"),
        as_workbook(
            [["Read me"], ["id means the key"]],
            [["Ours"], ["Anchor ID", "Effective", "Binds"], [EMTALA, date(2026, 3, 4), "Ours."]],
        ),
    ],
    ids=["csv", "xlsx"],
)
def test_titles_and_notes_are_passed_over(data):
    assert sheet.read(data, "f", BUILT_IN).entries == {EMTALA: {"binds": "Ours.", "effective": date(2026, 3, 4)}}


@pytest.mark.parametrize(
    ("data", "fault"), [(b"a,b\n1,2", "heading `id`"), (b"duty,binds,note\n1,2,3", "id: is missing")]
)
def test_a_sheet_without_ids_is_a_fault(data, fault):
    with pytest.raises(ClinSafeError, match=fault):
        sheet.read(data, "f", BUILT_IN)


def test_a_formula_stays_text_in_the_export(installed):
    import_sheet([SITE_RULE | {"duty": "=1+1"}])
    assert "=1+1" in workbook.read(sheet.write(current_register()))["Register"][-1][1]


@given(st.lists(st.tuples(st.booleans(), st.sampled_from(["duty", "binds"]), st.sampled_from("abc")), max_size=8))
def test_an_edit_stands_until_the_site_takes_it_back(steps):
    first = BUILT_IN.by_id[EMTALA]
    register = provisions.Register(format=1, version="1", as_of=BUILT_IN.as_of, provisions=[first])
    layers = Layers(register, register)
    for is_ours, field, text in steps:
        edits, entries = layers.edits(EMTALA), {EMTALA: {field: text}}
        layers = layers.with_site_entries(entries, None) if is_ours else layers.with_published(entries, "2", date.max)
        assert getattr(layers.current.by_id[EMTALA], field) == (text if is_ours else edits.get(field, text))
        assert is_ours or layers.edits(EMTALA) == edits
