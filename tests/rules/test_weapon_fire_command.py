import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from cardgen.cli import main
from cardgen.library import limits
from tests.rules.armoury import HERE
from tests.support import write_library


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(line, *more):
    return CliRunner().invoke(main, ["fire", *line.split(), *more], catch_exceptions=False)


def test_the_json_of_a_legal_shot():
    result = run("src --range 0 --target tachyon-missile --roll 4 --json")
    assert result.exit_code == 0
    assert json.loads(result.stdout) == {
        "legal": True,
        "weapon": "SRC",
        "game": "fc",
        "mode": "defensive",
        "energy": "1/2",
        "ecm": 0,
        "shift": 0,
        "hit_chance": "2/3",
        "average": "16/3",
        "provisional": False,
        "hit": True,
        "damage": "8",
        "feedback": "0",
    }


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("HDR --range 0 --arm 2+2+3 --roll 6", {"mode": "overload", "energy": "7", "feedback": "3"}),
        ("HDR --range 0 --mode Overload --ecm 1 --roll 6", {"energy": "6", "hit": False, "feedback": "0"}),
        ("SVC --range 12 --target fighter --ecm -1", {"ecm": 5, "shift": 2, "provisional": True}),
        ("SPP --range 1 --target shuttle --ecm -3", {"ecm": -2, "shift": 0}),
        ("BH --range 2 --arm ½", {"mode": "PH-3", "average": "3", "provisional": False}),
        ("PH-1 --game sfb --range 3 --ecm 9 --roll 4", {"shift": 3, "damage": "2"}),
        ("DISR --game sfb --range 20 --with uim", {"hit_chance": "2/3"}),
        ("ADD --game sfb --range 1 --target shuttle --roll 1", {"damage": "1d6", "energy": "0"}),
        (
            "PHOT --game sfb --range 5 --salvo 4 --narrow",
            {
                "salvo": {
                    "shots": 4,
                    "hit_chance": "1/2",
                    "average": "16",
                    "chances": {"0": "1/2", "32": "1/2"},
                }
            },
        ),
    ],
)
def test_answers(line, expected):
    assert json.loads(run(line, "--json").stdout).items() >= expected.items()


def test_a_refusal_gives_its_reason_and_rule():
    result = run("HDR --range 2 --arm 2+4+1 --json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["legal"], report["rule"]) == (1, False, "E01TH.45")
    assert "hold" in report["reason"]


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("HRD --range 1", 1, "did you mean HDR?"),
        ("SRC --game sfb --range 1", 1, "Federation Commander"),
        ("TM --range 1", 1, "no chart"),
        ("PH-1 --game fc --range 1 --salvo 2 --narrow", 1, "no narrow salvos"),
        ("PH-1 --range 1", 2, "--game"),
        ("HDR --range 1 --arm two", 2, "2+2+1"),
        ("HDR --range 1 --roll 7", 2, "1d6"),
        ("HDR --range 4 --effective-range 3", 2, "less than"),
        ("HDR --range 1 --target dron", 2, "did you mean drone?"),
    ],
)
def test_faults(line, status, words):
    result = run(line)
    assert result.exit_code == status
    assert words in result.output


def test_the_table():
    lines = [
        " ".join(line.split()) for line in run("PHOT --game sfb --range 4 --salvo 2").stdout.splitlines()
    ]
    assert {"Average 16/3 (5.33)", "1–4 8 damage", "5–6 miss", "8 44.4% 88.9%"} <= set(lines)
    assert "provisional" in run("HDR --range 4").stdout


def test_the_library_is_the_current_folder_unless_another_is_named(tmp_path):
    assert json.loads(run("LASER --range 1 --json --library", str(HERE)).stdout)["average"] == "3/2"
    write_library(tmp_path, files={"other/settings.yaml": "unrelated: true"})
    assert run("HDR --range 1").exit_code == 0
    write_library(tmp_path, "{weapon: HDR, game: sfb, modes: {standard: {damage: lots}}}")
    assert "bad-damage" in run("HDR --range 1").stderr


def test_only_what_the_current_folder_says_about_weapons_matters(tmp_path):
    changes = "[{ship: gone, set: crew, to: 1}, {weapon: HDR, set: modes.standard.arm, to: 3+3}]"
    files = {"ci.yml": "rules: [a", "a/ship.yaml": "ship: gone\ncrew: many"}
    write_library(tmp_path, f"{{erratum: E-1, date: 2027-01-01, changes: {changes}}}", files=files)
    assert json.loads(run("HDR --range 1 --json").stdout)["energy"] == "6"
    assert "yaml-syntax" in run("HDR --range 1 --library .").stderr


def test_the_built_in_weapons_answer_in_a_vast_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FOLDER_ENTRIES", 150)
    write_library(tmp_path, files={f"{number}.txt": "" for number in range(151)})
    result = run("HDR --range 1")
    assert (result.exit_code, "too large" in result.stderr) == (0, True)


def test_a_rule_with_no_number_is_named_by_its_weapon():
    assert json.loads(run("PHOT --game sfb --range 1 --json").stdout)["rule"] == "Photon torpedo rules"


def test_it_does_not_load_the_renderer():
    script = """if True:
        import sys
        from cardgen.cli import (main)
        main(["fire", "HDR", "--range", "1", "--json"], standalone_mode=False)
        print({"weasyprint", "jinja2", "pikepdf", "cardgen.output"} & set(sys.modules))
        """
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert output.splitlines()[-1] == "set()"
