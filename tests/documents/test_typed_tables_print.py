"""Typed tables reach the paper whole, whatever their shape."""

import pypdfium2
import pytest

from tests.reading import build, text_of
from tests.support import CRUISER, write_library

SHIP = CRUISER + "tables: [shock.csv]\n"


def grid(rows, columns, padding=""):
    return [[f"r{row}c{column}x{padding}" for column in range(columns)] for row in range(rows)]


@pytest.mark.parametrize(
    "rows",
    [
        grid(3, 60),
        grid(120, 2),
        grid(1, 3),
        grid(3, 1),
        grid(3, 9, " many words" * 12),
        grid(2, 2, "W" * 390),
    ],
    ids=["wide", "long", "one row", "one column", "prose", "one long word"],
)
def test_every_cell_is_on_the_page(tmp_path, rows):
    library = write_library(tmp_path / "in", SHIP, files={"shock.csv": "\n".join(map(",".join, rows))})
    build(library, tmp_path / "out", "--sheets", "cards")
    printed = text_of(tmp_path / "out/ships/test-ca.pdf").replace(" ", "")
    assert [cell for row in rows for cell in row if cell.partition("x")[0] + "x" not in printed] == []
    for page in pypdfium2.PdfDocument(tmp_path / "out/ships/test-ca.pdf"):
        text = page.get_textpage()
        assert max(text.get_charbox(index)[2] for index in range(text.count_chars())) < page.get_width()


def test_an_edit_to_the_file_rebuilds_only_the_sheet_that_prints_it(tmp_path):
    other, table = CRUISER.replace("test-ca", "other"), "Roll,1-4,5-6\nShock,0.50,6(2)\n"
    library = write_library(tmp_path / "in", SHIP, other, files={"shock.csv": table})
    build(library, tmp_path / "out", "--sheets", "cards")
    assert "Shock 0.50 6(2)" in text_of(tmp_path / "out/ships/test-ca.pdf")
    (library / "shock.csv").write_text(table.replace("6(2)", "7(3)"))
    assert build(library, tmp_path / "out", "--sheets", "cards")["built"] == ["ships/test-ca.pdf"]
    assert "Shock 0.50 7(3)" in text_of(tmp_path / "out/ships/test-ca.pdf")
    assert "7(3)" in (tmp_path / "out/manifest.json").read_text()
