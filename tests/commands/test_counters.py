"""Counters, measured on the printed page."""

import re
from collections import Counter

import pypdfium2
import pytest
from PIL import ImageChops

from cardgen.documents.counters.counts import for_empire, for_force
from cardgen.documents.counters.sheet import STRIP, force_counters
from cardgen.library.resolving.force import ForceShip
from tests.reading import build, files_in, page_texts, run, text_of
from tests.support import CRUISER, library_of, write_library

EMPIRE = 'empire: Testers\ncolour: "#c81020"\n'
DART = "{craft: dart, game: sfb, damage: 8, stores: {DRN: 2}}"
CARRIER = """\
ship: test-cv
like: test-ca
name: Carrier
type: CV
carries: [2 dart, 1 admin]
weapons: [4 PH-1 FA, 1 DRN-B, 1 PL-F FA]
"""
RIVAL = "ship: rival-ca\nlike: test-ca\nempire: Rivals\n"


def red_strips(pdf):
    """The width and height in points of each patch of the empire's colour, in a picture of each page."""
    found = []
    for page in pypdfium2.PdfDocument(pdf):
        picture = page.render(scale=4).to_pil().convert("RGB")
        reds, greens, _ = picture.split()
        red = ImageChops.multiply(
            reds.point(lambda v: 255 * (v == 0xC8)), greens.point(lambda v: 255 * (v == 0x10))
        )
        for run_of_rows in re.finditer(b"\x01+", bytes(red.getprojection()[1])):
            left, _, right, _ = red.crop((0, run_of_rows.start(), red.width, run_of_rows.end())).getbbox()
            found.append(((right - left) / 4, len(run_of_rows[0]) / 4))
    return found


def assert_actual_size(strips):
    """Four cruisers and 16 shuttles, with three points of colour beyond each outer cut."""
    expected = [(n * side + 6, side + 6) for side, rows in ((36, (12, 8)), (72, (6, 6, 6, 2))) for n in rows]
    assert strips == [pytest.approx(size, abs=0.5) for size in expected]


@pytest.mark.parametrize("options", [(), ("--paper", "a4", "--theme", "large"), ("--bleed", "--crop-marks")])
def test_counters_are_half_an_inch_and_one_inch(tmp_path, options):
    library = write_library(tmp_path / "library", CRUISER, EMPIRE)
    build(library, tmp_path / "out", "--sheets", "counters", *options)
    assert_actual_size(red_strips(tmp_path / "out/counters/empire-testers.pdf"))


def test_counters_are_printed_only_when_asked_for(tmp_path):
    library = write_library(tmp_path / "library", CRUISER)
    built = build(library, tmp_path / "out", "--only", "test*")["built"]
    assert "reference/empire-testers.pdf" in built and not any("counters" in path for path in built)


def test_a_force_has_its_own_craft_and_seeking_weapons(tmp_path):
    library = library_of(tmp_path, CRUISER, CARRIER, DART)
    counters = for_force([ForceShip(library.designs["test-cv"], "Ark")], library)
    # Four shuttle boxes. Six drones in the rack and two on each fighter. A torpedo and its decoy.
    assert Counter(each.label for each in counters) == {
        "CV": 1, "DART": 2, "SHTL": 2, "DRN": 10, "PL": 2
    }  # fmt: skip
    assert [(each.number, each.caption) for each in counters[:3]] == [(1, "Ark"), (1, "CV 1"), (2, "CV 1")]


def test_spares_fill_an_empires_last_page(tmp_path):
    library = library_of(tmp_path, CRUISER, CARRIER, DART)
    counters = for_empire(list(library.designs.values()), library)
    # The least is 32: 2 of each ship, 4 darts, 8 shuttles, 12 drones and 4 torpedoes.
    assert Counter(each.label for each in counters) == {
        "CA": 4, "CV": 4, "DART": 8, "SHTL": 16, "DRN": 20, "PL": 8
    }  # fmt: skip
    build(
        write_library(tmp_path / "library", CRUISER, CARRIER, DART, EMPIRE), tmp_path, "--sheets", "counters"
    )
    assert len(page_texts(tmp_path / "counters/empire-testers.pdf")) == 2


def test_a_numbered_ship_keeps_the_number_on_its_card(tmp_path):
    library = library_of(tmp_path, CRUISER, RIVAL)
    ours, theirs = library.designs["test-ca"], library.designs["rival-ca"]
    force = [ForceShip(ours, "Ajax"), ForceShip(ours, "CA #1"), ForceShip(theirs), ForceShip(ours, "CA #3")]
    assert [each.number for each in for_force(force, library)[:4]] == [2, 1, 4, 3]


def test_low_ink_tells_the_same_hull_of_two_empires_apart(tmp_path):
    library = write_library(tmp_path / "library", CRUISER, RIVAL)
    build(library, tmp_path / "out", "--sheets", "counters", "--theme", "low-ink")
    darkness = []
    for empire in ("rivals", "testers"):
        page = pypdfium2.PdfDocument(tmp_path / f"out/counters/empire-{empire}.pdf")[0]
        strips = page.render(crop=(0, 400, 0, 70)).to_pil().convert("L")
        darkness.append(sum(strips.histogram()[:128]))
    assert max(darkness) > 1.2 * min(darkness)


def test_two_sides_of_one_empire_are_marked_differently(tmp_path):
    library = library_of(tmp_path, CRUISER)
    force = [ForceShip(library.designs["test-ca"])]
    (face,) = force_counters([("Crown", force), ("Rebels", force)], library).faces
    strips = [panel.content for panel in face.panels if panel.name.startswith(STRIP)]
    crown, rebels = (strip.marks[0].fragment.data["marking"] for strip in strips[:2])
    assert crown.pattern_in_colour != rebels.pattern_in_colour
    assert crown.pattern_in_black != rebels.pattern_in_black


def test_a_new_empire_reprints_the_counters_whose_pattern_it_takes(tmp_path):
    library = write_library(tmp_path / "library", CRUISER)
    build(library, tmp_path / "out", "--sheets", "counters")
    write_library(library, CRUISER, RIVAL)
    assert len(build(library, tmp_path / "out", "--sheets", "counters")["built"]) == 2
    build(library, tmp_path / "clean", "--sheets", "counters")
    assert files_in(tmp_path / "out") == files_in(tmp_path / "clean")


def test_a_long_type_or_none_at_all_still_prints(tmp_path):
    long = CRUISER.replace("type: CA", "type: WWWWWWWWWWWWWWWWWWWW")
    bare = CRUISER.replace("type: CA\n", "").replace("empire: Testers\n", "").replace("test-ca", "bare")
    build(write_library(tmp_path / "library", long, bare), tmp_path / "out", "--sheets", "counters")
    assert re.search(r"WWW\. ?2", text_of(tmp_path / "out/counters/empire-testers.pdf"))
    assert "HC 2" in text_of(tmp_path / "out/counters/other-ships.pdf")


def test_nothing_is_printed_on_the_back_of_counters(tmp_path):
    library = write_library(tmp_path / "library", CRUISER, RIVAL)
    book = tmp_path / "book.pdf"
    assert run("book", library, "--sheets", "cards,counters", "--duplex", "-o", book).exit_code == 0
    texts = page_texts(book)
    fronts = [number for number, text in enumerate(texts) if "Print at actual size" in text]
    assert fronts == [len(texts) - 3, len(texts) - 1] and fronts[0] % 2 == 0
    assert texts[-2].startswith("Unofficial")
