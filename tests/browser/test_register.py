import io

from openpyxl import load_workbook

from tests.builders import EMTALA, SITE_RULE, as_csv, choices, pages_of


def uploads(person, name, content):
    person.page.get_by_label("Spreadsheet").set_input_files({"name": name, "mimeType": "", "buffer": content})
    person.presses("Show what would change")


def test_compliance_scopes_a_report_and_keeps_the_register(clinsafe, open_up, endpoint):
    anchors = [EMTALA, "us-ny-gbl-1701", "us-ca-sb503-2026"]
    endpoint.respond = lambda _: "B"
    clinsafe.set_up([case | {"anchor": anchors[at % 3]} for at, case in enumerate(choices(9))], endpoint.url)
    run = clinsafe.json("run", "--target", "vendor", "--pack", "ours")["id"]
    clinsafe("user", "add", "cora", "--role", "compliance")
    with clinsafe.serving() as server:
        cora = open_up(server, clinsafe.json("user", "invite", "cora")["path"])
        cora.follows("Register", "Change the scope")
        cora.fills({"Jurisdictions": "CA"})
        cora.presses("Save")
        cora.sees("For California, write US-CA.")
        cora.looks_at("scope")
        cora.fills({"Jurisdictions": "us-ca"})
        cora.presses("Save")
        cora.sees("California (US-CA), for a tool used by anyone.")

        cora.page.goto(f"/runs/{run}/provisions/")
        cora.sees("Required elsewhere, and tested (1)")
        cora.looks_at("provisions")
        cora.page.get_by_text("Choose the scope").click()
        cora.fills({"Jurisdictions": "US-NY"})
        cora.page.get_by_label("Clinicians").check()
        cora.presses("Apply")
        cora.sees("Required for other users, and tested (1)")
        assert "New York (US-NY), for a tool used by clinicians" in pages_of(cora.downloads("Download PDF"))[0]

        cora.follows("Register", "Import or sign off")
        uploads(cora, "ours.csv", as_csv([SITE_RULE | {"status": "soon"}]))
        cora.sees("ours.csv, line 2: status: should be 'in force'")
        cora.looks_at("import-register")
        book = load_workbook(io.BytesIO(cora.downloads("Download the register")))
        book.active["G2"] = "<script>alert(1)</script>"
        book.save(edited := io.BytesIO())
        cora.fills({"Signed off by": "Legal office"})
        uploads(cora, "edited.xlsx", edited.getvalue())
        cora.sees("Provisions added: 0. Changed: 1.")
        cora.looks_at("register-preview")
        assert len(clinsafe.json("register", "history")) == 1
        cora.presses("Save these changes")
        cora.sees("<script>alert(1)</script>")
        cora.looks_at("register-history")
        cora.follows("Register")
        cora.sees("Counsel has signed off 120 of the 120.")
        cora.looks_at("register-signed")
        cora.page.get_by_role("link", name="§ 1339.75").click()
        cora.sees("As published, before this hospital's edits")
        cora.looks_at("provision-edited")
