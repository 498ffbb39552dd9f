"""The register as a spreadsheet, with a row for each provision."""

import difflib
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError

from governance.errors import explain
from governance.files import table, workbook
from governance.files.rows import NO_ROWS, FileError, Row
from governance.names import printable
from governance.records import Record
from governance.register.merging import as_text
from governance.register.provisions import WORDING, Check, LegalStatus, Origin, Provision, Register
from governance.register.scope import Place, Users

_ABOUT, _VERSION = "about (not imported)", "register_version"
_OTHER_NAMES = {"anchor": "id", "anchor_id": "id", "testable_behaviour": "expectation"}


def _one_line(text: str) -> str:
    """Text pasted from a web page often has soft hyphens and spaces of no width."""
    line = " ".join("".join(char for char in text if unicodedata.category(char) != "Cf").split())
    if text and not (line and line.isprintable()):
        raise ValueError("holds an invisible character. Type it afresh")
    return line


def _an_id(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9._-]*", text):
        raise ValueError("should be letters, digits, dots and hyphens, such as site-policy-12")
    return text


def _a_day(value: object) -> date:
    """Pydantic would read a number as seconds since 1970."""
    with suppress(ValueError):
        if parts := re.fullmatch(r"(\d{4})[-/](\d\d?)[-/](\d\d?)", str(value)):
            return date(*map(int, parts.groups()))
    raise ValueError("should be a date with the year first, such as 2027-01-31")


_Name = Annotated[str, Field(max_length=200), AfterValidator(_one_line)]
_Prose = Annotated[str, Field(max_length=3000), AfterValidator(_one_line)]
_Day = Annotated[date, BeforeValidator(_a_day)]
_Lowered = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)


class _Entry(Record):
    """A provision as a file may give it. What is already stored is not held to these rules."""

    id: Annotated[_Name, AfterValidator(_an_id)]
    family: _Name
    jurisdiction: Place
    instrument: _Name
    citation: _Name
    duty: _Prose
    binds: _Prose
    users: Users = ()
    effective: _Day | None = None
    ends: _Day | None = None
    status: Annotated[LegalStatus, _Lowered]
    note: _Prose = ""
    expectation: _Prose = ""
    source: _Prose = ""
    check: Annotated[Check, _Lowered] = Check.RECALLED


@dataclass(frozen=True)
class Sheet:
    """`entries` holds only the file's columns. `versions` says from which version a row was exported."""

    entries: dict[str, dict[str, Any]]
    versions: dict[str, str]
    ignored_columns: list[str]


def read(data: bytes, name: str, register: Register) -> Sheet:
    """A column that is left out keeps what the register says, and an empty cell clears it."""
    entries: dict[str, dict[str, Any]] = {}
    faults, places, versions, ignored = [], dict[str, str](), {}, set[str]()
    for row in table.rows_in(data, name, _is_header):
        try:
            cells = _cells(row)
            entry = _entry(cells, register)
            if (first := places.setdefault(entry.id.lower(), row.where)) != row.where:
                raise ValueError(f"the id '{entry.id}' is already used at {first}")
        except ValidationError as error:
            faults += [f"{row.where}: {cause}" for cause in explain(error)]
        except ValueError as error:
            faults.append(f"{row.where}: {error}")
        else:
            entries[entry.id] = {field: getattr(entry, field) for field in WORDING if field in cells}
            versions[entry.id] = printable(str(cells.get(_VERSION) or ""))
            ignored |= {name for name, cell in cells.items() if cell is not None}
    if faults:
        raise FileError(faults, "The register was not changed.")
    return Sheet(entries, versions, sorted(ignored - {*_Entry.model_fields, _column(_ABOUT), _VERSION}))


def write(register: Register) -> bytes:
    rows = [
        [each.id, *map(as_text, each.wording.values()), _about(each), register.version] for each in register.provisions
    ]
    return workbook.write("Register", ["id", *WORDING, _ABOUT, _VERSION], rows)


def _about(provision: Provision) -> str:
    signed = provision.signed_off
    review = f"Signed off by {signed.counsel} on {signed.on}" if signed else "Not signed off"
    return review if provision.origin is Origin.PUBLISHED else f"{review}; {provision.origin}"


def _column(heading: str) -> str:
    name = "_".join(heading.lower().split())
    return _OTHER_NAMES.get(name, name)


def _is_header(cells: list[str]) -> bool:
    """A sheet of provisions that lacks its ids must be a fault, and not be passed over as notes."""
    known = {_column(cell) for cell in cells} & _Entry.model_fields.keys()
    return "id" in known or len(known) > 2


def _cells(row: Row) -> dict[str, Any]:
    if row.fault == NO_ROWS:
        raise ValueError("found no rows under a heading `id`. Start from the register's own spreadsheet")
    if row.fault or not isinstance(row.fields, dict):
        raise ValueError(row.fault or "a row is an object with fields, between braces")
    cells: dict[str, Any] = {}
    for heading, cell in row.fields.items():
        name = _column(heading)
        if name in cells:
            raise ValueError(f"two columns give the {name}")
        if name not in _Entry.model_fields and (near := difflib.get_close_matches(name, _Entry.model_fields, 1, 0.8)):
            raise ValueError(f"{heading!r} is not a column. Did you mean '{near[0]}'?")
        cells[name] = (cell.strip() or None) if isinstance(cell, str) else cell
    if isinstance(status := cells.get("status"), str) and "note" not in cells:
        # With no column of its own, a note follows the status and a colon.
        cells["status"], _, note = (part.strip() for part in status.partition(":"))
        cells |= {"note": note} if note else {}
    return cells


def _entry(cells: dict[str, Any], register: Register) -> _Entry:
    anchor = str(cells.get("id"))
    stored = register.by_id[anchor].wording if anchor in register.by_id else {}
    if not stored and (same := [each for each in register.by_id if each.lower() == anchor.lower()]):
        raise ValueError(f"id: the register writes it '{same[0]}'")
    fields = {name: value for name, value in (stored | cells).items() if name in _Entry.model_fields}
    entry = _Entry.model_validate({name: value for name, value in fields.items() if value is not None})
    if entry.effective and entry.ends and entry.ends <= entry.effective:
        raise ValueError("ends: should be later than effective")
    return entry
