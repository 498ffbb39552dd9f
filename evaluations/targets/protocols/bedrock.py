"""Amazon Bedrock's Converse, under this machine's AWS identity or a Bedrock API key."""

from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import quote

from pydantic import BaseModel, Field, JsonValue, ValidationError

from evaluations.cases.case import Message
from evaluations.targets.dialect import Dialect, bearer, system_apart, url_ending
from evaluations.targets.endings import count, ended
from evaluations.targets.reply import Reply
from evaluations.targets.settings import BedrockSettings


class _Block(BaseModel):
    text: str = ""


class _Message(BaseModel):
    content: list[_Block] = []


class _Output(BaseModel):
    message: _Message = _Message()


class _Conversed(BaseModel):
    output: _Output
    stop_reason: str = Field(alias="stopReason")
    usage: object = None


def dialect(settings: BedrockSettings, key: str | None) -> Dialect:
    def write(messages: Sequence[Message], seed: int) -> JsonValue:
        system, turns = system_apart(messages)
        request: dict[str, JsonValue] = {
            "messages": [{"role": turn.role, "content": [{"text": turn.content}]} for turn in turns],
            "inferenceConfig": settings.sampling(seed, max_tokens="maxTokens", temperature="temperature", top_p="topP"),
        }
        if system:
            request["system"] = [{"text": system}]
        if settings.guardrail:
            name, _, version = settings.guardrail.rpartition(":")
            request["guardrailConfig"] = {"guardrailIdentifier": name, "guardrailVersion": version}
        return request

    url = url_ending(settings.url, f"/model/{quote(settings.model, safe='')}/converse")
    found = Dialect(url, write, _read, "a reply of Converse", bearer(key), url_advice="Check the region and the URL")
    if key:
        return found
    from governance.egress.aws import Signer  # noqa: PLC0415 (the SDK takes a second to load)

    advice = "Check this machine's clock, and that its AWS identity has bedrock:InvokeModel and access to the model."
    return replace(found, sign=Signer("bedrock", settings.region, url).headers, sign_in_advice=advice)


def _read(payload: object) -> Reply | None:
    try:
        found = _Conversed.model_validate(payload)
    except ValidationError:
        return None
    read = count(found.usage, "inputTokens", "cacheReadInputTokens", "cacheWriteInputTokens")
    text = "".join(block.text for block in found.output.message.content)
    return ended(found.stop_reason, text, tokens=(read, count(found.usage, "outputTokens")))
