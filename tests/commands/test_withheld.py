"""Nothing that cardgen writes gives away rule text, a scenario or a ship that was left out."""

import json
import re
import shutil

import pytest

from tests.commands.test_diff_words import PIKE, RULES, SCENARIO
from tests.reading import build, files_in, run, text_of
from tests.support import CRUISER, write_library

FILES = {
    "cardgen.yaml": "chapters: [preface.md, Secretfolk]\n",
    "preface.md": "# Paidtitle\n\nPaidwords.\n",
    "ship.yaml": CRUISER.replace("2 PH-3 360", "2 PK FA"),
    "pike.yaml": PIKE,
    "pike.md": RULES.replace("drones", "Paiddrones").replace("none", "Struckwords"),
    "duel.yaml": SCENARIO.replace("Duel", "Paidduel").replace("Red", "Paidside") + "text: duel.md\n",
    "duel.md": "Paidrules.\n",
    "secret.yaml": "{ship: x-1, like: test-ca, name: Secretship, empire: Secretfolk, text: x.md}",
    "x.md": "(R1.1) Secretwords.\n",
    "errata.yaml": """\
        erratum: E-1
        date: 2027-01-01
        why: Paidreason.
        changes:
          - {clause: E9.3, replace: text, from: mines, to: Paidmines}
          - {clause: E9.4, remove: text}
          - {weapon: PK, set: modes.standard.hold, to: 2}
        ---
        {erratum: E-2, date: 2027-01-02, rule: E9.21, why: Paidruling.}
        ---
        {erratum: E-3, date: 2027-01-03, why: Paidwhy., changes: [{scenario: S1, set: name, to: Paidfight}]}
        ---
        {erratum: E-4, date: 2027-01-04, why: Secretwhy., changes: [{ship: x-1, set: crew, to: 4}]}
        """,
}
FREE = ("--sheets", "cards,tables,reference")


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return write_library(tmp_path_factory.mktemp("library"), files=FILES)


def given_away(folder, *arguments):
    """The marked words in what the command says and writes."""
    result = run(*arguments)
    assert result.exit_code == 0, result.output
    files = files_in(folder)
    assert files
    texts = [text_of(folder / name) if name.endswith(".pdf") else files[name].decode() for name in files]
    # An embedded font can spell anything.
    words = re.sub(r"base64,[\w+/=]+", "", " ".join([result.stdout, *texts]))
    return set(re.findall("(?:paid|secret|struck)[a-z]+", words.lower()))


@pytest.mark.parametrize(("options", "marks"), [(FREE, "paid|struck"), (("--only", "test-ca"), ".")])
@pytest.mark.parametrize("command", ["build", "book.pdf", "book.html", "diff"])
def test_a_part_of_a_library_tells_nothing_of_the_rest(library, tmp_path, command, options, marks):
    since = ("--since", "2026-01-01", "--book") if command == "diff" else ()
    arguments = (command.partition(".")[0], library, "-o", tmp_path / command, "--jobs", "1", *since)
    assert not [word for word in given_away(tmp_path, *arguments, *options) if re.match(marks, word)]


def test_the_errata_to_a_build_of_cards_tell_nothing_of_the_text(library, tmp_path):
    build(library, tmp_path / "old", *FREE, "--as-of", "2026-01-01")
    out = tmp_path / "update"
    told = given_away(out, "diff", library, "--since", tmp_path / "old", "-o", out, "--json", "--jobs", "1")
    assert told == {"secretfolk", "secretship", "secretwhy"}
    assert "hold cost" in text_of(out / "bulletin.pdf")


@pytest.mark.parametrize("file", ["pack.pdf", "pack.html", "play.html"])
def test_a_force_tells_nothing_of_the_rest(library, tmp_path, file):
    assert not given_away(tmp_path, file.partition(".")[0], library, "test-ca", "-o", tmp_path / file)


def test_a_manifest_holds_the_words_of_just_the_texts_in_its_folder(library, tmp_path):
    told = given_away(tmp_path, "build", library, "-o", tmp_path, "--only", "pk", "--jobs", "1")
    assert told == {"paiddrones", "paidmines"}
    assert "Paidmines" in (tmp_path / "manifest.json").read_text()


def test_a_manifest_has_only_a_digest_of_a_ship_that_its_sheets_only_mention(library, tmp_path):
    library, out = shutil.copytree(library, tmp_path / "library"), tmp_path / "out"
    build(library, out, "--sheets", "text,scenarios,counters", "--as-of", "2026-01-01")
    definitions = json.loads((out / "manifest.json").read_text())["definitions"]
    assert {name for name, each in definitions.items() if "data" in each} == {"scenario S1", "settings"}
    write_library(library, files={"ship.yaml": FILES["ship.yaml"].replace("points: 125", "points: 130")})
    said = run("diff", library, "--since", out, "-o", tmp_path, "--jobs", "1").stdout
    assert "crew units 40 → 4, erratum E-4" in said and "scenarios/S1.pdf" in said and "125" not in said
    for name in ("ship.yaml", "secret.yaml", "duel.yaml"):
        write_library(library, files={name: FILES[name].replace("test-ca", "test-cl")})
    said = run("diff", library, "--since", out, "-o", tmp_path, "--jobs", "1").stdout
    assert "test-cl" in said and "scenarios/S1.pdf" in said


def test_withheld_chapters_are_not_taken_for_a_change(library, tmp_path):
    build(library, tmp_path / "old", "--only", "test-ca")
    report = json.loads(run("diff", library, "--since", tmp_path / "old", "--json").stdout)
    assert (report["changes"], report["reprint"]) == ([], [])
