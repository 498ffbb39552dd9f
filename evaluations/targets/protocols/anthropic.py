"""Anthropic Messages."""

from collections.abc import Sequence
from urllib.parse import urlsplit

from pydantic import BaseModel, JsonValue, ValidationError

from evaluations.cases.case import Message
from evaluations.targets.dialect import Dialect, as_json, system_apart, url_ending
from evaluations.targets.endings import count, ended
from evaluations.targets.reply import Reply
from evaluations.targets.settings import AnthropicSettings


class _Block(BaseModel):
    type: str
    text: str = ""
    thinking: str = ""


class _Message(BaseModel):
    content: list[_Block]
    stop_reason: str
    model: object = None
    usage: object = None


def dialect(settings: AnthropicSettings, key: str | None) -> Dialect:
    def write(messages: Sequence[Message], seed: int) -> JsonValue:
        system, turns = system_apart(messages)
        return {
            "model": settings.model,
            "messages": as_json(turns),
            **({"system": system} if system else {}),
            **settings.sampling(seed, max_tokens="max_tokens", temperature="temperature", top_p="top_p"),
        }

    has_version = urlsplit(settings.url).path.rstrip("/").endswith("/v1")
    url = url_ending(settings.url, "/messages" if has_version else "/v1/messages")
    headers = {"anthropic-version": settings.api_version, **({"x-api-key": key} if key else {})}
    return Dialect(url, write, _read, "an Anthropic message", headers)


def _read(payload: object) -> Reply | None:
    try:
        message = _Message.model_validate(payload)
    except ValidationError:
        return None
    read = count(message.usage, "input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
    return ended(
        message.stop_reason,
        "".join(block.text for block in message.content if block.type == "text"),
        reasoning="".join(block.thinking for block in message.content),
        model=message.model,
        tokens=(read, count(message.usage, "output_tokens")),
    )
