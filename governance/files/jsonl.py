"""Reads JSON Lines: one object per line."""

import io
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

from governance.files.rows import Row, decoded_rows


def read(path: Path) -> Iterator[Row]:
    return decoded_rows(path.read_bytes(), path.name, parse)


def parse(text: str, name: str) -> Iterator[Row]:
    if not text.lstrip().startswith("{") and not any(line.lstrip().startswith('{"') for line in text.split("\n")):
        yield Row(f"{name}, line 1", fault="this is not JSON Lines, which has one {...} object on each line.")
        return
    # Not splitlines(), which also breaks at characters that JSON allows inside a string.
    for number, line in enumerate(io.StringIO(text, newline=None), start=1):
        if line.strip():
            yield _parse(line.strip(), f"{name}, line {number}")


def _parse(line: str, where: str) -> Row:
    try:
        fields = json.loads(line, object_pairs_hook=_without_repeats, parse_constant=_refuse_constant)
        json.dumps(fields, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        return Row(where, fault=f"not valid JSON: {error.msg.removesuffix(' at').lower()} at column {error.colno}")
    except UnicodeEncodeError:
        return Row(where, fault="a \\u escape holds only half of a character")
    except RecursionError:
        return Row(where, fault="the JSON is nested too deeply")
    except ValueError as error:
        return Row(where, fault=str(error))
    return Row(where, fields)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise ValueError(f"the field {name!r} is given twice")
    return fields


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON value; leave the field out or write null")
