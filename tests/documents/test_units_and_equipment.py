"""Flotillas, a ship's own damage chart, and a library's own equipment on forms and reference sheets."""

import pytest

from cardgen.build.options import Options
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.documents.cards.flotilla import is_flotilla
from cardgen.documents.damage_chart import ship_damage_panel
from cardgen.documents.forms.lines import FormLines
from tests.reading import build, text_of
from tests.rules.test_damage import DART, GUNBOAT, POD, cruiser_with
from tests.support import CRUISER, library_of, opened, write_library

VAT = """\
system: vat
name: spore vat
label: VAT
game: sfb
destroyed_on: lab
repair: 7
energy: 2
form_line: Spore vats
"""
SAIL = "system: sail\ngame: sfb\nfamily: power\npower: solar\ndestroyed_on: apr\n"


def flotilla_pages(folder, text=GUNBOAT, **options):
    return SheetPrinter(opened(folder, text).or_raise(), Options(**options)).pages("ships/test-pf")


def box_ids(panel):
    groups = (placed.boxes for placed in panel.block.fragments if placed.boxes)
    return [box_id for group in groups for box_id in group.ids()]


def test_six_boats_share_a_page_and_one_set_of_tables(tmp_path):
    [page] = flotilla_pages(tmp_path)
    panels = {panel.name: panel for panel in page.panels}
    boats = [panels[f"boat {number}"] for number in range(1, 7)]
    assert boats == sorted(boats, key=lambda boat: (boat.y, boat.x))
    assert boats[-1].y < panels["DISR table"].y <= panels["damage chart"].y < panels["movement strip"].y
    for number, boat in enumerate(boats, 1):
        ids = box_ids(boat)
        # Shields, systems, weapons, crew and excess damage, before the weapons' records.
        assert len(set(ids)) == len(ids) > 57 + 18 + 5 + 3 + 2
        assert {f"boat_{number}.{box}" for box in ("bridge.1", "weapon.A", "crew.3", "shield_4.9")} < set(ids)


def test_tracks_that_have_no_room_beside_a_boat_go_under_it(tmp_path):
    pages = flotilla_pages(tmp_path, GUNBOAT + "tracks: {Mines: 30, Fuel: 12, Decoys: 40}\n")
    boats = [panel for page in pages for panel in page.panels if panel.name.startswith("boat ")]
    assert [sum("Decoys" in box for box in box_ids(boat)) for boat in boats] == [40] * 6


@pytest.mark.parametrize("theme", ["low-ink", "large"])
def test_a_flotilla_prints_in_the_other_themes(tmp_path, theme):
    build(write_library(tmp_path / "in", GUNBOAT), tmp_path / "out", "--sheets", "cards", "--theme", theme)
    words = text_of((tmp_path / "out/ships/test-pf.pdf").read_bytes())
    assert (words.count("L WARP R WARP ANY BOX"), words.count("CREW UNITS")) == (1, 6)


@pytest.mark.parametrize("tracks", ["", "tracks: {Mines: 30, Fuel: 12, Decoys: 40}\n"])
def test_each_boat_has_one_space_for_its_name_however_many_tracks_it_has(tmp_path, tracks):
    build(write_library(tmp_path / "in", GUNBOAT + tracks), tmp_path / "out", "--sheets", "cards")
    assert text_of((tmp_path / "out/ships/test-pf.pdf").read_bytes()).count("SHIP") == 6


def test_a_flotillas_notes_explain_its_arming_boxes(tmp_path):
    boat = GUNBOAT.replace("DRN-A", "PL-F FA") + "notes: [It has booster packs.]\n"
    build(write_library(tmp_path / "in", boat), tmp_path / "out", "--sheets", "cards")
    assert "H is held" in text_of((tmp_path / "out/ships/test-pf.pdf").read_bytes())


def test_a_gunboat_as_large_as_a_cruiser_takes_a_whole_card(tmp_path):
    library = library_of(tmp_path, GUNBOAT.replace("center_hull: 3", "center_hull: 300"))
    assert not is_flotilla(library.designs["test-pf"], library)


def chart_of(folder, *texts):
    library = library_of(folder, *texts)
    _, grid, *notes = ship_damage_panel(next(iter(library.designs.values())), library).content.parts
    cells = {mark.id: mark.fragment.data["label"] for mark in grid.within(500).marks if mark.id}
    return cells, " ".join(note.data["text"] for note in notes)


def test_a_ships_chart_keeps_the_games_columns_in_its_ids_and_names_its_stand_ins(tmp_path):
    cells, notes = chart_of(tmp_path, cruiser_with({"security": 1, "vat": 2}), VAT)
    assert (cells["damage.2.B"], cells["damage.7.G"]) == ("FLAG", "LAB")
    assert "damage.7.A" not in cells
    assert notes == "SCTY† is lost to FLAG hits. VAT is lost to LAB hits."


def test_a_ships_chart_has_what_a_refit_brings(tmp_path):
    refit = "refits: [{name: B, changes: [{add: weapons, value: 1 DRN-A}]}]\n"
    assert "damage.3.A" not in chart_of(tmp_path, CRUISER)[0]
    assert chart_of(tmp_path, CRUISER + refit)[0]["damage.3.A"] == "DRONE"


def form_of(folder, *texts):
    library = library_of(folder, *texts)
    return {row.name: row for row in FormLines(next(iter(library.designs.values())), library).lines(0)}


def test_the_form_has_a_line_for_each_system_that_uses_or_gives_energy(tmp_path):
    rows = form_of(tmp_path, cruiser_with({"vat": 3, "sail": 5, "special_sensor": 2}), VAT, SAIL)
    assert rows["Spore vats"][1:3] == ("2", "3 aboard")
    assert (rows["Sensor channels"].figure, rows["Sail"].figure) == ("2", "5")
    assert rows["Total power"].figure == str(30 + 4 + 5)
    assert list(rows).index("Sail") + 1 == list(rows).index("Total power")


def test_a_gunboat_pays_no_fire_control_and_a_pod_reinforces_no_shields(tmp_path):
    assert form_of(tmp_path, GUNBOAT)["Fire control"].figure == "–"
    assert "Shield #1" not in form_of(tmp_path, POD)


def test_the_reference_sheets_list_craft_and_systems(tmp_path):
    ship = cruiser_with({"vat": 3}) + "carries: [3 dart]\n"
    library = write_library(tmp_path / "in", ship, VAT, DART + "speed: 12\nstores: {DRN: 2}\n")
    build(library, tmp_path / "out", "--sheets", "reference")
    game, empire = (
        text_of((tmp_path / f"out/reference/{n}.pdf").read_bytes()) for n in ("sfb", "empire-testers")
    )
    assert "VAT is lost to LAB hits." in game
    assert "7 VAT" in game
    assert "Dart" in game
    assert "Kestrel" not in game
    for words in ("2 PH-3, 3 Dart", "Dart 12 9 2 PH-3 FA; 2 DRN", "VAT Spore vat LAB 7 2"):
        assert words in empire
