"""Ship cards, read back from their PDFs."""

import re

import pikepdf
import pypdfium2
import pytest
import yaml

from cardgen.output.template_files import original_templates
from tests.reading import boxes_by_colour, build, page_sizes, page_texts, text_of
from tests.support import CRUISER, write_library

COLOURS = yaml.safe_load(original_templates()["themes/colour.yaml"])["colours"]
REFIT = """
refits:
  - name: Plus
    year: 170
    points: +9
    changes:
      - {set: systems.lab, to: 6}
      - {set: shields, to: [32, 24, 20, 18]}
      - {replace: weapons, from: 2 PH-3 360, to: 2 PH-2 360}
"""
ESCORT = """
ship: escort
name: Escort
type: DE
game: fc
points: 80
move_cost: 1/2
turn_mode: B
marines: 6
frame: 3
damage_control: 2
shields: [20, 15, 10, 10]
systems: {bridge: 2, forward_hull: 4, left_warp: 8, right_warp: 8, impulse: 2, battery: 2}
weapons: [2 PH-1 FA, 1 SRC LS, 1 SRC RS]
fleet_scale:
  points: 40
  changes:
    - {set: move_cost, to: 1/4}
    - {set: weapons, to: [1 PH-1 FA, 1 SRC FH]}
"""


@pytest.fixture
def card(tmp_path):
    def built(ship, *options):
        report = build(
            write_library(tmp_path / "library", ship), tmp_path / "out", "--sheets", "cards", *options
        )
        return tmp_path / "out" / report["built"][0]

    return built


def boxes(pdf, page=0):
    drawn = boxes_by_colour(pdf, page)
    return {family: drawn[colour] for family, colour in COLOURS.items()}


@pytest.mark.parametrize(
    ("paper", "whole", "half"), [("letter", (792, 612), (612, 396)), ("a4", (842, 595), (595, 421))]
)
def test_page_sizes(card, paper, whole, half):
    assert page_sizes(card(CRUISER, "--paper", paper)) == [whole]
    assert page_sizes(card(ESCORT, "--paper", paper)) == [half, half]


def test_both_fonts_are_embedded_once_and_the_file_is_small(card):
    pdf = card(CRUISER)
    with pikepdf.open(pdf) as document:
        fonts = [o for o in document.objects if isinstance(o, pikepdf.Dictionary) and "/FontName" in o]
        assert sorted(str(font.FontName)[8:] for font in fonts) == [
            "RobotoCondensed-Bold",
            "RobotoCondensed-Regular",
        ]
        assert all(font.FontFile2.read_bytes().startswith(b"\0\1\0\0") for font in fonts)
        assert document.check_pdf_syntax() == []
    assert pdf.stat().st_size < 150_000


def test_boxes_drawn_equal_boxes_defined(card):
    drawn = boxes(card(CRUISER))
    defined = {
        "weapon": 4 + 2,
        "power": 15 + 15 + 4,
        "battery": 4,
        "control": 2,
        "system": 4 + 4,
        "hull": 10 + 6,
        "shield": 30 + 2 * 24 + 2 * 20 + 18,
        # Three ratings, excess damage, crew, boarding parties, four shuttles, HET and breakdown.
        "track": 3 * 6 + 6 + 40 + 10 + 4 * 6 + 1 + 2,
        # The capacitor: four phaser-1s at 1, and two phaser-3s at a half.
        "used": 5,
    }
    assert {family: drawn[family] for family in defined} == defined


def test_it_prints_the_figures_of_the_rules(card):
    printed = text_of(card(CRUISER))
    assert "POINTS SIZE POWER SHIELDS LIFE SEEKERS CA TESTERS Heavy Cruiser 125 3 34 1+1 1 6" in printed
    assert "move cost 1 · turn mode C · breakdown 5–6 · HET costs 5 · Erratic costs 6" in printed
    assert "1 9 8 7 6 5 5 4 3 2 1 1 2 8 7 6 5 5 4 3 2 1 1 0" in printed
    assert "Phaser-3" in printed and "Phaser-2" not in printed
    assert "Warp energy" not in printed and "†" not in printed


def test_average_damage_adds_the_weapons_that_bear(card):
    # At ranges 0, 1 and 2 a phaser-1's column adds up to 39, 32 and 29, and a phaser-3's to 23, 22 and 18.
    ahead = [round((4 * one + 2 * three) / 6) for one, three in ((39, 23), (32, 22), (29, 18))]
    astern = [round(2 * three / 6) for three in (23, 22, 18)]
    printed = text_of(card(CRUISER))
    assert " ".join(map(str, ahead)) in printed and " ".join(map(str, astern)) in printed


def test_the_movement_strip_is_rounded_and_exact(card):
    printed = text_of(card(CRUISER.replace("move_cost: 1", "move_cost: 2/3")))
    assert "HET costs 3⅓ · Erratic costs 4" in printed
    assert "1 2 2 3 4 4 5 6 6 7" in printed and "⅔ 1⅓ 2 2⅔ 3⅓ 4" in printed


def test_a_refit_adds_its_boxes_its_table_and_its_weapon(card):
    pdf = card(CRUISER + REFIT)
    assert (boxes(pdf)["system"], boxes(pdf)["shield"], boxes(pdf)["weapon"]) == (10, 138, 6)
    assert "Plus (Y170) +2 LAB; 2 PH-3 360 become PH-2; shield #1 +2" in text_of(pdf)
    assert "+9 points" in text_of(pdf) and "Phaser-2" in text_of(pdf)


@pytest.mark.parametrize(
    ("path", "shown"),
    [
        ("points", "125"),
        ("sensor", "SENSOR"),
        ("systems.lab", "LAB"),
        ("shields", "30"),
        ("crew", "CREW UNITS"),
    ],
)
def test_a_provisional_value_has_a_dagger_and_the_footnote(card, path, shown):
    printed = text_of(card(f"{CRUISER}provisional: [{path}]"))
    assert re.search(f"{shown} ?†", printed) and "† Provisional" in printed


def test_an_fc_card_has_a_side_for_each_scale(card):
    pdf = card(ESCORT)
    squadron, fleet = page_texts(pdf)
    assert "Squadron 80 18 2" in squadron and "Turn mode 2 3 4 Energy 4 8 12" in squadron
    assert "Fleet 40 18 2" in fleet and "Energy 2 4 6" in fleet
    assert "· LS" in squadron and "· RS" in squadron and "· FH" in fleet
    # 4ΩM1b: twelve rounds and eight impulses for each cannon. Then frame, marines and Weapons Used.
    assert (boxes(pdf, 0)["track"], boxes(pdf, 0)["used"]) == (2 * 12 + 3 + 6, 2 * 8 + 2)
    assert (boxes(pdf, 1)["track"], boxes(pdf, 1)["used"]) == (12 + 3 + 6, 8 + 1)


@pytest.mark.parametrize(("count", "size"), [(8, (612, 396)), (34, (792, 612))])
def test_an_fc_card_that_outgrows_half_a_page_takes_a_whole_one(card, count, size):
    notes = "notes:\n" + "".join(
        f"  - Standing order {n}: {'hold the line, ' * 8}\n".replace(": h", ", h") for n in range(count)
    )
    pdf = card(ESCORT + notes)
    assert page_sizes(pdf) == [size] * 2
    assert f"Standing order {count - 1}" in page_texts(pdf)[0]


def test_low_ink_is_black_and_white(card):
    assert {colour for colour, n in boxes_by_colour(card(CRUISER, "--theme", "low-ink")).items() if n} <= {
        "#000000",
        "#ffffff",
    }


def test_what_does_not_fit_runs_on_and_nothing_is_lost(card):
    notes = [f"Order {n} reads {'steady as she goes ' * 12}to the end {n}." for n in range(40)]
    pdf = card(CRUISER + yaml.safe_dump({"notes": notes}))
    assert len(page_sizes(pdf)) > 1
    assert all(note in text_of(pdf) for note in notes)


def test_the_longest_names_and_counts_that_pass_the_check_print(card):
    most = {
        "crew": 999,
        "boarding_parties": 999,
        "fighters": 999,
        "shuttles": 999,
        "t_bombs": 99,
        "cloak_cost": "9999.9999",
        "points": "9999/9999",
    }
    names = {"name": "W" * 120, "empire": "Ж" * 120, "type": "M" * 120, "notes": ["word " * 3000, "W" * 2000]}
    weapons = {"weapons": [{"mount": "3 ADD"}, "24 PHOT FA", "30 PH-1 FA"]}
    pdf = card(yaml.safe_dump(yaml.safe_load(CRUISER) | most | names | weapons))
    assert text_of(pdf).count("word") == 3000
    assert sum(boxes(pdf, page)["track"] for page in range(len(page_sizes(pdf)))) > 4 * 999


@pytest.mark.parametrize("name", ["<b>{{ 7*7 }}</b> &amp; <style>", "Βαρύ Καταδρομικό Ω", "Тяжёлый крейсер"])
def test_a_name_prints_as_it_was_typed(card, name):
    assert name in text_of(card(CRUISER.replace("Heavy Cruiser", f"'{name}'")))


def refitted(ship, *changes):
    return f"{ship}refits:\n  - name: Plus\n    changes: [{', '.join(changes)}]\n"


def test_a_refit_brings_the_tracks_and_tables_that_it_needs(card):
    changes = ("sensor, to: [6, 6, 6, 4, 0]", "turn_mode, to: B", "move_cost, to: 2/3", "points, to: 130/120")
    pdf = card(refitted(CRUISER, *(f"{{set: {change}}}" for change in changes)))
    printed = text_of(pdf)
    assert "SENSOR 6 6 5 3 1 0 SENSOR (REFIT) 6 6 6 4 0" in printed
    assert "move cost 1 · turn mode C" in printed and "Refit: move cost ⅔ · turn mode B" in printed
    assert printed.count("Turn mode") == 2 and "⅔ 1⅓ 2" in printed
    assert "points 130/120" in printed


def test_an_fc_refit_shows_its_new_arcs_and_turn_modes(card):
    changes = "{replace: weapons, from: 1 SRC LS, to: 1 SRC FH}", "{set: turn_modes, to: [1, 2, 3]}"
    squadron = page_texts(card(refitted(ESCORT, *changes)))[0]
    assert "· LS / FH" in squadron and "Turn mode 2 3 4" in squadron and "Turn mode 1 2 3" in squadron


@pytest.mark.parametrize(
    ("ship", "change", "corners"),
    [
        # The cannon's box, its twelve rounds and its eight impulses.
        (ESCORT, "{remove: weapons, value: 1 SRC RS}", 1 + 12 + 8),
        # Two boxes on the ship and two on the Weapons Used track.
        (ESCORT, "{remove: weapons, value: 2 PH-1 FA}", 2 + 2),
        # The box stays. Its arming track, of two turns, held and overloaded, goes.
        (CRUISER.replace("4 PH-1", "1 PHOT"), "{replace: weapons, from: 1 PHOT FA, to: 1 DISR FA}", 4),
        (CRUISER, "{set: crew, to: 37}", 3),
    ],
    ids=["cannon", "phasers", "replaced", "crew"],
)
def test_what_a_refit_takes_away_has_black_corners_and_their_key(card, ship, change, corners):
    as_built = boxes(card(ship))["ink"]
    pdf = card(refitted(ship, change))
    assert boxes(pdf)["ink"] - as_built == corners
    assert "black corners are lost" in text_of(pdf)


def test_a_mount_written_by_an_alias_points_to_its_table(card):
    printed = text_of(card(CRUISER.replace("4 PH-1", "4 BH")))
    assert "Heavy blaster (BLH)" in printed and "BH is BLH." in printed


@pytest.mark.parametrize(
    ("ship", "path", "shown"),
    [
        (CRUISER, "name", "Heavy Cruiser"),
        (CRUISER + "minimum_crew: 4\n", "minimum_crew", "CREW UNITS"),
        (CRUISER + "notes: [Unproven]\n", "notes", "Unproven"),
        (CRUISER.replace("4 PH-1 FA", "{mount: 1 ADD, rounds: 6}"), "weapons.1.rounds", "ADD AMMO"),
        (CRUISER.replace("4 PH-1 FA", "{mount: 4 PH-1, arc: FA}"), "weapons.1.arc", "PH-1"),
        (CRUISER.replace("4 PH-1 FA", "{mount: 4 DISR FA, range: 15}"), "weapons.1.range", "range 15"),
        (refitted(CRUISER, "{set: systems.lab, to: 6}"), "refits.1.changes.1", "2 LAB"),
        (ESCORT, "fleet_scale.changes", "Fleet"),
        (ESCORT + "turn_modes: [2, 3, 5]\n", "turn_modes.3", "5"),
    ],
    ids=lambda value: value if len(value) < 25 else "",
)
def test_a_provisional_part_has_its_dagger_where_it_prints(card, ship, path, shown):
    printed = text_of(card(f"{ship}provisional: [{path}]"))
    assert re.search(f"{shown} ?†", printed) and not re.search(": ?†", printed)


def test_loads_that_take_the_same_energy_share_an_arming_box(card):
    # Two turns and overloaded, whether it is fired enveloping or direct. The phaser-3s' capacitor is one.
    assert boxes(card(CRUISER.replace("4 PH-1", "1 HB")))["used"] == 3 + 1


def test_low_ink_parts_an_fc_shield_into_its_blocks_of_five(card):
    def heavy_lines(shields):
        pdf = card(ESCORT.replace("[20, 15, 10, 10]", shields), "--theme", "low-ink")
        with pikepdf.open(pdf) as document:
            forms = document.pages[0].Resources.XObject.values()
            return sum(form.read_bytes().count(b"0.17 w") for form in forms)

    assert heavy_lines("[10, 10, 10, 10]") - heavy_lines("[10, 5, 5, 5]") == 5


def test_a_heading_of_two_rows_is_shaded_to_its_foot(card):
    page = pypdfium2.PdfDocument(card(CRUISER.replace("4 PH-1 FA\n  - 2 PH-3 360", "2 FUS FA")))[0]
    text, scale = page.get_textpage(), 4
    left, bottom, _, _ = text.get_charbox(text.search("Die", match_case=True).get_next()[0])
    under = (round(left * scale), round((page.get_height() - bottom + 0.75) * scale))
    assert "#" + bytes(page.render(scale).to_pil().getpixel(under)[:3]).hex() == COLOURS["heading"]
