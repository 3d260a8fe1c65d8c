import pikepdf
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageOps

from cardgen.build.lengths import parse_length
from cardgen.layout.imposition import SheetPages, one_sided, two_sided
from cardgen.layout.page import Block, Page, PlacedPanel, page_size
from tests.commands.volumes import made, picture, two_fleets
from tests.reading import build, page_sizes, page_texts, run

MM = 72 / 25.4
FRIGATE = ("--sheets", "cards", "--only", "rim-ff")


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return two_fleets(tmp_path_factory.mktemp("library"))


def rendered_box(image):
    return ImageOps.invert(image).point(lambda shade: 255 * (shade > 16)).getbbox()


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_backs_register_with_their_fronts(paper, library, tmp_path):
    options = ("--sheets", "cards", "--only", "rim-*", "--duplex", "--paper", paper)
    deck = made("book", library, tmp_path / "d.pdf", *options)
    pdf = pypdfium2.PdfDocument(deck)
    assert len(pdf) == 4
    width, height = pdf[0].get_size()
    for leaf, slot, name in ((0, 0, "Frigate"), (0, 1, "Escort"), (1, 0, "Destroyer")):
        boxes = []
        for page, scale in ((2 * leaf, "Squadron"), (2 * leaf + 1, "Fleet")):
            half = (0, height / 2 * (1 - slot), width, height / 2 * (2 - slot))
            assert {name, scale} <= set(pdf[page].get_textpage().get_text_bounded(*half).split())
            # Turned over its long edge, a sheet shows its back mirrored left to right.
            side = picture(deck, page, 2) if scale == "Squadron" else ImageOps.mirror(picture(deck, page, 2))
            boxes.append(rendered_box(side.crop((0, height * slot + 6, side.width, height * (slot + 1) - 6))))
        assert boxes[0] == pytest.approx(boxes[1], abs=3)
    for page in range(4):
        left, top, right, bottom = rendered_box(
            picture(deck, page, 2).crop((0, height - 8, 2 * width, height + 8))
        )
        assert (top + bottom) / 2 == pytest.approx(8, abs=1)
        assert left == pytest.approx(2 * width - right, abs=2)
    with pikepdf.open(deck) as opened:
        assert opened.Root.ViewerPreferences.Duplex == "/DuplexFlipLongEdge"


def test_a_built_card_fills_its_sheet_with_two_copies(library, tmp_path):
    build(library, tmp_path, *FRIGATE, "--two-up")
    card = tmp_path / "ships/rim-ff.pdf"
    assert page_sizes(card) == [(612, 792)] * 2
    assert [(text.count("Squadron"), text.count("Fleet")) for text in page_texts(card)] == [(2, 0), (0, 2)]
    assert build(library, tmp_path, *FRIGATE)["built"] == ["ships/rim-ff.pdf"]
    assert page_sizes(card) == [(612, 396)] * 2


@pytest.mark.parametrize(
    ("options", "bleed"),
    [(("--bleed",), 3 * MM), (("--bleed", "1/8in", "--crop-marks"), 9), (("--crop-marks",), 0)],
)
def test_boxes_and_crop_marks(options, bleed, library, tmp_path):
    build(library, tmp_path, *FRIGATE, *options)
    card = tmp_path / "ships/rim-ff.pdf"
    with pikepdf.open(card) as pdf:
        boxes = [[float(n) for n in pdf.pages[0][f"/{box}Box"]] for box in ("Media", "Bleed", "Trim")]
    media, bled, (left, bottom, right, top) = boxes
    assert (right - left, top - bottom) == pytest.approx((612, 396))
    assert bled == pytest.approx([left - bleed, bottom - bleed, right + bleed, top + bleed], abs=0.01)
    assert media == pytest.approx([0, 0, right + left, top + bottom])

    image = picture(card, 0, 4)
    margin = image.crop([4 * n for n in bled])
    clear = round(4 * (bleed + 6 * MM)) - 4
    margin.paste(255, (clear, clear, margin.width - clear, margin.height - clear))
    assert rendered_box(ImageOps.crop(margin, 1)) is None
    if "--crop-marks" in options:
        across, down = (
            rendered_box(image.crop((0, 0, image.width, 8))),
            rendered_box(image.crop((0, 0, 8, image.height))),
        )
        assert [n / 4 for n in (*across[::2], *down[1::2])] == pytest.approx(
            [left, right, bottom, top], abs=0.5
        )
    else:
        assert media == bled


def test_png_at_a_chosen_resolution(library, tmp_path):
    built = build(library, tmp_path / "png", *FRIGATE, "--format", "png", "--dpi", "144")["built"]
    assert built == ["ships/rim-ff-2.png", "ships/rim-ff.png"]
    build(library, tmp_path / "pdf", *FRIGATE)
    for page, name in enumerate(reversed(built)):
        with Image.open(tmp_path / "png" / name) as image:
            assert image.size == (1224, 792)
            assert image.info["dpi"] == pytest.approx((144, 144), abs=0.1)
            drawn = picture(tmp_path / "pdf/ships/rim-ff.pdf", page, 2)
            assert ImageChops.difference(image.convert("L"), drawn).getbbox() is None
    assert build(library, tmp_path / "png", *FRIGATE, "--format", "png", "--dpi", "72")["built"] == built


@pytest.mark.parametrize(
    ("text", "points"),
    [("3", 3 * MM), ("3 MM", 3 * MM), ("0,3cm", 3 * MM), (".125in", 9), ('1/8"', 9), ("9pt", 9), ("0", 0)],
)
def test_a_bleed_is_read_as_people_write_it(text, points):
    assert parse_length(text) == pytest.approx(points, abs=0.001)


@pytest.mark.parametrize("text", ["0.125", "1/8", "-3mm", "2in", "1/0in", "wide", ""])
def test_a_doubtful_bleed_is_refused(text, library, tmp_path):
    assert run("book", library, "-o", tmp_path / "b.pdf", f"--bleed={text}").exit_code == 2


def part_of(number, size, fronts, backs, loose):
    pages = [
        Page(*page_size("a4", size), (PlacedPanel(f"{number} {face} {n}", Block(9, 9, ()), 20, 20),), face)
        for face, count in enumerate((fronts, backs))
        for n in range(count)
    ]
    return SheetPages(str(number), pages, loose)


SHAPES = st.tuples(
    st.sampled_from(["half", "portrait", "landscape"]), st.integers(1, 3), st.integers(0, 3), st.booleans()
)


@given(st.lists(SHAPES, max_size=8), st.sampled_from([one_sided, two_sided]))
def test_imposition_prints_each_page_once_and_keeps_cards_apart(shapes, impose):
    parts = [part_of(number, *shape) for number, shape in enumerate(shapes)]
    sides = impose(parts, "a4")
    where = {p.name: (n, p.y) for n, side in enumerate(sides) for p in side.page.panels}
    assert sorted(p.name for side in sides for p in side.page.panels) == sorted(
        page.panels[0].name for part in parts for page in part.pages
    )
    assert len(set(where.values())) == len(where)
    for name, (side, y) in where.items():
        number, face, n = name.split()
        if impose is two_sided and parts[int(number)].loose:
            assert side % 2 == int(face)
            behind = [other for other, spot in where.items() if spot == (side ^ 1, y)]
            assert behind in ([], [f"{number} {1 - int(face)} {n}"])
            assert bool(behind) == (f"{number} {1 - int(face)} {n}" in where)
