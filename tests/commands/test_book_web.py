import io
import re
import threading
from collections import Counter
from http.server import BaseHTTPRequestHandler, HTTPServer

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter

from cardgen.output.template_files import original_templates
from tests.commands.volumes import SETTINGS, made, picture, two_fleets
from tests.reading import page_sizes, page_texts, run

ONE_CARD = ("--sheets", "cards", "--only", "rim-ff")
FOOTER = original_templates()["panels/footer.html"].decode()


def logo():
    file = io.BytesIO()
    Image.new("RGB", (90, 30), "#204080").save(file, "PNG")
    return file.getvalue()


def letters(text):
    return Counter(text.replace(" ", ""))


@pytest.mark.parametrize(
    "options",
    [
        (
            "--only",
            "*-[fc][fa]",
            "--only",
            "sfb-ph-3",
            "--sheets",
            "cards,tables,forms",
        ),
        (*ONE_CARD, "--only", "test-sc", "--paper", "a4", "--theme", "low-ink"),
    ],
)
def test_chromium_prints_what_the_pdf_shows(options, browser, tmp_path):
    files = {"cardgen.yaml": SETTINGS + "logo: logo.png", "logo.png": logo()}
    library = two_fleets(tmp_path / "library", files)
    ours, web = (made("book", library, tmp_path / name, *options) for name in ("b.pdf", "b.html"))
    assert web.read_text("utf-8").count("data:image/png") == 1
    page, theirs = browser.new_page(), tmp_path / "chromium.pdf"
    page.goto(web.as_uri())
    page.pdf(path=theirs, prefer_css_page_size=True)

    assert page_sizes(theirs) == page_sizes(ours)
    assert list(map(letters, page_texts(theirs))) == list(map(letters, page_texts(ours)))
    assert set(re.findall(rb"/FontName\s*/\w+\+([A-Za-z]+)", theirs.read_bytes())) == {b"RobotoCondensed"}
    for number in range(len(pypdfium2.PdfDocument(ours))):
        # A browser rounds to its pixels, so the pages are compared slightly out of focus.
        one, other = (picture(f, number, 2).filter(ImageFilter.GaussianBlur(6)) for f in (ours, theirs))
        shades = ImageChops.difference(one, other).histogram()
        assert sum(shades[40:]) < sum(shades) / 300, f"page {number + 1}"


def test_links_lead_to_their_pages(browser, tmp_path):
    web = made("book", two_fleets(tmp_path / "library"), tmp_path / "b.html", "--only", "test-*")
    page = browser.new_page()
    page.goto(web.as_uri())
    page.locator("section").nth(1).get_by_role("link", name="Scout").click()
    assert "100/80" in page.locator(":target").text_content()
    assert page.title() == "Rim Wars"
    assert "It sees <b>everything</b>" in page.locator("body").text_content()


def test_a_card_is_lean(tmp_path):
    text = made("book", two_fleets(tmp_path / "library"), tmp_path / "b.html", *ONE_CARD).read_text("utf-8")
    card = text.split("<section")[1]
    # Three groups of tracks, the arcs, the hull, its boxes, a rose, two blanks and the power track.
    assert card.count("<svg") <= 10
    assert " id=" not in card
    assert not re.search(r"\d\.\d{5}", card)


@pytest.fixture
def listener():
    """A server of our own, to hear whether a page reaches out."""
    heard = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            heard.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", heard
        server.shutdown()


def test_a_librarys_templates_can_neither_run_nor_fetch(browser, listener, tmp_path):
    address, heard = listener
    files = {
        "templates/panels/footer.html": FOOTER
        + f"""<svg width="1" height="1" onload="document.title='ran'"></svg>
        <p style="height:1pt" onclick="document.title='ran'" data-x="{address}/text">x</p>""",
        "templates/styles/zz.css": f"""
        @media screen {{
          section {{ background: image-set("{address}/set" 1x) }}
          body {{ background: url({address}/url) }}
          p::after {{ content: "</style><script>document.title='ran'</script>" }}
        }}""",
        "templates/book/web/page.html": "<title>replaced</title>",
    }
    web = made("book", two_fleets(tmp_path / "library", files), tmp_path / "b.html", *ONE_CARD)
    page = browser.new_page()
    page.goto(web.as_uri(), wait_until="networkidle")
    page.locator("p[onclick]").first.dispatch_event("click")
    assert (page.title(), heard) == ("Rim Wars", [])


@pytest.mark.parametrize(
    "markup",
    [
        '<META http-equiv="refresh" content="0;url={}">',
        '<link rel="preconnect" href="{}">',
        '<a href="{}">x</a>',
    ],
)
def test_markup_that_a_policy_cannot_stop_is_refused(markup, listener, tmp_path):
    files = {"templates/panels/footer.html": FOOTER + markup.format(listener[0])}
    result = run("book", two_fleets(tmp_path / "library", files), "-o", tmp_path / "b.html", *ONE_CARD)
    assert result.exit_code == 1
    assert "templates/panels/footer.html:1:1: error [unsafe-markup]" in result.stderr
    assert not (tmp_path / "b.html").exists()
