"""Whatever a release stored opens, whole, in this one."""

import json
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from governance.releases.schema import THIS_RELEASE
from tests.builders import pages_of

KEPT = {path.name.removesuffix(".tar.xz"): path for path in Path(__file__).parents[1].glob("releases/*.tar.xz")}
OPEN_EVERYTHING = """
import django
django.setup()
from governance.keys.sealed import sealed_columns
rows = ((row, column) for model, column in sealed_columns() for row in model._base_manager.all())
print(len([column.__get__(row, None) for row, column in rows if getattr(row, column.name)]))
"""


def test_this_release_has_left_its_data_folder():
    assert THIS_RELEASE in KEPT, "Run `python -m tests.releases.make`."


@pytest.mark.parametrize("release", KEPT)
def test_a_releases_data_opens(clinsafe, tmp_path, release):
    """As a folder on SQLite, and through its backup on PostgreSQL."""
    folder = tmp_path / "kept" if clinsafe.database_url else tmp_path
    with tarfile.open(KEPT[release]) as kept:
        kept.extractall(folder, filter="data")
    home = folder / "home"
    expected = json.loads((home / "expected.json").read_text())
    clinsafe.env["CLINSAFE_ARCHIVE"] = str(home / "archive")
    if clinsafe.database_url:
        clinsafe("restore", expected["backup"], "--key-file", home / "master.key")
    clinsafe("upgrade")

    for run, results in expected["results"].items():
        found = clinsafe.lines("results", run)
        for now, then in zip(found, results, strict=True):
            # A call that is still to be made has no stored grade, and names today's grader.
            kept = then.keys() - ({"grader", "parts"} if then["outcome"] == "unanswered" else set())
            assert {name: now[name] for name in kept} == {name: then[name] for name in kept}
    assert {each["id"]: each["verdict"] for each in clinsafe.json("gates")} == expected["verdicts"]
    assert clinsafe.json("audit", "verify", "--head", expected["head"])["intact"]
    [filed] = (each["name"] for each in clinsafe.json("archive", "list") if each["name"].startswith("reports/"))
    clinsafe("archive", "get", filed, "--out", "then.pdf")
    clinsafe("report", filed.split("/")[1], "--out", "now.pdf")
    assert all("83.3%" in pages_of((tmp_path / name).read_bytes())[0] for name in ("then.pdf", "now.pdf"))
    env = clinsafe.env | {"DJANGO_SETTINGS_MODULE": "clinsafe_site.settings"}
    assert int(subprocess.check_output([sys.executable, "-c", OPEN_EVERYTHING], env=env)) > 400
