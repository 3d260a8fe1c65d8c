"""The manual's weapon pages against the definitions."""

import re
import shlex

import pytest
from click.testing import CliRunner

from cardgen.cli import main
from cardgen.library.weapons.examples import Expectation, Fire, Step
from cardgen.library.weapons.mode import Mode
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.weapons.mounted import Refused
from tests.library.test_manual import page
from tests.reading import build, text_of
from tests.rules.armoury import answer, gun, library
from tests.support import opened

# Every clause of the rule texts that has a body of its own.
CLAUSES = {
    "SRC": ("4ΩM", "1 1a 1b 1c 1d 1e 2 2a 2b 2c 2d 3 3a 3b"),
    "HDR": ("E01TH.", "11 12 13 21 22 31 32 33 41 42 43 44 45"),
    "SVC": ("E02TH.", "11 12 13 21 22 31 32 33 34 41 42 43 44 45"),
    "EC": ("E03TH.", "1 21 22 31 32 33 4"),
    "BLH": ("E04TH.", "1 2 21"),
    "BLL": ("E05TH.", "1 2 21"),
    "SPP": ("E06TH.", "1 2 21 22 23"),
    "EPC": ("E07TH.", "11 12 13 21 22 31 32 41 42 43 51 52 53"),
}
# Weapon and mode, against the standard weapon and mode.
CALIBRATION = [
    ("HDR standard", "DISR standard"),
    ("HDR overload", "DISR overload"),
    ("SVC standard", "PHOT standard"),
    ("SVC fastload", "PHOT standard"),
    ("SVC overload", "PHOT overload"),
    ("EC standard", "DISR overload"),
    ("BLH standard", "PH-1 standard"),
    ("BLL standard", "PH-3 standard"),
    ("SPP standard", "PH-1 standard"),
    ("EPC standard", "DISR standard"),
    ("EPC wide", "DISR standard"),
    ("EPC pulsed", "DISR overload"),
]


WEAPON_PAGES = "".join(map(page, ("weapons.md", "weapon-charts.md", "weapon-examples.md")))


def table_rows(name):
    lines = [line for line in page(name).splitlines() if line.startswith("| ")]
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]


@pytest.mark.parametrize("label", CLAUSES)
def test_every_clause_is_a_value_or_an_example(label):
    prefix, numbers = CLAUSES[label]
    weapon = gun(label, "fc" if label == "SRC" else "sfb").weapon
    cited = {*weapon.source.rules.values(), *(example.rule for example in weapon.examples)}
    assert {prefix + number for number in numbers.split()} <= cited


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    build("@bundled", out := tmp_path_factory.mktemp("tables"), "--sheets", "tables")
    return {label: text_of(next(out.glob(f"weapons/*-{label.lower()}.pdf"))) for label in CLAUSES}


# These clauses only say that the weapon is like another, or give an example.
NO_RULE_OF_THEIR_OWN = ("4ΩM1", "4ΩM3")


@pytest.mark.parametrize("label", CLAUSES)
def test_every_clause_reaches_its_weapons_page(pages, label):
    prefix, numbers = CLAUSES[label]
    cited = set(re.findall(r"4ΩM\d\w?|E0\dTH\.\d+", pages[label]))
    cited |= {prefix + number for number in re.findall(r", \.(\d+)", pages[label])}
    assert {prefix + number for number in numbers.split()} - cited <= set(NO_RULE_OF_THEIR_OWN)


@pytest.mark.parametrize(
    ("label", "words"),
    [
        ("EPC", "fires in no other mode"),
        ("EPC", "wide when you fire"),
        ("EPC", "brings no delay"),
        ("EC", "Reserve power may pay"),
        ("HDR", "may share a narrow salvo"),
        ("SVC", "may share a narrow salvo"),
        ("SVC", "natural ECM"),
        ("SPP", "natural ECM"),
        ("BLH", "cannot be repaired as a phaser"),
    ],
)
def test_what_a_player_would_misplay_is_said_in_words(pages, label, words):
    assert words in pages[label]


def per_energy(name, distance):
    label, mode = name.split()
    try:
        shot = answer(label, distance, mode)
    except Refused:
        return None
    weapon = gun(label)
    return shot.aimed.average * (1 if weapon.pays_by_shot else weapon.shots(shot.aimed.way)) / shot.energy


def calibration(ours, standard):
    """Over the ranges to 22 at which both can fire."""
    pairs = [(per_energy(ours, distance), per_energy(standard, distance)) for distance in range(23)]
    shared = [pair for pair in pairs if None not in pair]
    ratio = sum(mine for mine, _ in shared) / sum(theirs for _, theirs in shared)
    shown = [
        " / ".join("–" if each is None else f"{float(each):.2f}" for each in pairs[n]) for n in (2, 4, 8, 12)
    ]
    return ratio, [ours, standard, *shown, f"{float(ratio):.2f}"]


@pytest.mark.parametrize(("ours", "standard"), CALIBRATION)
def test_the_provisional_charts_are_calibrated_as_the_page_says(ours, standard):
    ratio, row = calibration(ours, standard)
    assert 0.7 <= ratio <= 1.15
    assert row in table_rows("provisional-charts.md")


def test_every_weapon_with_a_provisional_value_is_on_the_page():
    listed = {
        (row[0].lower(), label) for row in table_rows("provisional-charts.md") for label in row[1].split(", ")
    }
    weapons = [weapon for armoury in library().armoury.values() for weapon in armoury.values()]
    assert {(weapon.game, weapon.label) for weapon in weapons if weapon.provisional} == {
        entry for entry in listed if entry[0] in ("sfb", "fc")
    }


def test_the_manuals_weapons_pass_their_checks(tmp_path):
    samples = re.findall(r"```yaml\n(weapon:.*?)```", WEAPON_PAGES, re.DOTALL)
    result = opened(tmp_path, *samples)
    assert [str(problem) for problem in result.problems] == []
    assert len(result.library.own_weapons) == "".join(samples).count("weapon:") > 3


def test_the_manual_names_every_key():
    fields = [
        field.alias or name
        for model in (Weapon, Mode, Step, Fire, Expectation)
        for name, field in model.model_fields.items()
    ]
    assert [key for key in fields if f"`{key}`" not in WEAPON_PAGES] == []


def test_every_built_in_weapon_is_on_the_page_with_its_modes():
    rows = [" ".join(row) for row in table_rows("built-in-weapons.md")]
    weapons = [weapon for armoury in library().armoury.values() for weapon in armoury.values()]
    unlisted = {
        weapon.label
        for weapon in weapons
        if len(weapon.modes) > 1
        and not any(weapon.label in row and all(f"`{mode}`" in row for mode in weapon.modes) for row in rows)
    }
    # The drone racks and their modes are given as runs.
    assert unlisted == {f"DRN-{letter}" for letter in "ABCDFGH"}


def test_the_fire_page_shows_real_output(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sessions = re.findall(r"```console\n\$ cardgen (.*?)\n(.*?)```", page("fire.md"), re.DOTALL)
    assert sessions
    for line, output in sessions:
        assert CliRunner().invoke(main, shlex.split(line)).stdout == output
