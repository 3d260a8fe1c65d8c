"""The preview, as a real process that a real browser visits."""

import json
import shutil
import signal
import socket
import sys

import pytest
from playwright.sync_api import expect

from cardgen.preview.preview_state import NoSuchSheet, PreviewState, View
from tests.commands.serving import get, serving
from tests.reading import boxes_by_colour, build, page_sizes, run, text_of
from tests.support import CRUISER, write_library

MARKUP = "<img src=x onerror=alert(1)>"
OTHERS = [f"{{ship: zeta-{n:02}, like: test-ca, name: Zeta {n}}}" for n in range(60)]
ODD = f"{{ship: Ω a+b, like: test-ca, name: '{MARKUP}'}}"

PATIENCE = 120_000  # Milliseconds: only a hang should fail, never a slow machine.
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def preview(tmp_path_factory):
    folder = write_library(tmp_path_factory.mktemp("served"), CRUISER, ODD, "\n---\n".join(OTHERS))
    with serving(folder) as served:
        yield served


@pytest.fixture
def page(browser, preview):
    page, faults = browser.new_page(), []
    page.set_default_timeout(PATIENCE)
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: request.url.startswith(preview.address) or faults.append(request.url))
    yield page
    page.close()
    restore(preview)
    assert faults == []


def restore(preview):
    """Waits until the preview has read it, or the next test might see this one's edits."""
    (preview.folder / "1.yaml").write_text(CRUISER)
    version = ""
    while True:
        version = json.loads(get(preview, f"/version?after={version}").body)
        library = json.loads(get(preview, "/library").body)
        if library["sound"] and any(sheet["title"] == "Heavy Cruiser" for sheet in library["sheets"]):
            return


def downloaded(page):
    with page.expect_download() as download:
        page.get_by_text("Download PDF").click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def open_card(page, preview):
    page.goto(f"{preview.address}#ships/test-ca")
    expect(page.locator("#name")).to_have_text("Heavy Cruiser")
    expect(page.locator("#problems")).to_be_hidden()
    return page.locator("#pages img").first


def test_the_gallery_loads_only_what_is_in_sight_and_filters(page, preview):
    page.goto(preview.address)
    last = page.locator("a[href='#ships/zeta-59']")
    expect(page.locator(".tile img").first).to_have_js_property("naturalWidth", 520)
    assert last.locator("img").get_attribute("src") is None
    page.get_by_label("Filter").fill("ZETA 59")
    expect(page.locator(".tile:visible")).to_have_count(2)
    page.get_by_label("Kind of sheet").select_option("Ship cards")
    expect(page.locator(".tile:visible")).to_have_count(1)
    expect(last.locator("img")).to_have_js_property("naturalWidth", 520)


def test_the_download_is_what_build_prints_on_the_chosen_paper_and_theme(page, preview, tmp_path):
    open_card(page, preview)
    assert page_sizes(downloaded(page)[1]) == [(792, 612)]
    page.get_by_text("A4", exact=True).click()
    page.get_by_text("Low ink").click()
    expect(page.locator("#pages img[src*='paper=a4&theme=low-ink']")).to_be_visible()
    name, pdf = downloaded(page)
    build(
        preview.folder,
        tmp_path,
        "--only",
        "test-ca",
        "--sheets",
        "cards",
        "--paper",
        "a4",
        "--theme",
        "low-ink",
    )
    assert (name, pdf) == ("test-ca.pdf", (tmp_path / "ships/test-ca.pdf").read_bytes())
    assert set(+boxes_by_colour(pdf)) <= {"#000000", "#ffffff"}


def test_a_save_refreshes_the_open_card_also_by_rename(page, preview):
    picture, file = open_card(page, preview), preview.folder / "1.yaml"
    for name, saved_as in (("Written", file), ("Renamed", preview.folder / ".1.yaml.swap")):
        before = picture.get_attribute("src")
        saved_as.write_text(CRUISER.replace("Heavy Cruiser", name))
        saved_as.replace(file)
        expect(page.locator("#name")).to_have_text(name)
        expect(picture).not_to_have_attribute("src", before)
        assert name in text_of(downloaded(page)[1])


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [("lab: 4", f"labz: 4  # {MARKUP}", "unknown system"), ("Heavy Cruiser", "巡洋艦", "the font has no")],
    ids=["checking", "printing"],
)
def test_a_problem_shows_its_line_beside_the_last_good_card(page, preview, old, new, words):
    picture = open_card(page, preview)
    good = picture.get_attribute("src")
    (preview.folder / "1.yaml").write_text(CRUISER.replace(old, new), encoding="utf-8")
    expect(page.locator("#problems .message").first).to_contain_text(words)
    expect(page.locator("#problems .at").first).to_contain_text(new)
    expect(page.get_by_text("Last good version")).to_be_visible()
    assert picture.get_attribute("src").partition("&width")[0] == good.partition("&width")[0]
    (preview.folder / "1.yaml").write_text(CRUISER)
    expect(page.locator("#problems")).to_be_hidden()
    expect(page.get_by_text("Last good version")).to_be_hidden()


def test_no_download_is_offered_until_the_open_sheet_has_come(page, preview):
    open_card(page, preview)
    page.route("**/zeta-01.json?*", lambda route: None)
    page.locator("a[href='#ships/zeta-01']").click()
    expect(page.locator("#name")).to_have_text("Zeta 1")
    assert page.get_by_text("Download PDF").is_hidden()


def test_a_name_stays_text(page, preview):
    page.goto(preview.address)
    page.get_by_label("Filter").fill("onerror")
    page.get_by_text(MARKUP, exact=True).click()
    expect(page.locator("#name")).to_have_text(MARKUP)
    assert downloaded(page)[0] == "Ω a+b.pdf"
    assert page.locator("img[src=x]").count() == 0


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/1.yaml", 404),
        ("/sheets/../1.yaml", 404),
        ("/sheets/..%2F1.pdf", 404),
        ("/preview.css/../../sheet.css", 404),
        ("/sheets/ships/test-ca.png?page=2&width=99", 404),
        ("/sheets/ships/test-ca.png?page=1&width=99999", 400),
        ("/sheets/ships/test-ca.png?page=one&width=99", 400),
        ("/sheets/ships/test-ca.pdf?theme=../sheet", 400),
    ],
)
def test_it_serves_only_its_own_output(preview, path, status):
    assert get(preview, path).status == status


def test_it_answers_only_to_this_computers_own_names(preview):
    assert preview.address.startswith("http://127.0.0.1:")
    assert get(preview, "/library", Host="cards.example").status == 400
    answer = get(preview, "/library", Host=f"localhost:{preview.port}")
    assert json.loads(answer.body)["sheets"]
    assert answer.headers["Cross-Origin-Resource-Policy"] == "same-origin"


def test_a_busy_port_or_a_missing_folder_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", tmp_path, "--port", taken.getsockname()[1])
    assert (result.exit_code, "is in use" in result.stderr) == (1, True)
    result = run("serve", tmp_path / "nowhere", "--port", 0)
    assert (result.exit_code, "does not exist" in result.stderr) == (1, True)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C would reach the tests too")
def test_it_starts_on_a_faulty_library_and_ctrl_c_ends_it_cleanly(browser, tmp_path):
    with serving(write_library(tmp_path, "ship: [")) as served:
        page = browser.new_page()
        page.goto(served.address)
        expect(page.locator("#problems")).to_contain_text("yaml-syntax")
        served.process.send_signal(signal.SIGINT)
        assert served.process.communicate()[1] == "Press Ctrl-C to stop it.\n"
        assert served.process.returncode == 0
        expect(page.locator("#status")).to_contain_text("stopped")
        page.close()
    assert [path.name for path in tmp_path.iterdir()] == ["1.yaml"]


def test_the_state_outlives_its_folder_and_follows_templates(tmp_path):
    folder, card = write_library(tmp_path / "lib", CRUISER), View("ships/test-ca", None, None)
    state = PreviewState(str(folder))
    assert (state.reload(), state.reload()) == (True, False)
    good = state.sheet(card)["key"]

    write_library(folder, files={"templates/panels/footer.html": "\n{{ notise }}"})
    state.reload()
    assert state.sheet(card)["key"] == good
    assert state.sheet(card)["problems"][0]["source"][-1] == (2, "{{ notise }}")

    shutil.rmtree(folder)
    assert (state.reload(), state.reload()) == (True, False)
    assert state.library()["problems"][0]["code"] == "cannot-preview"
    write_library(folder, CRUISER.replace("test-ca", "other"))
    assert state.reload()
    with pytest.raises(NoSuchSheet):
        state.pdf(card)
