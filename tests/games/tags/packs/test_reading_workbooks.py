import datetime
import io
import zipfile

import pytest

from tagbox.errors import BadInput
from tagbox.games.tags.packs.writing import as_csv
from tests.games.tags.packs.made import CLEAN, CLEAN_ROWS, workbook

HEADINGS, *BODY = CLEAN_ROWS
NOTES = [["Made for the holidays"], ["Ask Gran for more"]]


def edited(data, old, new):
    """The workbook with a change to its first sheet's XML, for what openpyxl will not write."""
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as source,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for name in source.namelist():
            content = source.read(name)
            if name.endswith("sheet1.xml"):
                assert old in content
                content = content.replace(old, new)
            target.writestr(name, content)
    return out.getvalue()


SAVED = {
    "clean": workbook(CLEAN_ROWS),
    "away from the corner": workbook([[], ["Title"], *([None, *row] for row in CLEAN_ROWS)]),
    "after a sheet of notes": workbook(NOTES, [], CLEAN_ROWS),
    "over two sheets": workbook([HEADINGS, BODY[0]], [HEADINGS, *BODY[1:]]),
    "with no headings": workbook(BODY),
    "with its size understated": edited(workbook(CLEAN_ROWS), b'ref="A1:D4"', b'ref="A1:A1"'),
    "with a formula": edited(workbook(CLEAN_ROWS), b"<v>4</v>", b"<f>2+2</f><v>4</v>"),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_workbook_reads_like_the_clean_table(read, how):
    assert as_csv(read(SAVED[how]).pack) == CLEAN


def test_one_column_is_a_list_and_numbers_in_it_are_text(read):
    reading = read(workbook([[None, "Birds"], [None, 1984], [None, 3.5], [None, "A_x000D_\nB"]]))
    assert [topic.text for topic in reading.pack.topics] == ["Birds", "1984", "3.5", "A B"]
    assert reading.warnings == ()


MERGE = b'</sheetData><mergeCells><mergeCell ref="B2:B3"/></mergeCells>'


@pytest.mark.parametrize(
    ("data", "warning"),
    [
        (workbook(CLEAN_ROWS, NOTES), "sheet “Page 2”, row 1: this sheet has no"),
        (workbook([["Birds"], ["=Fish"]]), "row 2: the formula “=Fish” has no saved result"),
        (workbook([["Birds"], [datetime.date(2020, 5, 4)]]), "row 2: the spreadsheet has made"),
        (edited(workbook(CLEAN_ROWS), b"</sheetData>", MERGE), "merged cells, such as B2:B3"),
    ],
    ids=["sheet", "formula", "date", "merged"],
)
def test_what_a_spreadsheet_hides_or_changes_gets_a_warning(read, data, warning):
    (only,) = read(data).warnings
    assert only.startswith(warning)


def test_a_refusal_names_the_sheet_and_the_row(read):
    with pytest.raises(BadInput, match="sheet “Page 2”, row 3: stars must be 2 to 5"):
        read(workbook(CLEAN_ROWS, [HEADINGS, [], ["Boats", "Sports", 9]]))


@pytest.mark.parametrize(
    ("filling", "refusal"),
    [
        (lambda: b"<row><c><v>1</v></c></row>" * 19_998, "20,000 topics at most"),
        (lambda: b" " * (50 << 20), "unpack to 50 MB at most"),
    ],
    ids=["topics", "size"],
)
def test_a_workbook_past_a_limit_is_refused_before_it_is_parsed(
    read, monkeypatch, filling, refusal
):
    data = edited(SAVED["clean"], b"</sheetData>", filling() + b"</sheetData>")
    monkeypatch.setattr("python_calamine.CalamineWorkbook", None)
    with pytest.raises(BadInput, match=refusal):
        read(data)


def test_a_sheet_that_is_vast_but_empty_is_refused(read):
    far = b"".join(b'<row r="%d"><c r="XFD%d"/></row>' % (n, n) for n in range(5, 500))
    with pytest.raises(BadInput, match="over 2,000,000 cells"):
        read(edited(SAVED["clean"], b"</sheetData>", far + b"</sheetData>"))


@pytest.mark.parametrize("place", [b"XFD1048576", b"A4000000"])
def test_one_far_value_is_refused_before_the_sheet_is_laid_out(read, monkeypatch, place):
    far = b'<row><c r="%s"><v>1</v></c></row></sheetData>' % place
    monkeypatch.setattr("python_calamine.CalamineWorkbook", None)
    with pytest.raises(BadInput, match="over 2,000,000 cells"):
        read(edited(SAVED["clean"], b"</sheetData>", far))


def test_a_spreadsheet_error_is_not_taken_for_an_empty_cell(read):
    with pytest.raises(BadInput, match=r"row 2: #NAME\? is a spreadsheet error"):
        read(workbook([["Birds"], ["#NAME?"]]))


def test_a_workbook_cut_short_or_with_entities_is_damaged(read):
    entity = b'<!DOCTYPE worksheet [<!ENTITY a "Birds">]><worksheet '
    for data in SAVED["clean"][:-200], edited(SAVED["clean"], b"<worksheet ", entity):
        with pytest.raises(BadInput, match="this workbook is damaged"):
            read(data)


def test_another_kind_of_zip_is_told_how_to_save(read):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
    with pytest.raises(BadInput, match="not an Excel workbook: save it as"):
        read(out.getvalue())
