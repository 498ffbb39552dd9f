"""Turns whatever a command raised into a message and an exit status."""

import traceback

from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, InterfaceError, OperationalError

from clinsafe_site.cli import terminal
from governance.errors import ClinSafeError


class StoppedShortError(ClinSafeError):
    """A run was under way, and can be resumed."""


def show(error: Exception, *, as_json: bool) -> terminal.Exit:
    terminal.show_error(_explain(error), as_json=as_json)
    # Never Python's own status 1, which a pipeline would read as a failed gate.
    return terminal.Exit.INCOMPLETE if isinstance(error, StoppedShortError) else terminal.Exit.BAD_INPUT


def of_the_database(error: Exception) -> str | None:
    is_away = isinstance(error, OperationalError | InterfaceError) or type(error) is DatabaseError
    return str(error).partition("\n")[0].rstrip(".") if is_away else None


def _explain(error: Exception) -> str:
    if isinstance(error, ClinSafeError):
        return f"{error} {error.at_terminal}".rstrip()
    if isinstance(error, ImproperlyConfigured):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    if cause := of_the_database(error):
        return f"The database cannot be used: {cause}. Check CLINSAFE_HOME, or DATABASE_URL if it is set."
    # Without the exception's message, which could hold case text.
    frames = "".join(traceback.format_tb(error.__traceback__))
    return f"ClinSafe has a fault ({type(error).__name__}). Please report it with these lines:\n{frames}"
