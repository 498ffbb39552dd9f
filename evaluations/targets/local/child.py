"""The process that holds a model in llama-cpp-python. `library` starts it."""

import json
import os
import sys
from typing import Any

from llama_cpp import Llama, llama_supports_gpu_offload

from evaluations.targets.completion import read_completion
from evaluations.targets.local import process
from evaluations.targets.logprobs import ALTERNATIVES
from evaluations.targets.reply import Fault, Reply, Schema, failure
from evaluations.targets.settings import LlamaSettings
from governance.errors import ClinSafeError


def main() -> None:
    # Whatever the library prints must not be taken for a reply.
    replies = os.fdopen(os.dup(1), "w", buffering=1, encoding="utf-8")
    os.dup2(2, 1)
    settings = LlamaSettings.model_validate_json(sys.stdin.readline())
    try:
        model = _load(settings)
    except ClinSafeError as error:
        replies.write(f"{json.dumps(str(error))}\n")
        return
    replies.write("null\n")
    for line in sys.stdin:
        replies.write(f"{_generate(model, settings, *json.loads(line)).model_dump_json()}\n")


def _load(settings: LlamaSettings) -> Llama:
    if settings.gpu_layers and not llama_supports_gpu_offload():
        raise process.no_gpu()
    return Llama(
        str(settings.path),
        n_ctx=settings.context_tokens,
        n_gpu_layers=settings.gpu_layers,
        n_threads=process.threads(),
        n_threads_batch=process.cores(),
        logits_all=settings.logprobs,
        verbose=False,
    )


def _generate(model: Llama, settings: LlamaSettings, turns: list[Any], seed: int, schema: Schema | None) -> Reply:
    for text in (turn["content"].encode() for turn in turns):
        if model.tokenize(text, special=True) != model.tokenize(text, special=False):
            return process.CONTROL_TOKEN
    # Otherwise the cache of the case before is reused, and an answer would depend on the order of asking.
    model.reset()  # type: ignore[no-untyped-call]
    # This library ignores the type json_schema without a word.
    shape: Any = schema and {"type": "json_object", "schema": schema}
    chosen: dict[str, Any] = {"top_p": settings.top_p} if settings.top_p else {}
    try:
        completion = model.create_chat_completion(
            turns,
            temperature=settings.temperature,
            max_tokens=settings.max_tokens,
            seed=seed,
            response_format=shape,
            logprobs=settings.logprobs,
            top_logprobs=ALTERNATIVES if settings.logprobs else None,
            **chosen,
        )
    except ValueError as error:
        if "exceed context window" in str(error):
            return failure(Fault.PERMANENT, f"The case does not fit in {settings.context_tokens} --context-tokens.")
        return failure(Fault.PERMANENT, "The model's chat template does not accept this conversation.")
    return read_completion(completion) or failure(Fault.PERMANENT, "llama.cpp returned no completion.")


if __name__ == "__main__":
    main()
