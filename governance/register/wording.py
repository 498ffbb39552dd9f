"""How a scope, a provision's pedigree and an import are put into words, for pages, terminal and PDF alike."""

from collections.abc import Iterator, Sequence
from datetime import date

from governance.register.jurisdictions import name_of
from governance.register.merging import Changes
from governance.register.operations import Imported
from governance.register.provisions import FRESH_MONTHS, Check, Origin, Provision
from governance.register.scope import Scope

STALE = f"The legal register is more than {FRESH_MONTHS} months old, so the law may have changed."
_MOST_NAMED = 8
_CHECKED = {
    Check.PRIMARY: "checked against a copy of its text",
    Check.SECONDARY: "checked against a description only",
    Check.RECALLED: "not checked against a source",
}


def day(when: date) -> str:
    return f"{when.day} {when:%B %Y}"


def series(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMED:
        names = [*names[: _MOST_NAMED - 1], f"{len(names) - _MOST_NAMED + 1:,} more"]
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def places(codes: Sequence[str]) -> str:
    """With their codes, since Georgia is both a state and a country, and DE may be meant for Delaware."""
    states = {code: f"; {state} is US-{code}" for code in codes if (state := name_of(f"US-{code}"))}
    return series([f"{name_of(code)} ({code}{states.get(code, '')})" for code in codes])


def scope(scope: Scope) -> str:
    where = places(scope.jurisdictions) or "Every jurisdiction in the register"
    return f"{where}, for a tool used by {series(scope.users) or 'anyone'}."


def status(provision: Provision) -> str:
    effective = f", effective {day(provision.effective)}" if provision.effective else ""
    ends = f", out of force from {day(provision.ends)}" if provision.ends else ""
    users = f" It reaches only a tool that {series(provision.users)} use." if provision.users else ""
    return f"{provision.status.capitalize()}{effective}{ends}.{users} {provision.note}".strip()


def pedigree(provision: Provision) -> str:
    origin = "" if provision.origin is Origin.PUBLISHED else f" {provision.origin.capitalize()}."
    signed = provision.signed_off
    review = f"Signed off by {signed.counsel} on {day(signed.on)}." if signed else "Counsel has not signed it off."
    return f"{provision.id}, {_CHECKED[provision.check]}.{origin} {review}"


def changes(found: Changes) -> Iterator[str]:
    added = sum(each.added for each in found.provisions)
    changed = sum(not each.added and not all(field.kept for field in each.fields) for each in found.provisions)
    yield f"Provisions added: {added:,}. Changed: {changed:,}."
    if kept := [each.id for each in found.provisions if any(field.kept for field in each.fields)]:
        yield f"This hospital's edits stand, though the newer register differs, in {series(kept)}."
    if found.as_of != found.earlier_as_of:
        yield f"The as-of date moves from {day(found.earlier_as_of)} to {day(found.as_of)}."
    if found.new_families:
        yield f"New families, which are scored apart: {series([f'“{each}”' for each in found.new_families])}."
    if lapsed := [each.id for each in found.provisions if each.sign_off_lapsed]:
        yield f"Counsel's sign-off lapses with the old wording of {series(lapsed)}."
    if found.sign_off:
        yield f"Signed off by {found.sign_off.counsel} on {day(found.sign_off.on)}: {series(found.signed)}."


def imported(found: Imported) -> Iterator[str]:
    yield from changes(found.changes)
    if found.left_out:
        yield f"Not in the file, and kept as they are: {series(found.left_out)}."
    if found.passed_over:
        yield (
            f"Left as they are, since they changed here after this sheet was exported: {series(found.passed_over)}. "
            "To change them back, export the register afresh."
        )
    if found.overwritten:
        yield f"The file replaces what was changed here after it was exported: {series(found.overwritten)}."
    if found.unsigned:
        yield f"Not signed off, since the register's wording differs from the file's: {series(found.unsigned)}."
    if found.ignored_columns:
        yield f"Columns that are not imported: {series(found.ignored_columns)}."
