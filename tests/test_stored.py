"""What users stored with a release opens whole in every later one."""

import json
import shutil
from pathlib import Path

import pytest

from cardgen.build.folder.manifest import FORMAT
from tests.reading import build, run, text_of

STORED = Path(__file__).parent / "stored"
each_format = pytest.mark.parametrize("folder", [STORED / f"format-{n}" for n in range(1, FORMAT + 1)])


@each_format
def test_the_library_passes_the_check(folder):
    assert run("check", folder / "library", "--strict").exit_code == 0


@each_format
def test_its_manifest_still_says_what_has_changed_since(folder):
    result = run("diff", folder / "library", "--since", folder / "out", "--json", "--jobs", "1")
    changes = [change["text"] for change in json.loads(result.stdout)["changes"]]
    assert any("range 3–4: 7 → 6" in text for text in changes)
    assert any("lab boxes 4 → 6" in text for text in changes)


def test_a_manifest_of_format_2_says_how_each_new_kind_of_input_has_changed(tmp_path):
    library = shutil.copytree(STORED / "format-2/library", tmp_path / "library")
    (library / "pike.md").write_text((library / "pike.md").read_text().replace("Y150", "Y151"))
    (library / "shock.csv").write_text("Roll,1-3,4-6\nDamage,1,3\n")
    said = run("diff", library, "--since", STORED / "format-2/out", "--no-book", "--jobs", "1").stdout
    values = ("speed 12 → 15", "LAYER → MINES", "astern, LR", "Duel → Last Duel", "column 4–6: 2 → 3")
    words = ("[-4-] {+6+} labs", "[-drones,-]", "[-Y150-] {+Y151+}", "Reserve power may be used.")
    assert [each for each in (*values, *words) if each not in said] == [] and "E9.4" not in said


@pytest.mark.parametrize(("kinds", "number"), [("cards,forms", 1), ("text", 2), ("counters", 2)])
def test_a_manifest_has_the_oldest_format_that_can_hold_it(tmp_path, kinds, number):
    build(STORED / "format-2/library", tmp_path, "--sheets", kinds)
    assert json.loads((tmp_path / "manifest.json").read_text())["format"] == number


@each_format
def test_a_build_carries_on_from_its_manifest(folder, tmp_path):
    out = shutil.copytree(folder / "out", tmp_path / "out")
    assert len(build(folder / "library", out, "--sheets", "cards")["built"]) == 3


def test_a_manifest_from_a_later_release_is_refused_by_name(tmp_path):
    (tmp_path / "manifest.json").write_text(json.dumps({"generator": "cardgen", "format": FORMAT + 1}))
    result = run("build", STORED / "format-1/library", "-o", tmp_path)
    assert result.exit_code == 1 and "newer cardgen" in result.stderr


def test_copied_out_templates_still_print(tmp_path):
    folder = STORED / "format-1"
    library = shutil.copytree(folder / "library", tmp_path / "library")
    shutil.copytree(folder / "templates", library / "templates")
    problems = json.loads(run("check", library, "--json").stdout)["problems"]
    assert {(problem["code"], problem["severity"]) for problem in problems} == {
        ("outdated-template", "warning")
    }
    build(library, tmp_path / "out")
    assert "Movement" in text_of(tmp_path / "out/ships/tartelles-ca.pdf")
    assert run("pack", library, "tartelles-ca+Plus", "-o", tmp_path / "pack.pdf").exit_code == 0
