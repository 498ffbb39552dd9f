"""Inserts many rows at once. Making a model instance of each would take longer than all else that a run does."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice
from typing import Any

from django.db import connection, models
from django.utils import timezone

# SQLite keeps a compiled statement for each size of batch, and larger ones are no faster.
_ROWS = 100


def now() -> object:
    """As the database takes it."""
    return connection.ops.adapt_datetimefield_value(timezone.now())


def insert(
    model: type[models.Model], columns: Sequence[str], rows: Iterable[Sequence[Any]], then: str = ""
) -> list[tuple[Any, ...]]:
    """`then` is SQL that both databases take after VALUES. Gives the rows that it returns."""
    names, places = ", ".join(map(connection.ops.quote_name, columns)), f"({', '.join(['%s'] * len(columns))})"
    returned, left = list[tuple[Any, ...]](), iter(rows)
    with connection.cursor() as cursor:
        while batch := list(islice(left, _ROWS)):
            values = ", ".join([places] * len(batch))
            cursor.execute(f"INSERT INTO {model._meta.db_table} ({names}) VALUES {values} {then}", [*chain(*batch)])
            returned += cursor.fetchall() if cursor.description else []
    return returned
