"""Where things stand on an FC card and the reference sheets, and what laying them out renders."""

from cardgen.build.open_library import open_library
from cardgen.build.options import Options
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.documents.weapons.flight import flight_panels
from cardgen.layout import grid
from cardgen.rules.weapons.mounted import mounted
from tests.documents.test_weapon_tables import rows
from tests.rules import armoury


def printer():
    return SheetPrinter(open_library("@bundled"), Options())


def test_an_fc_card_keeps_its_zones_at_both_scales():
    for page in printer().pages("ships/aurora-bc"):
        at = {panel.name: panel for panel in page.panels}
        left = [at[name].y for name in ("header", "record tracks", "weapon records", "movement table")]
        assert left == sorted(left)
        assert at["damage tracks"].y > at["ship diagram"].y
        assert at["damage tracks"].x > at["movement table"].x


def test_the_quick_reference_sets_each_panel_at_one_width(monkeypatch):
    widths, blocks_of = {}, grid.blocks_of

    def recorded(content, width, renderer):
        widths.setdefault(repr(content), set()).add(width)
        return blocks_of(content, width, renderer)

    monkeypatch.setattr(grid, "blocks_of", recorded)
    assert len(printer().pages("reference/sfb")) == 2
    assert {len(each) for each in widths.values()} == {1}


def test_a_flight_chart_has_the_speeds_that_do_not_move_on_every_impulse():
    library = armoury.library()
    drones, plasma = (
        list(flight_panels(mounted(library.armoury["sfb"][n], library))) for n in ("DRN", "PL-F")
    )
    assert list(rows(drones[0])) == ["Impulse", "Speed 8", "Speed 12", "Speed 20†"]
    assert plasma == []
