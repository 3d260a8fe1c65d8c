"""Charts with aids, open charges or columns that are not range print no wrong or idle figure."""

import json

import pytest

from cardgen.rules.weapons.charts import band_headings, chart_rows
from cardgen.rules.weapons.mounted import mounted
from tests.reading import run
from tests.support import CRUISER, library_of, opened, write_library

GUN = """\
weapon: GUN
game: sfb
equipment: [UIM]
ranges: [0, 1-8, 9-30]
modes:
  standard:
    arm: any
    hold: 1
    hit: [1-5, 1-3, 1-2]
    damage: 2 x energy
"""
ARMED = CRUISER.replace("2 PH-3 360", "2 GUN FA")


@pytest.mark.parametrize(
    ("aided", "expected"),
    [
        ("{4-15: 1-4}", {"0": "1–5", "1–3": "1–3", "4–8": "1–4", "9–15": "1–4", "16–30": "1–2"}),
        ("{1-30: 1-4, 1-8: 1-5}", {"0": "1–5", "1–8": "1–5", "9–30": "1–4"}),
    ],
    ids=["inside columns", "overlapping"],
)
def test_each_aided_roll_is_printed_under_the_ranges_at_which_it_holds(tmp_path, aided, expected):
    library = library_of(tmp_path, f"{GUN}    with: {{UIM: {aided}}}\n")
    gun = mounted(library.armoury["sfb"]["GUN"], library)._replace(equipment=("UIM",))
    (row,) = (row for row in chart_rows(gun, gun.ways[0]) if row.kind == "aided")
    assert {
        band.text: cell.text for band, cell in zip(band_headings(gun), row.cells, strict=True)
    } == expected


def test_an_erratum_gives_no_total_of_energy_for_a_weapon_that_takes_any_amount(tmp_path):
    changes = (
        "{ship: test-ca, add: weapons, value: 1 PH-1 RA}, {weapon: GUN, set: modes.standard.hold, to: 2}"
    )
    erratum = f"{{erratum: E-1, date: 2020-03-01, changes: [{changes}]}}"
    write_library(tmp_path, GUN, ARMED, erratum)
    result = run("diff", tmp_path, "--since", "2020-01-01", "--json", "--jobs", "1", "--sheets", "cards")
    assert [each["text"].partition(": ")[2] for each in json.loads(result.stdout)["consequences"]] == [
        "phaser capacitor 4 → 5",
        "internal boxes 70 → 71",
        "power to hold 2 GUN 2 → 4",
    ]


def test_an_erratum_to_a_chart_by_speed_does_not_speak_of_range(tmp_path):
    change = "{weapon: GUN, set: modes.standard.hit.1-8, to: 1-4}"
    erratum = f"{{erratum: E-1, date: 2020-03-01, changes: [{change}]}}"
    write_library(tmp_path, GUN + "columns: target speed\n", ARMED, erratum)
    said = run("diff", tmp_path, "--since", "2020-01-01", "--jobs", "1", "--sheets", "cards").stdout
    assert "roll to hit at target speed 1–8: 1–3 → 1–4" in said
    assert "chance to hit at target speed 1–8: 50% → 67%" in said
    assert "range" not in said and "average" not in said


@pytest.mark.parametrize(
    "keys",
    [
        "modes: {standard: {rolls: {1-6: 2}, with: {UIM: {0-5: 1-4}}}}",
        "modes: {standard: {rolls: {1-6: 2}}}, hit_modifier: {drone: -1}",
    ],
)
def test_help_with_a_roll_to_hit_that_the_weapon_lacks_is_warned_of(tmp_path, keys):
    (problem,) = opened(tmp_path, f"{{weapon: GUN, game: sfb, equipment: UIM, {keys}}}").problems
    assert (problem.code, problem.severity) == ("unused-value", "warning")


def test_a_printed_row_keeps_the_hyphens_of_its_words(tmp_path):
    library = library_of(tmp_path, GUN + '    printed_rows: {As: [PH-3, 1-4, "-"]}\n')
    gun = mounted(library.armoury["sfb"]["GUN"], library)
    assert [cell.text for cell in chart_rows(gun, gun.ways[0])[-1].cells] == ["PH-3", "1–4", "–"]
