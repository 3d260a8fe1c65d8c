"""Text and tracks far longer than usual pass `check`, and so they print."""

import pytest

from cardgen.build.options import Options
from cardgen.build.sheet_printer import SheetPrinter
from tests.commands.volumes import made
from tests.reading import build, page_texts, run, text_of
from tests.support import CRUISER, opened, write_library

NAME = "W" * 120
WORDS = " ".join(f"Sentence {n} goes on for a while." for n in range(300))
SYSTEM = "{{system: rack, game: sfb, destroyed_on: lab, {}}}"
CRAFT = "{{craft: dart, game: sfb, kind: fighter, speed: 9, damage: 9, {}}}"
ERRATUM = "{{erratum: {}, date: 2020-03-01, changes: [{{ship: x, set: crew, to: 4}}]}}"
WEAPON = "{{weapon: {}, name: Gun, game: sfb, like: DISR}}"


def ship(keys=""):
    return f"{{ship: x, like: test-ca, {keys}}}"


RACKS = ship("systems: {rack: 27}")
CARD, EMPIRE = "ships/x", "reference/empire-testers"


def printed(folder, texts, sheet_id, theme="colour"):
    """The fragments of each page."""
    library = opened(folder, CRUISER, *texts, files={"t.csv": "a,b\n1,2\n"}).or_raise()
    pages = SheetPrinter(library, Options(theme=theme)).pages(sheet_id)
    return [placed for page in pages for panel in page.panels for placed in panel.block.fragments]


def data_of(fragments):
    return " ".join(str(placed.fragment.data) for placed in fragments)


CUT_SHORT = {
    "a raid's target": [ship(f"hit_and_run: [{NAME}]")],
    "a craft's store": [ship("carries: [2 dart]"), CRAFT.format(f"stores: {{{NAME}: 2}}")],
    "a turn mode": [ship(f"turn_mode: {NAME}, uncharted: {{turn_modes: [{NAME}]}}")],
    "a system's arc": [ship("systems: {rack: 2}"), SYSTEM.format("arc: " + "FA+" * 19 + "FA")],
}


@pytest.mark.parametrize("texts", CUT_SHORT.values(), ids=CUT_SHORT)
def test_a_name_too_long_for_any_page_is_cut_short(tmp_path, texts):
    assert "…" in data_of(printed(tmp_path, texts, CARD, "large"))


@pytest.mark.parametrize(
    ("name", "is_whole"), [("2020-spring-7", True), ("the-crew-was-too-large-by-far", False)]
)
def test_a_stamp_keeps_its_date_whatever_the_errata_are_called(tmp_path, name, is_whole):
    stamp = printed(tmp_path, [ship(), ERRATUM.format(name)], CARD)[-1].fragment.data["text"]
    assert stamp.startswith(f"Rev. {name[:5]}") and f"{name[-3:]} · 2020-03-01 · " in stamp
    assert (name in stamp) == is_whole


@pytest.mark.parametrize(
    "keys",
    [
        f"tables: [{{file: t.csv, title: Shock, note: {WORDS}}}]",
        f"refits: [{{name: B, changes: [{{add: notes, value: {WORDS}}}]}}]",
    ],
    ids=["of a table", "of a refit"],
)
def test_a_note_taller_than_a_page_runs_on(tmp_path, keys):
    data = data_of(printed(tmp_path, [ship(keys)], CARD, "large"))
    assert all(data.count(f"Sentence {n} goes") == 1 for n in range(300))


def test_a_track_taller_than_a_page_has_each_box_once(tmp_path):
    fragments = printed(tmp_path, [RACKS, SYSTEM.format("track: {name: Mines, each: 56}")], CARD)
    ids = [
        box for each in fragments if each.boxes and each.boxes.id == "rack.track" for box in each.boxes.ids()
    ]
    assert ids == [f"rack.track.{n + 1}" for n in range(27 * 56)]


@pytest.mark.parametrize(
    ("texts", "word"),
    [
        ([ship("systems: {rack: 2}"), SYSTEM.format(f"name: {NAME}")], NAME),
        ([ship(f"weapons: [2 {NAME[:20]} FA]"), WEAPON.format(NAME[:20])], NAME[:20]),
    ],
    ids=["a system's name", "a weapon's label"],
)
def test_a_wide_word_is_whole_on_the_empires_sheet(tmp_path, texts, word):
    assert word in data_of(printed(tmp_path, texts, EMPIRE))


@pytest.mark.parametrize(("length", "expected"), [(1000, []), (1001, ["warning"])])
def test_a_notice_that_may_crowd_out_a_card_is_warned_of(tmp_path, length, expected):
    problems = opened(tmp_path, CRUISER, files={"cardgen.yaml": f"notice: {'x' * length}"}).problems
    assert [problem.severity for problem in problems] == expected


@pytest.mark.parametrize(
    ("sheet_id", "length", "is_whole"),
    [(CARD, 2000, True), (CARD, 20_000, False), ("forms/x", 20_000, False), ("text/ship-x", 20_000, False)],
)
def test_a_notice_loses_its_middle_only_where_it_must(tmp_path, sheet_id, length, is_whole):
    notice = f"First. {WORDS * 3}"[: length - 6] + " Last."
    files = {"cardgen.yaml": f"notice: {notice}", "x.md": "Words."}
    library = opened(tmp_path, CRUISER, ship("text: x.md"), files=files).or_raise()
    page = SheetPrinter(library, Options()).pages(sheet_id)[0]
    shown = page.panels[-1].block.fragments[0].fragment.data["notice"]
    assert shown.startswith("First.") and shown.endswith("Last.")
    assert (shown == notice) == is_whole


def test_a_half_page_card_prints_whatever_the_notice(tmp_path):
    library = tmp_path / "library"
    run("new", library, "--game", "fc")
    (library / "cardgen.yaml").write_text(f"notice: {WORDS[:4000]}")
    build(library, tmp_path / "out", "--sheets", "cards")
    assert "…" in text_of(tmp_path / "out/ships/example-ca.pdf")


def test_a_markdown_table_with_a_head_taller_than_a_page_runs_on(tmp_path):
    files = {"x.md": f"| {WORDS} | b |\n|--|--|\n| c | d |\n"}
    library = write_library(tmp_path / "library", CRUISER, ship("text: x.md"), files=files)
    build(library, tmp_path / "out", "--sheets", "text")
    assert all(f"Sentence {n}" in text_of(tmp_path / "out/text/ship-x.pdf") for n in (0, 299))


def test_a_pack_prints_a_form_for_a_ship_of_the_longest_name(tmp_path):
    library = write_library(tmp_path / "library", CRUISER)
    pack = made("pack", library, tmp_path / "p.pdf", f"test-ca={NAME}", "--sheets", "cards,forms")
    assert "W…W" in page_texts(pack)[-1]


@pytest.mark.parametrize(("racks", "expected"), [(199, []), (200, ["warning"])])
def test_a_track_whose_numbers_would_not_fit_their_boxes_is_warned_of(tmp_path, racks, expected):
    texts = ship(f"systems: {{rack: {racks}}}"), SYSTEM.format("track: {name: Mines, each: 50}")
    assert [problem.severity for problem in opened(tmp_path, CRUISER, *texts).problems] == expected


def test_a_track_too_long_to_number_still_has_every_box(tmp_path):
    texts = ship("systems: {rack: 201}"), SYSTEM.format("track: {name: Mines, each: 50}")
    fragments = printed(tmp_path, texts, CARD)
    assert sum(len(f.boxes.cells) for f in fragments if f.boxes and f.boxes.id == "rack.track") == 201 * 50


def test_a_side_with_long_notes_prints_each_once_and_its_objective_last(tmp_path):
    ships = ", ".join(f"{{ship: test-ca, note: Note {n} {WORDS[:500]}}}" for n in range(9))
    scenario = f"{{scenario: S, name: S, game: sfb, sides: [{{name: A, objective: Win., ships: [{ships}]}}]}}"
    data = data_of(printed(tmp_path, [scenario], "scenarios/S"))
    assert [data.count(f"Note {n} ") for n in range(9)] == [1] * 9
    assert data.count("Win.") == 1 and data.index("Win.") > data.index("Note 8")
