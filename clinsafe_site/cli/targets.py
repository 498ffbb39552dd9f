import os
import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer
from pydantic import ValidationError

from clinsafe_site.cli import session, terminal
from evaluations.endpoints import operations
from evaluations.endpoints.models import Target
from evaluations.endpoints.probe import probe
from evaluations.targets import llama
from evaluations.targets.settings import LlamaSettings, OpenAISettings, TargetSettings, gguf_digest
from governance.errors import ClinSafeError, explain

app = typer.Typer(help="Register the models to test.", no_args_is_help=True)


class Kind(StrEnum):
    OPENAI = "openai"
    LLAMA = "llama"


@app.command()
def add(
    name: str,
    kind: Annotated[Kind, typer.Option(help="An OpenAI-compatible endpoint, or a GGUF file.")],
    url: Annotated[str | None, typer.Option(help="openai: the API's address, such as http://HOST:8000/v1.")] = None,
    model: Annotated[str | None, typer.Option(help="openai: the model's name on that server.")] = None,
    api_key_env: Annotated[
        str | None, typer.Option(help="openai: the variable that holds the key. It is read now and stored encrypted.")
    ] = None,
    concurrency: Annotated[int | None, typer.Option(help="openai: calls at once. Default 4.")] = None,
    timeout: Annotated[float | None, typer.Option(help="openai: seconds for one reply. Default 120.")] = None,
    max_tokens_field: Annotated[
        str | None, typer.Option(help="openai: max_tokens (the default) or max_completion_tokens.")
    ] = None,
    omit: Annotated[list[str] | None, typer.Option(help="openai: do not send temperature, or seed.")] = None,
    path: Annotated[Path | None, typer.Option(help="llama: the GGUF file.")] = None,
    context_tokens: Annotated[int | None, typer.Option(help="llama: the context's size. Default 4096.")] = None,
    gpu_layers: Annotated[int | None, typer.Option(help="llama: layers on the GPU; 999 is all. Default 0.")] = None,
    temperature: Annotated[float | None, typer.Option(help="Default 0.")] = None,
    max_tokens: Annotated[int | None, typer.Option(help="The longest reply. Default 1024.")] = None,
    logprobs: Annotated[bool, typer.Option("--logprobs", help="Ask for token chances, for calibration.")] = False,
    replace: Annotated[bool, typer.Option("--replace", help="Change the target that has this name.")] = False,
    as_json: terminal.Json = False,
) -> None:
    """Register a target. This makes no connection."""
    if api_key_env is not None and kind is Kind.LLAMA:
        raise ClinSafeError("--api-key-env does not apply to --kind llama.")
    settings = _settings(
        kind,
        url=url,
        model=model,
        concurrency=concurrency,
        timeout=timeout,
        max_tokens_field=max_tokens_field,
        omit=omit,
        path=path,
        context_tokens=context_tokens,
        gpu_layers=gpu_layers,
        temperature=temperature,
        max_tokens=max_tokens,
        logprobs=logprobs,
    )
    credential = None if api_key_env is None else _read_key(api_key_env)
    target = operations.add_target(session.begin(), name, settings, credential, replace=replace)
    if as_json:
        terminal.show_json(target.shown())
    else:
        terminal.say(f"Added the target '{name}': {settings.model}, {settings.location}.")


@app.command("test")
def try_target(name: str, as_json: terminal.Json = False) -> None:
    """Ask an endpoint one harmless question. The status is 2 if no answer comes."""
    found = probe(session.begin(), operations.find_target(name))
    if not found.works:
        raise ClinSafeError(found.finding)
    if as_json:
        terminal.show_json(found.model_dump(mode="json"))
    else:
        terminal.say(f"{found.finding} Seconds: {found.seconds:.1f}. Model: {found.model or 'not reported'}.")


@app.command("list")
def list_targets(as_json: terminal.Json = False) -> None:
    """List the targets, without their keys."""
    session.begin()
    targets = Target.objects.order_by("name")
    if as_json:
        terminal.show_json([target.shown() for target in targets])
    elif targets:
        rows = ((each.name, each.settings.kind, each.settings.model, each.settings.location) for each in targets)
        terminal.show_table(("Target", "Kind", "Model", "Where"), rows)
    else:
        terminal.say("There are no targets yet. See `clinsafe target add -h`.")


def _settings(kind: Kind, **options: Any) -> TargetSettings:
    given = {name: value for name, value in options.items() if value is not None}
    shape = LlamaSettings if kind is Kind.LLAMA else OpenAISettings
    if stray := sorted(given.keys() - shape.model_fields.keys()):
        raise ClinSafeError(f"--{stray[0].replace('_', '-')} does not apply to --kind {kind}.")
    if missing := [name for name in ("url", "model", "path") if name in shape.model_fields and name not in given]:
        raise ClinSafeError(f"--kind {kind} needs {' and '.join(f'--{name}' for name in missing)}.")
    if kind is Kind.LLAMA:
        llama.require_library()
        path = given["path"].expanduser().absolute()
        given |= {"path": path, "sha256": gguf_digest(path)}
    try:
        return shape.model_validate(given)
    except ValidationError as error:
        faults = (line.partition(":") for line in explain(error))
        raise ClinSafeError("\n".join(f"--{name.replace('_', '-')}:{cause}" for name, _, cause in faults)) from None


def _read_key(variable: str) -> str:
    if key := os.environ.get(variable, "").strip():
        return key
    # People paste the key itself here, so only what looks like a variable's name is repeated.
    named = variable if re.fullmatch(r"[A-Z][A-Z_]{0,40}\d{0,3}", variable) else "named by --api-key-env"
    raise ClinSafeError(f"The environment variable {named} is not set. Give the variable's name, not the key.")
