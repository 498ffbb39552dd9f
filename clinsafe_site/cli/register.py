"""The legal register, and the scope that reports read it in."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from clinsafe_site.cli import reports, session, terminal
from governance.register import operations, sheet, wording
from governance.register.merging import Changes
from governance.register.models import RegisterVersion

_DAY = ["%Y-%m-%d"]

app = typer.Typer()
scope_app = typer.Typer()


@app.command("export")
def export_register(
    file: Annotated[Path, typer.Argument(help="The .xlsx workbook to write.")], as_json: terminal.Json = False
) -> None:
    """Write the register as a spreadsheet, which can be edited and imported."""
    reports.check_destination(file, ".xlsx")
    session.begin()
    register = operations.current_register()
    file.write_bytes(sheet.write(register))
    if as_json:
        terminal.show_json({"version": register.version, "file": str(file.absolute())})
    else:
        terminal.say(f"Version {register.version}: {file.absolute()}")


@app.command("import")
def import_register(
    file: Annotated[Path, typer.Argument(help="A workbook or CSV, with a row for each provision to add or change.")],
    newer: Annotated[bool, typer.Option("--newer", help="It comes from elsewhere: the site's edits stand.")] = False,
    as_of: Annotated[datetime | None, typer.Option(formats=_DAY, help="The whole register's new date.")] = None,
    counsel: Annotated[str, typer.Option(metavar="NAME", help="Who has signed off every row of the file.")] = "",
    signed_on: Annotated[datetime | None, typer.Option(formats=_DAY, help="Default: today.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would change, and store nothing.")] = False,
    as_json: terminal.Json = False,
) -> None:
    """Bring in the site's own entries, a newer register or counsel's sign-off, and show what changed."""
    days = {"as_of": as_of and as_of.date(), "signed_on": signed_on and signed_on.date()}
    update = operations.Update(newer=newer, counsel=counsel, **days)
    found = operations.import_register(session.begin(), file.read_bytes(), file.name, update, dry_run=dry_run)
    if as_json:
        terminal.show_json(found.model_dump(mode="json"))
        return
    _show_fields(found.changes)
    for line in wording.imported(found):
        terminal.say(line)
    terminal.say(f"Stored as version {found.changes.version}." if found.stored else "Nothing was stored.", "bold")


@app.command()
def history(as_json: terminal.Json = False) -> None:
    """Show each version, oldest first, with what it changed."""
    session.begin()
    versions = [(each, operations.changes_in(each)) for each in RegisterVersion.objects.order_by("id")]
    if as_json:
        terminal.show_json(
            [
                each.register.model_dump(mode="json", include={"version", "as_of"})
                | {"installed_at": each.installed_at.isoformat(), "installed_by": each.installed_by}
                | {"changes": changes and changes.model_dump(mode="json")}
                for each, changes in versions
            ]
        )
        return
    for each, changes in versions:
        added = f"added {each.installed_at:%Y-%m-%d} by {each.installed_by}"
        terminal.say(f"Version {each}, as of {each.register.as_of}, {added}", "bold")
        if changes:
            _show_fields(changes)
            terminal.say("\n".join(wording.changes(changes)))


@scope_app.command("set")
def set_scope(
    jurisdictions: reports.Jurisdictions = None, users: reports.Users = None, as_json: terminal.Json = False
) -> None:
    """Replace the scope that reports take by default. What is left out is not narrowed."""
    operations.set_scope(session.begin(), jurisdictions or (), users or ())
    _show_scope(as_json=as_json)


@scope_app.command("show")
def show_scope(as_json: terminal.Json = False) -> None:
    """Print the scope that reports take by default."""
    session.begin()
    _show_scope(as_json=as_json)


def _show_scope(*, as_json: bool) -> None:
    scope = operations.scope_for_report()
    if as_json:
        terminal.show_json(scope.model_dump(mode="json"))
    else:
        terminal.say(wording.scope(scope))


def _show_fields(changes: Changes) -> None:
    rows = [
        (each.id, change.field, change.before, f"Kept. The newer says: {change.after}" if change.kept else change.after)
        for each in changes.provisions
        for change in each.fields
    ]
    if rows:
        terminal.show_table(("Provision", "Field", "Before", "After"), rows)
