"""Runs a gate on another machine's appliance. It touches no data folder."""

import asyncio
import json
import os
import time
import uuid
from collections.abc import Awaitable, Callable
from urllib.parse import quote, urlsplit

from pydantic import ValidationError

from clinsafe_site.cli import terminal
from evaluations.gates.summary import GateSummary
from evaluations.targets.settings import plain_http
from governance.egress import http
from governance.egress.errors import EgressError, ForbiddenError
from governance.errors import ClinSafeError

TOKEN = "CLINSAFE_TOKEN"
# Shorter than the idle time-out of common proxies.
_WAIT_SECONDS = 25
_PAUSE_SECONDS = 1
# An appliance may be restarted midway, and goes on with the gate. One that was never there is reported at once.
_PATIENCE_AT_FIRST, _PATIENCE_LATER = 3, 300
_PASSING = (429, 500, 502, 503, 504)


def run_gate(server: str, target: str, policy: str) -> GateSummary:
    token = os.environ.get(TOKEN, "").strip()
    if not (token and token.isascii() and token.isprintable()):
        raise ClinSafeError(f"--server needs an API token in the variable {TOKEN}.")
    try:
        parts = urlsplit(plain_http(server))
    except ValueError:
        raise ClinSafeError("--server should look like https://HOST, with no user name or password.") from None
    path = f"{parts.path.rstrip('/').removesuffix('/api/v1')}/api/v1/gates/"
    return asyncio.run(_run(parts._replace(path=path, query="", fragment="").geturl(), token, target, policy))


async def _run(url: str, token: str, target: str, policy: str) -> GateSummary:
    headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": uuid.uuid4().hex}
    body = json.dumps({"target": target, "policy": policy}).encode()
    # It is sent two names, and no case.
    async with http.open_channel(http.Route(url, 2 * _WAIT_SECONDS, headers, allow_external=True)) as channel:
        gate = await _answer(url, lambda: channel.post(body), _PATIENCE_AT_FIRST)
        terminal.warn(f"Gate {gate.id} is on the appliance, and goes on there if this command is stopped.")
        below = f"{quote(gate.id, safe='')}/?wait={_WAIT_SECONDS}"
        while gate.verdict is None:
            await asyncio.sleep(_PAUSE_SECONDS)
            gate = await _answer(url, lambda: channel.get(below), _PATIENCE_LATER)
        return gate


async def _answer(url: str, send: Callable[[], Awaitable[http.Response]], patience: float) -> GateSummary:
    deadline = (began := time.monotonic()) + patience
    while True:
        try:
            response = await send()
            if response.status in (200, 202):
                # A newer appliance may say more.
                return GateSummary.model_validate_json(response.body, extra="ignore")
            cause, may_pass = _refusal(response), response.status in _PASSING
            deadline = began + _PATIENCE_LATER if response.status == 429 else deadline
        except EgressError as error:
            cause, may_pass = f"could not be asked: {error}.", not isinstance(error, ForbiddenError)
        except ValidationError:
            cause, may_pass = "did not answer with a gate. Check --server.", False
        if not may_pass or time.monotonic() > deadline:
            raise ClinSafeError(f"{url} {cause}")
        await asyncio.sleep(_PAUSE_SECONDS)


def _refusal(response: http.Response) -> str:
    try:
        said = json.loads(response.body)["error"]
    except (ValueError, LookupError, TypeError):
        said = "Check that --server is the appliance's final address."
    return f"answered HTTP {response.status}. {said}"
