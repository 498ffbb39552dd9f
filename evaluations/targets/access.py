"""What lets ClinSafe in to a target. It is never shown, and a run does not freeze it, so it can be renewed midway."""

import re
from typing import Any

from pydantic import Field, JsonValue, model_validator

from evaluations.targets.settings import HEADER_NAME
from governance.egress import tls
from governance.errors import ClinSafeError
from governance.records import Record

_OURS = ("host", "content-length", "transfer-encoding", "connection")


class Access(Record):
    """The last two are PEM text, and `client_certificate` holds its private key too."""

    api_key: str | None = Field(None, repr=False)
    headers: dict[str, str] = Field(default_factory=dict, repr=False)
    authorities: str | None = None
    client_certificate: str | None = Field(None, repr=False)

    def shown(self) -> dict[str, JsonValue]:
        return {
            "has_api_key": self.api_key is not None,
            "headers": [*self.headers],
            "has_authorities": self.authorities is not None,
            "has_client_certificate": self.client_certificate is not None,
        }

    def check(self) -> None:
        for name, value in {"": self.api_key or "", **self.headers}.items():
            if not (value.isascii() and value.isprintable()):
                what = "A header" if name else "The API key"
                raise ClinSafeError(f"{what} holds a line break or a character that an HTTP header cannot carry.")
        for name in self.headers:
            if not re.fullmatch(HEADER_NAME, name):
                raise ClinSafeError("A header should look like X-Name: value.")
            if name.lower() in _OURS:
                raise ClinSafeError(f"ClinSafe sets the header {name} itself.")
        if self.authorities or self.client_certificate:
            tls.context(self.authorities, self.client_certificate)

    @model_validator(mode="before")
    @classmethod
    def _from_a_key_alone(cls, stored: Any) -> Any:
        return {"api_key": stored} if stored is None or isinstance(stored, str) else stored


def headers_in(lines: list[str]) -> dict[str, str]:
    parts = [line.partition(":") for line in lines if line.strip()]
    if not all(name.strip() and value.strip() for name, _, value in parts):
        raise ClinSafeError("A header should look like X-Name: value.")
    if len({name.strip().lower() for name, _, _ in parts}) < len(parts):
        raise ClinSafeError("The same header is given twice.")
    return {name.strip(): value.strip() for name, _, value in parts}
