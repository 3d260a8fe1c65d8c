"""The opening of an empire's chapter: who they are, their roster, and each ship's description."""

from collections.abc import Iterator, Sequence

from cardgen.definitions.library import Design, Library
from cardgen.sheets.book.article import Article, PageNumbers, Row, counted, paragraphs, reference
from cardgen.sheets.book.pictures import crest, portrait
from cardgen.sheets.book.ships import armament, games_of, stated
from cardgen.sheets.model import piece

PICTURE_WIDTH = 92
# Pictures shrink, within these heights, to keep a chapter's opening on one page.
LOWEST_PICTURE, TALLEST_PICTURE = 44, 80
ROOM_FOR_SHIPS, LINE_AND_GAP = 500, 30


class Opening:
    """Draws its pictures once, however many times its page numbers are asked for."""

    def __init__(self, title: str, ships: Sequence[tuple[str, Design]], library: Library) -> None:
        """`ships` gives each with the part of the book that its line leads to."""
        self._title, self._ships = title, ships
        self._empire = library.empire_of(ships[0][1].ship)
        self._crest = crest(title, self._empire)
        self._descriptions = list(self._described(library))

    def article(self, numbers: PageNumbers) -> Article:
        ships = [design.ship for _, design in self._ships]
        kicker = f"{games_of(ships)} · {counted(len(ships), 'ship')}"
        header = piece("book/chapter", crest=self._crest, kicker=kicker)
        lede = paragraphs(self._empire.description if self._empire else "")
        rows = [Row(piece("book/paragraph", text=text, role="lede"), 7) for text in lede]
        rows.append(Row(piece("book/roster_head", colour=self._crest.colour), 16, heads=True))
        for part, design in self._ships:
            ship = design.ship
            cells = {key: stated(ship, key) for key in ("year", "points")}
            line = piece("book/roster_line", type=ship.type, name=ship.name, weapons=armament(ship), **cells)
            rows.append(reference(line, part, numbers))
        sources = (*filter(None, [self._empire]), *ships)
        return Article(self._title, header, (*rows, *self._descriptions), sources)

    def _described(self, library: Library) -> Iterator[Row]:
        described = [
            (part, d.ship, portrait(d, library)) for part, d in self._ships if d.ship.description.strip()
        ]
        tallest = ROOM_FOR_SHIPS / max(len(described), 1) - LINE_AND_GAP
        tallest = min(max(tallest, LOWEST_PICTURE), TALLEST_PICTURE)
        # One scale for all, so that a frigate looks small beside a dreadnought.
        fits = (min(PICTURE_WIDTH / p.width, tallest / p.height) for _, _, p in described)
        scale = min(fits, default=1)
        for number, (part, ship, shown) in enumerate(described):
            first, *others = paragraphs(ship.description)
            height = round(shown.height * scale + 2)
            entry = piece(
                "book/description",
                type=ship.type,
                name=ship.name,
                text=first,
                colour=self._crest.colour,
                size=(PICTURE_WIDTH + 2, height),
                ship=(shown, PICTURE_WIDTH / 2 + 1, height / 2, round(scale, 3)),
            )
            yield Row(entry, 9 if number else 22, link=part)
            yield from (Row(piece("book/paragraph", text=text, role="further"), 5) for text in others)
