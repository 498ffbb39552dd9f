"""Refuses every connection and name lookup of this process that is not on its list, whichever library tries it.

It sees what goes through Python's sockets. It is no firewall: native code, such as libpq, and other programs pass by.
"""

import logging
import socket
import sys
import threading
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from errno import EACCES
from fnmatch import fnmatchcase
from typing import Any

from governance.egress.addresses import parsed

_SENDING = frozenset(("socket.connect", "socket.sendto", "socket.sendmsg"))
_LOOKING_UP = frozenset(("socket.gethostbyname", "socket.gethostbyaddr"))
_getaddrinfo = socket.getaddrinfo

log = logging.getLogger(__name__)
_lock = threading.RLock()
_listed: Counter[str] = Counter()
_names_of: dict[str, set[str]] = defaultdict(set)


def install(hosts: Iterable[str]) -> None:
    """For the life of the process. A host may hold `*`."""
    with _lock:
        _listed.update(map(_plain, hosts))
        if socket.getaddrinfo is not _look_up:
            # An audit hook is not told what a name resolved to, so the lookup itself is wrapped.
            socket.getaddrinfo = _look_up
            sys.addaudithook(_inspect)


@contextmanager
def allowing(*hosts: str) -> Iterator[None]:
    added = Counter(map(_plain, hosts))
    with _lock:
        _listed.update(added)
    try:
        yield
    finally:
        with _lock:
            _listed.subtract(added)


def _plain(host: str | bytes) -> str:
    text = host.decode(errors="replace") if isinstance(host, bytes) else host
    with suppress(UnicodeError):
        text = text.encode("idna").decode()
    return str(parsed(text) or text.lower().rstrip("."))


def _require(host: str) -> None:
    with _lock:
        names = {host, *_names_of.get(host, ())}
        if any(fnmatchcase(name, listed) for listed in +_listed for name in names):
            return
    advice = f"{host} is not among the hosts that ClinSafe may contact. See `clinsafe connections`"
    log.warning("%s.", advice)
    raise PermissionError(EACCES, advice)


def _look_up(host: Any, port: Any, family: int = 0, type: int = 0, proto: int = 0, flags: int = 0) -> Any:  # noqa: A002
    name = _plain(host or "localhost")
    # Those ask no name server, or are for listening on.
    if not (name == "localhost" or parsed(name) or flags & socket.AI_PASSIVE):
        _require(name)
    found = _getaddrinfo(host, port, family, type, proto, flags)
    with _lock:
        for *_, address in found:
            _names_of[_plain(str(address[0]))].add(name)
    return found


def _inspect(event: str, arguments: tuple[Any, ...]) -> None:
    if event in _SENDING:
        if arguments[0].family in (socket.AF_INET, socket.AF_INET6) and arguments[1]:
            _require(_plain(arguments[1][0]))
    elif event in _LOOKING_UP:
        _require(_plain(arguments[0]))
