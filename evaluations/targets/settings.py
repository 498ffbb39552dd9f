"""How a target is reached and sampled. A run keeps its own copy, so a later edit cannot change it halfway."""

import hashlib
from pathlib import Path
from typing import Annotated, ClassVar, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, JsonValue

from governance.errors import ClinSafeError
from governance.records import Record


def plain_http(url: str) -> str:
    url = url.strip()
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and (parts.hostname or "").encode("idna") and parts.port != 0
    except ValueError:
        usable = False
    if not usable or " " in url or not url.isprintable():
        raise ValueError("should look like http://HOST:PORT/v1")
    if "@" in parts.netloc:
        raise ValueError("must not hold a user name or password; give the API key separately")
    return url


class _Sampling(Record):
    temperature: Annotated[float, Field(ge=0, le=2)] = 0
    max_tokens: Annotated[int, Field(ge=1)] = 1024
    logprobs: bool = False


class OpenAISettings(_Sampling):
    kind: Literal["openai"] = "openai"
    url: Annotated[str, AfterValidator(plain_http)]
    model: Annotated[str, Field(min_length=1, max_length=200)]
    concurrency: Annotated[int, Field(ge=1, le=512)] = 4
    timeout: Annotated[float, Field(gt=0)] = 120
    max_tokens_field: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    omit: tuple[Literal["temperature", "seed"], ...] = ()

    @property
    def location(self) -> str:
        """The URL as it may be shown: some gateways put a key in the query."""
        return urlsplit(self.url)._replace(query="", fragment="").geturl()

    def shown(self) -> dict[str, JsonValue]:
        return {**self.model_dump(mode="json", exclude=set[str](self.omit)), "url": self.location}


class LlamaSettings(_Sampling):
    # One loaded model cannot serve two calls at once.
    concurrency: ClassVar[int] = 1

    kind: Literal["llama"] = "llama"
    path: Path
    sha256: str
    context_tokens: Annotated[int, Field(ge=64)] = 4096
    gpu_layers: Annotated[int, Field(ge=0, le=9999)] = 0

    @property
    def model(self) -> str:
        return self.path.name

    @property
    def location(self) -> str:
        return "a model file on this machine"

    def shown(self) -> dict[str, JsonValue]:
        return {"model": self.model, **self.model_dump(mode="json", exclude={"path"})}


class Recording(Record):
    """Stands where a target's settings would, in a run whose answers came from a file."""

    kind: Literal["recorded"] = "recorded"
    model: str
    file: str
    sha256: str

    def shown(self) -> dict[str, JsonValue]:
        return self.model_dump(mode="json")


TargetSettings = Annotated[OpenAISettings | LlamaSettings, Field(discriminator="kind")]


def gguf_digest(path: Path) -> str:
    try:
        with path.open("rb") as file:
            if file.read(4) != b"GGUF":
                raise ClinSafeError(f"{path} is not a GGUF model file. `clinsafe model pull REPO` fetches one.")
            file.seek(0)
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise ClinSafeError(f"The model file {path} cannot be read: {error.strerror}.") from None
