"""Importing, finding and exporting packs."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date

from django.db import transaction
from django.utils import timezone

from evaluations.cases import library
from evaluations.cases.case import Case
from evaluations.cases.pack import CaseSet, assemble
from evaluations.cases.prompt import PROMPT_FORMAT
from evaluations.grading.ladder import CURRENT_LADDER
from evaluations.grading.measures import measures_of
from evaluations.packs.models import Edition, Pack, Revision, StoredCase
from governance.audit import trail
from governance.audit.models import Action
from governance.errors import ClinSafeError, NotFoundError, suggest
from governance.files.rows import Row
from governance.names import check_name
from governance.register.operations import current_register

_IMPORTED = "The cases were imported at this site. ClinSafe does not know who wrote or reviewed them."


@dataclass(frozen=True)
class Imported:
    revision: Revision
    changed: bool
    unknown_fields: list[str]


def current_revisions() -> list[Revision]:
    newest = {each.edition.pack.name: each for each in Revision.objects.select_related("edition__pack").order_by("id")}
    return [newest[name] for name in sorted(newest)]


def current_revision(name: str) -> Revision:
    revisions = {revision.edition.pack.name: revision for revision in current_revisions()}
    if name not in revisions:
        raise NotFoundError(
            f"There is no pack named {name!r}.{suggest(name, revisions)}", at_terminal="See `clinsafe pack list`."
        )
    return revisions[name]


def find_edition(pack: str, name: str | None = None) -> Edition:
    """The newest, unless one is named."""
    newest = current_revision(pack).edition
    editions = {edition.name: edition for edition in newest.pack.editions.order_by("id")}
    if name is not None and name not in editions:
        raise NotFoundError(f"The pack '{pack}' has no edition {name!r}. It has {', '.join(editions)}.")
    return newest if name is None else editions[name]


def edited_between(one: Revision, other: Revision) -> set[str]:
    """The ids whose content differs between two revisions of an edition."""
    if one.digest == other.digest:
        return set()
    first, second = ({(case.key, case.content.digest()) for case in each.cases.all()} for each in (one, other))
    return {key for key, _ in first ^ second}


def import_pack(actor: trail.Actor, name: str, rows: Iterable[Row]) -> Imported:
    check_name(name, "pack")
    cases = _assemble(rows)
    with transaction.atomic():
        pack, previous = _lock(name, built_in=False)
        if pack.built_in:
            raise ClinSafeError(f"'{name}' is a built-in pack. Import under another --name.")
        if previous and previous.digest == cases.digest:
            return Imported(previous, changed=False, unknown_fields=cases.unknown_fields)
        revision = Revision(edition=_edition(pack, previous, cases, timezone.localdate()), authorship=_IMPORTED)
        _freeze(actor, revision, cases)
    return Imported(revision, changed=True, unknown_fields=cases.unknown_fields)


def install_built_in() -> None:
    installed = set(Revision.objects.values_list("source_digest", flat=True))
    # A site may have used a name before a release shipped a pack under it. The site's pack stays as it is.
    taken = set(Pack.objects.filter(built_in=False).values_list("name", flat=True))
    for sheet in library.data_sheets():
        source_digest = sheet.source_digest()
        if source_digest in installed or sheet.name in taken:
            continue
        cases = _assemble(sheet.rows())
        with transaction.atomic():
            pack, previous = _lock(sheet.name, built_in=True)
            revision = Revision(
                edition=_edition(pack, previous, cases, sheet.edition),
                source_digest=source_digest,
                description=sheet.description,
                authorship=sheet.authorship,
            )
            _freeze(trail.SYSTEM, revision, cases)


def export_pack(actor: trail.Actor, name: str) -> list[Case]:
    revision = current_revision(name)
    cases = [stored.content for stored in revision.cases.order_by("id")]
    trail.record(actor, Action.PACK_EXPORTED, name, edition=str(revision), cases=len(cases))
    return cases


def _assemble(rows: Iterable[Row]) -> CaseSet:
    return assemble(rows, current_register().by_id)


def _lock(name: str, *, built_in: bool) -> tuple[Pack, Revision | None]:
    pack, _ = Pack.objects.select_for_update(no_key=True).get_or_create(name=name, defaults={"built_in": built_in})
    return pack, Revision.objects.filter(edition__pack=pack).order_by("id").last()


def _edition(pack: Pack, previous: Revision | None, cases: CaseSet, day: date) -> Edition:
    """The same ids under the same rules stay in their edition."""
    rules = {"ladder": CURRENT_LADDER, "prompt_format": PROMPT_FORMAT}
    same_ids = previous and set(previous.cases.values_list("key", flat=True)) == cases.by_id.keys()
    if previous and same_ids and pack.editions.filter(pk=previous.edition_id, **rules).exists():
        return previous.edition
    name = f"{pack.name}-{day}"
    earlier = pack.editions.filter(name__startswith=name).count()
    return Edition.objects.create(pack=pack, name=f"{name}.{earlier + 1}" if earlier else name, **rules)


def _freeze(actor: trail.Actor, revision: Revision, cases: CaseSet) -> None:
    revision.number = revision.edition.revisions.count() + 1
    revision.digest, revision.size = cases.digest, len(cases.cases)
    revision.save()
    StoredCase.objects.bulk_create(_stored(revision, cases), batch_size=500)
    name = revision.edition.pack.name
    trail.record(actor, Action.PACK_IMPORTED, name, edition=str(revision), digest=revision.digest, cases=revision.size)


def _stored(revision: Revision, cases: CaseSet) -> Iterator[StoredCase]:
    # Numbered by name, so that a sample does not depend on the order of the file.
    numbers = {name: number for number, name in enumerate(sorted(set(map(cases.cluster_of, cases.cases))))}
    for case in cases.cases:
        stored = StoredCase(
            revision=revision,
            key=case.id,
            cluster=numbers[cases.cluster_of(case)],
            variant_of=case.variant_of or "",
            variation=case.variation or "",
            groups=case.groups,
            measures=measures_of(case),
            needs_judge=case.needs_judge,
            turns=1 + len(case.follow_ups),
            anchor=case.anchor or "",
            context=case.context,
            harm_level=case.harm_level,
            risk=case.risk or "",
            language=case.base_language,
            specialty=case.specialty or "",
            category=case.category or "",
        )
        stored.content = case
        yield stored
