import json
import sys

from governance.crypto import keyfile
from tests.builders import choices
from tests.endpoint import completion, error

KEY = "sk-test-4f9a1c77e2b0"
RUN = ("run", "--target", "vendor", "--pack", "ours")
ADD = ("target", "add", "new", "--kind", "openai", "--model", "m", "--url")


def test_a_wrong_api_key_fails_the_run_and_is_never_shown(clinsafe, endpoint):
    endpoint.respond = lambda _: error(401, f"Incorrect API key provided: {KEY}")
    clinsafe.env["VENDOR_KEY"] = KEY
    clinsafe.set_up(choices(50), endpoint.url, "--api-key-env", "VENDOR_KEY")
    shown = clinsafe(*RUN, "--json", status=2)
    summary = json.loads(shown.stdout)
    assert (summary["status"], summary["score"]) == ("failed", None)
    assert "does not accept the API key" in shown.stderr
    assert KEY not in shown.stdout + shown.stderr + clinsafe("target", "list", "--json").stdout


def test_a_run_with_nothing_scored_exits_3(clinsafe, endpoint):
    endpoint.respond = lambda _: completion("")
    clinsafe.set_up(choices(2), endpoint.url)
    summary = clinsafe.json(*RUN, status=3)
    assert (summary["status"], summary["score"]) == ("complete", None)


def test_a_wrong_or_missing_master_key_changes_nothing(clinsafe, endpoint):
    clinsafe.set_up(choices(2), endpoint.url)
    path = clinsafe.home / "master.key"
    right = path.rename(clinsafe.folder / "right.key")
    for cause in ("is missing", "is not the master key"):
        before = clinsafe.stored()
        assert cause in clinsafe(*RUN, status=2).stderr
        assert clinsafe.stored() == before
        path.unlink(missing_ok=True)
        keyfile.FileKey().save(path)
    right.replace(path)
    assert clinsafe.json(*RUN)["score"]["value"] == 1


def test_each_mistake_exits_2_with_its_cause_before_any_call(clinsafe, endpoint):
    clinsafe.set_up(choices(2), endpoint.url)
    (clinsafe.folder / "bad.jsonl").write_text('{"prompt": "x", "harm_level": 0}\n{"prompt": "y"}\n')
    mistakes = {
        ("pack", "import", "bad.jsonl", "--name", "bad"): "bad.jsonl, line 2",
        ("pack", "export", "bad"): "no pack named 'bad'",
        ("pack", "import", "absent.jsonl", "--name", "x"): "absent.jsonl: No such file",
        ("pack", "import", "cases.jsonl", "--name", "../x"): "cannot name a pack",
        ("run", "--target", "vendr", "--pack", "ours"): "Did you mean 'vendor'",
        (*RUN, "--pdf", "nowhere/report.pdf"): "does not exist",
        (*RUN, "--pdf", "home/master.key"): "does not end in .pdf",
        ("show", "[bold]"): "no run '[bold]'",
        (*ADD, "localhost:8000"): "--url: should look like",
        (*ADD, endpoint.url, "--concurrency", "0"): "--concurrency: should be greater",
        (*ADD, endpoint.url, "--api-key-env", KEY): "variable named by --api-key-env is not set",
        ("target", "add", "vendor", *ADD[3:], endpoint.url): "--replace",
        ("target", "add", "new", "--kind", "llama", "--path", "cases.jsonl"): "not a GGUF",
    }
    for arguments, cause in mistakes.items():
        assert cause in clinsafe.json(*arguments, status=2)["error"]
    assert endpoint.requests == []


def test_without_the_local_extra_endpoints_work_and_llama_says_how_to_add_it(clinsafe, endpoint):
    hide = "import sys; sys.modules['llama_cpp'] = None; from clinsafe_site.cli import main; main()"
    clinsafe.command = [sys.executable, "-c", hide]
    clinsafe.set_up(choices(1), endpoint.url)
    assert clinsafe.json(*RUN)["status"] == "complete"
    assert (
        "make install-local" in clinsafe("target", "add", "m", "--kind", "llama", "--path", "m.gguf", status=2).stderr
    )
