"""A path is on the reprint list if and only if real builds of the two editions differ there."""

import json
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cardgen.output.pdf.renderer import PdfRenderer
from tests.reading import build, files_in, run
from tests.support import CRUISER, write_library

FONTS = Path(__file__).parents[2] / "templates" / "fonts"
LIBRARY = (
    CRUISER.replace("  - 2 PH-3 360\n", ""),
    "{ship: test-cc, like: test-ca, name: Command Cruiser, systems: {lab: 2}, weapons: [2 PH-3 360]}",
    "{empire: Testers, colour: '#1f4e79'}",
)
# The first value of each is the library's own, so some errata change nothing and some undo others.
SETTINGS = {
    "ship: test-ca, set: systems.lab": ["4", "6"],
    "ship: test-ca, set: crew": ["40", "41"],
    "ship: test-cc, set: description": ["One.", "Two."],
    "ship: test-cc, set: weapons": ["[2 PH-3 360]", "[2 PH-1 360]", "[2 PH-2 360]"],
    "ship: test-cc, set: move_cost": ["1", "1.0"],
    "weapon: PH-3, game: sfb, set: modes.standard.rolls.1.0": ["4", "5"],
    "weapon: PHOT, game: fc, set: repair": ["4", "5"],
    "empire: Testers, set: colour": ["'#1f4e79'", "'#aa0000'"],
    "rules: sfb, set: life_support.4": ["0.5", "1"],
}
CHANGES = st.sampled_from(
    [f"{{{what}, to: {value}}}" for what, values in SETTINGS.items() for value in values]
)


def diff(library, since, *options):
    result = run("diff", library, "--since", since, "--json", "--jobs", "1", "--no-book", *options)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def assert_exact(report, old, new):
    before, after = (files_in(folder) for folder in (old, new))
    del before["manifest.json"], after["manifest.json"]
    assert report["reprint"] == sorted(path for path in after if before.get(path) != after[path])
    assert report["removed"] == sorted(before.keys() - after.keys())


@settings(max_examples=8)
@given(st.lists(st.lists(CHANGES, min_size=1, max_size=2), min_size=1, max_size=3), st.integers(0, 2))
@example([["{ship: test-ca, set: crew, to: 41}"], ["{ship: test-ca, set: crew, to: 40}"]], 0)
@example([["{ship: test-cc, set: weapons, to: [2 PH-2 360]}"]], 0)
def test_the_list_is_exact_for_random_errata(tmp_path_factory, errata, issued):
    folder, issued = tmp_path_factory.mktemp("editions"), issued % len(errata)
    documents = [
        f"{{erratum: E-{n}, date: 2027-01-0{n + 1}, changes: [{', '.join(changes)}]}}"
        for n, changes in enumerate(errata, 1)
    ]
    library, day = write_library(folder / "library", *LIBRARY, *documents), f"2027-01-0{issued + 1}"
    build(library, folder / "old", "--as-of", day)
    reports = [diff(library, since) for since in (f"E-{issued}" if issued else day, folder / "old")]
    build(library, folder / "new")
    for report in reports:
        assert_exact(report, folder / "old", folder / "new")
    assert reports[0]["changes"] == reports[1]["changes"]


@pytest.mark.parametrize(
    ("files", "count"),
    [
        ({"cardgen.yaml": "notice: Playtest copy."}, 2),
        ({"cardgen.yaml": "{title: Renamed, paper: letter, theme: large}"}, 0),
        (
            {
                "cardgen.yaml": "fonts: {regular: f.ttf}",
                "f.ttf": (FONTS / "RobotoCondensed-Bold.ttf").read_bytes(),
            },
            2,
        ),
        ({"templates/styles/own.css": ".stamp { font-weight: bold }"}, 2),
        ({"templates/styles/own.css": ".unused { color: red }"}, 0),
    ],
    ids=["notice", "settings that the build overrode", "font", "template", "idle template"],
)
def test_against_a_build_its_own_options_hold_and_the_look_counts(tmp_path, files, count):
    options = ("--sheets", "cards", "--paper", "a4", "--theme", "low-ink")
    # A library's first stylesheet changes every card's file, since its tables are then rendered whole.
    library = write_library(tmp_path / "library", *LIBRARY, files={"templates/styles/first.css": ""})
    build(library, tmp_path / "old", *options)
    report = diff(write_library(library, files=files), tmp_path / "old")
    build(library, tmp_path / "new", *options)
    assert_exact(report, tmp_path / "old", tmp_path / "new")
    assert len(report["reprint"]) == count


def test_a_build_that_followed_the_settings_is_compared_with_one_that_does(tmp_path):
    library = write_library(tmp_path / "library", CRUISER)
    build(library, tmp_path / "old", "--sheets", "cards")
    report = diff(write_library(library, files={"cardgen.yaml": "paper: A4"}), tmp_path / "old")
    build(library, tmp_path / "new", "--sheets", "cards")
    assert_exact(report, tmp_path / "old", tmp_path / "new")
    assert report["reprint"] == ["ships/test-ca.pdf"]


def test_what_a_filtered_build_left_out_is_not_taken_for_new(tmp_path):
    library = write_library(tmp_path / "library", *LIBRARY)
    build(library, tmp_path / "old", "--only", "test-ca")
    report = diff(write_library(library, LIBRARY[0].replace("lab: 4", "lab: 5")), tmp_path / "old")
    build(library, tmp_path / "new", "--only", "test-ca")
    assert_exact(report, tmp_path / "old", tmp_path / "new")
    assert [change["what"] for change in report["changes"]] == ["lab boxes"]


def test_against_pictures_the_list_names_pictures(tmp_path):
    options = ("--sheets", "cards", "--format", "png", "--dpi", "40")
    library = write_library(tmp_path / "library", *LIBRARY)
    build(library, tmp_path / "old", *options)
    write_library(library, LIBRARY[0].replace("lab: 4", "lab: 5"))
    assert diff(library, tmp_path / "old")["reprint"] == ["ships/test-ca.png"]


def test_a_footer_without_its_revision_hides_a_change_that_was_undone(tmp_path):
    errata = [
        f"{{erratum: E-{n}, date: 2027-01-0{n}, changes: [{{ship: test-ca, set: crew, to: {crew}}}]}}"
        for n, crew in ((1, 41), (2, 40))
    ]
    library = write_library(tmp_path, CRUISER, *errata)
    report = diff(library, "2026-01-01", "--sheets", "cards")
    assert (report["changes"], report["reprint"]) == ([], ["ships/test-ca.pdf"])
    write_library(library, files={"templates/panels/footer.html": "<p>{{ notice }}</p>"})
    assert diff(library, "2026-01-01", "--sheets", "cards")["reprint"] == []
    assert diff(library, "E-1", "--sheets", "cards")["reprint"] == ["ships/test-ca.pdf"]


def test_content_codes_settle_the_list_without_rendering(tmp_path, monkeypatch):
    library = write_library(tmp_path / "library", *LIBRARY)
    build(library, tmp_path / "old", "--sheets", "cards")
    changes = "{ship: test-ca, set: systems.lab, to: 5}, {ship: test-cc, set: description, to: Unprinted.}"
    write_library(library, *LIBRARY, f"{{erratum: E-1, date: 2027-01-01, changes: [{changes}]}}")
    monkeypatch.setenv("CARDGEN_CACHE_DIR", str(tmp_path / "empty"))
    monkeypatch.setattr(PdfRenderer, "render", lambda *_: pytest.fail("a fragment was rendered"))
    for since in ("2026-01-01", tmp_path / "old"):
        assert diff(library, since, "--sheets", "cards")["reprint"] == ["ships/test-ca.pdf"]


@pytest.mark.parametrize(
    "damage",
    [
        ('"stamp"', '"stump"'),
        ('"letter"', '"tabloid"'),
        ('"crew": "40"', '"crew": []'),
        ('"stamp"', '"text": {"path": "a.md"}, "stamp"'),
        ('"errata": {}', '"errata": 1'),
    ],
)
def test_a_damaged_manifest_is_named(tmp_path, damage):
    library, manifest = write_library(tmp_path / "library", CRUISER), tmp_path / "old" / "manifest.json"
    build(library, manifest.parent, "--sheets", "cards")
    manifest.write_bytes(manifest.read_text("utf-8").replace(*damage).encode())
    write_library(library, CRUISER.replace("lab: 4", "lab: 5"))
    result = run("diff", library, "--since", manifest.parent)
    assert result.exit_code == 1
    assert "manifest.json is damaged" in result.stderr
