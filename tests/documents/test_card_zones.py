"""Each thing is in the same place on every card, and a carrier's card has all that its craft need."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.build.options import Options
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.documents.cards.header import FACT_NAME_SCALE
from cardgen.layout.grid import GAP, Grid
from tests.reading import build, text_of
from tests.support import CRUISER, opened, write_library

DART = """\
craft: dart
name: Dart
game: sfb
speed: 12
damage: 9
crippled: 6
dfr: 3
points: 9
weapons: [1 PH-2 RA]
stores: {DRN: 2, Chaff: 1}
"""
CARRIER = CRUISER.replace("shuttle: 4", "shuttle: 6") + "carries: [4 dart]\ndeck_crews: 4\n"


def pages_of(folder, *texts):
    pages = SheetPrinter(opened(folder, *texts).or_raise(), Options()).pages("ships/test-ca")
    return [{panel.name: panel for panel in page.panels} for page in pages]


def panels_of(folder, *texts):
    return pages_of(folder, *texts)[0]


def bottom(panel):
    return panel.y + panel.rectangle[3]


def box_ids(panel):
    groups = (placed.boxes for placed in panel.block.fragments if placed.boxes)
    return [box_id for group in groups for box_id in group.ids()]


@settings(max_examples=8)
@given(
    heavy=st.sampled_from(["2 PHOT FA", "1 PL-F FP", "2 DRN-A"]),
    hull=st.integers(2, 20),
    crew=st.integers(5, 70),
)
def test_the_zones_keep_their_order_whatever_the_ship(tmp_path_factory, heavy, hull, crew):
    ship = CARRIER.replace("weapons:", f"weapons:\n  - {heavy}").replace("crew: 40", f"crew: {crew}")
    panels = panels_of(
        tmp_path_factory.mktemp("zones"), ship.replace("aft_hull: 6", f"aft_hull: {hull}"), DART
    )
    ordered = sorted(panels.values(), key=lambda panel: (round(panel.y), panel.x))
    left = [panel.name for panel in ordered if panel.x < panels["damage tracks"].x - 1]
    records = next(name for name in left if name.endswith("records"))
    wanted = [
        "record tracks",
        records,
        "PH-1 table",
        "capacitor track",
        "arc diagram",
        "dart records",
        "movement strip",
    ]
    assert [name for name in left if name in wanted] == wanted
    table = panels[left[left.index(records) - 1]]
    assert table.name.endswith("table") and table.y == panels[records].y
    assert bottom(panels["ship diagram"]) <= panels["damage tracks"].y
    assert panels["ship diagram"].x > panels["record tracks"].x + panels["record tracks"].rectangle[2]


def test_each_fighter_has_its_damage_and_stores_and_takes_a_shuttle_box(tmp_path):
    panels = panels_of(tmp_path, CARRIER, DART)
    ids = box_ids(panels["dart records"])
    assert len(set(ids)) == len(ids) == 4 * (9 + 3)
    # Two of the six boxes are left for shuttles, of six damage points each.
    assert sum(name.startswith("shuttles.") for name in box_ids(panels["record tracks"])) == 2 * 6
    assert "PH-2 table" in panels


def test_a_card_prints_the_rest_of_a_ships_data(tmp_path):
    keys = "seeking_control: double\nexplosion: 16\nhet_boxes: 0\n"
    keys += "hit_and_run: [Aegis]\ndata: {Stealth: +2 ECM}\n"
    table = "tables: [{title: Shock, rows: [[Die, Result], [1-3, None], [4-6, Breakdown]]}]\n"
    build(write_library(tmp_path / "library", CARRIER + keys + table, DART), tmp_path, "--sheets", "cards")
    printed = text_of(tmp_path / "ships/test-ca.pdf")
    assert "SEEKERS EXPLOSION STEALTH" in printed and "12 16 +2 ECM" in printed
    assert "speed 12 · 1 PH-2 RA · DFR 3 · destroyed by 9 · crippled by 6 (*) · 9 points each" in printed
    assert all(words in printed for words in ("no HET bonus", "Aegis", "DECK CREWS", "Shock", "Breakdown"))


def test_the_turn_mode_stands_over_its_speeds(tmp_path):
    strip = panels_of(tmp_path, CRUISER)["movement strip"]
    (turns,) = (
        p.fragment.data["cells"] for p in strip.block.fragments if p.fragment.data.get("role") == "turns"
    )
    # Turn mode C: 2-4, 5-9, 10-14, 15-20, 21-27 and 28 or more.
    assert turns == (("0", 1), ("1", 3), ("2", 5), ("3", 5), ("4", 6), ("5", 7), ("6", 4))


# Rings 1, 2 and 3 have 6, 12 and 18 hexes. A sector of 60 degrees has 2, 3 and 4 of them, with both edges.
@pytest.mark.parametrize(
    ("arc", "hexes", "side"),
    [("RF", 9, (1, -1)), ("LR", 9, (-1, 1)), ("FA", 15, (0, -1)), ("RS", 21, (1, 0))],
)
def test_an_arc_is_drawn_on_the_hexes_that_it_covers(tmp_path, arc, hexes, side):
    panel = panels_of(tmp_path, CRUISER.replace("PH-1 FA", f"PH-1 {arc}"))["arc diagram"]
    drawn = {p.id: p.fragment.data["inside"] for p in panel.block.fragments if "inside" in p.fragment.data}
    assert set(drawn) == {f"arc.{arc}", "arc.360"} and len(drawn["arc.360"]) == 36
    inside = drawn[f"arc.{arc}"]
    assert len(inside) == hexes
    middle = (round(sum(axis), 1) for axis in zip(*inside, strict=True))
    assert tuple((total > 0) - (total < 0) for total in middle) == side


def test_a_card_says_what_it_cannot_chart(tmp_path):
    ship = CRUISER.replace("4 PH-1 FA", "4 ZAP ZIG") + "uncharted: {arcs: [ZIG]}\n"
    weapon = "{weapon: ZAP, name: Zapper, game: sfb, chart: none, destroyed_on: torpedo}"
    build(write_library(tmp_path / "library", ship, weapon), tmp_path, "--sheets", "cards")
    assert "no chart for ZAP and no diagram of the arc ZIG" in text_of(tmp_path / "ships/test-ca.pdf")


def test_independent_refits_keep_their_own_boxes_and_movement(tmp_path):
    refits = """refits:
  - {name: B, changes: [{add: boarding_parties, value: 2}, {set: move_cost, to: 2/3}]}
  - {name: K, needs: none, changes: [{remove: boarding_parties, value: 1}, {set: turn_mode, to: B}]}
"""
    panels = panels_of(tmp_path, CRUISER + refits)
    groups = (placed.boxes for placed in panels["record tracks"].block.fragments if placed.boxes)
    cells = next(group.cells for group in groups if group.id == "boarding_parties")
    assert [(cell.added_by, cell.removed_by) for cell in cells[-3:]] == [(0, 2), (1, 0), (1, 0)]
    texts = [str(placed.fragment.data.get("text")) for placed in panels["movement strip"].block.fragments]
    assert any(text.startswith("K: move cost 1 · turn mode B") for text in texts)


def test_a_rack_has_boxes_for_its_rounds_and_reloads(tmp_path):
    mounts = "{mount: 2 DRN-A, reloads: 2}\n  - {mount: 1 PL-D LS, rounds: 4}\n  - 1 PL-D RS"
    panels = panels_of(tmp_path, CRUISER.replace("2 PH-3 360", mounts))
    groups = [
        ".".join(name.split(".")[:2])
        for name in (*box_ids(panels["DRN-A records"]), *box_ids(panels["PL-D records"]))
    ]
    # A type-A rack has four spaces, each of two boxes.
    wanted = {"DRN-A.ammunition": 2 * 8, "DRN-A.reloads": 2 * 2, "PL-D.ammunition": 4, "PL-D.tally": 2}
    assert {name: groups.count(name) for name in wanted} == wanted


@pytest.mark.parametrize("fighters", [2, 12, 24, 60])
def test_a_crowded_card_goes_overleaf_by_whole_zones(tmp_path, fighters):
    weapons = "".join(f"\n  - 2 {label} FA" for label in ("FUS", "HB", "PL-S", "PH-G"))
    ship = CRUISER.replace("shuttle: 4", f"shuttle: {fighters}").replace("weapons:", f"weapons:{weapons}")
    pages = pages_of(tmp_path, f"{ship}carries: [{fighters} dart]\n", DART)

    def holding(name):
        (number,) = (n for n, page in enumerate(pages) if name in page)
        return number

    assert holding("damage tracks") == holding("ship diagram") == 0
    assert holding("capacitor track") == holding("PH-1 table") == holding("PH-G table")
    assert holding("arc diagram") <= holding("notes") <= holding("dart records") == len(pages) - 1
    craft = pages[-1]["dart records"]
    tables = (panel for name, panel in pages[-1].items() if name.endswith("table"))
    assert all(table.y < craft.y or table.x < craft.x for table in tables)


def test_a_small_ship_has_its_damage_chart_at_the_lower_left(tmp_path):
    panels = panels_of(tmp_path, CRUISER)
    assert panels["arc diagram"].y < panels["damage chart"].y < panels["movement strip"].y
    assert panels["damage chart"].x < panels["ship diagram"].x


def test_a_headers_facts_are_counted_at_the_sizes_that_print_them(tmp_path):
    printer = SheetPrinter(opened(tmp_path, CRUISER).or_raise(), Options())
    frame, *values = printer.pages("ships/test-ca")[0].panels[0].block.fragments
    figure = next(value for value in values if value.id == "points")
    name_size, figure_size = (
        printer.renderer.render(each.fragment).smallest_type for each in (frame, figure)
    )
    assert name_size / figure_size == pytest.approx(FACT_NAME_SCALE, abs=0.01)


def test_a_rack_that_a_refit_changes_keeps_one_row(tmp_path):
    ship = CRUISER.replace("2 PH-3 360", "{mount: 1 DRN-A, reloads: 1}")
    change = "{replace: weapons, from: 1 DRN-A, to: {mount: 1 DRN-B, reloads: 1}}"
    panels = panels_of(tmp_path, f"{ship}refits: [{{name: B, changes: [{change}]}}]\n")
    load, reloads = (placed.boxes for placed in panels["DRN-A records"].block.fragments if placed.boxes)
    # Four spaces become six, and each has two boxes.
    assert list(load.ids()) == [f"DRN-A.ammunition.A.{n}" for n in range(1, 13)]
    assert [(cell.added_by, cell.removed_by) for cell in load.cells] == [(0, 0)] * 8 + [(1, 0)] * 4
    assert len(reloads.cells) == 1


def test_three_phaser_tables_in_a_row_keep_their_range_headings_whole(tmp_path):
    ship = CRUISER.replace("weapons:", "weapons:\n  - 2 PH-2 FA")
    printer = SheetPrinter(opened(tmp_path, ship).or_raise(), Options())
    [face], grid = printer.draft("ships/test-ca").sheet.faces, Grid(printer.renderer, ordered=True)
    arranged = grid.arrange([panel for panel in face.panels if panel.name.startswith("PH-")], 7, 500)
    row = grid.place(arranged, 500)
    assert len(row) == 3
    assert len({panel.y for panel in row}) == 1
    widths = [each for panel in row for _, each in panel.block.fragments[0].fragment.data["tables"]]
    assert all(each.uneven or not each.broken for each in widths)


def test_arcs_run_from_bow_to_stern_and_left_before_right(tmp_path):
    weapons = "".join(f"\n  - 1 PH-1 {arc}" for arc in ("360", "RA", "RS", "LS", "FA"))
    panel = panels_of(tmp_path, CRUISER.replace("weapons:", f"weapons:{weapons}"))["arc diagram"]
    wanted = [f"arc.{arc}" for arc in ("FA", "LS", "RS", "RA", "360")]
    assert [placed.id for placed in panel.block.fragments if placed.id in wanted] == wanted


def test_the_capacitor_stays_close_under_a_table_whose_neighbour_is_taller(tmp_path):
    panels = panels_of(tmp_path, CRUISER.replace("weapons:", "weapons:\n  - 2 PH-G LS"))
    first, capacitor = panels["PH-1 table"], panels["capacitor track"]
    assert capacitor.x == first.x
    assert capacitor.y == pytest.approx(bottom(first) + GAP * first.scale)
