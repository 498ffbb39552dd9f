"""HTTP to one registered address, and nowhere else.

Redirects are not followed and proxy variables are ignored, since either would send case text to a host that nobody
registered.
"""

import asyncio
import glob
import os
import socket
import ssl
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

import aiohttp
from yarl import URL

from governance.egress import guard, tls
from governance.egress.addresses import ALLOW_IT, check_address
from governance.egress.errors import (
    DeadlineError,
    DroppedError,
    EgressError,
    ForbiddenError,
    TooLargeError,
    UnreachableError,
)

CONNECT_SECONDS = 4
MAX_BODY_BYTES = 4 * 1024 * 1024
_FOR_THE_PROXY = "proxy-authorization"


class Contact(NamedTuple):
    """A host that a socket was opened to. One that is reached through a proxy has no `address`."""

    host: str
    port: int
    address: str
    external: bool


OnContact = Callable[[Contact], None]


@dataclass(frozen=True)
class Route:
    """With `socket_path`, the URL's host is only a name for a program on this machine."""

    url: str
    deadline: float
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    allow_external: bool = False
    proxy: str | None = None
    authorities: str | None = None
    client_certificate: str | None = field(default=None, repr=False)
    socket_path: str | None = None


class Response(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes


class Channel:
    """Sends requests to the URL that it was opened for, or below it."""

    def __init__(self, session: aiohttp.ClientSession, route: Route, on_contact: OnContact) -> None:
        self._session, self._route, self._on_contact = session, route, on_contact
        # As it is written, because a signature covers its escapes.
        self._url = URL(route.url, encoded=route.url.isascii())
        tunnels = self._url.scheme == "https" or not route.proxy
        self._for_proxy = {name: value for name, value in route.headers.items() if name.lower() == _FOR_THE_PROXY}
        # Not as the session's own headers, which the library would also show to a proxy when it opens a tunnel.
        self._headers = {
            name: value for name, value in route.headers.items() if not (tunnels and name in self._for_proxy)
        }
        self._is_vetted = route.proxy is None

    async def post(self, body: bytes, headers: Mapping[str, str] | None = None, below: str = "") -> Response:
        return await self._send("POST", below, body, headers)

    async def get(self, below: str) -> Response:
        return await self._send("GET", below, None, None)

    async def _send(self, method: str, below: str, body: bytes | None, headers: Mapping[str, str] | None) -> Response:
        if not self._is_vetted:
            await self._vet_what_the_proxy_will_reach()
        url = f"{self._route.url.rstrip('/')}/{below}" if below else self._url
        try:
            async with (
                asyncio.timeout(self._route.deadline),
                self._session.request(
                    method,
                    url,
                    data=body,
                    headers={**self._headers, **headers} if headers else self._headers,
                    allow_redirects=False,
                    proxy_headers=self._for_proxy or None,
                ) as response,
            ):
                return Response(response.status, response.headers, await _read(response))
        except (aiohttp.ClientError, ssl.SSLError, TimeoutError) as error:
            raise _in_our_words(error, self._route) from None

    async def _vet_what_the_proxy_will_reach(self) -> None:
        host, port, allowed = self._url.host or "", self._url.port or 0, self._route.allow_external
        try:
            found = await asyncio.get_running_loop().getaddrinfo(host, port, type=socket.SOCK_STREAM)
        except OSError:
            found = []
        if not (found or allowed):
            raise ForbiddenError(f"only the proxy can find its host, so prompts may leave the network. {ALLOW_IT}")
        public = [check_address(str(address[0]), allow_external=allowed) for *_, address in found]
        self._on_contact(Contact(host, port, "", external=any(public) or not found))
        self._is_vetted = True


@asynccontextmanager
async def open_channel(route: Route, on_contact: OnContact = lambda _: None) -> AsyncIterator[Channel]:
    hosts = (glob.escape(URL(url).raw_host or "") for url in (route.url, route.proxy) if url)
    with guard.allowing(*hosts):
        async with aiohttp.ClientSession(
            connector=_connector(route, on_contact),
            timeout=aiohttp.ClientTimeout(total=None, connect=CONNECT_SECONDS),
            headers={"Content-Type": "application/json"},
            # A cookie could tie one case's conversation to the next.
            cookie_jar=aiohttp.DummyCookieJar(),
            proxy=route.proxy,
            trust_env=False,
        ) as session:
            yield Channel(session, route, on_contact)


def _connector(route: Route, on_contact: OnContact) -> aiohttp.BaseConnector:
    """With no limit: the caller bounds concurrency, and queueing here would count against the deadline."""
    if route.socket_path:
        return aiohttp.UnixConnector(route.socket_path, limit=0)
    dialled = URL(route.proxy or route.url).host or ""

    def checked_socket(info: aiohttp.AddrInfoType) -> socket.socket:
        # Checked here, after name resolution, so that a name cannot resolve to one address and connect to another.
        family, kind, protocol, _, address = info
        external = check_address(str(address[0]), allow_external=route.allow_external)
        on_contact(Contact(dialled, int(address[1]), str(address[0]), external))
        return socket.socket(family, kind, protocol)

    is_usual = not (route.authorities or route.client_certificate)
    return aiohttp.TCPConnector(
        limit=0,
        socket_factory=checked_socket,
        resolver=aiohttp.ThreadedResolver(),
        ssl=is_usual or tls.context(route.authorities, route.client_certificate),
    )


async def _read(response: aiohttp.ClientResponse) -> bytes:
    body = bytearray()
    while chunk := await response.content.readany():
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            raise TooLargeError(f"the reply was cut at the limit of {MAX_BODY_BYTES // 2**20} MB")
    return bytes(body)


def _in_our_words(error: Exception, route: Route) -> EgressError:
    at_the_proxy = "at the proxy, " if route.proxy else ""
    match error:
        case aiohttp.ClientConnectorCertificateError():
            cause = str(getattr(error.certificate_error, "verify_message", "not trusted")).rstrip(".")
            return ForbiddenError(
                f"its TLS certificate was refused ({cause}). Check the host's name and this machine's clock, "
                "or give the target your private authority (at a terminal, with --ca-file)"
            )
        case _ if _refuses_us(error):
            return ForbiddenError("it wants a client certificate that it trusts (at a terminal, --client-cert)")
        case aiohttp.ClientSSLError() | ssl.SSLError():
            return ForbiddenError("the TLS handshake failed; check whether the URL should start with http://")
        case aiohttp.ClientHttpProxyError():
            kind = ForbiddenError if error.status < 500 else UnreachableError
            return kind(f"the proxy answered HTTP {error.status}; a password goes in a header Proxy-Authorization")
        case aiohttp.ClientConnectorDNSError():
            return UnreachableError(f"{at_the_proxy}the host name does not resolve")
        case aiohttp.ClientConnectorError():
            return UnreachableError(
                at_the_proxy + (os.strerror(error.errno).lower() if error.errno else "no connection")
            )
        case aiohttp.ConnectionTimeoutError():
            return UnreachableError(f"no connection within {CONNECT_SECONDS} seconds; a firewall may be in the way")
        case TimeoutError():
            return DeadlineError(f"no whole reply within {route.deadline:g} seconds")
    return DroppedError("the connection broke before a whole reply came")


def _refuses_us(error: BaseException | None) -> bool:
    """Under TLS 1.3 the alert comes after the handshake, and the library wraps it as a broken connection."""
    while error and not isinstance(error.__cause__, ssl.SSLError):
        error = error.__cause__
    reason = getattr(error and error.__cause__, "reason", None) or ""
    return "ALERT" in reason and ("CERTIFICATE" in reason or "UNKNOWN_CA" in reason)
