"""The cover: the library's own picture, or else its largest ships in formation on a hex map."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest

from cardgen.diagram.label_sizes import bold_font
from cardgen.diagram.model import Point
from cardgen.documents.article import Article
from cardgen.documents.book.pictures import crest, portrait
from cardgen.documents.book.ships import games_of
from cardgen.documents.model import fragment
from cardgen.library.edition import Design, Library
from cardgen.plurals import counted

WIDTH, HEIGHT = 560, 660
HEX_SIDE = 20
MAP_TOP = 150
# The centre and the radius of each ship's place, the flagship's first.
PLACES = ((292, 390, 166), (96, 560, 86), (470, 566, 82), (70, 326, 60), (486, 262, 62), (288, 604, 46))
MOST_CRESTS = 8
# Type sizes, for titles of up to so many ems.
TITLE_SIZES = {7: 68, 9.6: 50, 19: 42, 36: 30}
SMALLEST_TITLE = 22
# Under a picture the title has one line, beside any logo.
LINE_UNDER_ART, SMALLEST_UNDER_ART, LARGEST_UNDER_ART = 355, 10, 28


def cover_article(fleets: Sequence[Sequence[Design]], library: Library) -> Article:
    """`fleets` holds the ships of each empire."""
    settings = library.settings
    ships = [design.ship for fleet in fleets for design in fleet]
    empires = [fleet[0].ship for fleet in fleets if fleet[0].ship.empire]
    tally = [counted(len(ships), "ship"), *([counted(len(empires), "empire")] if len(empires) > 1 else [])]
    placed = []
    for design, (x, y, radius) in zip(() if settings.cover else _formation(fleets), PLACES, strict=False):
        shown = portrait(design, library)
        placed.append((shown, x, y, round(radius / shown.radius, 3)))
    ems = bold_font(library).ems(settings.title)
    front = fragment(
        "book/cover",
        size=(WIDTH, HEIGHT),
        title=settings.title,
        title_size=next((size for most, size in TITLE_SIZES.items() if ems <= most), SMALLEST_TITLE),
        size_under_art=max(SMALLEST_UNDER_ART, min(LARGEST_UNDER_ART, int(LINE_UNDER_ART / (ems or 1)))),
        author=settings.author,
        logo=settings.logo,
        art=settings.cover,
        games=games_of(ships, library),
        tally=" · ".join(tally) if ships else "",
        crests=[crest(ship.empire, library.empire_of(ship)) for ship in empires[:MOST_CRESTS]],
        hexes=list(_hex_edges()),
        ships=placed,
    )
    sources = (settings, *library.empires.values(), *ships)
    return Article(settings.title, front, (), sources, is_poster=True)


def _formation(fleets: Sequence[Sequence[Design]]) -> Iterator[Design]:
    """Each empire's largest ship before any empire's second."""

    def rank(design: Design) -> tuple[bool, int]:
        return design.ship.base, -sum(design.ship.systems.values())

    rounds = zip_longest(*(sorted(fleet, key=rank) for fleet in fleets))
    return islice(chain.from_iterable(sorted(filter(None, r), key=rank) for r in rounds), len(PLACES))


def _hex_edges() -> Iterator[tuple[Point, ...]]:
    """The upper three sides of each hex, cut to the field. The map's top edge climbs to the right."""
    rise = HEX_SIDE * math.sqrt(3) / 2
    corners = ((-HEX_SIDE, 0), (-HEX_SIDE / 2, -rise), (HEX_SIDE / 2, -rise), (HEX_SIDE, 0))
    for column in range(int(WIDTH / (1.5 * HEX_SIDE)) + 2):
        x = 1.5 * HEX_SIDE * column
        for half_row in range(column % 2, int(HEIGHT / rise) + 3, 2):
            if (y := half_row * rise) > MAP_TOP + (WIDTH - x) / 5:
                yield tuple((round(x + dx), round(y + dy, 1)) for dx, dy in corners)
