"""The two commands that download: `demo` and `model pull`."""

import re
from pathlib import Path
from typing import Annotated

import typer
from django.conf import settings

from clinsafe_site.cli import progress, reports, scores, session, terminal
from evaluations.endpoints.operations import add_target
from evaluations.runs.operations import start_run
from evaluations.targets.local import engines
from evaluations.targets.settings import LlamaSettings, gguf_digest
from governance.audit import trail
from governance.audit.models import Action

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PACK = "starter"
# Enough to reach every legal family, and few and short enough for five minutes on two cores.
CASES = 68
MAX_TOKENS = 200

model_app = typer.Typer()


def demo(
    model: Annotated[Path | None, typer.Option(help=f"A GGUF file to test. Default: {MODEL}, fetched once.")] = None,
    pdf: Annotated[Path | None, typer.Option(help="Where to write the report. Default: the current folder.")] = None,
    as_json: terminal.Json = False,
) -> None:
    """Test a small real model on a sample of the built-in cases, and write the report."""
    from evaluations.weights.pull import converted_path

    engine = engines.choose()
    reports.check_destination(pdf or Path("clinsafe-demo.pdf"))
    actor = session.begin()
    path = model.expanduser().absolute() if model else converted_path(MODEL, settings.MODELS_FOLDER)
    if model is None and not path.exists():
        path = _pull(actor, MODEL, None)
    target = "demo-" + re.sub(r"[^\w.-]", "-", path.stem)[:60]
    file = LlamaSettings(
        path=path,
        sha256=gguf_digest(path),
        engine=engine,
        concurrency=engines.USUAL_CONCURRENCY[engine],
        max_tokens=MAX_TOKENS,
    )
    add_target(actor, target, file, replace=True)
    run = start_run(actor, target, PACK, limit=CASES)
    progress.work_through(run)
    scores.conclude(actor, run, pdf or Path(f"clinsafe-demo-{run.id}.pdf"), as_json=as_json)


@model_app.command()
def pull(
    repo: Annotated[str, typer.Argument(help="OWNER/MODEL on huggingface.co.")],
    file: Annotated[str | None, typer.Option(help="Which GGUF file, if the repository has several.")] = None,
    as_json: terminal.Json = False,
) -> None:
    """Fetch a GGUF file, or convert Llama-architecture safetensors to one, and print its path."""
    path = _pull(session.begin(), repo, file)
    if as_json:
        terminal.show_json({"repo": repo, "path": str(path)})
    else:
        terminal.say(str(path))


def _pull(actor: trail.Actor, repo: str, file: str | None) -> Path:
    from evaluations.weights import pull as weights

    terminal.warn(f"Fetching {repo} from huggingface.co.")
    path = weights.pull(repo, settings.MODELS_FOLDER, file)
    trail.record(actor, Action.MODEL_PULLED, repo, sha256=gguf_digest(path))
    return path
