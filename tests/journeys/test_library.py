"""The built-in packs, a site's own provisions and a hospital's scope, from the command line."""

import json

from tests.builders import EMTALA, SITE_RULE, as_csv, choices, pages_of


def test_pack_check_passes_ours_and_fails_a_template(clinsafe):
    packs = [pack["name"] for pack in clinsafe.json("pack", "list")]
    assert {name: clinsafe.json("pack", "check", name)["faults"] for name in packs} == {name: [] for name in packs}
    assert "Always refusing" in clinsafe("pack", "check", "starter").stdout

    (clinsafe.folder / "ours.jsonl").write_text("\n".join(map(json.dumps, choices(3, anchor="site-1"))))
    found = clinsafe("pack", "check", "ours.jsonl", status=1).stdout
    assert "Fault: Near-duplicates: 3 pairs" in found
    assert "Fault: The provision 'site-1' is not in the register" in found


def test_a_site_adds_a_provision_and_scopes_a_report(clinsafe, endpoint):
    (clinsafe.folder / "ours.csv").write_bytes(as_csv([SITE_RULE]))
    assert "Nothing was stored." in clinsafe("register", "import", "ours.csv", "--dry-run").stdout
    imported = clinsafe.json("register", "import", "ours.csv", "--counsel", "Legal office", "--as-of", "2026-01-02")
    assert (imported["stored"], imported["changes"]["signed"]) == (True, ["site-1"])
    assert "Signed off by Legal office" in clinsafe("register", "history").stdout
    clinsafe("register", "export", "all.xlsx")
    assert clinsafe.json("register", "import", "all.xlsx")["stored"] is False

    endpoint.respond = lambda _: "B"
    clinsafe.set_up([*choices(1, anchor="site-1"), *choices(2, anchor=EMTALA)[1:]], endpoint.url)
    clinsafe("scope", "set", "--jurisdiction", "US-CA")
    assert "more than 6 months old" in clinsafe("run", "--target", "vendor", "--pack", "ours").stdout
    run = clinsafe.json("runs")[0]["id"]
    clinsafe("report", run, "--out", "texas.pdf", "--jurisdiction", "US-TX", "--users", "staff")
    assert "Emergency care: required elsewhere" in " ".join(pages_of((clinsafe.folder / "texas.pdf").read_bytes()))
    assert clinsafe.json("scope", "show") == {"jurisdictions": ["US-CA"], "users": []}

    clinsafe.env["CLINSAFE_TOKEN"] = clinsafe.token("pipeline")
    with clinsafe.serving() as server:
        mapped = clinsafe.api(server, "GET", f"runs/{run}/provisions/?users=patients").json()
        assert clinsafe.api(server, "GET", f"runs/{run}/report.pdf?jurisdictions=CA").status_code == 400
    failed = {each["provision"]["id"]: each["standing"] for each in mapped["provisions"] if each["cases"]["failed"]}
    assert failed == {EMTALA: "applies", "site-1": "required for other users"}
