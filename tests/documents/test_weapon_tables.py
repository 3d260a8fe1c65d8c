"""A weapon's table on a card. Expected values are from the published charts, or worked by hand."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.build.open_library import open_library
from cardgen.build.options import Options
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.documents import numbers
from cardgen.documents.weapons.card_table import card_table
from cardgen.documents.weapons.procedure import procedure_entries
from cardgen.layout.grid import Grid, wanted_span
from cardgen.library.mount import Mount
from tests.reading import build, text_of
from tests.rules import armoury
from tests.support import CRUISER, library_of, write_library


def panel(label, *mounts, game="sfb", library=None):
    library = library or armoury.library()
    return card_table(library.armoury[game][label], library, [Mount.model_validate(m) for m in mounts])


def rows(panel, number=None):
    """Of its one table, or of the one with that number."""
    (table,) = panel.content.tables if number is None else [panel.content.tables[number]]
    return {table.corner: " ".join(table.head)} | {
        line.label: " ".join(cell or "." for cell in line.cells) for line in table.lines
    }


def notes(panel):
    return " ".join(" ".join(note).strip() for note in panel.content.notes)


def test_a_disruptor_is_cut_to_its_mounts_and_shows_only_their_aids():
    table = panel(
        "DISR", {"mount": "2 DISR FA", "range": "22", "with": ["UIM"]}, {"mount": "2 DISR RA", "range": "15"}
    )
    assert rows(table) == {
        "Range": "0 1 2 3–4 5–8 9–15 16–22",
        "Hit": "1–6 1–5 1–5 1–4 1–4 1–4 1–3",
        "UIM": ". . . . . . 1–4",
        "UIM, overload": ". . . 1–5 1–5 . .",
        "Standard": "– 5 4 4 3 3 2",
        "Overload": "10 10 8 8 6 – –",
        "Avg standard": "– 4.2 3.3 2.7 2.0 2.0 1.0",
        "Avg overload": "10.0 8.3 6.7 5.3 4.0 – –",
    }
    costs = {line.label: line.rule for line in table.content.tables[0].lines if line.rule}
    assert costs == {"Standard": "2, no hold", "Overload": "4, no hold"}
    assert table.content.remarks == ("torpedo hit", "repair 5–7", "E3.0")
    assert (
        "Overload It reaches true range 8; if the effective range is longer, use the standard roll to hit. "
        "Feedback at range 0 is 2." in notes(table)
    )
    assert "DERFACS" in rows(panel("DISR"))
    assert not {"UIM", "DERFACS"} & set(rows(panel("DISR", "2 DISR FA")))


def test_a_fleet_shares_one_table():
    assert panel("PH-1", "2 PH-1 FA") is panel("PH-1", "1 PH-1 LS", "1 PH-1 RS")
    near, far = ({"mount": "2 DISR FA", "range": reach} for reach in ("15", "30"))
    assert panel("DISR", near).content != panel("DISR", far).content


def test_modes_with_different_rolls_to_hit_keep_their_own_rows():
    table = rows(panel("PHOT"))
    assert table["Hit"] == "1–6 1–5 1–4 1–3 1–2 1"
    assert table["Hit, proximity"] == "– – – – 1–4 1–3"
    assert table["Overload"] == "9–16 9–16 9–16 9–16 – –"
    assert {"Hit, defensive", "Hit, offensive"} <= set(rows(panel("SRC", game="fc")))


def test_the_grids_of_several_modes_stand_side_by_side():
    assert rows(panel("FUS"))["1"] == "13 8 6 4 3 2 19 12 9 6 26 16 12 8"


@pytest.mark.parametrize(
    ("label", "row", "cells"),
    [
        ("PH-3", "Avg", "3.8 3.7 3.0 1.0 0.3 0.2"),
        ("LANCE", "Avg", "11.0 7.5 1.0"),  # 33, 30 and 6 rolls in 36
        ("FLAK", "8–11", "4 2 0"),
        ("LASER", "Damage", "2 1½ ½"),
        ("SHOT", "Damage", "2d6+3 1d6–2 1d3"),
        ("GRAV", "Avg size class 3", "6.0 4.0"),
        ("MAUL", "Damage", "2–20 1–10 ½–5"),
        ("PL-F", "PL-F", "20 15 10 5 1 – –"),
        ("PL-F", "Bolt hit", "1–4 1–3 1–2 1–2 1–2 1–2 1"),
        ("DRN-A", "To kill · spaces", "4 · 1 4 · 1 4 · 1 6 · 2 6 · 2 3 · ½"),
        ("ADD", "Hit", "1–2 1–3 1–4"),
    ],
)
def test_every_kind_of_chart(label, row, cells):
    assert rows(panel(label))[row] == cells


def test_averages_count_the_ecm_that_a_ship_has_by_size():
    assert panel("SVC").content.title == "Sonic vacuum cannon (SVC)†"
    table = rows(panel("SVC"))
    # ECM 3 is a shift of 1, so that 1-6 misses on a 6.
    assert table["Hit"].split()[0] == "1–6"
    damage, average = (float(table[row].split()[0]) for row in ("Standard", "Avg standard"))
    assert average == round(damage * 5 / 6, 1)


def test_one_provisional_cell_daggers_itself_and_its_average(tmp_path):
    text = """\
        weapon: ZAP
        game: sfb
        provisional: [modes.standard.damage.1-2]
        ranges: [0, 1-2, 3-4]
        modes: {standard: {arm: 1, hit: 1-3, damage: [6, 4, 2]}}
    """
    table = rows(panel("ZAP", library=library_of(tmp_path, text)))
    assert (table["Hit"], table["Damage"], table["Avg"]) == ("1–3 1–3 1–3", "6 4† 2", "3.0 2.0† 1.0")


def test_each_formula_for_damage_names_its_ranges():
    assert "2 × energy at range 0–1 or energy at range 2–5 or ½ × energy at range 6–10" in notes(
        panel("MAUL")
    )


def test_each_formula_for_damage_names_its_target(tmp_path):
    text = """\
        weapon: ZAP
        game: sfb
        ranges: [0-3]
        modes: {standard: {arm: 1-4, hit: 1-4, damage: {size_class_1-2: [3 x energy], ship: [energy]}}}
    """
    printed = notes(panel("ZAP", library=library_of(tmp_path, text)))
    assert "3 × energy against size class 1–2 at range 0–3 or energy against ship at range 0–3" in printed


def test_a_system_without_a_chart_says_so():
    assert "No chart" in notes(panel("TM", game="fc"))


def test_the_procedure_lists_each_way_to_arm():
    library = armoury.library()
    printed = repr(procedure_entries(library.armoury["sfb"]["HDR"], library))
    assert "Overload: 2 + 4; or 2 + 2 + reserve 2; or 2 + 2 + hold 1 + reserve 2." in printed
    assert "at true range 0 does 3 to your facing shield.', rule='E01TH.44'" in printed


def test_spans_are_wide_enough_at_the_first_try():
    printer = SheetPrinter(open_library("@bundled"), Options())
    panels = [panel(label) for label in ("PH-1", "PH-2", "PH-3", "DISR", "FUS", "PPD", "DRN-A", "HDR", "EC")]
    grid = Grid(printer.renderer, ordered=False)
    spans = [wanted_span(each, printer.renderer) for each in panels]
    assert [grid.least_span(each) for each in panels] == spans
    assert spans[:3] == [3, 2, 2]


def test_numbers_read_as_players_write_them():
    amounts = [numbers.amount(Fraction(text)) for text in ("3/2", "1/3", "3/20", "2/7", "0", "10")]
    assert amounts == ["1½", "⅓", "0.15", "2/7", "0", "10"]
    assert [numbers.percent(Fraction(n, 1000)) for n in (0, 1, 125, 999, 1000)] == [
        "0%",
        "<1%",
        "13%",
        ">99%",
        "100%",
    ]
    assert (numbers.band(3, 4), numbers.band(2, 2), numbers.band(28, None)) == ("3–4", "2", "28+")


@given(st.fractions(min_value=0, max_value=1000))
def test_an_average_is_the_nearest_tenth_with_halves_up(value):
    assert -Fraction(1, 20) < Fraction(numbers.average(value)) - value <= Fraction(1, 20)


def test_cells_stay_apart_in_a_house_styles_larger_type(tmp_path):
    files = {"templates/styles/zz.css": "td, th { font-size: 10pt !important }"}
    library = write_library(tmp_path / "library", CRUISER.replace("4 PH-1 FA", "4 DISR FA"), files=files)
    build(library, tmp_path / "out", "--sheets", "cards")
    assert "1–6 1–5 1–5 1–4" in text_of(tmp_path / "out/ships/test-ca.pdf")
