import re
from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.rules.weapons.charts import chart_rows, odds_by_band, sample_targets
from cardgen.rules.weapons.figures import average_damage
from cardgen.rules.weapons.mounted import mounted
from tests.rules.armoury import HERE
from tests.support import codes, opened

GUN = """\
weapon: GUN
game: sfb
ranges: [0, 1-2, 3-8]
modes:
  standard:
    arm: 2+2
    hit: [1-5, 1-4, 1-3]
    damage: [6, 5, 4]
"""
ROWS = "    hit: [1-5, 1-4, 1-3]\n    damage: [6, 5, 4]\n"


def bundled(path):
    """Without its rule text, which is a file of its own."""
    return re.sub(r"(?m)^text: .*\n", "", (files("cardgen.ships") / path).read_text(encoding="utf-8"))


def test_every_fault_of_a_chart_is_reported_in_one_run_at_its_cell(tmp_path):
    text = """\
        weapon: GUN
        game: sfb
        ranges: [0, 2-3, 3-8, x]
        modes:
          standard:
            arm: 2+
            hit: [5-2, 3-5, 1-4]
            damage: {shp: 1, drone: [1, lots, 1, -2]}
        """
    found = [(each.place.line, each.place.column, each.code) for each in opened(tmp_path, text).problems]
    assert found == [
        (3, 13, "range-gap"),
        (3, 18, "range-overlap"),
        (3, 23, "bad-band"),
        (6, 10, "bad-energy"),
        (7, 5, "row-length"),
        (7, 11, "bad-hit"),
        (7, 16, "bad-hit"),
        (8, 19, "unknown-target"),
        (8, 33, "bad-damage"),
        (8, 42, "bad-damage"),
    ]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        (ROWS, "    rolls: {1-2: 3, 4-6: 1}", "roll-gap"),
        (ROWS, "    rolls: {1-5: 3}", "roll-gap"),
        (ROWS, "    rolls: {1-3: 3, 3-6: 1}", "roll-overlap"),
        (ROWS, "    rolls: {1-7: 3}", "bad-roll"),
        (ROWS, "    hit: 4\n    rolls: {1-6: 3}", "mixed-chart"),
        (ROWS, "    hit: 4", "no-chart"),
        ("[6, 5, 4]", "{size_class_1-3: 2, size_class_3: 1}", "repeated-target"),
        ("[6, 5, 4]", "[6, 5, [4]]", "bad-cell"),
        ("[6, 5, 4]", "[6, 5, -]", "half-blank-column"),
        ("1-3]", "45]", "bad-hit"),
        ("game: sfb", "game: sfb\ndice: 50d6", "over-limit"),
        ("game: sfb", "game: sfb\nfires_as: PH3", "unknown-weapon"),
        ("game: sfb", "game: sfb\narcs: [FQ]", "unknown-arc"),
        ("game: sfb", "game: sfb\ndestroyed_on: hull", "unknown-damage-class"),
        ("game: sfb", "game: sfb\npaid_on_firing: yes", "unreachable-mode"),
        ("arm: 2+2", "min_true_range: 9", "unreachable-mode"),
        ("arm: 2+2", "feedback: {9: 1}", "unused-value"),
        ("arm: 2+2", "with: {UIM: {0: 6}}", "unused-value"),
        ("game: sfb", "game: sfb\nexamples: [{play: [{fire: {range: 1}}]}]", "example-fails"),
        ("game: sfb", "game: sfb\nexamples: [{overruled: no, play: [{turn: 2}]}]", "overruled-passes"),
        ("game: sfb", "game: sfb\nexamples: [{play: [{turn: 2, expect: {hit: yes}}]}]", "bad-example"),
        ("game: sfb", "game: sfb\nexamples: [{play: [{turn: 2, reserve: 2}]}]", "bad-example"),
        ("game: sfb", "game: sfb\nexamples: [{play: [{turn: {energy: 0, times: 999}}]}]", "over-limit"),
    ],
)
def test_problem_codes(tmp_path, old, new, code):
    assert codes(tmp_path, GUN.replace(old, new)) == [code]


def test_a_warning_can_be_accepted(tmp_path):
    assert codes(tmp_path, GUN.replace("arm: 2+2", "min_true_range: 9") + "accept: [unreachable-mode]") == []


def test_without_its_overruled_mark_the_contradiction_fails_and_is_named(tmp_path):
    text = re.sub(r"    overruled: >-\n(      .*\n)+", "", bundled("symbiote/sonic-vacuum-cannon.yaml"))
    (problem,) = opened(tmp_path, text).problems
    assert (problem.code, problem.severity, problem.rule) == ("example-fails", "error", "E02TH.45")
    assert "E02TH.22" in problem.message


ERRATUM = """\
    erratum: E-{0}
    date: 2027-03-0{0}
    why: Balance.
    changes: [{{weapon: {1}, game: sfb, set: {2}, to: 3}}]
    """


def test_an_example_is_superseded_by_the_erratum_that_made_it_false(tmp_path):
    errata = ERRATUM.format(1, "HDR", "modes.overload.hold"), ERRATUM.format(2, "HDR", "repair")
    (note,) = opened(tmp_path, *errata).problems
    assert (note.code, note.severity, note.rule) == ("example-superseded", "note", "E01TH.45")
    assert "erratum E-1" in note.message


def test_an_erratum_does_not_excuse_an_example_that_was_always_false(tmp_path):
    broken = GUN + "repair: 2\nexamples: [{play: [{fire: {range: 1}}]}]"
    assert codes(tmp_path, broken, ERRATUM.format(1, "GUN", "repair")) == ["example-fails"]


def test_a_patch_of_a_bundled_weapon_supersedes_its_examples(tmp_path):
    patch = "{weapon: HDR, game: sfb, like: HDR, modes: {overload: {hold: 3}}}"
    assert codes(tmp_path, patch) == ["example-superseded"]


def test_the_bundled_examples_hold_whatever_the_real_charts_say(tmp_path):
    rows = {"HDR": ["standard", "overload"], "SVC": ["standard", "fastload", "overload"], "EC": ["standard"]}
    rows |= {label: ["standard"] for label in ("BLH", "BLL", "SPP")}
    chart = "{hit: [1-6, 1-2, 1], damage: [7, 7, 7]}"
    modes = {label: ", ".join(f"{mode}: {chart}" for mode in names) for label, names in rows.items()}
    modes["EPC"] = "standard: {hit: [-, 2, 1]}, wide: {hit: [-, -, 2]}, pulsed: {hit: [-, 2, -]}"
    patches = [
        f"{{weapon: {label}, game: sfb, like: {label}, ranges: [0, 1-8, 9-12], modes: {{{text}}}}}"
        for label, text in modes.items()
    ]
    assert codes(tmp_path, *patches) == []


SOURCES = [
    (HERE / "invented-weapons.yaml").read_text(encoding="utf-8"),
    bundled("aurora/short-range-cannon.yaml"),
]
SOURCES += [bundled("tartelles/heavy-disruptor.yaml"), bundled("manitutanka/electron-cannon.yaml")]
VALUES = [
    "0",
    "1",
    "7",
    "999",
    "-",
    "none",
    "[]",
    "{}",
    "[1]",
    "{a: 1}",
    "2d6",
    "0-500",
    "kill",
    "energy",
    "yes",
]


@settings(max_examples=40)
@given(st.sampled_from(SOURCES), st.data())
def test_a_mangled_weapon_is_reported_or_can_be_printed(tmp_path_factory, text, data):
    for _ in range(3):
        spot = data.draw(st.sampled_from(list(re.finditer(r"(?<=[:,] )[\w+/-]+(?=[,\]}\n]| \()", text))))
        text = text[: spot.start()] + data.draw(st.sampled_from(VALUES)) + text[spot.end() :]
    result = opened(tmp_path_factory.mktemp("mangled"), text)
    assert all(problem.place.line >= 1 and problem.message for problem in result.problems)
    for game, label in result.library.own_weapons:
        gun = mounted(result.library.armoury[game][label], result.library)
        assert average_damage(gun, 1).value >= 0
        for way in gun.ways:
            for target in sample_targets(way).values():
                assert {len(row.cells) for row in chart_rows(gun, way)} == {
                    len(odds_by_band(gun, way, target))
                }


def test_phasers_share_a_capacitor_that_shrinks_with_them(tmp_path):
    text = """\
        weapon: PH-X
        like: PH-1
        game: sfb
        examples:
          - boxes: {A: {}, B: {}, C: {}}
            play:
              - turn: {box: [A, B], energy: 1}
              - damaged: {box: A, by: phaser}
              - fire: {box: C, range: 1}
              - turn: 0
              - fire: {box: C, range: 1}
              - fire: {box: B, range: 1}
                expect: refused
              - turn: {box: [B, C], energy: 1}
              - damaged: {box: B, by: phaser}
              - fire: {box: C, range: 1}
                expect: {stored: 0}
        """
    assert codes(tmp_path, text) == []


def test_a_step_in_short_names_its_box_or_its_lesser_weapon(tmp_path):
    weapon = """
        weapon: X
        like: BLH
        examples:
          - play: [damaged: phaser, {repair: BLL, expect: {cost: 2}}]
          - boxes: {a: {}, b: {}}
            play: [turn: 1, {discharge: b, expect: {armed: no}}, fire: {box: a, range: 1}]
        """
    assert codes(tmp_path, weapon) == []
