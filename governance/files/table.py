"""Reads rows from CSV, with any common separator, or from JSON Lines. The content says which, not the name."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path

from governance.files import jsonl
from governance.files.rows import Row, decoded_rows

_SEPARATORS = ",;\t|"


def read(path: Path) -> Iterator[Row]:
    return rows_in(path.read_bytes(), path.name)


def rows_in(data: bytes, name: str) -> Iterator[Row]:
    return decoded_rows(data, name, _parse)


def _parse(text: str, name: str) -> Iterator[Row]:
    first_line = text.lstrip().partition("\n")[0]
    separator = max(_SEPARATORS, key=first_line.count)
    is_csv = separator in first_line and not first_line.startswith(("{", "["))
    return _parse_csv(text, name, separator) if is_csv else jsonl.parse(text, name)


def _parse_csv(text: str, name: str, separator: str) -> Iterator[Row]:
    # The default of 128 KiB is less than some replies.
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    lines = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
    headings: list[str] = []
    where = f"{name}, line 1"
    try:
        for cells in lines:
            if any(cell.strip() for cell in cells):
                if headings:
                    yield _row(headings, cells, where)
                else:
                    headings = [cell.strip().lower() for cell in cells]
                    if twice := [each for each in headings if each and headings.count(each) > 1]:
                        yield Row(where, fault=f"the column {twice[0]!r} is given twice")
                        return
            where = f"{name}, line {lines.line_num + 1}"
    except csv.Error:
        yield Row(where, fault="a quoted cell is not closed, or has text after its closing quote")


def _row(headings: list[str], cells: list[str], where: str) -> Row:
    if len(cells) != len(headings):
        # An unquoted separator would otherwise cut a reply short without a word.
        return Row(where, fault=f"it has {len(cells)} cells under {len(headings)} headings. Quote text that has commas")
    return Row(where, {heading: cell.strip() or None for heading, cell in zip(headings, cells, strict=True)})
