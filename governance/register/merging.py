"""Brings a newer register or a site's own entries in, field by field, and says what that changed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from governance.records import Record
from governance.register.provisions import WORDING, Origin, Provision, Register, SignOff

Fields = Mapping[str, Any]


@dataclass(frozen=True)
class Layers:
    """Wherever `current` differs from `published`, the site has made an edit."""

    published: Register
    current: Register

    def edits(self, anchor: str) -> dict[str, Any]:
        ours, theirs = _wording(self.current, anchor), _wording(self.published, anchor)
        return {name: value for name, value in ours.items() if not theirs or theirs[name] != value}

    def with_site_entries(self, entries: Mapping[str, Fields], as_of: date | None) -> "Layers":
        current = {anchor: {**_wording(self.current, anchor), **fields} for anchor, fields in entries.items()}
        return self._replacing(self.published, current, as_of or self.current.as_of)

    def with_published(self, entries: Mapping[str, Fields], version: str, as_of: date) -> "Layers":
        """A provision that is left out stays, because cases and old runs name it."""
        published, current = dict(self.published.by_id), {}
        for anchor, fields in entries.items():
            edits = self.edits(anchor)
            # A site's own wording may come back to it in a file, and is still its own.
            news = {name: value for name, value in fields.items() if name not in edits or edits[name] != value}
            if news:
                base = _wording(self.published, anchor) or edits
                published[anchor] = Provision(id=anchor, **{**base, **news})
                current[anchor] = {**published[anchor].wording, **edits}
        register = Register(format=1, version=version, as_of=as_of, provisions=tuple(published.values()))
        return self._replacing(register, current, max(as_of, self.current.as_of))

    def signed(self, entries: Mapping[str, Fields], sign_off: SignOff) -> "Layers":
        """Only where the register now reads as the entries do, since that is what counsel saw."""
        seen = {
            anchor for anchor, fields in entries.items() if fields.items() <= _wording(self.current, anchor).items()
        }
        provisions = tuple(
            each.model_copy(update={"signed_off": sign_off}) if each.id in seen else each
            for each in self.current.provisions
        )
        return Layers(self.published, _like(self.current, provisions=provisions))

    def named(self, version: str) -> "Layers":
        return Layers(self.published, _like(self.current, version=version))

    def _replacing(self, published: Register, wordings: Mapping[str, Fields], as_of: date) -> "Layers":
        provisions = dict(self.current.by_id)
        for anchor, fields in wordings.items():
            wording, theirs = Provision(id=anchor, **fields).wording, _wording(published, anchor)
            origin = Origin.PUBLISHED if wording == theirs else Origin.EDITED if theirs else Origin.ADDED
            signed = provisions[anchor].signed_off if wording == _wording(self.current, anchor) else None
            provisions[anchor] = Provision(id=anchor, **wording, origin=origin, signed_off=signed)
        register = Register(format=1, version=published.version, as_of=as_of, provisions=tuple(provisions.values()))
        return Layers(published, register)


class FieldChange(Record):
    """With `kept`, the site's wording `before` stands, and `after` is what the newer register says."""

    field: str
    before: str
    after: str
    kept: bool = False


class ProvisionEdit(Record):
    id: str
    title: str
    added: bool
    fields: list[FieldChange]
    sign_off_lapsed: bool


class Changes(Record):
    version: str
    as_of: date
    earlier_as_of: date
    provisions: list[ProvisionEdit]
    new_families: list[str]
    sign_off: SignOff | None
    signed: list[str]

    @classmethod
    def between(cls, before: Layers, after: Layers) -> "Changes":
        old, new = before.current, after.current
        signed = [
            each
            for each in new.provisions
            if each.signed_off and each.signed_off != getattr(old.by_id.get(each.id), "signed_off", None)
        ]
        edits = [
            ProvisionEdit(
                id=each.id,
                title=each.title,
                added=each.id not in old.by_id,
                fields=fields,
                sign_off_lapsed=each.id in old.by_id and bool(old.by_id[each.id].signed_off) and not each.signed_off,
            )
            for each in new.provisions
            if (fields := list(_field_changes(before, after, each.id)))
        ]
        return cls(
            version=new.version,
            as_of=new.as_of,
            earlier_as_of=old.as_of,
            provisions=edits,
            new_families=sorted({each.family for each in new.provisions} - {each.family for each in old.provisions}),
            sign_off=signed[0].signed_off if signed else None,
            signed=[each.id for each in signed],
        )

    @property
    def is_empty(self) -> bool:
        return not self.provisions and not self.signed and self.as_of == self.earlier_as_of


def as_text(value: object) -> str:
    """As a cell of a spreadsheet holds it."""
    return "; ".join(value) if isinstance(value, tuple) else str(value or "")


def _field_changes(before: Layers, after: Layers, anchor: str) -> Iterator[FieldChange]:
    registers = (before.current, after.current, before.published, after.published)
    for name in WORDING:
        old, new, old_published, published = (as_text(_wording(each, anchor).get(name)) for each in registers)
        if old != new:
            yield FieldChange(field=name, before=old, after=new)
        elif published not in (old_published, new):
            yield FieldChange(field=name, before=new, after=published, kept=True)


def _wording(register: Register, anchor: str) -> dict[str, Any]:
    return register.by_id[anchor].wording if anchor in register.by_id else {}


def _like(register: Register, **changes: object) -> Register:
    """Not `model_copy`, which would carry over the cached index."""
    return Register.model_validate({name: getattr(register, name) for name in Register.model_fields} | changes)
