"""The hosts that the clouds' SDKs contact, worked out from their own settings without loading them."""

import os
from collections.abc import Iterable
from urllib.parse import urlsplit

_METADATA = "169.254.169.254"


def hosts_in(urls: Iterable[str]) -> list[str]:
    found = (urlsplit(url if "://" in url else f"//{url}").hostname for url in urls)
    return [host for host in dict.fromkeys(found) if host]


def _proxies() -> list[str]:
    """The SDKs honour these, though no target does."""
    return _named_by("HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy")


def aws_service(service: str, *usual: str) -> list[str]:
    chosen = _named_by(f"AWS_ENDPOINT_URL_{service.upper()}", "AWS_ENDPOINT_URL")[:1]
    return chosen or [f"{each}.amazonaws.com{country}" for each in usual for country in ("", ".cn")]


def aws_identity() -> list[str]:
    """An instance's role, a container's, a role that is assumed, and single sign-on."""
    elsewhere = _named_by("AWS_EC2_METADATA_SERVICE_ENDPOINT", "AWS_CONTAINER_CREDENTIALS_FULL_URI")
    signing_in = ("portal.sso.*.amazonaws.com", "oidc.*.amazonaws.com")
    return [
        _METADATA,
        "169.254.170.2",
        "fd00:ec2::254",
        *elsewhere,
        *aws_service("sts", "sts*"),
        *signing_in,
        *_proxies(),
    ]


def azure_identity() -> list[str]:
    managed = _named_by("IDENTITY_ENDPOINT", "MSI_ENDPOINT", "AZURE_POD_IDENTITY_AUTHORITY_HOST")
    return [_METADATA, "login.microsoftonline.com", *_named_by("AZURE_AUTHORITY_HOST"), *managed, *_proxies()]


def _named_by(*variables: str) -> list[str]:
    return hosts_in(os.environ.get(name, "") for name in variables)
