"""Excel workbooks, with every cell as text."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from datetime import datetime, time
from typing import Any

MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_MOST_UNPACKED_MB = 100
# Excel's own limit. A row may claim any number, and the library counts up to it.
_MOST_ROWS = 1_048_576
_WIDEST = 60
_HIDDEN_ROW = re.compile(rb"""<(?:\w+:)?row\s[^<>]*hidden=["'](?:1|true)""")


class WorkbookError(ValueError):
    pass


def is_workbook(data: bytes) -> bool:
    """Of either kind. The second is also how a workbook with a password begins."""
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read(data: bytes) -> dict[str, list[tuple[int, list[str]]]]:
    """Each visible sheet's rows that hold something, with their numbers. A formula gives its last result."""
    from openpyxl import load_workbook  # noqa: PLC0415 (slow to load, and most commands never need it)

    try:
        if sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(data)).infolist()) > _MOST_UNPACKED_MB * 10**6:
            raise WorkbookError(f"the workbook unpacks to more than {_MOST_UNPACKED_MB} MB")
        with warnings.catch_warnings(action="ignore"):
            results, typed = (load_workbook(io.BytesIO(data), read_only=True, data_only=each) for each in (True, False))
            visible = [sheet for sheet in results.worksheets if sheet.sheet_state == "visible"]
            return {sheet.title: list(_rows(sheet, typed[sheet.title])) for sheet in visible}
    except WorkbookError:
        raise
    # A damaged file raises whatever the step that trips on it does.
    except Exception:
        raise WorkbookError(
            "this workbook is damaged, has a password or is of another kind. Save it as .xlsx, with no password"
        ) from None


def has_hidden_rows(data: bytes) -> bool:
    """A filter hides rows so too. The library cannot tell without loading every cell at once."""
    if not is_workbook(data):
        return False
    with zipfile.ZipFile(io.BytesIO(data)) as book:
        return any(_HIDDEN_ROW.search(book.read(name)) for name in book.namelist() if "worksheets/" in name)


def write(title: str, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> bytes:
    from openpyxl import Workbook, styles, utils  # noqa: PLC0415

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "B2"
    for number, column in enumerate(zip(headings, *rows, strict=True), start=1):
        sheet.column_dimensions[utils.get_column_letter(number)].width = min(max(map(len, column)) + 2, _WIDEST)
        for row, text in enumerate(column, start=1):
            cell = sheet.cell(row, number, text)
            # Text stays text, even if it begins with = and even once someone has edited it.
            cell.data_type, cell.number_format = "s", "@"
            cell.alignment, cell.font = styles.Alignment(vertical="top", wrap_text=True), styles.Font(bold=row == 1)
    book.save(file := io.BytesIO())
    return file.getvalue()


def _rows(results: Any, typed: Any) -> Iterator[tuple[int, list[str]]]:
    # Some programs state a size that is too small, and the rest would be dropped.
    results.reset_dimensions()
    typed.reset_dimensions()
    for number, pair in enumerate(zip(results.iter_rows(), typed.iter_rows(), strict=True), start=1):
        if number > _MOST_ROWS:
            raise WorkbookError(f"sheet {results.title!r} has more than {_MOST_ROWS:,} rows")
        for result, cell in zip(*pair, strict=True):
            # A formula whose result is empty text has the type str.
            if result.data_type == "e" or (cell.data_type == "f" and result.value is None and result.data_type == "n"):
                raise WorkbookError(f"sheet {results.title!r}, cell {cell.coordinate} holds a formula with no result")
        if any(map(str.strip, cells := [_text(cell.value) for cell in pair[0]])):
            yield number, cells


def _text(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time.min:
        return value.date().isoformat()
    # Excel writes a carriage return so, and the library leaves it.
    return "" if value is None else str(value).replace("_x000D_", "\r")
