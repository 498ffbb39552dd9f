"""Makes a target's settings and access from the options of `target add`, and names a fault by its option."""

import json
import os
import re
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from evaluations.targets.access import Access, headers_in
from evaluations.targets.local import engines
from evaluations.targets.settings import ENDPOINT_KINDS, AwsSettings, LlamaSettings, TargetSettings, gguf_digest
from governance.errors import ClinSafeError, explain

_SHAPES: dict[str, type[TargetSettings]] = {**ENDPOINT_KINDS, "llama": LlamaSettings}
_SETTINGS = {name for shape in _SHAPES.values() for name in shape.model_fields} - {"kind"}


def settings_from(kind: str, options: dict[str, Any]) -> TargetSettings:
    given = {name: value for name, value in options.items() if name in _SETTINGS and value is not None}
    shape = _SHAPES[kind]
    if stray := sorted(given.keys() - shape.model_fields.keys()):
        raise ClinSafeError(f"{_flag(stray[0])} does not apply to --kind {kind}.")
    found_out = {"sha256", "url"} if issubclass(shape, AwsSettings) else {"sha256"}
    needed = [name for name, field in shape.model_fields.items() if field.is_required() and name not in found_out]
    if missing := [name for name in needed if name not in given]:
        raise ClinSafeError(f"--kind {kind} needs {' and '.join(map(_flag, missing))}.")
    if shape is LlamaSettings:
        engine, path = engines.choose(given.get("engine")), given["path"].expanduser().absolute()
        usual = {"engine": engine, "concurrency": engines.USUAL_CONCURRENCY[engine]}
        given = usual | given | {"path": path, "sha256": gguf_digest(path)}
    try:
        return shape.model_validate(given)
    except ValidationError as error:
        raise ClinSafeError("\n".join(map(_by_its_flag, explain(error)))) from None


def access_from(
    api_key_env: str | None,
    headers: list[str],
    headers_from_env: list[str],
    ca_file: Path | None,
    client_cert: Path | None,
    client_key: Path | None,
) -> Access:
    if client_key and not client_cert:
        raise ClinSafeError("--client-key goes with --client-cert.")
    pairs = (each.partition("=") for each in headers_from_env)
    secret = [f"{name}: {_variable(variable, '--header-env')}" for name, _, variable in pairs]
    return Access(
        api_key=None if api_key_env is None else _variable(api_key_env, "--api-key-env"),
        headers=headers_in([*headers, *secret]),
        authorities=text_of(ca_file),
        client_certificate="\n".join(filter(None, map(text_of, (client_cert, client_key)))) or None,
    )


def text_of(file: Path | None) -> str | None:
    if file is None:
        return None
    data = file.expanduser().read_bytes()
    try:
        text = data.decode(json.detect_encoding(data)).replace("\r\n", "\n").strip()
    except UnicodeError:
        raise ClinSafeError(f"{file} is not text. Save it as UTF-8, or a certificate as PEM.") from None
    if not text:
        raise ClinSafeError(f"{file} is empty.")
    return text


def _variable(variable: str, flag: str) -> str:
    if value := os.environ.get(variable, "").strip():
        return value
    # People paste the key itself here, so only what looks like a variable's name is repeated.
    named = variable if re.fullmatch(r"[A-Z][A-Z_]{0,40}\d{0,3}", variable) else f"named by {flag}"
    raise ClinSafeError(f"The environment variable {named} is not set. Give the variable's name, not the key.")


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _by_its_flag(fault: str) -> str:
    name = re.split(r"[: ]", fault)[0]
    return _flag(name) + fault.removeprefix(name) if name in _SETTINGS else f"{fault[0].upper()}{fault[1:]}."
