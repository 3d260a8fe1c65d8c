"""Errata to systems, arcs and craft, and to the keys of a ship that hold them."""

import json
import shutil

import pytest

from cardgen.errata.values.changes import changes_by_erratum
from cardgen.errata.values.history import definitions_of
from tests.commands.inventions import DART, INVENTIONS
from tests.commands.test_diff_documents import highlights
from tests.commands.volumes import made
from tests.library.samples import erratum
from tests.reading import build, files_in, page_texts, run, text_of
from tests.support import opened, write_library
from tests.test_stored import STORED

CV = "Testers Carrier (CV): "
OF_PARTS = {
    "system: LAYER, set: repair, to: 5": "Mine layer system: repair cost 4 → 5, M2.1",
    "system: mine_layer, set: destroyed_on, to: aft_hull": (
        "Mine layer system: hit that destroys it: shuttle → aft hull"
    ),
    "system: mine_layer, remove: track": "Mine layer system: record track removed: Mines, 2 for each box",
    "system: lab, game: sfb, set: label, to: SCI": "SFB lab system: label LAB → SCI",
    "arc: BFX, remove: covers, value: astern": "BFX arc: coverage: FX, astern → FX",
    "craft: Dart, set: dfr, from: 3, to: 4": "Dart fighter: dogfight rating 3 → 4",
    "craft: dart, remove: stores.Chaff": "Dart fighter: Chaff carried 1 → 0",
    "craft: dart, set: weapons.1.arc, to: FH": "Dart fighter: weapons: 2 PH-3 FA → 2 PH-3 FH",
    "craft: admin, game: sfb, set: speed, to: 8": "SFB Admin shuttle: top speed 6 → 8",
}
OF_THE_SHIP = {
    "set: carries.1.count, to: 3": "dart craft carried 4 → 3",
    "set: bays, to: [3, 3]": "boxes in each shuttle bay: 4, 2 → 3, 3",
    "add: deck_crews, value: 1": "deck crews 4 → 5",
    "set: nimble, to: yes": "nimble no → yes",
    "set: het_boxes, to: 0": "HET bonuses: as usual → 0",
    "set: seeking_control, to: half": "seeking weapons controlled: double → half",
    "set: cloak_cost.warp_off, to: 5": "cloak cost 15/4 → 15/5",
    "set: explosion, to: 17": "explosion strength 16 → 17",
    "set: shields, to: none": "shields: 30, 24, 20, 18, 20, 24 → none",
    "set: data.Stealth, to: +1 ECM": "Stealth: +2 ECM → +1 ECM",
    "add: tracks.Decoys, value: 1": "boxes on the Decoys track 4 → 5",
    "add: hit_and_run, value: UIM": "hit-and-run box added: UIM",
    "set: tables.Shock.rows.Damage.1-3, from: 1, to: 3": "Shock table, row Damage, column 1–3: 1 → 3",
    "add: tables.1.rows, value: [[Crew, 0, 1]]": "Shock table row added: Crew, 0, 1",
    "remove: tables, value: Shock": "table removed: Shock",
    "set: parts.Boom.systems.bridge, to: 2": "bridge boxes in the Boom 1 → 2",
    "remove: parts.Boom": "hull part Boom removed: 1 bridge, 4 PH-1 BFX",
    "set: destroyed_on.mine_layer, to: cargo": "hit that destroys mine layer added: cargo",
    "add: pods, value: pod": "pods carried: pod → pod, pod",
    "remove: refits.K.needs": "refit K prerequisite none → the refit before it",
}
WORDS = OF_PARTS | {f"ship: test-cv, {change}": CV + words for change, words in OF_THE_SHIP.items()}
ONLY = ("--only", "test-cv", "--only", "test-ca", "--only", "pod", "--sheets", "cards,forms")


def diff(library, since, *options):
    result = run("diff", library, "--since", since, "--json", "--jobs", "1", *options)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def texts(report, key="changes"):
    return [change["text"] for change in report[key]]


@pytest.mark.parametrize(("change", "words"), WORDS.items())
def test_an_erratum_is_put_in_a_players_words(tmp_path, change, words):
    result = opened(tmp_path, *INVENTIONS, erratum(change)).or_raise()
    (said,) = changes_by_erratum(result, definitions_of(result.library), ())["E-1"]
    assert said.text == f"{words}, erratum E-1"


@pytest.fixture(scope="module")
def first_edition(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    build(write_library(folder / "library", *INVENTIONS), folder / "out", *ONLY)
    return folder / "out"


@pytest.mark.parametrize(
    "change",
    [
        "system: LAYER, set: repair, to: 5",
        "system: lab, game: sfb, set: label, to: SCI",
        "arc: BFX, remove: covers, value: astern",
        "craft: admin, game: sfb, set: speed, to: 8",
        "ship: test-cv, set: tables.Shock.rows.Damage.1-3, from: 1, to: 3",
    ],
)
def test_the_reprint_list_is_the_files_that_differ_and_a_manifest_tells_the_same(
    first_edition, tmp_path, change
):
    library = write_library(tmp_path / "library", *INVENTIONS, erratum(change))
    build(library, tmp_path / "out", *ONLY)
    old, new = files_in(first_edition), files_in(tmp_path / "out")
    differing = sorted(path for path in new if path.endswith(".pdf") and old[path] != new[path])
    for report in (diff(library, "2027-01-01", *ONLY), diff(library, first_edition)):
        assert (texts(report), report["reprint"]) == ([f"{WORDS[change]}, erratum E-1"], differing)


def test_a_withdrawn_erratum_to_a_standard_craft_and_a_new_craft_are_both_changes(tmp_path):
    library = write_library(
        tmp_path / "library", *INVENTIONS, erratum("craft: admin, game: sfb, set: speed, to: 8")
    )
    build(library, tmp_path / "out", "--only", "test-cv", "--sheets", "cards")
    write_library(library, *INVENTIONS, DART.replace("dart", "bolt").replace("Dart", "Bolt"))
    report = diff(library, tmp_path / "out")
    assert texts(report) == ["SFB Admin shuttle: top speed 8 → 6", "Bolt fighter: craft added"]
    assert report["reprint"] == ["ships/test-cv.pdf"]


def test_the_bulletin_and_the_book_word_it_and_the_carriers_price_follows(tmp_path):
    library = write_library(tmp_path / "library", *INVENTIONS, erratum("craft: dart, set: points, to: 10"))
    report = diff(library, "2027-01-01", *ONLY, "-o", tmp_path / "update")
    assert texts(report, "consequences") == [f"{CV}points with its craft {125 + 4 * 9} → {125 + 4 * 10}"]
    book = made("book", library, tmp_path / "book.pdf", "--only", "test-cv", "--jobs", "1")
    for document in (tmp_path / "update/bulletin.pdf", book):
        assert "Dart fighter point value 9 10" in text_of(document)


@pytest.mark.parametrize(
    ("change", "boxes", "words"),
    [
        ("craft: dart, set: damage, from: 9, to: 10", 4, "destroyed by 10"),
        ("system: mine_layer, set: track.each, to: 3", 2, None),
        ("ship: test-cv, add: deck_crews, value: 1", 1, None),
        ("ship: test-cv, set: tables.Shock.rows.Damage.1-3, to: 7", 0, "7"),
        ("ship: test-cv, set: refits.K.points, to: +4", 0, "+4 points"),
    ],
)
def test_the_proof_marks_the_boxes_and_words_that_changed(first_edition, tmp_path, change, boxes, words):
    library = write_library(tmp_path / "library", *INVENTIONS, erratum(change))
    diff(library, first_edition, "--sheets", "cards", "-o", tmp_path / "update")
    proof = tmp_path / "update/proof.pdf"
    marked = [mark for page in range(len(page_texts(proof))) for mark in highlights(proof, page=page)]
    squares = [mark for mark in marked if abs(mark[1] - mark[2]) < 0.1 and mark[1] < 24]
    others = [text for text, *size in marked if (text, *size) not in squares]
    assert len(squares) == boxes
    assert [words in text for text in others] == ([True] if words else [])


def test_since_the_first_release_a_librarys_own_changes_come_first_and_additions_are_one_line(tmp_path):
    library = shutil.copytree(STORED / "format-1/library", tmp_path / "library")
    write_library(library, files={"dart.yaml": DART})
    said = texts(diff(library, STORED / "format-1/out"))
    summaries = [text for text in said if "detail from this release" in text]
    assert "Dart fighter: craft added" in said
    assert summaries == said[-1:]
    assert not any("sequence of play added" in text for text in said)
