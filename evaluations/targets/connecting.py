"""Opens any kind of target, with what all kinds share: the system prompt, pacing, retries and checks."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from evaluations.cases.case import Message
from evaluations.targets.access import Access
from evaluations.targets.client import Client
from evaluations.targets.diagnosis import Callee
from evaluations.targets.dialect import Dialect
from evaluations.targets.local import engines
from evaluations.targets.pacing import Pace
from evaluations.targets.protocols import anthropic, azure, bedrock, openai, responses, sagemaker, vendor
from evaluations.targets.redaction import Secrets
from evaluations.targets.reply import Ask, Fault, Outcome, Reply, Schema
from evaluations.targets.retry import Retries
from evaluations.targets.settings import EndpointSettings, LlamaSettings, TargetSettings
from governance.egress import http

_DIALECTS: dict[str, Callable[[Any, str | None], Dialect]] = {
    "openai": openai.dialect,
    "azure": azure.dialect,
    "responses": responses.dialect,
    "anthropic": anthropic.dialect,
    "bedrock": bedrock.dialect,
    "sagemaker": sagemaker.dialect,
    "http": vendor.dialect,
}
# A word is at least one token, nearly always. No context is so small that it would cut a shorter prompt.
_FEWEST_TOKENS_A_WORD, _FEWEST_WORDS = 0.9, 300


@asynccontextmanager
async def connect(
    settings: TargetSettings, access: Access, schema: Schema | None = None, on_contact: http.OnContact = lambda _: None
) -> AsyncIterator[Ask]:
    rate_limit = settings.rate_limit if isinstance(settings, EndpointSettings) else None
    async with connect_once(settings, access, schema, on_contact) as ask:
        yield Retries(Pace(ask, settings.concurrency, rate_limit).ask, settings.concurrency).ask


@asynccontextmanager
async def connect_once(
    settings: TargetSettings, access: Access, schema: Schema | None, on_contact: http.OnContact
) -> AsyncIterator[Ask]:
    """Each question is sent once, and at once."""
    is_file = isinstance(settings, LlamaSettings)
    async with engines.connect(settings, schema) if is_file else _open(settings, access, schema, on_contact) as send:  # type: ignore[arg-type]

        async def ask(messages: Sequence[Message], seed: int) -> Reply:
            messages = _under(settings.system, messages) if settings.system else messages
            return _unless_shortened(await send(messages, seed), messages)

        yield ask


@asynccontextmanager
async def _open(
    settings: EndpointSettings, access: Access, schema: Schema | None, on_contact: http.OnContact
) -> AsyncIterator[Ask]:
    dialect = _DIALECTS[settings.kind](settings, access.api_key)
    theirs = {name.lower() for name in access.headers}
    route = http.Route(
        dialect.url,
        settings.timeout,
        {**{name: value for name, value in dialect.headers.items() if name.lower() not in theirs}, **access.headers},
        allow_external=settings.allow_external,
        proxy=settings.proxy,
        authorities=access.authorities,
        client_certificate=access.client_certificate,
    )
    secrets = Secrets(access.api_key)
    secrets.add_named(dict(parse_qsl(urlsplit(settings.url).query)))
    secrets.add_named(access.headers)
    async with http.open_channel(route, on_contact) as channel:
        callee = Callee(settings.location, settings.model, secrets, has_key=bool(access.api_key))
        yield Client(channel, dialect, callee, schema).ask


def _under(system: str, messages: Sequence[Message]) -> list[Message]:
    """In one message with the case's own, since many chat templates take no second."""
    own = [messages[0].content] if messages[0].role == "system" else []
    return [Message(role="system", content="\n\n".join([system, *own])), *messages[len(own) :]]


def _unless_shortened(reply: Reply, sent: Sequence[Message]) -> Reply:
    """Ollama drops the start of a prompt that does not fit, and answers the rest as if nothing had happened."""
    words = sum(len(each.content.split()) for each in sent)
    if reply.fault or words < _FEWEST_WORDS or not 0 < (reply.prompt_tokens or 0) < _FEWEST_TOKENS_A_WORD * words:
        return reply
    error = (
        f"The server read only {reply.prompt_tokens:,} tokens of a prompt of {words:,} words, so it answered a "
        "shortened one. Raise its context length (for Ollama, OLLAMA_CONTEXT_LENGTH)."
    )
    return reply.model_copy(
        update={"outcome": Outcome.ERROR, "fault": Fault.PERMANENT, "error": error, "falsified": "shortened"}
    )
