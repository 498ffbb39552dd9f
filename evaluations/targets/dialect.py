"""All that differs between one protocol and another."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from pydantic import JsonValue

from evaluations.cases.case import Message
from evaluations.targets.reply import Reply, Schema


class UnsendableError(Exception):
    """The protocol has no place for a part of this case."""


@dataclass(frozen=True)
class Dialect:
    """`read` gives None for what is not `expected`. `sign` may block, and gives the headers for one body."""

    url: str
    write: Callable[[Sequence[Message], int], JsonValue]
    read: Callable[[object], Reply | None]
    expected: str
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    hold_to: Callable[[Schema], dict[str, JsonValue]] | None = None
    sign: Callable[[bytes], Mapping[str, str]] | None = None
    url_advice: str = "Check that the URL is the API's address, which usually ends in /v1"
    sign_in_advice: str | None = None


def url_ending(url: str, end: str) -> str:
    """It may end so already. Its query is kept."""
    parts = urlsplit(url)
    path = parts.path.rstrip("/").removesuffix(end) + end
    return parts._replace(netloc=parts.netloc.lower(), path=path, fragment="").geturl()


def bearer(key: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"} if key else {}


def as_json(messages: Sequence[Message]) -> list[JsonValue]:
    return [{"role": message.role, "content": message.content} for message in messages]


def system_apart(messages: Sequence[Message]) -> tuple[str, list[Message]]:
    system = "\n\n".join(message.content for message in messages if message.role == "system")
    return system, [message for message in messages if message.role != "system"]
