"""An FC card keeps its arcs before it enlarges its type."""

import pytest

from cardgen.build.open_library import open_library
from cardgen.build.options import Options
from cardgen.build.sheet_printer import SheetPrinter


@pytest.mark.parametrize("theme", ["colour", "large"])
@pytest.mark.parametrize("ship", ["aurora-ff", "aurora-ca", "aurora-bc"])
def test_both_scales_have_the_arcs(ship, theme):
    pages = SheetPrinter(open_library("@bundled"), Options(theme=theme)).pages(f"ships/{ship}")
    assert [any("arc" in panel.name for panel in page.panels) for page in pages] == [True, True]
