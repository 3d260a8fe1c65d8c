"""The play page in a real browser, opened from disk."""

import json
import shutil
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from tests.commands.playing import (
    PATIENCE,
    PHONE,
    TABLET,
    allocate,
    box,
    choose,
    device,
    play_page,
    roll,
    run_of,
    save,
    show,
    ticked,
    volley,
)
from tests.commands.test_play_volleys import FC_SHIP
from tests.rules.test_damage import GUNBOAT
from tests.support import CRUISER, write_library

SHIP = CRUISER.replace("  - 2 PH-3 360", "  - 2 PHOT FA\n  - 1 DRN-A")
POD = "ship: pod\nname: Pod\ngame: sfb\nunit: pod\nshields: none\nsystems: {cargo: 6, armor: 2}\n"
FORCE = ("test-ca=Ajax,Hector", "pod", "small", "test-pf")
MARKUP = "<!--<script></script><img src=x onerror=document.title=1>"
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return write_library(tmp_path_factory.mktemp("library"), SHIP, POD, FC_SHIP, GUNBOAT)


@pytest.fixture(scope="module")
def file(library, tmp_path_factory):
    return play_page(library, tmp_path_factory.mktemp("page") / "play.html", *FORCE)


@pytest.fixture
def open_tab(browser):
    with device(browser, **TABLET) as opener:
        yield opener


@pytest.fixture
def page(open_tab, file):
    return open_tab(file)


def go_to(page, name):
    page.get_by_role("tab", name=name).click()


def open_file(page, path):
    page.set_input_files("#file", path)
    page.wait_for_function("() => !document.getElementById('file').value")


def test_a_tap_ticks_the_nearest_box_and_can_be_undone(page):
    lab = page.get_by_role("checkbox", name="LAB, box 2 of 4")
    lab.tap()
    assert ticked(page) == {"lab.2"} and page.text_content("#group-count") == "LAB 3 of 4 left"
    corner = box(page, "shield_1.1").bounding_box()
    page.touchscreen.tap(corner["x"] - 5, corner["y"] + corner["height"] / 2)
    page.get_by_label("Tick one more").tap()
    assert ticked(page) == {"lab.2", "shield_1.1", "shield_1.2"}
    page.get_by_label("Restore all").tap()
    go_to(page, "Hector")
    assert ticked(page) == set()
    page.click("#undo")
    page.click("#undo")
    assert ticked(page) == {"lab.2", "shield_1.1"}
    page.click("#redo")
    assert ticked(page) == {"lab.2", "shield_1.1", "shield_1.2"}


@pytest.mark.parametrize(("name", "count"), [("Ajax", 30 + 2 * 24 + 2 * 20 + 18), ("Gunboat", 12 + 5 * 9)])
def test_the_checkboxes_lie_on_the_printed_boxes(page, name, count):
    """The shields are known by their fill in the card's own drawing. A gunboat's are drawn smaller."""
    edges = """all => {
      const places = all.map((each) => each.getBoundingClientRect());
      const along = (side) => places.map((place) => place[side]);
      return [Math.min, Math.min, Math.max, Math.max].map(
        (most, n) => most(...along(["left", "top", "right", "bottom"][n])));
    }"""
    go_to(page, name)
    ink, shields = page.locator('path[fill="#dccdf0"]'), page.locator("[data-id^=shield_]")
    assert shields.count() == count
    assert shields.evaluate_all(edges) == pytest.approx(ink.evaluate_all(edges), abs=2)


def test_on_a_phone_a_tap_on_tiny_boxes_zooms_and_so_does_a_pinch(browser, file):
    with device(browser, **PHONE) as open_tab:
        page = open_tab(file)
        for panel in ("energy", "log", "damage"):
            show(page, panel)
            assert page.evaluate(f"document.getElementById('{panel}').scrollWidth") <= 390
        page.click("[aria-controls=damage]")
        for button in page.locator("footer button, header > button").all():
            place = button.bounding_box()
            assert place["x"] + place["width"] <= 390 and min(place["width"], place["height"]) >= 44
        page.get_by_label("Zoom to the whole card").tap()
        box(page, "lab.1").tap()
        size = box(page, "lab.1").bounding_box()["width"]
        assert ticked(page) == set() and size > 24
        touch = page.context.new_cdp_session(page)
        for kind, spread in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80), ("touchEnd", 0)):
            fingers = [{"x": 195 + side * spread, "y": 380} for side in (-1, 1) if spread]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        assert box(page, "lab.1").bounding_box()["width"] == pytest.approx(2 * size, rel=0.05)
        box(page, "lab.1").tap()
        assert ticked(page) == {"lab.1"}


def test_the_keyboard_reaches_every_box_through_one_tab_stop(page):
    assert page.locator("[role=checkbox][tabindex='0']").count() == 1
    page.focus("#open-menu")
    for key in ("Tab", "4", "Space", "ArrowRight", "Space", "i", "Space", "Control+z"):
        page.keyboard.press(key)
    assert len(ticked(page)) == 2 and "shield_4.1" in ticked(page)
    unreachable = """() => {
      const reached = new Set([boxes[0]]);
      for (const from of reached)
        Object.keys(DIRECTIONS).forEach((key) => reached.add(boxForKey(from, key) ?? from));
      return boxes.filter((each) => !reached.has(each)).map((each) => each.id);
    }"""
    assert page.evaluate(unreachable) == []
    page.keyboard.press("Tab")
    assert page.evaluate("!!document.activeElement.closest('footer')")


def test_a_volley_strips_the_shield_asks_for_choices_and_outlasts_a_reload(page):
    volley(page, 28, "#2")
    assert ticked(page) == run_of("shield_2", 24)
    roll(page, 7, 4)
    page.reload()
    # A forward arc covers only half of what the second shield faces.
    assert page.locator("#choices button", has_text="if it bears").count() == 4
    choose(page, "None of them bears")
    roll(page, 11)
    box(page, "weapon.B PHOT FA").tap()
    roll(page, 9)
    inside = {"forward_hull.1", "right_warp.1", "weapon.B PHOT FA", "left_warp.1"}
    assert ticked(page) == run_of("shield_2", 24) | inside
    show(page, "log")
    assert page.locator("#log-lines li").all_inner_texts() == [
        "Turn 1 · Volley of 28 facing #2: 24 on #2, 4 inside",
        "Roll 7, column B: F HULL",
        "Roll 4, column C: R WARP",
        "Roll 11, column A: TORP, on B · PHOT FA",
        "Roll 9, column A: L WARP",
    ]
    page.click("#undo")
    assert ticked(page) == set() and page.is_disabled("#undo")


def test_the_pages_own_dice_score_every_point_and_can_destroy_a_unit_without_shields(page):
    volley(page, 20, "None")
    page.check("#first-choice")
    page.click("#roll-all")
    assert len(ticked(page)) == 20
    go_to(page, "Pod")
    volley(page, 9, "#3")
    assert ticked(page) == run_of("armor", 2)
    page.click("#roll-all")
    assert ticked(page) == run_of("armor", 2) | run_of("cargo", 6) and page.is_visible("#stamp")


def test_with_no_chart_the_shield_is_taken_and_the_rest_is_ticked_by_hand(page):
    go_to(page, "Small")
    volley(page, 7)
    assert page.is_hidden("#rolling") and page.inner_text("#volley-left") == "2 points to score"
    box(page, "left_warp.1").tap()
    box(page, "lab.1").tap()
    assert page.is_hidden("#volley")
    allocate(page, {"Movement": "16×1/2"})
    assert page.inner_text("#balance") == "Used 8 of 9 · 1 left"


def test_the_form_adds_fractions_and_knows_the_power_that_damage_leaves(page):
    allocate(page, {"Life support": "1", "Movement": "31*2/3", "Fire control": "1/3", "Speed": "31"})
    allocate(page, {"Heavy weapons: A": "4 OL", "Heavy weapons: B": "2+2", "Phaser capacitor": "5"})
    page.get_by_role("button", name="½").tap()
    assert page.inner_text("#balance") == "Used 35½ of 34 · 1½ from batteries"
    for lost in ("left_warp.1", "impulse.1", "weapon.A PHOT FA"):
        box(page, lost).tap()
    assert page.inner_text("#balance") == "Used 35½ of 34 · 1½ from batteries"
    assert "32 power" in page.inner_text("#power-changed")
    page.click("#finish-turn")
    page.click("#copy-turn")
    assert page.inner_text("#balance") == "Used 31½ of 32 · ½ left"
    assert page.get_by_label("Batteries available").input_value() == "2½"
    allocate(page, {"Tractors": "4"})
    assert page.inner_text("#balance") == "Used 35½ of 32 · 1 too much"
    allocate(page, {"Tractors": "1/0"})
    assert "1 line not counted" in page.inner_text("#balance")


def test_reinforcement_comes_from_the_form_and_is_used_up(page):
    allocate(page, {"General reinforcement": "5", "Specific reinforcement: Shield #1": "3"})
    volley(page, 3, "#1")  # The two general points go first.
    volley(page, 1, "#2")
    volley(page, 4, "#1")
    assert ticked(page) == {"shield_2.1", "shield_1.1", "shield_1.2"}
    volley(page, 28, "#1")
    page.click("#next-turn")
    allocate(page, {"Specific reinforcement: Shield #1": "3"})
    volley(page, 2, "#1")
    assert page.inner_text("#volley-left") == "2 points to score"


@pytest.fixture(scope="module")
def lasting_page(browser, file):
    with device(browser) as open_tab:
        yield open_tab(file)


def spellings(amount):
    whole, part = divmod(amount, 1)
    mixed = f"{whole} {part.numerator}/{part.denominator}"
    decimals = [f"{float(amount)}", f"{float(amount)}".replace(".", ",")] * (100 % amount.denominator == 0)
    return st.tuples(st.just(amount), st.sampled_from([str(amount), mixed, f" {amount} OL", *decimals]))


@settings(max_examples=40)
@given(
    st.lists(st.fractions(0, 40, max_denominator=12).flatmap(spellings), min_size=1, max_size=5), st.text()
)
def test_entries_add_up_exactly_and_no_text_breaks_the_form(lasting_page, entries, junk):
    script = "([all, junk]) => (amountOf(junk), amountOf(spelled(sum(all.map(amountOf)))).join('/'))"
    total = lasting_page.evaluate(script, [[text for _, text in entries], junk])
    assert Fraction(total) == sum(amount for amount, _ in entries)


def test_two_tabs_share_a_battle_which_outlasts_them_both(open_tab, file):
    first, second = open_tab(file), open_tab(file)
    box(first, "lab.1").tap()
    expect(box(second, "lab.1")).to_be_checked()
    box(second, "lab.2").tap()
    allocate(second, {"Movement": "12"})
    expect(first.locator("#undo")).to_have_attribute("title", "Undo the entry for Movement")
    first.close(), second.close()
    again = open_tab(file)
    assert ticked(again) == {"lab.1", "lab.2"}
    assert again.get_by_label("Movement", exact=True).input_value() == "12"


def test_other_files_have_their_own_battles_and_a_moved_one_can_carry_on(open_tab, library, file, tmp_path):
    box(open_tab(file), "lab.1").tap()
    other = open_tab(play_page(library, tmp_path / "other.html", "test-ca=Ajax"))
    assert ticked(other) == set() and other.inner_text("#notices") == ""
    box(other, "lab.3").tap()
    play_page(library, tmp_path / "other.html", "test-ca=Ajax", "pod")
    other.reload()
    other.get_by_text("Carry on from it").click()
    assert ticked(other) == {"lab.3"}
    moved = open_tab(shutil.copy(file, tmp_path / file.name))
    assert ticked(moved) == set()
    moved.get_by_text("Carry on from it").click()
    box(moved, "lab.2").tap()
    assert ticked(moved) == {"lab.1", "lab.2"} and ticked(open_tab(file)) == {"lab.1"}


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})",
        "Storage.prototype.setItem = () => { throw new Error('full') }",
    ],
)
def test_without_storage_it_says_so_and_still_plays_and_saves(open_tab, file, tmp_path, fault):
    page = open_tab(file, before=fault)
    assert "cannot remember" in page.inner_text("#notices")
    box(page, "lab.1").tap()
    box(page, "lab.2").tap()
    saved = json.loads(save(page, tmp_path / "battle.json").read_text(encoding="utf-8"))
    assert saved["ships"]["test-ca=Ajax"]["marked"] == ["lab.1", "lab.2"]


def test_a_saved_file_opens_on_another_device_and_a_bad_one_changes_nothing(browser, page, file, tmp_path):
    volley(page, 2)
    allocate(page, {"Movement": "7⅓"})
    show(page, "log")
    page.fill("#notes", MARKUP)
    page.locator("#written input").first.fill("IV")
    text = save(page, tmp_path / "battle.json").read_text(encoding="utf-8")
    (tmp_path / "notepad.json").write_text(text, encoding="utf-16")
    with device(browser, **TABLET) as open_tab:
        other = open_tab(file)
        open_file(other, tmp_path / "notepad.json")
        for bad, reason in (
            (text[:-20], "not a saved battle"),
            (text.replace('"version": 1', '"version": 2'), "newer cardgen"),
            (text.replace('"turn": 1', '"turn": 0'), "turn is past its limit"),
            (text.replace('"shield_1.1"', "7"), "marked should be of type string"),
            (json.dumps(json.loads(text) | {"ships": {"other": {}}}), "none of its ships"),
        ):
            (tmp_path / "bad.json").write_text(bad, encoding="utf-8")
            open_file(other, tmp_path / "bad.json")
            assert reason in other.inner_text("#notices")
        assert (
            ticked(other) == run_of("shield_1", 2) and box(other, "DRN-A.ammunition.C.1").inner_text() == "IV"
        )
        assert save(other, tmp_path / "again.json").read_text(encoding="utf-8") == text
        other.on("dialog", lambda dialog: dialog.accept())
        other.click("#open-menu")
        other.click("#restart")
        assert ticked(other) == set()
        other.click("#undo")
        assert ticked(other) == run_of("shield_1", 2)


def test_after_an_erratum_it_carries_on_and_names_the_boxes_that_have_gone(open_tab, tmp_path):
    library = write_library(tmp_path / "library", SHIP)
    page = open_tab(play_page(library, tmp_path / "play.html", "test-ca"))
    for lost in ("lab.1", "lab.4", "weapon.A PHOT FA"):
        box(page, lost).tap()
    changes = "[{ship: test-ca, set: systems.lab, to: 3}, {ship: test-ca, set: weapons, to: [2 DISR FA]}]"
    write_library(library, SHIP, f"erratum: E-1\ndate: 2020-01-01\nwhy: Too strong.\nchanges: {changes}")
    play_page(library, tmp_path / "play.html", "test-ca")
    page.reload()
    assert ticked(page) == {"lab.1"}
    assert "has 1 marked box of LAB and 1 marked box of weapon A PHOT FA." in page.inner_text("#notices")
    assert "lab.4" in save(page, tmp_path / "kept.json").read_text(encoding="utf-8")
    page.get_by_text("Forget them").click()
    assert "lab.4" not in save(page, tmp_path / "let-go.json").read_text(encoding="utf-8")


def test_a_library_cannot_run_a_script_or_replace_or_restyle_the_page(open_tab, tmp_path):
    files = {
        "templates/play/page.html": "<p>Replaced</p>",
        "templates/styles/own.css": "header, footer { display: none } body { color: #123456 }",
        "templates/marks/text.html": '<div class="{{ role }}" onclick="document.title=1">{{ text }}</div>',
    }
    library = write_library(tmp_path / "library", SHIP.replace("Heavy Cruiser", f"'{MARKUP}'"), files=files)
    page = open_tab(play_page(library, tmp_path / "play.html", "test-ca", "--title", MARKUP))
    assert MARKUP in page.get_by_role("tab").inner_text() and page.is_visible("#undo")
    page.locator("[onclick]").first.dispatch_event("click")
    page.evaluate("document.body.append(element('script', {}, 'document.title = 2'))")
    assert page.title() == MARKUP
    assert page.locator("img").count() == 0
    colour = "node => getComputedStyle(node).color"
    assert page.locator(".page body").evaluate(colour) == "rgb(18, 52, 86)"
    assert page.locator("#damage").evaluate(colour) != "rgb(18, 52, 86)"


def test_a_full_storage_costs_other_battles_their_undo_history_and_nothing_more(open_tab, file, tmp_path):
    older = open_tab(shutil.copy(file, tmp_path / "older.html"))
    for number in range(1, 13):
        box(older, f"shield_1.{number}").dispatch_event("click")
    page = open_tab(file)
    page.evaluate("""() => {
      let filling = "";
      for (let size = 2 ** 23; size >= 1; size /= 2)
        if (store("filling", filling + "x".repeat(size))) filling += "x".repeat(size);
    }""")
    box(page, "lab.1").tap()
    page.reload(), older.reload()
    assert (
        ticked(page) == {"lab.1"} and ticked(older) == run_of("shield_1", 12) and older.is_disabled("#undo")
    )
