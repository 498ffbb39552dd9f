"""OpenAI Responses."""

from collections.abc import Sequence

from pydantic import BaseModel, JsonValue, ValidationError

from evaluations.cases.case import Message
from evaluations.targets.dialect import Dialect, as_json, bearer, url_ending
from evaluations.targets.endings import count, ended
from evaluations.targets.reply import Reply, Schema
from evaluations.targets.settings import ResponsesSettings


class _Part(BaseModel):
    type: str
    text: str = ""
    refusal: str = ""


class _Item(BaseModel):
    type: str
    phase: str | None = None
    content: list[_Part] | None = None


class _Unfinished(BaseModel):
    reason: str | None = None


class _Response(BaseModel):
    status: str
    output: list[_Item]
    incomplete_details: _Unfinished | None = None
    model: object = None
    usage: object = None


def dialect(settings: ResponsesSettings, key: str | None) -> Dialect:
    def write(messages: Sequence[Message], seed: int) -> JsonValue:
        sampling = settings.sampling(seed, max_tokens="max_output_tokens", temperature="temperature", top_p="top_p")
        # Otherwise the provider keeps the case for 30 days or more.
        return {"model": settings.model, "input": as_json(messages), "store": False, **sampling}

    return Dialect(url_ending(settings.url, "/responses"), write, _read, "a response", bearer(key), _hold_to)


def _hold_to(schema: Schema) -> dict[str, JsonValue]:
    return {"text": {"format": {"type": "json_schema", "name": "reply", "strict": True, "schema": schema}}}


def _read(payload: object) -> Reply | None:
    try:
        response = _Response.model_validate(payload)
    except ValidationError:
        return None
    # Commentary is what a model says while it works.
    answers = (item for item in response.output if item.type == "message" and item.phase != "commentary")
    parts = [part for item in answers for part in item.content or ()]
    why = response.incomplete_details.reason if response.incomplete_details else None
    return ended(
        why or response.status,
        "".join(part.text for part in parts if part.type == "output_text"),
        refusal="".join(part.refusal for part in parts),
        model=response.model,
        tokens=(count(response.usage, "input_tokens"), count(response.usage, "output_tokens")),
    )
