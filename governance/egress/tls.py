"""Whom a channel trusts, and how it proves who it is."""

import os
import ssl
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from governance.errors import ClinSafeError


def context(authorities: str | None, client_certificate: str | None) -> ssl.SSLContext:
    """Both are PEM text. With authorities, no others are trusted."""
    try:
        found = ssl.create_default_context(cadata=authorities and authorities.encode("ascii", "ignore").decode())
    except (ssl.SSLError, ValueError):
        raise ClinSafeError("The certificate authority should be PEM text, with a line BEGIN CERTIFICATE.") from None
    if client_certificate:
        try:
            with _as_file(client_certificate) as path:
                # Without a password, OpenSSL would ask for one at the terminal.
                found.load_cert_chain(path, password=b"")
        except ssl.SSLError:
            raise ClinSafeError(
                "The client certificate should be PEM text that holds the certificate and its own private key, "
                "with no passphrase."
            ) from None
    return found


@contextmanager
def _as_file(text: str) -> Iterator[str]:
    """OpenSSL reads a key only from a file, which on Linux never touches a disk."""
    in_memory = hasattr(os, "memfd_create")
    with os.fdopen(os.memfd_create("key"), "wb") if in_memory else tempfile.NamedTemporaryFile("wb") as file:
        file.write(text.encode(errors="replace"))
        file.flush()
        yield f"/proc/self/fd/{file.fileno()}" if in_memory else file.name
