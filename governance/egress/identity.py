"""Calls to the identity provider, for single sign-on. Authlib checks the state, the nonce and the ID token."""

import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from authlib.common.errors import AuthlibBaseError
from authlib.integrations.django_client import OAuth
from joserfc.errors import JoseError
from requests import RequestException

from governance.egress import clouds, guard
from governance.errors import ClinSafeError


class IdentityProvider:
    """Its methods take the browser's request, in whose session the attempt is kept."""

    def __init__(self, issuer: str, client_id: str, client_secret: str) -> None:
        options = {
            "scope": "openid email profile",
            "code_challenge_method": "S256",
            "default_timeout": 10,
            # As for targets: no proxy from the environment, and the system's certificate authorities.
            "trust_env": False,
            "verify": ssl.get_default_verify_paths().cafile or True,
        }
        self._client: Any = OAuth().register(
            "provider",
            client_id=client_id,
            client_secret=client_secret,
            server_metadata_url=f"{issuer.rstrip('/')}/.well-known/openid-configuration",
            client_kwargs=options,
        )

    def sign_in_url(self, request: object, way_back: str) -> str:
        with _explained():
            return str(self._client.authorize_redirect(request, way_back).url)

    def claims(self, request: object) -> dict[str, Any]:
        with _explained():
            # The provider may keep these on other hosts than its own.
            described = self._client.load_server_metadata()
            with guard.allowing(*clouds.hosts_in(described[name] for name in ("token_endpoint", "jwks_uri"))):
                return dict(self._client.authorize_access_token(request)["userinfo"])


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except RequestException:
        raise ClinSafeError("The identity provider did not answer. IT should check CLINSAFE_OIDC_ISSUER.") from None
    except (AuthlibBaseError, JoseError, KeyError):
        raise ClinSafeError("The identity provider did not confirm who you are. Try again.") from None
