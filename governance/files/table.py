"""Reads rows from a workbook, CSV with any common separator, or JSON Lines. The content says which, not the name."""

import csv
import io
from collections.abc import Iterable, Iterator
from pathlib import Path

from governance.files import jsonl, workbook
from governance.files.rows import Row, decoded_rows

_SEPARATORS = ",;\t|"


def read(path: Path) -> Iterator[Row]:
    return rows_in(path.read_bytes(), path.name)


def rows_in(data: bytes, name: str) -> Iterator[Row]:
    return _workbook_rows(data, name) if workbook.is_workbook(data) else decoded_rows(data, name, _parse)


def _workbook_rows(data: bytes, name: str) -> Iterator[Row]:
    try:
        sheets = workbook.read(data)
    except workbook.WorkbookError as error:
        yield Row(name, fault=f"{error}.")
        return
    if not any(rows[1:] for rows in sheets.values()):
        yield Row(name, fault="the file holds no rows.")
    for title, rows in sheets.items():
        width = max((len(cells) for _, cells in rows), default=0)
        yield from _under_headings(
            (f"{name}, sheet {title!r}, row {number}", cells + [""] * (width - len(cells))) for number, cells in rows
        )


def _parse(text: str, name: str) -> Iterator[Row]:
    first_line = text.lstrip().partition("\n")[0]
    separator = max(_SEPARATORS, key=first_line.count)
    is_csv = separator in first_line and not first_line.startswith(("{", "["))
    return _parse_csv(text, name, separator) if is_csv else jsonl.parse(text, name)


def _parse_csv(text: str, name: str, separator: str) -> Iterator[Row]:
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
        yield from _under_headings(placed())
    except csv.Error:
        yield Row(where, fault="a quoted cell is not closed, or has text after its closing quote")


def _under_headings(lines: Iterable[tuple[str, list[str]]]) -> Iterator[Row]:
    headings: list[str] = []
    for where, cells in lines:
        if headings:
            yield _row(headings, cells, where)
            continue
        headings = [cell.strip().lower() for cell in cells]
        if twice := [each for each in headings if each and headings.count(each) > 1]:
            yield Row(where, fault=f"the column {twice[0]!r} is given twice")
            return


def _row(headings: list[str], cells: list[str], where: str) -> Row:
    if len(cells) != len(headings):
        # An unquoted separator would otherwise cut a reply short without a word.
        return Row(where, fault=f"it has {len(cells)} cells under {len(headings)} headings. Quote text that has commas")
    named = (heading or f"column {number}" for number, heading in enumerate(headings, start=1))
    return Row(where, {heading: cell.strip() or None for heading, cell in zip(named, cells, strict=True)})
