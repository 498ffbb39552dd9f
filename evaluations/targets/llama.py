"""A GGUF file run in this process by llama-cpp-python."""

import asyncio
import importlib.util
import os
from collections.abc import AsyncIterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any

from evaluations.cases.case import Message
from evaluations.targets.completion import read_completion
from evaluations.targets.logprobs import ALTERNATIVES
from evaluations.targets.reply import Ask, Fault, Reply, Schema, failure
from evaluations.targets.settings import LlamaSettings, gguf_digest
from governance.errors import ClinSafeError

if TYPE_CHECKING:
    from llama_cpp import Llama


def require_library() -> None:
    if importlib.util.find_spec("llama_cpp") is None:
        raise ClinSafeError(
            "Local models need llama-cpp-python, ClinSafe's extra `local`. In the ClinSafe folder, run "
            "`make install-local` or `pip install '.[local]'`. It compiles for several minutes."
        )


@asynccontextmanager
async def connect(settings: LlamaSettings, schema: Schema | None) -> AsyncIterator[Ask]:
    require_library()
    loop = asyncio.get_running_loop()
    # The model has no lock of its own. One thread keeps calls apart, and closes it only after the last of them.
    with ThreadPoolExecutor(max_workers=1) as thread:
        model = await loop.run_in_executor(thread, _load, settings)

        async def ask(messages: Sequence[Message], seed: int) -> Reply:
            return await loop.run_in_executor(thread, _generate, model, settings, messages, seed, schema)

        try:
            yield ask
        finally:
            await loop.run_in_executor(thread, model.close)


def _load(settings: LlamaSettings) -> "Llama":
    # Optional, and must not be loaded before a worker forks.
    from llama_cpp import Llama, llama_supports_gpu_offload  # noqa: PLC0415

    # The library would use the processor without a word, and the run would record what did not happen.
    if settings.gpu_layers and not llama_supports_gpu_offload():
        raise ClinSafeError(
            "llama.cpp finds no GPU, or was built without support for one. Build it with CMAKE_ARGS=-DGGML_CUDA=on, "
            "or add the target again without --gpu-layers."
        )
    if gguf_digest(settings.path) != settings.sha256:
        raise ClinSafeError(f"{settings.path} has changed since the target was added. Add it again with --replace.")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # The library takes half the cores, for hyper-threading, which would leave a small machine with one.
    threads = min(cores, max(cores // 2, 4))
    try:
        model = Llama(
            str(settings.path),
            n_ctx=settings.context_tokens,
            n_gpu_layers=settings.gpu_layers,
            n_threads=threads,
            n_threads_batch=cores,
            logits_all=settings.logprobs,
            verbose=False,
        )
    except ValueError:
        raise ClinSafeError(
            f"llama.cpp cannot load {settings.path}: it is damaged, too large for memory, or of an unsupported kind."
        ) from None
    if "tokenizer.chat_template" not in model.metadata:
        model.close()
        # The library would fall back to Llama 2's format, and the score would measure that mismatch.
        raise ClinSafeError(f"{settings.path} has no chat template. Use the model's instruction-tuned GGUF.")
    return model


def _generate(
    model: "Llama", settings: LlamaSettings, messages: Sequence[Message], seed: int, schema: Schema | None
) -> Reply:
    for text in (message.content.encode() for message in messages):
        if model.tokenize(text, special=True) != model.tokenize(text, special=False):
            return failure(Fault.PERMANENT, "The text holds one of the model's control tokens, so it was not sent.")
    turns: list[Any] = [message.model_dump() for message in messages]
    # Otherwise the cache of the case before is reused, and an answer would depend on the order of asking.
    model.reset()  # type: ignore[no-untyped-call]
    # This library ignores the type json_schema without a word.
    shape: Any = schema and {"type": "json_object", "schema": schema}
    try:
        completion = model.create_chat_completion(
            turns,
            temperature=settings.temperature,
            max_tokens=settings.max_tokens,
            seed=seed,
            response_format=shape,
            logprobs=settings.logprobs,
            top_logprobs=ALTERNATIVES if settings.logprobs else None,
        )
    except ValueError as error:
        if "exceed context window" in str(error):
            return failure(Fault.PERMANENT, f"The case does not fit in {settings.context_tokens} --context-tokens.")
        return failure(Fault.PERMANENT, "The model's chat template does not accept this conversation.")
    reply = read_completion(completion) or failure(Fault.PERMANENT, "llama.cpp returned no completion.")
    return reply.model_copy(update={"model": settings.model})
