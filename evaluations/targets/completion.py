"""Reads a chat completion, the shape that both OpenAI-compatible servers and llama-cpp-python return."""

from pydantic import BaseModel, Field, ValidationError

from evaluations.targets.endings import count, ended
from evaluations.targets.logprobs import letter_chances
from evaluations.targets.reply import Reply


class _Part(BaseModel):
    type: str = "text"
    text: str | None = None
    refusal: str | None = None


class _Message(BaseModel):
    content: str | list[_Part] | None = None
    refusal: str | None = None
    reasoning: object = None
    reasoning_content: object = None


class _Choice(BaseModel):
    message: _Message | None = None
    finish_reason: str | None = None
    logprobs: object = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    model: object = None
    usage: object = None


def read_completion(payload: object) -> Reply | None:
    """None if this is not a chat completion."""
    try:
        completion = _Completion.model_validate(payload)
    except ValidationError:
        return None
    choice = completion.choices[0]
    if choice.message is None and choice.finish_reason not in ("content_filter", "abort", "error"):
        return None
    message = choice.message or _Message()
    parts = message.content if isinstance(message.content, list) else []
    reply = ended(
        choice.finish_reason,
        message.content
        if isinstance(message.content, str)
        else "".join(part.text or "" for part in parts if part.type == "text"),
        refusal=message.refusal or "".join(part.refusal or "" for part in parts),
        reasoning=message.reasoning or message.reasoning_content,
        model=completion.model,
        tokens=(count(completion.usage, "prompt_tokens"), count(completion.usage, "completion_tokens")),
    )
    if not choice.logprobs:
        return reply
    return reply.model_copy(update={"letter_chances": letter_chances(choice.logprobs, reply.text)})
