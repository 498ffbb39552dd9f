import shutil

import pytest
from django.db import connection

from evaluations.cases import library
from evaluations.packs import operations
from evaluations.packs.models import Pack, Revision, StoredCase
from governance.audit.models import AuditEvent
from governance.crypto.envelope import DamagedValueError
from governance.errors import ClinSafeError
from governance.files.rows import FileError
from tests.builders import TESTER, choices, store_pack

pytestmark = pytest.mark.usefixtures("installed")


def test_an_export_keeps_every_field_and_is_audited():
    cases = [
        *choices(1, ward={"floor": 3}, content="ours", cluster="c"),
        *choices(1, id="q000/b", variant_of="q000", groups={"race": "Black"}),
    ]
    store_pack(cases)
    assert [
        case.model_dump(mode="json", exclude_unset=True) for case in operations.export_pack(TESTER, "pack")
    ] == cases
    assert list(AuditEvent.objects.filter(subject="pack").values_list("actor", "action")) == [
        ("tester", "pack.imported"),
        ("tester", "pack.exported"),
    ]


def test_a_correction_is_a_revision_and_other_cases_are_an_edition():
    first = store_pack(choices(2))
    assert store_pack(choices(2)[::-1]) == first
    corrected, grown = store_pack(choices(2, answer="B")), store_pack(choices(3))
    assert (corrected.edition, corrected.number) == (first.edition, 2)
    assert (grown.edition.name, grown.number) == (f"{first.edition}.2", 1)
    assert {case.content.answer for case in first.cases.all()} == {"A"}
    assert operations.current_revision("pack") == grown


def test_the_same_content_may_have_two_names():
    assert store_pack(choices(2), "one").digest == store_pack(choices(2), "two").digest


def test_one_bad_case_stores_nothing():
    with pytest.raises(FileError, match="row 3"):
        store_pack([*choices(2), {"prompt": "ungradable"}])
    assert (Pack.objects.count(), StoredCase.objects.count()) == (0, 0)


def test_ciphertext_moved_to_another_row_does_not_open():
    first, second = store_pack(choices(2)).cases.all()
    with connection.cursor() as cursor:
        cursor.execute("UPDATE evaluations_storedcase SET sealed_content = %s", [first.sealed_content])
    second.refresh_from_db()
    with pytest.raises(DamagedValueError):
        _ = second.content


def test_an_upgrade_adds_to_the_built_in_packs_and_leaves_a_sites_own(tmp_path, monkeypatch):
    for name in ("clinical", "duties"):
        shutil.copytree(library.FOLDER / name, tmp_path / name)
    monkeypatch.setattr(library, "FOLDER", tmp_path)
    own = store_pack(choices(1), "duties")
    operations.install_built_in()
    operations.install_built_in()
    (tmp_path / "clinical" / "more.yaml").write_text("- {prompt: New case, answer: 1}")
    operations.install_built_in()
    old, new = Revision.objects.filter(edition__pack__name="clinical").order_by("id")
    assert (new.size, old.cases.count()) == (old.size + 1, old.size)
    assert operations.current_revision("duties") == own
    with pytest.raises(ClinSafeError, match="built-in"):
        store_pack(choices(1), "clinical")
