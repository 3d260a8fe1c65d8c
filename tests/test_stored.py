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


@each_format
def test_a_build_carries_on_from_its_manifest(folder, tmp_path):
    out = shutil.copytree(folder / "out", tmp_path / "out")
    assert len(build(folder / "library", out, "--sheets", "cards")["built"]) == 3


def test_a_manifest_from_a_later_release_is_refused_by_name(tmp_path):
    (tmp_path / "manifest.json").write_text(json.dumps({"generator": "cardgen", "format": FORMAT + 1}))
    result = run("build", STORED / "format-1/library", "-o", tmp_path)
    assert result.exit_code == 1 and "newer cardgen" in result.stderr


@each_format
def test_its_copied_out_templates_still_print(folder, tmp_path):
    library = shutil.copytree(folder / "library", tmp_path / "library")
    shutil.copytree(folder / "templates", library / "templates")
    problems = json.loads(run("check", library, "--json").stdout)["problems"]
    assert {(problem["code"], problem["severity"]) for problem in problems} == {
        ("outdated-template", "warning")
    }
    build(library, tmp_path / "out")
    assert "Movement" in text_of(tmp_path / "out/ships/tartelles-ca.pdf")
    assert run("pack", library, "tartelles-ca+Plus", "-o", tmp_path / "pack.pdf").exit_code == 0
