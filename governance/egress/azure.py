"""A master key in Key Vault, an archive in Blob Storage, and Entra tokens. Credentials are the SDK's own settings."""

import logging
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO

from azure.core.credentials import AccessToken
from azure.core.exceptions import AzureError, HttpResponseError
from azure.identity import DefaultAzureCredential
from azure.keyvault.keys import KeyClient
from azure.keyvault.keys.crypto import KeyWrapAlgorithm
from azure.storage.blob import ContainerClient, ExponentialRetry

from governance.crypto.envelope import WrongKeyError
from governance.egress import clouds, guard
from governance.errors import ClinSafeError

_PATIENCE: dict[str, Any] = {"connection_timeout": 5, "read_timeout": 30}
_ALGORITHM = KeyWrapAlgorithm.rsa_oaep_256
_SPARE_SECONDS = 240


class VaultKey:
    """A wrapped key starts with the version that wrapped it, so the vault may rotate its key by itself."""

    def __init__(self, vault: str, key: str) -> None:
        self.name, self._key = f"{vault}/keys/{key}", key
        with _explained(self.name):
            self._vault = KeyClient(vault, DefaultAzureCredential(), retry_total=2, **_PATIENCE)

    def wrap(self, key: bytes) -> bytes:
        with _explained(self.name):
            version = self._vault.get_key(self._key).properties.version
            client = self._vault.get_cryptography_client(self._key, key_version=version)
            return f"{version}:".encode() + client.wrap_key(_ALGORITHM, key).encrypted_key

    def unwrap(self, wrapped: bytes) -> bytes:
        version, _, body = wrapped.partition(b":")
        if not (version.isalnum() and body):
            raise WrongKeyError
        with _explained(self.name):
            try:
                client = self._vault.get_cryptography_client(self._key, key_version=version.decode())
                return client.unwrap_key(_ALGORITHM, body).key
            except HttpResponseError as error:
                if error.status_code in (400, 404):
                    raise WrongKeyError from None
                raise


class Container:
    def __init__(self, url: str) -> None:
        self.name = url
        with _explained(url):
            credential = os.environ.get("AZURE_STORAGE_KEY") or DefaultAzureCredential()
            retry = ExponentialRetry(initial_backoff=1, increment_base=2, retry_total=2, random_jitter_range=1)
            self._blobs = ContainerClient.from_container_url(url, credential, retry_policy=retry, **_PATIENCE)

    def put(self, name: str, file: BinaryIO) -> None:
        with _explained(self.name):
            self._blobs.upload_blob(name, file, overwrite=True)

    def get(self, name: str, file: BinaryIO) -> None:
        with _explained(self.name):
            self._blobs.download_blob(name).readinto(file)

    def sizes(self, folder: str) -> dict[str, int]:
        with _explained(self.name):
            return {each.name: each.size for each in self._blobs.list_blobs(folder)}

    def delete(self, name: str) -> None:
        with _explained(self.name):
            self._blobs.delete_blob(name)


class Tokens:
    """A run can outlast a token, so each is renewed a little before it expires."""

    def __init__(self, scope: str) -> None:
        self._scope, self._token, self._lock = scope, AccessToken("", 0), threading.Lock()
        # It would print a page about every way of signing in that it tried.
        logging.getLogger("azure.identity").setLevel(logging.ERROR)
        with _explained("This machine's Entra identity"):
            self._credential = DefaultAzureCredential(**_PATIENCE)

    def headers(self, _: bytes) -> dict[str, str]:
        with self._lock:
            if self._token.expires_on < time.time() + _SPARE_SECONDS:
                with guard.allowing(*clouds.azure_identity()):
                    self._token = self._fresh()
            return {"Authorization": f"Bearer {self._token.token}"}

    def _fresh(self) -> AccessToken:
        try:
            return self._credential.get_token(self._scope)
        except (AzureError, ValueError):
            raise ClinSafeError(
                "Entra gave no token. Give this machine a managed identity, or set AZURE_TENANT_ID, AZURE_CLIENT_ID "
                "and AZURE_CLIENT_SECRET."
            ) from None


@contextmanager
def _explained(what: str) -> Iterator[None]:
    try:
        yield
    except (AzureError, ValueError) as error:
        raise ClinSafeError(f"{what} cannot be used. Azure says: {str(error).splitlines()[0]}") from None
