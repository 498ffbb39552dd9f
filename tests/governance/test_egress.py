import asyncio
import select
import socket
import ssl
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
import trustme

from governance.egress import http
from governance.egress.addresses import check_address
from governance.egress.errors import ForbiddenError, TooLargeError
from tests.endpoint import Endpoint, Response, _Handler

NEVER = "169.254.169.254 ::ffff:169.254.169.254 64:ff9b::a9fe:a9fe fd00:ec2::254 168.63.129.16 fe80::1 224.0.0.1 127.1"
PUBLIC = "8.8.8.8 172.32.0.1 ::ffff:8.8.8.8 64:ff9b::808:808 2002:808:808:: 2606:4700::1"
PRIVATE = "127.0.0.1 ::1 10.4.0.7 172.16.0.1 192.168.1.1 100.64.0.1 fd12::1 ::ffff:10.0.0.1"


def post(url, contacts=None, **route):
    async def call():
        async with http.open_channel(http.Route(url, 10, **route), ([] if contacts is None else contacts).append) as to:
            return await to.post(b"{}")

    return asyncio.run(call())


@pytest.mark.parametrize("address", NEVER.split())
def test_metadata_addresses_are_refused_by_the_check_itself(address):
    with pytest.raises(ForbiddenError):
        check_address(address, allow_external=True)


@pytest.mark.parametrize("address", PUBLIC.split())
def test_a_public_address_needs_leave(address):
    assert check_address(address, allow_external=True) is True
    with pytest.raises(ForbiddenError, match="--allow-external"):
        check_address(address, allow_external=False)


@pytest.mark.parametrize("address", PRIVATE.split())
def test_a_private_address_needs_none(address):
    assert check_address(address, allow_external=False) is False


@pytest.fixture
def loopback_is_public(monkeypatch):
    monkeypatch.setattr(http, "check_address", lambda _, **leave: check_address("8.8.8.8", **leave))


def test_what_a_name_resolves_to_is_checked_before_a_socket_opens(endpoint, loopback_is_public):
    url, contacts = endpoint.url.replace("127.0.0.1", "localhost"), []
    with pytest.raises(ForbiddenError, match="public address"):
        post(url, contacts)
    assert (endpoint.requests, contacts) == ([], [])
    post(url, contacts, allow_external=True)
    assert ("localhost", endpoint.server_port, "127.0.0.1", True) in contacts


def test_neither_a_redirect_nor_a_proxy_variable_diverts_a_request(endpoint, monkeypatch):
    with Endpoint() as elsewhere:
        monkeypatch.setenv("http_proxy", elsewhere.origin)
        monkeypatch.setenv("no_proxy", "")
        endpoint.respond = lambda _: Response(307, headers={"Location": elsewhere.url})
        assert post(endpoint.url).status == 307
        assert elsewhere.requests == []


def test_an_endless_reply_is_cut_short(endpoint):
    endpoint.respond = lambda _: Response(200, b" " * (http.MAX_BODY_BYTES + 1))
    with pytest.raises(TooLargeError, match="4 MB"):
        post(endpoint.url)


@pytest.fixture
def secured():
    """An endpoint under a private authority, with its `tls` and the `authority`."""
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    with Endpoint(tls) as endpoint:
        endpoint.tls, endpoint.authority, endpoint.pem = tls, authority, authority.cert_pem.bytes().decode()
        yield endpoint


def test_an_untrusted_certificate_gets_no_request(secured):
    for authorities in (None, trustme.CA().cert_pem.bytes().decode()):
        with pytest.raises(ForbiddenError, match="--ca-file"):
            post(secured.url, authorities=authorities)
    assert secured.requests == []


def test_a_client_certificate_is_shown_to_a_server_that_wants_one(secured):
    secured.authority.configure_trust(secured.tls)
    secured.tls.verify_mode = ssl.CERT_REQUIRED
    ours = secured.authority.issue_cert("clinsafe.example").private_key_and_cert_chain_pem.bytes().decode()
    with pytest.raises(http.EgressError, match="client certificate"):
        post(secured.url, authorities=secured.pem)
    assert post(secured.url, authorities=secured.pem, client_certificate=ours).status == 200


class Tunnel(_Handler):
    def do_CONNECT(self):  # noqa: N802
        self.server.requests.append(dict(self.headers))
        with socket.create_connection(("127.0.0.1", urlsplit(f"//{self.path}").port)) as far:
            self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
            ends = {far: self.connection, self.connection: far}
            while data := (ready := select.select(ends, [], [])[0][0]).recv(65536):
                ends[ready].sendall(data)


def test_a_named_proxy_gets_its_own_password_and_no_other(secured, endpoint):
    endpoint.RequestHandlerClass, contacts = Tunnel, []
    route = {"proxy": endpoint.origin, "headers": {"Proxy-Authorization": "Basic cHJveHk=", "X-Key": "numbat"}}
    assert post(secured.url, contacts, authorities=secured.pem, **route).status == 200
    seen = [endpoint.requests[0], secured.requests[0].headers]
    assert [("Proxy-Authorization" in each, "X-Key" in each) for each in seen] == [(True, False), (False, True)]
    assert [(each.port, each.address) for each in contacts] == [
        (secured.server_port, ""),
        (endpoint.server_port, "127.0.0.1"),
    ]
    post("http://127.0.0.1:9/v1", **route)
    assert (endpoint.requests[-1].path, endpoint.requests[-1].headers["Proxy-Authorization"]) == (
        "http://127.0.0.1:9/v1",
        "Basic cHJveHk=",
    )


def test_a_private_proxy_is_no_way_round_the_check(endpoint, monkeypatch):
    public = [(socket.AF_INET, socket.SOCK_STREAM, 6, "", ("8.8.8.8", 80))]
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_: public)
    with pytest.raises(ForbiddenError, match="public address"):
        post("http://vendor.example/v1", proxy=endpoint.origin)
    public.clear()
    with pytest.raises(ForbiddenError, match="only the proxy can find"):
        post("http://vendor.example/v1", proxy=endpoint.origin)
    assert endpoint.requests == []


GUARDED = """
import socket, sys
from governance.egress import guard

here = ("127.0.0.1", int(sys.argv[1]))
# So that no name server is asked, even if the guard fails.
guard._getaddrinfo = lambda *_: [(socket.AF_INET, socket.SOCK_STREAM, 6, "", here)]
guard.install(["*.listed.example"])

def attempt(act):
    try:
        act()
        print("allowed")
    except PermissionError:
        print("refused")

attempt(lambda: socket.socket().connect(here))
attempt(lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"", here))
attempt(lambda: socket.gethostbyname("localhost"))
attempt(lambda: socket.getaddrinfo("telemetry.example", 443))
with guard.allowing("target.example"):
    attempt(lambda: socket.create_connection(("TARGET.example.", 80)))
attempt(lambda: socket.socket().connect(here))
attempt(lambda: socket.create_connection(("keys.listed.example", 80)))
"""


def test_the_guard_refuses_whatever_is_not_listed(endpoint):
    done = subprocess.run([sys.executable, "-c", GUARDED, str(endpoint.server_port)], capture_output=True, check=True)
    assert done.stdout.decode().split() == [*["refused"] * 4, "allowed", "refused", "allowed"]
