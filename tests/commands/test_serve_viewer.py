"""The preview's viewer, filter and panes, as someone uses them in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from cardgen.preview.preview_state import PreviewState
from tests.commands.serving import serving
from tests.commands.test_serve import PATIENCE, downloaded, open_card, restore
from tests.reading import page_sizes, text_of
from tests.support import CRUISER, write_library

OTHERS = """\
{ship: gunboat, like: test-ca, name: Cannon Boat, type: GB, empire: Lan, weapons: [2 EPC FA]}
---
{ship: planet, like: test-ca, name: Planet Carrier, type: CV}
"""
SCENARIO = """\
scenario: S1
name: Duel
game: sfb
year: 170
sides:
  - {name: Red, ships: [{ship: test-ca, hex: "0505", facing: B}]}
  - {name: Blue, ships: [{ship: test-ca, hex: "2020", facing: E}]}
"""
TYPO = CRUISER.replace("lab: 4", "labz: 4")
FULL_SCREEN, HALF_SCREEN = {"width": 1920, "height": 1000}, {"width": 960, "height": 1000}


@pytest.fixture(scope="module")
def preview(tmp_path_factory):
    with serving(write_library(tmp_path_factory.mktemp("served"), CRUISER, OTHERS)) as served:
        yield served


@pytest.fixture
def page(browser, preview):
    page, faults = browser.new_page(viewport={"width": 1280, "height": 600}), []
    page.set_default_timeout(PATIENCE)
    page.on("pageerror", lambda error: faults.append(error))
    yield page
    page.close()
    (preview.folder / "2.yaml").write_text(OTHERS)
    restore(preview)
    assert faults == []


def width_of(picture):
    return picture.evaluate("picture => picture.getBoundingClientRect().width")


def card_of(page, preview):
    picture = open_card(page, preview)
    expect(picture).to_be_visible()
    return picture


def test_a_reload_keeps_every_choice(page, preview):
    card_of(page, preview)
    for words in ("A4", "Low ink"):
        page.get_by_text(words, exact=True).click()
    page.get_by_label("Filter").fill("heavy & ")
    page.get_by_label("Kind of sheet").select_option("Ship cards")
    page.get_by_label("Zoom in").click()
    zoom = page.locator("#fit").inner_text()
    page.reload()
    expect(page.locator("#pages img[src*='paper=a4&theme=low-ink']")).to_be_visible()
    expect(page.get_by_label("A4")).to_be_checked()
    expect(page.get_by_label("Filter")).to_have_value("heavy & ")
    expect(page.get_by_label("Kind of sheet")).to_have_value("cards")
    expect(page.locator("#fit")).to_have_text(zoom)


def test_choices_that_do_not_exist_are_ignored(page, preview):
    page.goto(f"{preview.address}?paper=b9&theme=x&zoom=1e9&kind=y&constructor=z#ships/test-ca")
    expect(page.locator("#pages img")).to_be_visible()
    expect(page.get_by_label("Letter")).to_be_checked()
    expect(page.locator("#fit")).to_have_text("Fit")


def test_a_download_straight_after_a_switch_is_on_the_new_paper(page, preview):
    card_of(page, preview)
    page.route("**/test-ca.json?*", lambda route: None)
    page.get_by_text("A4", exact=True).click()
    assert [round(side) for side in page_sizes(downloaded(page)[1])[0]] == [842, 595]


def test_the_focus_goes_to_the_card_and_comes_back_to_its_tile(page, preview):
    page.goto(preview.address)
    tile = page.locator("a[href='#ships/test-ca']")
    tile.press("Enter")
    expect(page.get_by_text("Download PDF")).to_be_visible()
    page.keyboard.press("PageDown")
    expect(page.locator("#pages")).not_to_have_js_property("scrollTop", 0)
    for _ in range(6):
        page.keyboard.press("Tab")
    expect(page.get_by_text("Download PDF")).to_be_focused()
    page.keyboard.press("Escape")
    expect(tile).to_be_focused()


def test_zoom_enlarges_and_sharpens_the_card(page, preview):
    picture = card_of(page, preview)
    fitted = width_of(picture)
    for key in "+++-":
        page.keyboard.press(key)
    expect(page.locator("#fit")).to_have_text("150%")
    assert width_of(picture) == 11 * 96 * 1.5
    expect(picture).to_have_js_property("naturalWidth", 1584)
    page.keyboard.press("0")
    assert width_of(picture) == fitted


def test_the_browsers_zoom_enlarges_the_card(page, preview):
    picture, browser = card_of(page, preview), page.context.new_cdp_session(page)
    fitted = width_of(picture)
    for ratio in (2, 1):
        size = {"width": 1280 // ratio, "height": 600 // ratio, "deviceScaleFactor": ratio, "mobile": False}
        browser.send("Emulation.setDeviceMetricsOverride", size)
        expect(page.locator("#pages.zoomed")).to_have_count(ratio - 1)
        assert width_of(picture) == pytest.approx(fitted, rel=0.01)


def test_beside_an_editor_a_problem_leaves_the_card_its_width(page, preview):
    page.set_viewport_size(HALF_SCREEN)
    picture = card_of(page, preview)
    (preview.folder / "1.yaml").write_text(TYPO)
    expect(page.locator("#problems")).to_be_visible()
    assert width_of(picture) > 900


def test_the_panes_close_and_the_card_takes_their_room(page, preview):
    page.set_viewport_size(FULL_SCREEN)
    picture = card_of(page, preview)
    whole = width_of(picture)
    (preview.folder / "1.yaml").write_text(TYPO)
    expect(page.locator("#problems")).to_be_visible()
    narrowed = width_of(picture)
    page.get_by_role("button", name="List").click()
    expect(page.locator("#gallery")).to_be_hidden()
    assert narrowed < width_of(picture) < whole
    page.get_by_text("Hide problems").click()
    assert width_of(picture) == whole
    (preview.folder / "1.yaml").write_text(TYPO.replace("labz", "lap"))
    expect(page.locator("#problems")).to_be_visible()
    (preview.folder / "1.yaml").write_text(CRUISER)
    expect(page.locator("#problems")).to_be_hidden()
    assert width_of(picture) == whole


def test_the_viewer_follows_a_new_id(page, preview):
    page.goto(f"{preview.address}#ships/planet")
    expect(page.get_by_text("Download PDF")).to_be_visible()
    (preview.folder / "2.yaml").write_text(OTHERS.replace("planet", "moon"))
    expect(page).to_have_url(f"{preview.address}#ships/moon")
    expect(page.locator("#pages img[src*='moon']")).to_be_visible()
    assert downloaded(page)[0] == "moon.pdf"
    (preview.folder / "2.yaml").write_text(OTHERS.partition("---")[0])
    expect(page.locator("#name")).to_have_text("There is no sheet ships/moon")
    expect(page.get_by_text("Download PDF")).to_be_hidden()


def test_thumbnails_that_the_server_missed_come_when_it_is_back(page, preview):
    for requests in ("**/thumbnails/**", "**/sheets/**", re.compile("after=.")):
        page.route(requests, lambda route: route.abort())
    with page.expect_event("requestfailed", lambda request: "thumbnails" in request.url):
        page.goto(preview.address)
    expect(page.locator("#status")).to_contain_text("stopped")
    page.unroute_all()
    expect(page.locator(".tile img").first).to_have_js_property("naturalWidth", 520)
    expect(page.locator(".tile.failing")).to_have_count(0)


def test_the_filter_knows_types_and_empires_and_says_when_nothing_matches(page, preview):
    card_of(page, preview)
    shown, box = page.locator(".tile:visible strong"), page.get_by_label("Filter")
    box.fill("ca")
    expect(shown).to_have_text(["Heavy Cruiser", "Heavy Cruiser: energy form"])
    box.fill("lan")
    expect(shown.filter(has_text="Energy pulse cannon")).to_have_count(1)
    expect(shown.filter(has_text="Planet")).to_have_count(0)
    box.fill("carr")
    expect(shown).to_have_text(["Planet Carrier", "Planet Carrier: energy form"])
    box.press("Escape")
    expect(box).to_have_value("")
    expect(page.locator("#viewer")).to_be_visible()
    box.fill("nothing")
    page.get_by_text("Clear the filter").click()
    expect(shown).to_have_count(page.locator(".tile").count())


def test_a_second_page_is_announced(page, preview):
    armed = "weapons: [4 PHOT FA, 2 DISR FA, 6 PH-1 FX, 2 PH-2 RA, 2 DRN-A]"
    (preview.folder / "2.yaml").write_text(OTHERS.replace("type: CV", f"type: CV, {armed}"))
    page.goto(f"{preview.address}?theme=large&filter=ships/planet")
    expect(page.locator(".tile:visible .page-count")).to_have_text("2 pages")
    page.locator(".tile:visible").click()
    page.get_by_text("Page 1 of 2").click()
    expect(page.get_by_text("Page 2 of 2")).to_be_visible()
    expect(page.get_by_alt_text("Page 2")).not_to_have_js_property("naturalWidth", 0)


def test_chapters_scenarios_and_counters_are_shown_and_follow_a_save(browser, tmp_path):
    files = {"cardgen.yaml": "chapters: [a.md]", "a.md": "# Opening\n\nIt costs {{ test-ca.points }} points."}
    with serving(write_library(tmp_path, CRUISER, SCENARIO, files=files)) as served:
        page = browser.new_page()
        page.set_default_timeout(PATIENCE)
        page.goto(served.address)
        for kind, words in (
            ("Scenarios", "Duel"),
            ("Counters", "Testers"),
            ("Chapters and rules", "costs 125"),
        ):
            page.get_by_label("Kind of sheet").select_option(kind)
            page.locator(".tile:visible").click()
            expect(page.locator(".tile:visible")).to_have_attribute("aria-current", "page")
            assert words in text_of(downloaded(page)[1])
        picture = page.locator("#pages img")
        for name, text, words in (
            ("1.yaml", CRUISER.replace("125", "130"), "costs 130"),
            ("a.md", "# Opening\n\nIt is free.", "is free"),
        ):
            before = picture.get_attribute("src").partition("&width")[0]
            (tmp_path / name).write_text(text)
            expect(picture).not_to_have_attribute("src", re.compile(re.escape(before)))
            assert words in text_of(downloaded(page)[1])
        page.close()


def test_a_typo_at_start_up_leaves_the_other_sheets_but_no_download(browser, tmp_path):
    with serving(write_library(tmp_path, CRUISER, OTHERS.replace("type: CV", "typ: CV"))) as served:
        page = browser.new_page()
        page.goto(f"{served.address}#ships/gunboat")
        expect(page.get_by_text("Without the faulty parts")).to_be_visible()
        expect(page.locator("#problems")).to_contain_text("typ")
        assert page.get_by_text("Download PDF").is_hidden()
        (tmp_path / "2.yaml").write_text(OTHERS)
        expect(page.locator("a[href='#ships/planet']")).to_be_visible()
        expect(page.get_by_text("Download PDF")).to_be_visible()
        page.close()


@pytest.mark.parametrize(
    ("files", "cards"),
    [
        ({"3.yaml": "ship: ["}, "gunboat planet test-ca"),
        ({"3.yaml": "ship: [".encode("utf-16")}, "gunboat planet test-ca"),
        ({"2.yaml": OTHERS.replace("EPC", "EPX").replace("\n", "\r\n")}, "planet test-ca"),
        ({"cardgen.yaml": "titel: Mine"}, "gunboat planet test-ca"),
        ({"1.yaml": CRUISER + "text: a.md", "a.md": "{{ test-ca.nothing }}"}, "gunboat planet test-ca"),
        ({"templates/panels/footer.html": "{% if"}, "gunboat planet test-ca"),
        ({"1.yaml": TYPO, "3.yaml": CRUISER.replace("test-ca", "other")}, "other"),
    ],
    ids=["syntax", "utf-16", "one document", "settings", "text", "template", "variants"],
)
def test_only_what_rests_on_a_fault_is_left_out(tmp_path, files, cards):
    state = PreviewState(str(write_library(tmp_path, CRUISER, OTHERS, files=files)))
    state.reload()
    listed = state.library()
    assert (listed["sound"], listed["incomplete"]) == (False, True)
    shown = [sheet["sheetId"] for sheet in listed["sheets"] if sheet["kind"] == "cards"]
    assert shown == [f"ships/{ship}" for ship in cards.split()]
