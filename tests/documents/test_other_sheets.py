"""Where things stand on an FC card and the reference sheets, and what laying them out renders."""

from cardgen.build.open_library import open_library
from cardgen.build.options import Options
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.documents.weapons.flight import flight_panels
from cardgen.documents.weapons.odds import at_least_panels
from cardgen.layout import grid
from cardgen.rules.weapons.mounted import mounted
from tests.documents.test_weapon_tables import panel, rows
from tests.reading import run, text_of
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
    assert list(rows(drones[0], 0)) == ["Impulse", "Speed 8", "Speed 12", "Speed 20†"]
    # Speed 8 moves on every fourth impulse, and the second half of the turn counts on from the first.
    assert rows(drones[0], 1)["Speed 8"] == ". . . 5 . . . 6 . . . 7 . . . 8"
    assert plasma == []


def test_a_phasers_page_gives_the_chance_of_each_amount_of_damage():
    """The rolls of a phaser-3 at range 2 are 4, 4, 4, 3, 2, 1, and at range 3 they are 3, 2, 1, 0, 0, 0."""
    library = armoury.library()
    (panel,) = at_least_panels(mounted(library.armoury["sfb"]["PH-3"], library))
    at_2_and_3 = {label: cells.split()[2:4] for label, cells in rows(panel).items()}
    assert at_2_and_3 == {
        "Range": ["2", "3"],
        "1 or more": ["100%", "50%"],
        "2 or more": ["83%", "33%"],
        "3 or more": ["67%", "17%"],
        "4 or more": ["50%", "–"],
    }
    assert not list(at_least_panels(mounted(library.armoury["sfb"]["PHOT"], library)))


def test_a_charge_of_two_steps_is_not_printed_as_a_span():
    assert rows(panel("PHOT", game="fc"))["Overload"].startswith("12 or 16 ")
    assert rows(panel("PHOT"))["Overload"].startswith("9–16 ")


def test_the_roster_keeps_two_point_values_on_one_line_in_large_print(tmp_path):
    run(
        "build",
        "@bundled",
        "-o",
        tmp_path,
        "--sheets",
        "reference",
        "--only",
        "*manitutanka",
        "--theme",
        "large",
    )
    assert "124/108" in text_of(tmp_path / "reference" / "empire-manitutanka.pdf")
