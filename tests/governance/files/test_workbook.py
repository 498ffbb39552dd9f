import io
import zipfile
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from governance.files import table, workbook
from tests.builders import as_workbook


def read(data):
    return [(row.where, row.fault or row.fields) for row in table.rows_in(data, "f.xlsx")]


def test_every_visible_sheet_is_read_as_text():
    data = as_workbook(
        [[], [" ID ", "On"], [7, date(2027, 1, 2)], [], ["007"]], [["id"], ["no"]], [["id"], ["x", "y"]], hidden=[1]
    )
    assert read(data) == [
        ("f.xlsx, sheet 'S0', row 3", {"id": "7", "on": "2027-01-02"}),
        ("f.xlsx, sheet 'S0', row 5", {"id": "007", "on": None}),
        ("f.xlsx, sheet 'S2', row 2", {"id": "x", "column 2": "y"}),
    ]


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (as_workbook([["id"]]), "holds no rows"),
        (as_workbook([["id"], ["=A1"]]), "cell A2 holds a formula with no result"),
        (as_workbook([["id"], ["#REF!"]]), "cell A2 holds a formula with no result"),
        (as_workbook([["id"], ["a"]])[:-200], "damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "Save it as .xlsx"),
    ],
    ids=range(5),
)
def test_what_cannot_be_read_is_a_fault(data, fault):
    [(_, found)] = read(data)
    assert fault in found


def test_a_workbook_that_unpacks_to_too_much_is_refused():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        packed.writestr("xl/sharedStrings.xml", bytes(100_000_001))
    assert read(file.getvalue()) == [("f.xlsx", "the workbook unpacks to more than 100 MB.")]


@settings(max_examples=25)
@given(st.lists(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1) | st.just("=1+1"), min_size=1))
def test_what_is_written_reads_back(texts):
    assert [row["a"] for _, row in read(workbook.write("S", ["a"], [[each] for each in texts]))] == texts
