"""Encrypted model columns.

    sealed_transcript = SealedField()
    transcript = Sealed[Transcript](Transcript, "answer", bound_to=("run_id", "case_id", "repeat"))

The field only ever holds ciphertext, so no query, fixture or admin page can show or store the text by accident.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, Generic, Self, TypeVar, overload

from django.apps import apps
from django.db import models
from pydantic import TypeAdapter

from governance.keys.keyring import open_sealed, unlock

Value = TypeVar("Value")


class SealedField(models.BinaryField[bytes, bytes]):
    """A column of ciphertext. It is its own class so that tools can find every encrypted column."""


class Sealed(Generic[Value]):
    """Reads and writes the column `sealed_NAME` as a typed value, stored as JSON and bound to its row.

    `label` and `bound_to` are part of the stored format: values sealed before a change to either no longer open.
    If a value `recurs` in many rows, they share one copy.
    """

    def __init__(
        self, kind: Any, label: str, *, bound_to: tuple[str, ...], sparse: bool = False, recurs: bool = False
    ) -> None:
        self._adapter: TypeAdapter[Value] = TypeAdapter(kind)
        self._parse: Callable[[bytes], Value] = lru_cache(1024 if recurs else 0)(self._adapter.validate_json)
        self._label = label
        self.bound_to = bound_to
        self._sparse = sparse

    def __set_name__(self, owner: type[models.Model], name: str) -> None:
        self.name = f"sealed_{name}"

    @overload
    def __get__(self, row: None, owner: type[models.Model]) -> Self: ...

    @overload
    def __get__(self, row: models.Model, owner: type[models.Model]) -> Value: ...

    def __get__(self, row: models.Model | None, owner: type[models.Model]) -> Self | Value:
        return self if row is None else self.open(getattr(row, self.name), *self._identity(row))

    def __set__(self, row: models.Model, value: Value) -> None:
        setattr(row, self.name, self.seal(value, *self._identity(row)))

    def open(self, sealed: bytes | memoryview, *identity: object) -> Value:
        """For a column that was read without its row's instance."""
        return self._parse(open_sealed(bytes(sealed), self.context(identity)))

    def seal(self, value: Value, *identity: object) -> bytes:
        return unlock().seal(self._adapter.dump_json(value, exclude_unset=self._sparse), self.context(identity))

    def context(self, identity: Sequence[object]) -> str:
        """`identity` is a row's values of `bound_to`."""
        if None in identity:
            raise ValueError(f"Set {', '.join(self.bound_to)} before sealing the {self._label}.")
        return f"{self._label} {'/'.join(map(str, identity))}"

    def _identity(self, row: models.Model) -> list[object]:
        return [getattr(row, name) for name in self.bound_to]


def sealed_columns() -> Iterator[tuple[type[models.Model], Sealed[object]]]:
    """Every one in the project. A SealedField with no Sealed beside it is an error."""
    for model in apps.get_models():
        for field in model._meta.local_fields:
            if isinstance(field, SealedField):
                yield model, getattr(model, field.name.removeprefix("sealed_"))
