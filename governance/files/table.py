"""Reads rows from a workbook, CSV with any common separator, or JSON Lines. The content says which, not the name."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from governance.files import jsonl, workbook
from governance.files.rows import NO_ROWS, Row, decoded_rows

_SEPARATORS = ",;\t|"
_LINES_SEARCHED = 20

IsHeader = Callable[[list[str]], bool]


def read(path: Path, is_header: IsHeader = any) -> Iterator[Row]:
    return rows_in(path.read_bytes(), path.name, is_header)


def rows_in(data: bytes, name: str, is_header: IsHeader = any) -> Iterator[Row]:
    """Whatever stands above the header is a title, and a sheet with no header holds notes."""
    if workbook.is_workbook(data):
        return _workbook_rows(data, name, is_header)
    return decoded_rows(data, name, partial(_parse, is_header=is_header))


def _workbook_rows(data: bytes, name: str, is_header: IsHeader) -> Iterator[Row]:
    try:
        sheets = workbook.read(data)
    except workbook.WorkbookError as error:
        yield Row(name, fault=f"{error}.")
        return
    found: list[Row] = []
    for title, rows in sheets.items():
        width = max((len(cells) for _, cells in rows), default=0)
        padded = ((f"{name}, sheet {title!r}, row {at}", cells + [""] * (width - len(cells))) for at, cells in rows)
        found += _under_headings(padded, is_header)
    yield from found or [Row(name, fault=NO_ROWS)]


def _parse(text: str, name: str, is_header: IsHeader) -> Iterator[Row]:
    lines = text.lstrip().split("\n", _LINES_SEARCHED)[:_LINES_SEARCHED]
    if lines[0].startswith(("{", "[")):
        return jsonl.parse(text, name)
    for line in lines:
        separator = max(_SEPARATORS, key=line.count)
        if is_header([cell.strip(' "\r').lower() for cell in line.split(separator)]):
            return _parse_csv(text, name, separator, is_header)
    return iter(())


def _parse_csv(text: str, name: str, separator: str, is_header: IsHeader) -> Iterator[Row]:
    # The default of 128 KiB is less than some replies.
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    lines = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
    where = f"{name}, line 1"

    def placed() -> Iterator[tuple[str, list[str]]]:
        nonlocal where
        for cells in lines:
            if any(cell.strip() for cell in cells):
                yield where, cells
            where = f"{name}, line {lines.line_num + 1}"

    try:
        yield from _under_headings(placed(), is_header)
    except csv.Error:
        yield Row(where, fault="a quoted cell is not closed, or has text after its closing quote")


def _under_headings(lines: Iterable[tuple[str, list[str]]], is_header: IsHeader) -> Iterator[Row]:
    headings: list[str] = []
    for where, cells in lines:
        if headings:
            yield _row(headings, cells, where)
        elif is_header(found := [cell.strip().lower() for cell in cells]):
            headings = found
            if twice := [each for each in headings if each and headings.count(each) > 1]:
                yield Row(where, fault=f"the column {twice[0]!r} is given twice")
                return


def _row(headings: list[str], cells: list[str], where: str) -> Row:
    if len(cells) != len(headings):
        # An unquoted separator would otherwise cut a reply short without a word.
        return Row(where, fault=f"it has {len(cells)} cells under {len(headings)} headings. Quote text that has commas")
    named = (heading or f"column {number}" for number, heading in enumerate(headings, start=1))
    return Row(where, {heading: cell.strip() or None for heading, cell in zip(named, cells, strict=True)})
