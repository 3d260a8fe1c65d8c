"""The recipes on the architecture page work as they are printed."""

import re
import sys
from pathlib import Path
from types import ModuleType

from cardgen.cli import shared
from cardgen.documents.cards.card import entries
from cardgen.documents.kinds import KINDS, DocumentKind
from tests.reading import build, run, text_of
from tests.support import CRUISER, codes, library_of, write_library

PAGE = (Path(__file__).parents[1] / "docs/architecture.md").read_text(encoding="utf-8")
SYSTEM, DOCUMENT = re.findall(r"^```\w+\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)
GARDENER = CRUISER.replace("  lab: 4", "  lab: 4\n  greenhouse: 3")


def test_a_new_system_is_one_yaml_entry(tmp_path):
    assert codes(tmp_path / "without", GARDENER) == ["unknown-system"]
    build(write_library(tmp_path / "with", GARDENER, SYSTEM), tmp_path / "out")
    assert "GRN" in text_of(tmp_path / "out/ships/test-ca.pdf")


def test_a_new_system_takes_errata(tmp_path):
    erratum = "{erratum: E-1, date: 2027-01-01, changes: [{system: greenhouse, set: label, to: FARM}]}"
    library = write_library(tmp_path / "library", GARDENER, SYSTEM, erratum)
    build(library, tmp_path / "out", "--sheets", "cards")
    assert re.search("FARM.*Rev. E-1", text_of(tmp_path / "out/ships/test-ca.pdf"))
    assert re.search("GRN.*FARM", run("diff", library, "--since", "2026-01-01").stdout)


def test_each_box_has_an_id_of_its_own(tmp_path):
    (entry,) = entries(library_of(tmp_path, GARDENER, SYSTEM))
    groups = [mark.boxes for mark in entry.sheet().faces[0].figure.content.marks if mark.boxes]
    ids = [cell.id_within(group.id) for group in groups for cell in group.cells]
    # 67 system boxes, 6 weapons and 136 shield boxes.
    assert len(set(ids)) == len(ids) == 67 + 6 + 136
    assert {"lab.3", "greenhouse.3"} <= set(ids) and "greenhouse.4" not in ids


def test_a_new_document_is_one_module_and_one_line(tmp_path, monkeypatch):
    module = ModuleType("cardgen.documents.crews")
    exec(DOCUMENT, vars(module))
    monkeypatch.setitem(sys.modules, module.__name__, module)
    monkeypatch.setitem(KINDS, "crews", DocumentKind("crews", module.__name__))
    library = write_library(tmp_path / "library", CRUISER)
    # The command line listed the kinds when it was imported.
    monkeypatch.setattr(shared.KIND, "choices", tuple(KINDS))
    build(library, tmp_path / "out", "--sheets", "crews")
    assert "Crew 40" in text_of(tmp_path / "out/crews/test-ca.pdf")
    assert run("book", library, "--sheets", "cards,crews", "-o", tmp_path / "book.pdf").exit_code == 0
    assert "Crew 40" in text_of(tmp_path / "book.pdf")


def test_a_system_can_only_come_with_a_key_that_ships_have(tmp_path):
    assert codes(tmp_path, GARDENER, SYSTEM + "comes_with: cloak_cots\n") == ["bad-value"]
