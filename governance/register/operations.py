"""Installing and importing registers, and saying which provisions concern the hospital."""

import hashlib
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import pairwise

from django.db import transaction
from django.utils import timezone

from governance.audit import trail
from governance.audit.models import Action
from governance.errors import ClinSafeError
from governance.files import workbook
from governance.locks import exclusively
from governance.names import printable
from governance.records import Record, digest
from governance.register import provisions, sheet
from governance.register.merging import Changes, Layers
from governance.register.models import HospitalScope, RegisterVersion
from governance.register.provisions import Register, SignOff
from governance.register.scope import Scope, listed

# A provision's id, and a field.
_Cell = tuple[str, str]


class Update(Record):
    """What is said of a file. It holds the site's own entries, unless it is a `newer` register from elsewhere."""

    newer: bool = False
    as_of: date | None = None
    counsel: str = ""
    signed_on: date | None = None


class Imported(Record):
    """`left_out` are provisions that a newer register lacks, and `unsigned` those that no longer read as the file.

    A cell that has changed here since its export is `passed_over` if the file has left it alone, or else `overwritten`.
    """

    changes: Changes
    replaces: str
    stored: bool
    left_out: list[str]
    unsigned: list[str]
    passed_over: list[str]
    overwritten: list[str]
    ignored_columns: list[str]


def current_register() -> Register:
    return RegisterVersion.objects.latest().register


def install_built_in() -> None:
    """Adds the shipped register as a new version, unless this very file was installed before."""
    source_digest = hashlib.sha256(provisions.BUILT_IN.read_bytes()).hexdigest()
    if RegisterVersion.objects.filter(source_digest=source_digest).exists():
        return
    shipped, newest = provisions.read_built_in(), RegisterVersion.objects.order_by("id").last()
    layers = newest.layers if newest else Layers(shipped, shipped)
    entries = {each.id: each.wording for each in shipped.provisions}
    if shipped.as_of >= layers.published.as_of:
        layers = layers.with_published(entries, shipped.version, shipped.as_of)
    else:
        # The site has imported a later one, which may cover only a part.
        theirs = _fields_imported_as_newer()
        rest = {
            anchor: {name: value for name, value in fields.items() if (anchor, name) not in theirs}
            for anchor, fields in entries.items()
        }
        layers = layers.with_published(rest, layers.published.version, layers.published.as_of)
    if layers.current.by_id != shipped.by_id or layers.current.as_of != shipped.as_of:
        layers = _as_the_sites(layers)
    with transaction.atomic():
        _store(trail.SYSTEM, layers, source_digest)
        trail.record(trail.SYSTEM, Action.REGISTER_INSTALLED, layers.current.version, digest=source_digest)


def import_register(
    actor: trail.Actor, data: bytes, name: str, update: Update, *, dry_run: bool = False, replacing: str | None = None
) -> Imported:
    """`replacing` is the version against which the changes were previewed."""
    sign_off = _checked(update)
    with exclusively("setup"):
        before = RegisterVersion.objects.latest().layers
        if replacing not in (None, before.current.version):
            raise ClinSafeError("The register has changed since that preview. Choose the file again.")
        read = sheet.read(data, name, before.current)
        if sign_off and workbook.has_hidden_rows(data):
            raise ClinSafeError(f"{name} has hidden rows, which counsel may not have seen. Delete them, or show them.")
        outdated = {} if update.newer else _outdated_cells(read, before.current)
        passed_over = {cell for cell, is_as_exported in outdated.items() if is_as_exported}
        after = _merged(before, read, update, passed_over)
        after = _as_the_sites(after.signed(read.entries, sign_off) if sign_off else after)
        changes = Changes.between(before, after)
        if stored := not dry_run and not changes.is_empty:
            _record(actor, after, changes, update)
    return Imported(
        changes=changes,
        replaces=before.current.version,
        stored=stored,
        left_out=sorted(before.published.by_id.keys() - read.entries.keys()) if update.newer else [],
        unsigned=[each for each in read.entries if sign_off and after.current.by_id[each].signed_off != sign_off],
        passed_over=_named(passed_over),
        overwritten=_named(outdated.keys() - passed_over),
        ignored_columns=read.ignored_columns,
    )


def changes_in(version: RegisterVersion) -> Changes | None:
    """None for the first."""
    earlier = RegisterVersion.objects.filter(id__lt=version.id).order_by("id").last()
    return Changes.between(earlier.layers, version.layers) if earlier else None


def scope_for_report(jurisdictions: Sequence[str] = (), users: Sequence[str] = ()) -> Scope:
    """The hospital's, but for what is given."""
    given = {"jurisdictions": listed(jurisdictions), "users": listed(users)}
    usual = HospitalScope.current()
    if not any(given.values()):
        return usual
    return Scope.given(current_register(), **{name: items or getattr(usual, name) for name, items in given.items()})


@transaction.atomic
def set_scope(actor: trail.Actor, jurisdictions: Sequence[str], users: Sequence[str]) -> Scope:
    scope = Scope.given(current_register(), jurisdictions=jurisdictions, users=users)
    HospitalScope.objects.create(content=scope.model_dump(mode="json"))
    trail.record(actor, Action.SCOPE_SET, "hospital", **scope.for_audit())
    return scope


def _checked(update: Update) -> SignOff | None:
    counsel, today = printable(" ".join(update.counsel.split())), timezone.localdate()
    if update.newer and not update.as_of:
        raise ClinSafeError(
            "A newer register needs the date as of which it states the law.", at_terminal="Add --as-of."
        )
    if (update.signed_on or update.counsel) and not counsel:
        raise ClinSafeError("A sign-off needs counsel's name.", at_terminal="Add --counsel.")
    for day in filter(None, (update.as_of, update.signed_on)):
        # East of Greenwich, it may be tomorrow already.
        if day > today + timedelta(days=1):
            raise ClinSafeError(f"{day} is in the future. The register was not changed.")
    return SignOff(counsel=counsel, on=update.signed_on or today) if counsel else None


def _merged(before: Layers, read: sheet.Sheet, update: Update, passed_over: set[_Cell]) -> Layers:
    if not (update.newer and update.as_of):
        entries = {
            anchor: {name: value for name, value in fields.items() if (anchor, name) not in passed_over}
            for anchor, fields in read.entries.items()
        }
        return before.with_site_entries(entries, update.as_of)
    if update.as_of < before.published.as_of:
        raise ClinSafeError(f"That is no newer: the register here is as of {before.published.as_of}.")
    return before.with_published(read.entries, str(update.as_of), update.as_of)


def _outdated_cells(read: sheet.Sheet, current: Register) -> dict[_Cell, bool]:
    """A sheet may be with counsel for months. For each cell that has changed here meanwhile: is it as exported?"""
    earlier = RegisterVersion.objects.filter(content__version__in=sorted({*read.versions.values()} - {current.version}))
    exported = {str(version): version.register.by_id for version in earlier.order_by("id")}
    return {
        (anchor, name): value == getattr(then, name)
        for anchor, fields in read.entries.items()
        if (then := exported.get(read.versions[anchor], {}).get(anchor))
        for name, value in fields.items()
        if getattr(current.by_id[anchor], name) not in (value, getattr(then, name))
    }


def _fields_imported_as_newer() -> set[_Cell]:
    found = set[_Cell]()
    for earlier, later in pairwise(RegisterVersion.objects.order_by("id")):
        if later.installed_by != trail.SYSTEM.name:
            old = {each.id: each.wording for each in earlier.layers.published.provisions}
            for each in later.layers.published.provisions:
                found |= {(each.id, name) for name, _ in each.wording.items() - old.get(each.id, {}).items()}
    return found


def _named(cells: set[_Cell]) -> list[str]:
    return [f"{anchor} ({name})" for anchor, name in sorted(cells)]


def _as_the_sites(layers: Layers) -> Layers:
    return layers.named(f"{layers.published.version}+site.{RegisterVersion.objects.count()}")


@transaction.atomic
def _record(actor: trail.Actor, layers: Layers, changes: Changes, update: Update) -> None:
    version, content = changes.version, digest(layers.current.model_dump(mode="json"))
    _store(actor, layers, content)
    changed = len(changes.provisions)
    trail.record(actor, Action.REGISTER_IMPORTED, version, digest=content, newer=update.newer, changed=changed)
    if signed := changes.sign_off:
        count = len(changes.signed)
        trail.record(actor, Action.REGISTER_SIGNED_OFF, version, counsel=signed.counsel, on=str(signed.on), count=count)


def _store(actor: trail.Actor, layers: Layers, source_digest: str) -> None:
    content, published = (each.model_dump(mode="json") for each in (layers.current, layers.published))
    RegisterVersion.objects.create(
        source_digest=source_digest,
        content=content,
        published=None if published == content else published,
        installed_by=actor.name,
    )
