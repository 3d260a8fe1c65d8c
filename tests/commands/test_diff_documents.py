"""The four documents, read back with PDFium."""

import ctypes
import json

import pypdfium2
import pytest
from PIL import ImageChops, ImageDraw

from tests.reading import build, files_in, page_texts, run, text_of
from tests.support import CRUISER, write_library

PROOF_RED = (0xB3, 0x00, 0x2D)
OTHER = "{ship: test-dd, like: test-ca, name: Destroyer, type: DD, weapons: [2 PHOT FA]}"
CELL = "{weapon: PH-3, game: sfb, set: modes.standard.rolls.2.1, from: 4, to: 3}"


def library_with(folder, *changes, others=(OTHER,)):
    erratum = f"{{erratum: E-1, date: 2027-01-01, why: A <b>misprint</b>., changes: [{', '.join(changes)}]}}"
    return write_library(folder / "library", CRUISER, erratum, *others)


def documents(library, out, since="2026-01-01"):
    result = run("diff", library, "--since", since, "--sheets", "cards", "--jobs", "1", "-o", out)
    assert result.exit_code == 0, result.output
    return out


def highlights(proof, above=40, page=0):
    """The text inside each red outline above the footer, with the outline's width and height."""
    raw, page = pypdfium2.raw, pypdfium2.PdfDocument(proof)[page]
    found = []
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
        channels, fill, stroked = [ctypes.c_uint() for _ in range(4)], ctypes.c_int(), ctypes.c_int()
        raw.FPDFPageObj_GetStrokeColor(path, *channels)
        raw.FPDFPath_GetDrawMode(path, fill, stroked)
        if stroked.value and tuple(channel.value for channel in channels[:3]) == PROOF_RED:
            left, bottom, right, top = path.container.get_matrix().on_rect(*path.get_bounds())
            if above < bottom < page.get_height() - 40:
                inside = page.get_textpage().get_text_bounded(left + 2, bottom + 2, right - 2, top - 2)
                found.append((inside.strip(), right - left, top - bottom))
    return found


def picture(pdf):
    return pypdfium2.PdfDocument(pdf)[0].render(scale=2).to_pil().convert("RGB")


@pytest.fixture(scope="module")
def sent(tmp_path_factory):
    """An erratum to one cell, with builds before and after it."""
    folder = tmp_path_factory.mktemp("sent")
    library = library_with(folder, CELL)
    build(library, folder / "old", "--sheets", "cards", "--as-of", "2026-01-01")
    build(library, folder / "new", "--sheets", "cards")
    documents(library, folder / "out")
    return folder


def test_the_bulletin_gives_old_and_new_values_and_why(sent):
    text = text_of(sent / "out" / "bulletin.pdf")
    assert "A <b>misprint</b>." in text
    assert "damage on a roll of 2 at range 1 4 3" in text
    assert "average damage at range 1 3.7 3.5" in text  # 22 points over six rolls become 21.
    assert "ships/test-ca.pdf" in text
    assert "test-dd" not in text


def test_a_table_that_runs_on_repeats_its_heads_and_its_subject(tmp_path):
    notes = [f"{{ship: test-ca, add: notes, value: Note {n}.}}" for n in range(45)]
    library = library_with(tmp_path, *notes, others=())
    assert (
        run("diff", library, "--since", "2026-01-01", "--sheets", "tables,forms", "-o", tmp_path).exit_code
        == 0
    )
    pages = page_texts(tmp_path / "bulletin.pdf")
    assert len(pages) > 1
    assert all("What Was Now Testers Heavy Cruiser (CA) note added" in page for page in pages)
    assert " ".join(pages).count("note added") == len(notes)


def test_the_reprint_pack_is_the_changed_sheets_and_no_others(sent):
    pack, card = sent / "out" / "reprint.pdf", sent / "new" / "ships" / "test-ca.pdf"
    assert page_texts(pack) == page_texts(card)
    assert ImageChops.difference(picture(pack), picture(card)).getbbox() is None


def test_the_proof_marks_the_cell_and_what_follows_and_nothing_large(sent):
    marked = highlights(sent / "out" / "proof.pdf")
    assert {"3", "3.5"} <= {text for text, _, _ in marked}
    assert len(marked) <= 2 + 5  # The cell, its average, and at most one figure for each facing.
    assert all(width < 40 and height < 16 for _, width, height in marked)


@pytest.mark.parametrize(
    ("systems", "boxes", "caption"),
    [
        ({"lab": 5, "forward_hull": 11}, 2, "First issue"),
        ({"lab": 2, "bridge": 4}, 2, "Removed: 2 boxes from LAB"),
    ],
)
def test_the_proof_marks_just_the_boxes_that_were_added(tmp_path, systems, boxes, caption):
    changes = [f"{{ship: test-ca, set: systems.{key}, to: {count}}}" for key, count in systems.items()]
    proof = documents(library_with(tmp_path, *changes, others=()), tmp_path / "out") / "proof.pdf"
    assert sum(abs(width - height) < 0.1 and width < 24 for _, width, height in highlights(proof)) == boxes
    assert caption in text_of(proof)
    assert ("Removed" in text_of(proof)) == ("Removed" in caption)


def test_the_proof_outlines_a_panel_whose_look_changed_and_no_other(sent, tmp_path):
    library = write_library(library_with(tmp_path, CELL), files={"cardgen.yaml": "notice: Playtest copy."})
    proof = documents(library, tmp_path / "out", sent / "new") / "proof.pdf"
    (text,) = (text for text, _, _ in highlights(proof, above=0) if text)
    assert "Playtest copy." in text


def test_slips_cover_all_that_differs_and_are_true_to_size(sent):
    old, new = (json.loads((sent / name / "manifest.json").read_bytes()) for name in ("old", "new"))
    was, now = (manifest["files"]["ships/test-ca.pdf"] for manifest in (old, new))
    changed = {name: panel[1:] for name, panel in now["pages"][0].items() if panel != was["pages"][0][name]}
    listing, slips = page_texts(sent / "out" / "slips.pdf")
    assert was["stamp"] in listing
    assert now["stamp"] in slips
    assert all(f"{name.lower()} ·" in slips.lower() for name in changed)
    assert "Phaser-1" not in slips

    difference = ImageChops.difference(
        *(picture(sent / name / "ships" / "test-ca.pdf") for name in ("old", "new"))
    )
    assert difference.getbbox()
    for x, y, width, height in changed.values():
        ImageDraw.Draw(difference).rectangle(
            [2 * n for n in (x - 2, y - 2, x + width + 2, y + height + 2)], "black"
        )
    assert difference.getbbox() is None

    def length_of_title(pdf, page):
        text = pypdfium2.PdfDocument(pdf)[page].get_textpage()
        start, count = text.search("Phaser-3").get_next()
        return text.get_charbox(start + count - 1)[2] - text.get_charbox(start)[0]

    on_card = length_of_title(sent / "new" / "ships" / "test-ca.pdf", 0)
    assert length_of_title(sent / "out" / "slips.pdf", 1) == pytest.approx(on_card, abs=0.02)


def test_a_card_whose_panels_moved_gets_no_slips(tmp_path):
    library = library_with(tmp_path, "{ship: test-ca, add: weapons, value: 2 PHOT FA}")
    (listing,) = page_texts(documents(library, tmp_path / "out") / "slips.pdf")
    assert "Reprint: it gains the" in listing


def test_an_old_build_gives_the_same_proof_and_slips_and_so_does_a_second_run(sent, tmp_path):
    first = files_in(sent / "out")
    assert files_in(documents(sent / "library", tmp_path / "again")) == first
    from_build = files_in(documents(sent / "library", tmp_path / "build", sent / "old"))
    assert [name for name in first if first[name] != from_build[name]] == ["bulletin.pdf"]


def test_a_later_diff_leaves_nothing_stale_and_spares_other_files(sent, tmp_path):
    documents(sent / "library", tmp_path)
    annotated = (tmp_path / "proof.pdf").read_bytes() + b"% a reader's comment\n"
    (tmp_path / "proof.pdf").write_bytes(annotated)
    before = files_in(tmp_path)

    result = run("diff", sent / "library", "--since", "2026-06-01", "--sheets", "cards", "-o", tmp_path)
    assert result.exit_code == 1
    assert "proof.pdf is in the way" in result.stderr
    assert files_in(tmp_path) == before

    after = files_in(documents(sent / "library", tmp_path, "E-1"))
    assert sorted(after) == ["bulletin.pdf", "proof.pdf"]
    assert after["proof.pdf"] == annotated


@pytest.mark.parametrize(("ship", "slip"), [("symbiote-ca", "SVC table"), ("manitutanka-ca", "Ship diagram")])
def test_each_bundled_erratum_yields_slips(tmp_path, ship, slip):
    result = run(
        "diff", "@bundled", "--since", "2026-01-01", "--only", ship, "--sheets", "cards", "-o", tmp_path
    )
    assert result.exit_code == 0, result.output
    assert f"{slip} ·" in text_of(tmp_path / "slips.pdf")
