"""What a sheet prints for the values that are easy to print wrongly."""

import json
import re
from itertools import pairwise

import pypdfium2
import pytest

from tests.diagram.ships import lay_out
from tests.reading import build, run, text_of
from tests.support import CRUISER, library_of, write_library


def sheets(tmp_path, *texts, kinds="cards,forms"):
    build(write_library(tmp_path / "library", *texts), tmp_path / "out", "--sheets", kinds)
    return {path.parent.name: text_of(path) for path in sorted(tmp_path.glob("out/*/*.pdf"))}


def test_a_cloak_prints_both_costs_and_the_form_uses_the_first(tmp_path):
    printed = sheets(tmp_path, CRUISER + "cloak_cost: 20/4")
    assert "20/4" in printed["ships"]
    assert "Cloak 20 " in printed["forms"] and "warp off: 4" in printed["forms"]
    assert "EW: ECM" in printed["forms"] and "EW: ECCM 6" in printed["forms"]


def test_one_point_and_eighths(tmp_path):
    ship = CRUISER.replace("move_cost: 1", "move_cost: 3/8") + "refits: [{name: Plus, points: +1}]"
    card = sheets(tmp_path, ship)["ships"]
    assert "+1 point " in card and "⅜" in card and "0.375" not in card


def test_a_nimble_ship_pays_half_for_erratic_manoeuvres(tmp_path):
    card = sheets(tmp_path, CRUISER + "nimble: yes\ntracks: {Mines: 4}")["ships"]
    assert "Erratic costs 3 · nimble" in card and "MINES" in card


@pytest.mark.parametrize("mount", ["2 PH-1 ZIG", "2 PHX FA"])
def test_no_total_leaves_a_mount_out(tmp_path, mount):
    ship = CRUISER.replace("2 PH-3 360", mount) + "uncharted: {arcs: [ZIG]}"
    others = "{weapon: PHX, game: sfb, chart: none, destroyed_on: phaser}"
    erratum = "{erratum: E, date: 2027-01-01, changes: [{ship: test-ca, set: weapons.1.count, to: 5}]}"
    card = sheets(tmp_path, ship, others, erratum)["ships"]
    assert "Average damage" not in card and ("CAPACITOR (WRITE IN)" in card) == ("PHX" in mount)
    assert "average damage" not in run("diff", tmp_path / "library", "--since", "2026-01-01").stdout


def test_a_sheet_prints_the_tables_that_it_names(tmp_path):
    printed = sheets(tmp_path, CRUISER.replace("  - 2 PH-3 360\n", ""), kinds="cards,tables,reference")
    for text in (
        printed["ships"],
        printed["weapons"],
        text_of(tmp_path / "out/reference/empire-testers.pdf"),
    ):
        assert "Phaser-3 (PH-3)" in text


def test_a_factor_with_decimals_prints(tmp_path):
    modes = "{standard: {arm: 1-5, damage: [4 x energy, 3.67 x energy]}}"
    page = sheets(tmp_path, f"{{weapon: ESG, game: sfb, ranges: [0, 1], modes: {modes}}}", kinds="tables")
    assert "3.67 × energy" in page["weapons"]


def test_a_long_note_is_printed_in_reading_order(tmp_path):
    note = " ".join(
        f"S{n:02} this ship may use emergency deceleration once in a scenario." for n in range(24)
    )
    sheets(tmp_path, CRUISER + f"notes: [{note}]")
    places = []
    for number, page in enumerate(pypdfium2.PdfDocument(tmp_path / "out/ships/test-ca.pdf")):
        text = page.get_textpage()
        for found in re.finditer(r"S\d\d", text.get_text_range()):
            left, _, _, top = text.get_charbox(found.start())
            places.append((found[0], number, left, -top))
    places.sort()
    for (_, page, left, top), (_, next_page, next_left, next_top) in pairwise(places):
        assert next_page > page or (next_page == page and (next_top > top - 1 or next_left > left))
    assert len(places) == 24


def test_replaced_launchers_keep_their_boxes(tmp_path):
    refit = "refits: [{name: B, changes: [{replace: weapons, from: 2 PL-G FA, to: [1 PL-S LP, 1 PL-S RP]}]}]"
    library = library_of(tmp_path, CRUISER.replace("4 PH-1 FA", "2 PL-G FA") + refit)
    groups = lay_out(library.designs["test-ca"], library).groups
    assert sorted(cell.mark for g in groups if g.key.startswith("PL") for cell in g.cells) == ["A", "B"]


def test_a_books_errata_show_the_words_that_changed(tmp_path):
    opening = "The old hull served long and well. " * 20
    change = f"{{ship: test-ca, set: description, to: {opening}It has three squads.}}"
    library = write_library(
        tmp_path / "library",
        CRUISER + f"description: {opening}It has two squads.",
        f"{{erratum: E, date: 2027-01-01, changes: [{change}]}}",
    )
    run("book", library, "-o", tmp_path / "book.pdf", "--only", "test-ca")
    errata = text_of(tmp_path / "book.pdf").rpartition("Errata")[2]
    assert "It has two three squads." in errata


def fire(*words):
    return json.loads(run("fire", *words, "--game", "sfb", "--library", "@bundled", "--json").stdout)


@pytest.mark.parametrize(
    ("weapon", "ecm"),
    [
        *dict.fromkeys(["PHOT", "DISR", "FUS", "HB", "PPD", "HDR", "EPC"], 4).items(),
        ("PH-1", 0),
        ("EC", 0),
        ("SVC", 5),
    ],
)
def test_a_drone_gains_ecm_against_heavy_weapons(weapon, ecm):
    assert fire(weapon, "--range", 4, "--target", "drone")["ecm"] == ecm


@pytest.mark.parametrize(("size", "damage"), [(3, "2"), (5, "4"), (6, "8")])
def test_a_type_vi_drone_goes_by_its_targets_size(size, damage):
    assert fire("DRN-A", "--mode", "type-vi", "--range", 4, "--size-class", size)["average"] == damage


def test_the_standard_tables_say_what_a_player_needs(tmp_path):
    mounts = "[1 FUS FA, 1 HB FA, 1 PL-F FP, 1 PHOT FA]"
    card = sheets(tmp_path, CRUISER, f"{{ship: z, like: test-ca, weapons: {mounts}}}")["ships"]
    for words in (
        "3–8",
        "Y168",
        "is 1† on each shield",
        "speed 32",
        "but held with any†",
        "if the effective range is longer",
    ):
        assert words.lower() in card.lower()


def test_a_provisional_value_keeps_its_dagger_as_the_value_that_was(tmp_path):
    erratum = "{erratum: E, date: 2027-01-01, changes: [{ship: test-ca, set: explosion, to: 19}]}"
    library = write_library(
        tmp_path / "library", CRUISER + "explosion: 17\nprovisional: [explosion]", erratum
    )
    run("book", library, "-o", tmp_path / "book.pdf", "--sheets", "cards,forms")
    assert "17†" in text_of(tmp_path / "book.pdf").rpartition("Errata")[2].replace(" †", "†")


def test_a_card_explains_its_arming_letters_its_racks_and_its_option_mounts(tmp_path):
    mounts = "[1 FUS FA, 1 PL-G FP, 1 DRN-A, 1 OPT FA]"
    card = sheets(tmp_path, CRUISER, f"{{ship: z, like: test-ca, weapons: {mounts}}}")["ships"]
    for words in ("H is held", "OL is overload", "S is suicide", "C is cooling", "E is enveloping"):
        assert words in card
    assert "1 launch a turn each" in card or "Each launches once a turn." in card
    assert re.search(r"Option mount [A-Z] holds _+", card)
