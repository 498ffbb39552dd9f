"""A master key in KMS, an archive in S3, and signatures for models. Credentials are boto3's own settings."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, BinaryIO

import boto3
from boto3.exceptions import Boto3Error
from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from governance.crypto.envelope import WrongKeyError
from governance.egress import clouds, guard
from governance.errors import ClinSafeError

if TYPE_CHECKING:
    from types_boto3_kms import KMSClient
    from types_boto3_s3 import S3Client

_CONFIG = Config(connect_timeout=5, read_timeout=30, retries={"mode": "standard"})
_IDENTITY_HOSTS = clouds.aws_identity()
# Part of the stored format. A key's policy can insist on it.
_CONTEXT = {"application": "clinsafe"}


class KmsKey:
    def __init__(self, arn: str, region: str) -> None:
        self.name = arn
        with _explained(arn):
            self._kms: KMSClient = boto3.Session().client("kms", region_name=region, config=_CONFIG)

    def wrap(self, key: bytes) -> bytes:
        with _explained(self.name):
            return self._kms.encrypt(KeyId=self.name, Plaintext=key, EncryptionContext=_CONTEXT)["CiphertextBlob"]

    def unwrap(self, wrapped: bytes) -> bytes:
        wrong = self._kms.exceptions
        with _explained(self.name):
            try:
                found = self._kms.decrypt(KeyId=self.name, CiphertextBlob=wrapped, EncryptionContext=_CONTEXT)
            except (wrong.InvalidCiphertextException, wrong.IncorrectKeyException):
                raise WrongKeyError from None
        return found["Plaintext"]


class Bucket:
    def __init__(self, url: str) -> None:
        self.name = url
        self._bucket, _, prefix = url.removeprefix("s3://").partition("/")
        self._prefix = f"{prefix.strip('/')}/".lstrip("/")
        with _explained(url):
            self._s3: S3Client = boto3.Session().client("s3", config=_CONFIG)

    def put(self, name: str, file: BinaryIO) -> None:
        with _explained(self.name):
            self._s3.upload_fileobj(file, self._bucket, self._prefix + name)

    def get(self, name: str, file: BinaryIO) -> None:
        with _explained(self.name):
            self._s3.download_fileobj(self._bucket, self._prefix + name, file)

    def sizes(self, folder: str) -> dict[str, int]:
        pages = self._s3.get_paginator("list_objects_v2").paginate(Bucket=self._bucket, Prefix=self._prefix + folder)
        with _explained(self.name):
            found = [each for page in pages for each in page.get("Contents", [])]
        return {each["Key"].removeprefix(self._prefix): each["Size"] for each in found}

    def delete(self, name: str) -> None:
        with _explained(self.name):
            self._s3.delete_object(Bucket=self._bucket, Key=self._prefix + name)


class Signer:
    """boto3 signs a call to a model, and our own channel sends it. So it is guarded, bounded and sent only once."""

    def __init__(self, service: str, region: str, url: str) -> None:
        self._service, self._region, self._url = service, region, url
        with _signing_in():
            credentials = boto3.Session(region_name=region).get_credentials()
        if credentials is None:
            raise ClinSafeError("boto3 finds no AWS credentials. Give this machine a role, or set AWS_PROFILE.")
        self._credentials = credentials

    def headers(self, body: bytes) -> dict[str, str]:
        """It blocks while credentials that are about to expire are renewed."""
        request = AWSRequest("POST", self._url, data=body)
        with _signing_in():
            SigV4Auth(self._credentials.get_frozen_credentials(), self._service, self._region).add_auth(request)
        return dict(request.headers.items())


@contextmanager
def _signing_in() -> Iterator[None]:
    with guard.allowing(*_IDENTITY_HOSTS), _explained("This machine's AWS identity"):
        yield


@contextmanager
def _explained(what: str) -> Iterator[None]:
    try:
        yield
    except (BotoCoreError, Boto3Error, ClientError) as error:
        raise ClinSafeError(f"{what} cannot be used. AWS says: {str(error).splitlines()[0]}") from None
