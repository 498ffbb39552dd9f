"""The only downloads that ClinSafe makes: model files from huggingface.co, when a user asks for them."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import huggingface_hub
from huggingface_hub import constants, errors

from governance.egress import guard
from governance.errors import ClinSafeError


@dataclass(frozen=True)
class Repository:
    """One commit, so that files fetched minutes apart belong together."""

    name: str
    commit: str | None
    files: tuple[str, ...]


def look_up(name: str) -> Repository:
    with _hub(name):
        found = huggingface_hub.model_info(name, timeout=30)
    return Repository(name, found.sha, tuple(file.rfilename for file in found.siblings or ()))


def fetch(repository: Repository, file: str, folder: Path | None = None) -> Path:
    """Into `folder`, or else into the Hugging Face cache."""
    with _hub(repository.name):
        return Path(
            huggingface_hub.hf_hub_download(repository.name, file, revision=repository.commit, local_dir=folder)
        )


@contextmanager
def _hub(name: str) -> Iterator[None]:
    if os.environ.get("CLINSAFE_OFFLINE", "").strip().lower() not in ("", "0", "false", "no"):
        raise ClinSafeError(f"CLINSAFE_OFFLINE forbids downloading {name}. Copy a GGUF file to this machine instead.")
    constants.HF_HUB_DISABLE_TELEMETRY = True
    try:
        # The hub redirects to storage under names that change. Nothing but the file's name is sent.
        with guard.allowing("*"):
            yield
    except errors.HFValidationError:
        raise ClinSafeError(f"'{name}' is not a repository name, which looks like OWNER/MODEL.") from None
    except errors.HfHubHTTPError as error:
        raise ClinSafeError(
            f"huggingface.co answered HTTP {error.response.status_code} for {name}. "
            "Check the name; a private or gated model needs HF_TOKEN."
        ) from None
    # The hub library lets through the errors of whichever HTTP client its version uses.
    except Exception as error:
        cause = error.strerror if isinstance(error, OSError) and error.strerror else type(error).__name__
        raise ClinSafeError(
            f"{name} could not be downloaded ({cause}). Without internet access, copy a GGUF file to this machine."
        ) from error
