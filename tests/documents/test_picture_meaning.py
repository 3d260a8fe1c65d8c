"""What a card's picture says to a player, read from the printed page."""

import math
from itertools import combinations

import pypdfium2
import pytest

from tests.reading import build, is_square, paths
from tests.support import CRUISER, write_library

SCALE = 8
SHIELD_COLOUR = "#123456"
LAB_COLOUR = "#80ff80"
# Clockwise from the bow, the middle of each sector.
SECTORS = {"RF": 30, "R": 90, "RR": 150, "LR": 210, "L": 270, "LF": 330}


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("meaning")
    ship = CRUISER.replace("4 PH-1 FA", "1 PH-1 LF+L\n  - 1 PH-1 RF+RR").replace("  shuttle: 4\n", "")
    ship = ship.replace("[30, 24, 20, 18]", "[30, 26, 22, 18, 14, 10]")
    ship += "refits: [{name: Plus, changes: [{add: systems.lab, value: 1}]}]"
    settings = {"cardgen.yaml": f"colours: {{shield: '{SHIELD_COLOUR}', system: '{LAB_COLOUR}'}}"}
    build(write_library(folder / "library", ship, files=settings), folder / "out", "--sheets", "cards")
    return pypdfium2.PdfDocument(folder / "out/ships/test-ca.pdf")[0]


@pytest.fixture(scope="module")
def grey_at(page):
    picture = page.render(scale=SCALE).to_pil().convert("L")
    return lambda x, y: picture.getpixel((x * SCALE, (page.get_height() - y) * SCALE))


def middle(points):
    return tuple((min(axis) + max(axis)) / 2 for axis in zip(*points, strict=True))


def place_of(page, words):
    """The middle of its last printing that is furthest right, which is on the ship."""
    text = page.get_textpage()
    search, places = text.search(words, match_case=True), []
    while found := search.get_next():
        left, bottom, _, top = text.get_charbox(found[0])
        places.append((left, (bottom + top) / 2))
    return max(places)


@pytest.mark.parametrize("arc", ["LF+L", "RF+RR"])
def test_a_rose_is_dark_in_the_sectors_of_its_arc(page, grey_at, arc):
    circles = [shapes[0] for _, shapes in paths(page) if len(shapes) == 1 and len(shapes[0]) == 13]
    circle = min(circles, key=lambda points: math.dist(middle(points), place_of(page, arc)))
    (x, y), radius = middle(circle), 0.6 * math.dist(middle(circle), circle[0])
    bearings = {name: math.radians(bearing) for name, bearing in SECTORS.items()}
    dark = {
        n for n, b in bearings.items() if grey_at(x + radius * math.sin(b), y + radius * math.cos(b)) < 100
    }
    assert dark == set(arc.split("+"))


def test_the_shields_run_clockwise_from_the_bow_each_under_its_number(page):
    boxes = [
        middle(box) for colour, shapes in paths(page) if colour == SHIELD_COLOUR for box in shapes if box[1:]
    ]
    pitch = min(math.dist(one, other) for one, other in combinations(boxes, 2))
    groups = []
    for box in boxes:
        touching = [group for group in groups if any(math.dist(box, each) < 1.5 * pitch for each in group)]
        groups = [*(group for group in groups if group not in touching), sum(touching, [box])]
    shields = {len(group): middle(group) for group in groups}
    centre_x, centre_y = middle(shields.values())
    for number, boxes in enumerate((30, 26, 22, 18, 14, 10)):
        x, y = shields[boxes]
        assert (
            abs((math.degrees(math.atan2(x - centre_x, y - centre_y)) - 60 * number + 180) % 360 - 180) < 35
        )
        label = place_of(page, f"#{number + 1}")
        assert len(min(groups, key=lambda group: min(math.dist(box, label) for box in group))) == boxes


def test_only_a_refits_boxes_are_hatched(page, grey_at):
    labs = [
        middle(box)
        for colour, boxes in paths(page)
        if colour == LAB_COLOUR
        for box in boxes
        if is_square(box)
    ]
    is_hatched = [min(grey_at(x + step / 4, y) for step in range(-12, 13)) < 128 for x, y in labs]
    assert sorted(is_hatched) == [False] * 4 + [True]
