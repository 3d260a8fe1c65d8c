"""In large print, a sheet that needs several pages keeps all its panels and fills each page."""

import pytest

from cardgen.build.open_library import open_library
from cardgen.build.options import Options
from cardgen.build.sheet_printer import SheetPrinter
from tests.layout.test_overleaf import share_filled


@pytest.fixture(scope="module")
def printer():
    return SheetPrinter(open_library("@bundled"), Options(theme="large"))


def pages_of(printer, sheet):
    return [{panel.name: panel for panel in page.panels} for page in printer.pages(sheet)]


@pytest.mark.parametrize(
    "sheet",
    [
        "weapons/sfb-pl-s",
        "weapons/sfb-add",
        "reference/sfb",
        "scenarios/SL1",
        "scenarios/SL2",
        "forms/wicasa-dn",
    ],
)
def test_no_page_is_a_quarter_blank(printer, sheet):
    assert min(map(share_filled, pages_of(printer, sheet))) > 0.75


def test_an_empires_sheet_keeps_its_line_up_at_the_top(printer):
    first, second = pages_of(printer, "reference/empire-tartelles")
    assert first["line-up of ships"].y < first["roster"].y
    assert any("average damage by ship" in name for name in second)


@pytest.mark.parametrize("empire", ["aurora", "lan", "tartelles", "wicasa"])
def test_a_roster_is_never_too_narrow_for_its_years(printer, empire):
    roster = pages_of(printer, f"reference/empire-{empire}")[0]["roster"]
    years = [each.fragment.data["text"] for each in roster.block.fragments if each.id.endswith(".year")]
    assert years and all(len(year) == len("Y165") for year in years)
