"""What `diff` says has changed, and what follows from it."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from cardgen.cli import main
from tests.reading import build, run
from tests.support import CRUISER, write_library

GUN = """\
weapon: GUN
name: Test gun
game: sfb
rule: X1
repair: 5 (X1.1)
ranges: [0, 1-2, 3-4, 5-8, 9-15]
modes:
  standard:
    arm: 2+2 (X1.2)
    hold: 1 (X1.3)
    hit: [1-6, 1-5, 1-4, 1-3, 1-2]
    damage: [9, 9, 6, 6, 3]
  overload:
    arm: 2+4
    hold: 2 (X1.45)
    hit: [1-6, 1-5, 1-4, 1-3, "-"]
    damage: [12, 12, 9, 9, "-"]
"""
SHIP = CRUISER.replace("  - 2 PH-3 360\n", "  - 2 PH-3 360\n  - 3 GUN FA\n") + (
    "notes: [Old note.]\nrefits:\n  - {name: Plus, year: 168, changes: [{add: weapons, value: 1 PH-1 RA}]}\n"
)
VARIANT = "{ship: test-cc, like: test-ca, name: Command Cruiser, type: CC}"
CA = "Testers Heavy Cruiser (CA)"


def erratum(name, day, *changes):
    return f"erratum: {name}\ndate: {day}\nchanges: [{', '.join(changes)}]\n"


def diff(folder, since, *options):
    result = run("diff", folder, "--since", since, "--json", "--jobs", "1", "--sheets", "cards", *options)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def after(folder, *changes, others=()):
    write_library(folder, GUN, SHIP, erratum("E-3", "2027-03-01", *changes), *others)
    return diff(folder, "2027-01-01")


def texts(report, key="changes"):
    return [change["text"] for change in report[key]]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("weapon: GUN, set: modes.overload.hold, to: 3", "GUN overload: hold cost 2 → 3, X1.45"),
        (
            "weapon: GUN, set: modes.standard.damage.3-4, to: 5",
            "GUN standard: damage at range 3–4: 6 → 5, X1",
        ),
        (
            "weapon: GUN, set: modes.standard.hit.0, to: 1-5",
            "GUN standard: roll to hit at range 0: 1–6 → 1–5, X1",
        ),
        (
            "weapon: GUN, set: modes.standard.damage, to: [8, 8, 5, 5, 2]",
            "GUN standard: damage: 9, 9, 6, 6, 3 → 8, 8, 5, 5, 2, X1",
        ),
        ("weapon: GUN, set: repair, to: 5 (X1.9)", "GUN: rule number for repair cost X1.1 → X1.9"),
        ("weapon: GUN, remove: modes.overload.hold", "GUN overload: hold cost removed: 2, X1.45"),
        (
            "weapon: GUN, set: modes.overload.feedback.0, to: 2",
            "GUN overload: feedback at range 0 added: 2, X1",
        ),
        ("weapon: GUN, add: provisional, value: repair", "GUN: repair cost confirmed → provisional, X1.1"),
        ("ship: test-ca, set: systems.lab, to: 6", f"{CA}: lab boxes 4 → 6"),
        ("ship: test-ca, set: systems.apr, to: 2", f"{CA}: APR boxes 0 → 2"),
        ("ship: test-ca, set: shields, to: [30, 26, 20, 18]", f"{CA}: shield 2 and 6: 24 → 26"),
        ("ship: test-ca, set: weapons.1.arc, to: FH", f"{CA}: weapons: 4 PH-1 FA → 4 PH-1 FH"),
        ("ship: test-ca, remove: weapons, value: 2 PH-3 360", f"{CA}: weapons removed: 2 PH-3 360"),
        ("ship: test-ca, add: weapons, value: 1 PH-2 RA", f"{CA}: weapons added: 1 PH-2 RA"),
        ("ship: test-ca, set: sensor.3, to: 4", f"{CA}: sensor track: 6, 6, 5, 3, 1, 0 → 6, 6, 4, 3, 1, 0"),
        ("ship: test-ca, set: notes.1, to: New note.", f"{CA}: note: “Old note.” → “New note.”"),
        ("ship: test-ca, set: refits.Plus.year, to: 170", f"{CA}: refit Plus year in service 168 → 170"),
        ("ship: test-ca, set: points.combat, to: 100", f"{CA}: point value 125 → 125/100"),
    ],
)
def test_a_change_reads_in_a_players_words(tmp_path, change, said):
    assert texts(after(tmp_path, f"{{{change}}}")) == [f"{said}, erratum E-3"]


def test_a_variant_that_inherits_a_change_is_named_beside_it(tmp_path):
    overriding = "{ship: test-a, like: test-ca, name: Scout, type: SC, systems: {lab: 8}}"
    report = after(tmp_path, "{ship: test-ca, set: systems.lab, to: 6}", others=[VARIANT, overriding])
    assert texts(report) == [f"{CA}: lab boxes 4 → 6, erratum E-3; likewise Testers Command Cruiser (CC)"]
    assert report["reprint"] == ["ships/test-ca.pdf", "ships/test-cc.pdf"]


def test_what_follows_is_worked_out_by_the_rules(tmp_path):
    report = after(
        tmp_path,
        "{weapon: GUN, set: modes.standard.damage.3-4, to: 3}",
        "{weapon: GUN, set: modes.overload.hold, to: 3}",
        "{ship: test-ca, set: systems.apr, to: 2}",
    )
    assert {
        "GUN standard: average damage at range 3–4: 4.0 → 2.0",  # Four rolls in six hit.
        "GUN overload: energy for a shot held one turn 8 → 9",
        f"{CA}: total power 34 → 36",
        f"{CA}: power to hold 3 GUN (overload) 6 → 9",
    } <= set(texts(report, "consequences"))


def test_since_and_as_of_choose_the_two_editions(tmp_path):
    errata = [
        erratum(name, day, f"{{ship: test-ca, set: {path}, to: {value}}}")
        for name, day, path, value in [
            ("E-1", "2027-01-01", "systems.lab", 5),
            ("E-2", "2027-01-01", "crew", 41),
            ("E-3", "2027-02-01", "systems.lab", 6),
        ]
    ]
    write_library(tmp_path, CRUISER, *errata)
    crew, lab = f"{CA}: crew units 40 → 41, erratum E-2", f"{CA}: lab boxes 5 → 6, erratum E-3"
    assert texts(diff(tmp_path, "2026-12-31")) == [crew, f"{CA}: lab boxes 4 → 6, errata E-1 and E-3"]
    assert texts(diff(tmp_path, "1 January 2027")) == [lab]
    assert texts(diff(tmp_path, "e-1")) == [crew, lab]
    assert texts(diff(tmp_path, "E-1", "--as-of", "2027-01-15")) == [crew]
    assert diff(tmp_path, "E-3")["reprint"] == []


def test_editing_the_files_is_compared_through_the_manifest(tmp_path):
    library, old = write_library(tmp_path / "library", GUN, SHIP, VARIANT), tmp_path / "old"
    build(library, old, "--sheets", "cards")
    frigate = "{ship: test-ff, like: test-ca, name: Frigate, type: FF}"
    respelled = SHIP.replace("4 PH-1 FA", "{mount: 4 ph-1 fa}").replace("move_cost: 1", "move_cost: 1.0")
    write_library(library, GUN.replace("hold: 1", "hold: 2"), respelled, frigate)
    report = diff(library, old)
    assert texts(report) == [
        "GUN standard: hold cost 1 → 2, X1.3",
        "Testers Command Cruiser (CC): ship removed: test-cc",
        "Testers Frigate (FF): ship added: test-ff",
    ]
    assert f"{CA}: power to hold 3 GUN (standard) 3 → 6" in texts(report, "consequences")
    assert (report["reprint"], report["removed"]) == (
        ["ships/test-ca.pdf", "ships/test-ff.pdf"],
        ["ships/test-cc.pdf"],
    )


def test_output_survives_a_windows_code_page(tmp_path):
    write_library(
        tmp_path, CRUISER, erratum("E-1", "2027-01-01", "{ship: test-ca, set: name, to: Крейсер Ω}")
    )
    arguments = ["diff", str(tmp_path), "--since", "2026-01-01", "--sheets", "cards"]
    result = CliRunner(charset="cp437").invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 0
    assert "name: Heavy Cruiser -> " in result.stdout


@pytest.mark.parametrize(
    ("since", "said"),
    [("E-4", "E-3"), ("01/03/2027", "ambiguous"), (".", "manifest.json"), ("", "not a date")],
)
def test_an_edition_that_cannot_be_found_is_explained(tmp_path, monkeypatch, since, said):
    write_library(tmp_path, CRUISER, erratum("E-3", "2027-03-01", "{ship: test-ca, set: crew, to: 41}"))
    monkeypatch.chdir(tmp_path)
    result = run("diff", "--since", since)
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr


def test_the_how_to_shows_real_output():
    page = (Path(__file__).parents[2] / "docs/how-to/errata.md").read_text(encoding="utf-8")
    command, *shown = page.split("```console\n")[1].split("```")[0].splitlines()
    printed = run(*command.split()[2:], "--no-book").stdout
    # Binding the whole bundled book for its page numbers would take too long.
    lines = (line.strip(" .…") for line in shown if "page" not in line)
    assert [line for line in lines if line not in printed] == []
