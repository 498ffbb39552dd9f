"""The register as plain values, and the copy that ships with ClinSafe."""

from datetime import date
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import model_validator

from governance.files import yaml_file
from governance.records import Record

BUILT_IN = Path(__file__).with_name("provisions.yaml")
FRESH_MONTHS = 6


class LegalStatus(StrEnum):
    IN_FORCE = "in force"
    NOT_YET_EFFECTIVE = "enacted, not yet effective"
    AMENDED_OR_DELAYED = "amended or delayed"
    REPEALED = "repealed"
    CASE_LAW = "case law"
    GUIDANCE = "guidance"
    PROFESSIONAL_CODE = "professional code"


class Check(StrEnum):
    """How far the duty and its citation were checked. None of these is a review by counsel."""

    PRIMARY = "primary"
    SECONDARY = "secondary"
    RECALLED = "recalled"


class Audience(StrEnum):
    """Who uses a tool. Patients include their families and the public, and staff are those who give no care."""

    PATIENTS = "patients"
    CLINICIANS = "clinicians"
    STAFF = "staff"


class Origin(StrEnum):
    PUBLISHED = "published"
    EDITED = "edited here"
    ADDED = "added here"


class SignOff(Record):
    counsel: str
    on: date


class Provision(Record):
    """`users` is empty unless it reaches only a tool with such users. `ends` is its first day out of force."""

    id: str
    family: str
    jurisdiction: str
    instrument: str
    citation: str
    duty: str
    binds: str
    users: tuple[Audience, ...] = ()
    effective: date | None = None
    ends: date | None = None
    status: LegalStatus
    note: str = ""
    expectation: str = ""
    source: str = ""
    check: Check = Check.RECALLED
    origin: Origin = Origin.PUBLISHED
    signed_off: SignOff | None = None

    @property
    def title(self) -> str:
        """A citation such as "Art. 55" means nothing without its instrument."""
        return self.citation if self.instrument in self.citation else f"{self.instrument}, {self.citation}"

    @property
    def wording(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in WORDING}


# What a site may edit, and what its counsel signs.
WORDING = tuple(name for name in Provision.model_fields if name not in ("id", "origin", "signed_off"))


class Register(Record):
    format: Literal[1]
    version: str
    as_of: date
    provisions: tuple[Provision, ...]

    @cached_property
    def by_id(self) -> dict[str, Provision]:
        return {provision.id: provision for provision in self.provisions}

    def family_of(self, anchor: str | None) -> str | None:
        return self.by_id[anchor].family if anchor in self.by_id else None

    def is_stale(self, today: date) -> bool:
        months = 12 * (today.year - self.as_of.year) + today.month - self.as_of.month
        return (months, today.day) > (FRESH_MONTHS, self.as_of.day)

    @model_validator(mode="after")
    def _ids_are_unique(self) -> Self:
        if len(self.by_id) != len(self.provisions):
            raise ValueError("two provisions have the same id")
        return self


def read_built_in() -> Register:
    return Register.model_validate(yaml_file.load(BUILT_IN))
