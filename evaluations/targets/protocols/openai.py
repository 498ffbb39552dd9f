"""OpenAI-compatible chat completions: vLLM, Ollama, llama-server and most vendors' gateways."""

from collections.abc import Sequence

from pydantic import JsonValue

from evaluations.cases.case import Message
from evaluations.targets.completion import read_completion
from evaluations.targets.dialect import Dialect, as_json, bearer, url_ending
from evaluations.targets.logprobs import ALTERNATIVES
from evaluations.targets.reply import Schema
from evaluations.targets.settings import AzureSettings, OpenAISettings


def dialect(settings: OpenAISettings | AzureSettings, key: str | None) -> Dialect:
    def write(messages: Sequence[Message], seed: int) -> JsonValue:
        names = {"temperature": "temperature", "top_p": "top_p", "seed": "seed"}
        return {
            "model": settings.model,
            "messages": as_json(messages),
            **settings.sampling(seed, max_tokens=settings.max_tokens_field, **names),
            **({"logprobs": True, "top_logprobs": ALTERNATIVES} if settings.logprobs else {}),
        }

    url = url_ending(settings.url, "/chat/completions")
    return Dialect(url, write, read_completion, "a chat completion", bearer(key), _hold_to)


def _hold_to(schema: Schema) -> dict[str, JsonValue]:
    shape: JsonValue = {"name": "reply", "strict": True, "schema": schema}
    return {"response_format": {"type": "json_schema", "json_schema": shape}}
