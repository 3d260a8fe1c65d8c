"""`cardgen build` is incremental and never stale, and touches only its own files."""

import errno
import json
import os
import shutil
from pathlib import Path

import pytest

from cardgen.output.template_files import original_templates
from tests.reading import build, files_in, run, text_of
from tests.support import CRUISER, write_library

FRIGATE = (
    CRUISER.replace("test-ca", "test-ff")
    .replace("4 PH-1 FA", "2 PH-2 FA")
    .replace("Heavy Cruiser", "Frigate")
)
CARDS = ("--sheets", "cards")
CA, FF = "ships/test-ca.pdf", "ships/test-ff.pdf"


@pytest.fixture
def library(tmp_path):
    return write_library(tmp_path / "library", CRUISER, FRIGATE)


@pytest.fixture
def out(library, tmp_path):
    assert build(library, tmp_path / "out", *CARDS)["built"] == [CA, FF]
    return tmp_path / "out"


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def erratum(name, date, change):
    return f"erratum: {name}\ndate: {date}\nwhy: A test.\nchanges:\n  - {change}\n"


def assert_as_clean(library, out, *options):
    clean = out.with_name("clean")
    shutil.rmtree(clean, ignore_errors=True)
    build(library, clean, *CARDS, *options)
    assert files_in(out) == files_in(clean)


def test_it_writes_each_kind_of_sheet(library, tmp_path):
    report = build(library, tmp_path / "out")
    weapons = [f"weapons/sfb-ph-{n}.pdf" for n in (1, 2, 3)]
    references = ["reference/empire-testers.pdf", "reference/sfb.pdf"]
    assert report["built"] == ["forms/test-ca.pdf", "forms/test-ff.pdf", *references, CA, FF, *weapons]
    assert sorted(files_in(tmp_path / "out")) == sorted([*report["built"], "manifest.json"])
    assert json.loads((tmp_path / "out/manifest.json").read_text())["format"] == 1


def test_nothing_is_written_if_the_check_fails(library, tmp_path):
    edit(library / "2.yaml", "PH-2", "PH-22")
    result = run("build", library, "-o", tmp_path / "out")
    assert result.exit_code == 1 and "unknown-weapon" in result.stderr
    assert not (tmp_path / "out").exists()


def test_a_folder_with_no_definitions_is_no_library(tmp_path):
    result = run("build", tmp_path, "-o", tmp_path / "out")
    assert result.exit_code == 1 and "cardgen new" in result.stderr


def test_a_missing_glyph_names_its_line_and_changes_nothing(library, out):
    before = files_in(out)
    edit(library / "1.yaml", "lab: 4", "lab: 5")
    (library / "2.yaml").write_text(FRIGATE.replace("Frigate", "Frigate 艦"), encoding="utf-8")
    result = run("build", library, "-o", out, *CARDS)
    assert result.exit_code == 1
    assert "2.yaml:2:7: error [missing-glyph]" in result.stderr and "U+8266" in result.stderr
    assert files_in(out) == before


def test_untouched_sheets_are_not_rewritten(library, out):
    os.utime(out / FF, (1, 1))
    assert build(library, out, *CARDS) == {"built": [], "unchanged": [CA, FF], "removed": []}
    edit(library / "1.yaml", "lab: 4", "lab: 5")
    assert build(library, out, *CARDS) == {"built": [CA], "unchanged": [FF], "removed": []}
    assert (out / FF).stat().st_mtime == 1
    assert_as_clean(library, out)


@pytest.mark.parametrize(
    ("files", "options", "built"),
    [
        ({"cardgen.yaml": "notice: Ours alone."}, (), [CA, FF]),
        ({"empire.yaml": "empire: Testers\ncolour: '#802020'"}, (), [CA, FF]),
        ({"w.yaml": "weapon: PH-2\ngame: sfb\nlike: PH-2\nrepair: 9"}, (), [FF]),
        ({"w.yaml": "weapon: PHOT\ngame: sfb\nlike: PHOT\nrepair: 9"}, (), []),
        ({"templates/styles/mine.css": ".ship-name { color: red }"}, (), [CA, FF]),
        ({"README.txt": "Not a definition."}, (), []),
        ({}, ("--paper", "a4"), [CA, FF]),
        ({}, ("--theme", "low-ink"), [CA, FF]),
    ],
)
def test_after_any_change_it_equals_a_clean_build(library, out, files, options, built):
    write_library(library, files=files)
    assert build(library, out, *CARDS, *options)["built"] == built
    assert_as_clean(library, out, *options)


def test_a_change_to_cardgens_own_templates_is_noticed(library, out, monkeypatch):
    originals = original_templates()
    monkeypatch.setitem(originals, "sheet.css", originals["sheet.css"] + b".ship-name { color: red }")
    assert build(library, out, *CARDS)["built"] == [CA, FF]


def test_a_deleted_ship_loses_its_sheet_and_other_files_stay(library, out):
    (out / "ships/mine.pdf").write_text("mine")
    (library / "2.yaml").unlink()
    assert build(library, out, *CARDS)["removed"] == [FF]
    assert (out / "ships/mine.pdf").read_text() == "mine"
    (out / "ships/mine.pdf").unlink()
    assert_as_clean(library, out)


def test_a_file_that_it_did_not_write_is_never_replaced(library, tmp_path):
    write_library(tmp_path / "out", files={FF: "mine"})
    result = run("build", library, "-o", tmp_path / "out", *CARDS)
    assert result.exit_code == 1 and "test-ff.pdf is in the way" in result.stderr
    assert files_in(tmp_path / "out") == {FF: b"mine"}


def test_an_edited_sheet_is_kept(library, out):
    (out / CA).write_text("annotated")
    (out / FF).write_text("annotated too")
    (library / "2.yaml").unlink()
    assert build(library, out, *CARDS) == {"built": [CA], "unchanged": [], "removed": []}
    assert (out / "ships/test-ca (edited 1).pdf").read_text() == "annotated"
    assert (out / FF).read_text() == "annotated too"


def test_a_manifest_cannot_aim_a_removal_outside_the_folder(library, out):
    (out.parent / "precious.pdf").write_bytes((out / FF).read_bytes())
    edit(out / "manifest.json", f'"{FF}"', '"../precious.pdf"')
    assert run("build", library, "-o", out, *CARDS).exit_code == 1
    assert (out.parent / "precious.pdf").exists()


def test_a_filtered_build_leaves_the_rest_alone(library, out):
    before = json.loads((out / "manifest.json").read_text())["files"]
    for name in ("1.yaml", "2.yaml"):
        edit(library / name, "lab: 4", "lab: 5")
    assert build(library, out, *CARDS, "--only", "*-CA") == {"built": [CA], "unchanged": [], "removed": []}
    assert json.loads((out / "manifest.json").read_text())["files"][FF] == before[FF]
    assert build(library, out, *CARDS)["built"] == [FF]
    assert_as_clean(library, out)
    assert "no sheet matches" in run("build", library, "-o", out, "--only", "nothing").stderr


def test_check_writes_nothing_and_says_whether_the_folder_is_current(library, out):
    assert run("build", library, "-o", out, *CARDS, "--check").exit_code == 0
    before = files_in(out)
    edit(library / "1.yaml", "lab: 4", "lab: 5")
    for _ in range(2):
        result = run("build", library, "-o", out, *CARDS, "--check")
        assert (result.exit_code, result.stdout) == (1, f"{CA}\n")
    assert files_in(out) == before
    assert run("build", library, "-o", out.parent / "none", *CARDS, "--check").exit_code == 1
    assert not (out.parent / "none").exists()


def test_each_sheet_shows_the_last_erratum_that_changed_what_it_prints(library, out):
    frigate = (out / FF).read_bytes()
    first_edition = files_in(out)
    errata = {
        "e1.yaml": erratum("E-1", "2026-01-05", "{ship: test-ca, set: systems.lab, from: 4, to: 6}"),
        "e2.yaml": erratum("E-2", "2026-02-05", "{ship: test-ca, set: description, to: Not on the card.}"),
    }
    write_library(library, files=errata)
    assert build(library, out, *CARDS)["built"] == [CA]
    assert "Rev. E-1 · 2026-01-05" in text_of(out / CA)
    assert (out / FF).read_bytes() == frigate and "First issue" in text_of(out / FF)
    build(library, out, *CARDS, "--as-of", "2026-01-04")
    assert files_in(out) == first_edition


def test_the_content_code_is_the_same_on_any_paper_and_in_any_theme(library, out, tmp_path):
    build(library, tmp_path / "a4", *CARDS, "--paper", "a4", "--theme", "low-ink")
    codes = {text_of(folder / CA).split("First issue · ")[1][:6] for folder in (out, tmp_path / "a4")}
    assert len(codes) == 1
    assert codes.pop() not in text_of(out / FF)


@pytest.mark.parametrize("failure", [PermissionError(errno.EACCES, "Permission denied"), KeyboardInterrupt()])
def test_a_run_that_stops_among_the_renames_is_mended_by_the_next(library, out, monkeypatch, failure):
    replace = Path.replace

    def fail_on_frigate(path, target):
        if Path(target).name == "test-ff.pdf":
            raise failure
        return replace(path, target)

    write_library(
        library, files={"0.yaml": CRUISER.replace("test-ca", "test-bb"), "cardgen.yaml": "notice: New."}
    )
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", fail_on_frigate)
        result = run("build", library, "-o", out, *CARDS)
    assert result.exit_code == 1 and ("test-ff.pdf" in result.stderr or "Aborted" in result.stderr)
    assert all(text_of(path) for path in (out / "ships").iterdir())
    (library / "0.yaml").unlink()
    (library / "cardgen.yaml").write_text("notice: Newer.")
    build(library, out, *CARDS)
    assert_as_clean(library, out)


def test_a_full_disk_leaves_the_last_build_whole(library, out, monkeypatch):
    def disk_full(path, content):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = files_in(out)
    edit(library / "1.yaml", "lab: 4", "lab: 7")
    monkeypatch.setattr(Path, "write_bytes", disk_full)
    result = run("build", library, "-o", out, *CARDS)
    assert result.exit_code == 1 and "No space left" in result.stderr
    assert files_in(out) == before
