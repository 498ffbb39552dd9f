"""A model's process, which never outlives ours."""

import asyncio
import os
import signal
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from evaluations.targets.reply import Fault, failure
from evaluations.targets.settings import LlamaSettings
from governance.errors import ClinSafeError

CONTROL_TOKEN = failure(Fault.PERMANENT, "The text holds one of the model's control tokens, so it was not sent.")
# The shell becomes the program. What it leaves behind waits for our end of a pipe to close, however we die.
_WATCHED = '(read -r _ <"/dev/fd/$0"; kill -9 0) >/dev/null & exec "$@"'
_LONGEST_LINE = 64 * 2**20
# The model needs no key of ours, and llama.cpp's own variables would change it without a trace in the run's settings.
_WITHHELD = ("LLAMA_ARG_", "LLAMA_API_KEY", "AWS_", "AZURE_", "CLINSAFE_", "DATABASE_URL", "REDIS_URL")


class CrashedError(Exception):
    pass


def cannot_load(settings: LlamaSettings) -> ClinSafeError:
    return ClinSafeError(
        f"llama.cpp cannot load {settings.path}: it is damaged, too large for memory, or of an unsupported kind."
    )


def no_gpu() -> ClinSafeError:
    """llama.cpp would use the processor without a word, and the run would record what did not happen."""
    return ClinSafeError(
        "llama.cpp finds no GPU, or was built without support for one. Install a build for yours, "
        "or add the target again without --gpu-layers."
    )


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def threads() -> int:
    """llama.cpp takes half the cores, for hyper-threading, which would leave a small machine with one."""
    return min(cores(), max(cores() // 2, 4))


@asynccontextmanager
async def started(*command: str, talks: bool) -> AsyncIterator[asyncio.subprocess.Process]:
    """Its log is dropped, since that may quote a prompt."""
    theirs, ours = os.pipe()
    pipe = asyncio.subprocess.PIPE if talks else asyncio.subprocess.DEVNULL
    with os.fdopen(ours, "wb"), os.fdopen(theirs, "rb"):
        process = await asyncio.create_subprocess_exec(
            *("/bin/sh", "-c", _WATCHED, str(theirs), *command),
            stdin=pipe,
            stdout=pipe,
            stderr=asyncio.subprocess.DEVNULL,
            pass_fds=[theirs],
            start_new_session=True,
            limit=_LONGEST_LINE,
            env={name: value for name, value in os.environ.items() if not name.startswith(_WITHHELD)},
        )
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            await process.wait()
