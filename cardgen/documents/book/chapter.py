"""The opening of an empire's chapter: who they are, their roster, and each ship's description."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from cardgen.documents.article import Article, ArticleRow, PageNumbers, headed, reference
from cardgen.documents.book.pictures import MARGIN, Framed, crest, portrait
from cardgen.documents.book.ships import armament, games_of, stated
from cardgen.documents.model import fragment
from cardgen.documents.phrases import paragraphs
from cardgen.library.edition import Design, Library
from cardgen.plurals import counted

# In a longer chapter they would add many pages of specks.
MOST_PICTURES = 20
SHORT_ROSTER = 12
PICTURE_WIDTH = 92
# Pictures shrink, within these heights, to keep a chapter's opening on one page.
LOWEST_PICTURE, TALLEST_PICTURE = 44, 92
# After a history, the ships are likely to have a page to themselves.
ROOM_UNDER_TITLE, ROOM_AFTER_HISTORY, LINE_AND_GAP = 500, 630, 30


class ChapterOpening:
    """Draws its pictures once, however many times its page numbers are asked for."""

    def __init__(
        self, title: str, ships: Sequence[tuple[str, Design]], history: Sequence[ArticleRow], library: Library
    ) -> None:
        """`ships` gives each with the part of the book that its line leads to."""
        self._title, self._ships, self._library = title, ships, library
        self._history = [row._replace(topic=row.topic and title) for row in history]
        self._empire = library.empire_of(ships[0][1].ship)
        self._crest = crest(title, self._empire)
        self._descriptions = list(self._described(library))

    def article(self, numbers: PageNumbers) -> Article:
        ships = [design.ship for _, design in self._ships]
        kicker = f"{games_of(ships, self._library)} · {counted(len(ships), 'ship')}"
        header = fragment("book/chapter", crest=self._crest, kicker=kicker)
        lede = paragraphs(self._empire.description if self._empire else "")
        rows = [ArticleRow(fragment("book/paragraph", text=text, role="lede"), 7) for text in lede]
        if self._history:
            heading = fragment("prose/ships_heading", empire=self._title)
            rows += [*self._history, ArticleRow(heading, self._history[0].space, True, topic=self._title)]
        lines: list[ArticleRow] = []
        for part, design in self._ships:
            ship = design.ship
            cells = {key: stated(ship, key) for key in ("year", "points")}
            line = fragment(
                "book/roster_line", type=ship.type, name=ship.name, weapons=armament(ship), **cells
            )
            is_kept_whole = len(lines) + 1 < len(ships) <= SHORT_ROSTER
            lines.append(reference(line, part, numbers, heads=is_kept_whole))
        rows += headed(
            ArticleRow(
                fragment("book/roster_head", colour=self._crest.colour),
                6 if self._history else 16,
                heads=True,
            ),
            lines,
        )
        sources = (*filter(None, [self._empire]), *ships)
        return Article(self._title, header, (*rows, *self._descriptions), sources)

    def _described(self, library: Library) -> Iterator[ArticleRow]:
        described = [(part, design) for part, design in self._ships if design.ship.description.strip()]
        room = ROOM_AFTER_HISTORY if self._history else ROOM_UNDER_TITLE
        pictures = _pictures([design for _, design in described], room, library)
        for number, ((part, design), picture) in enumerate(zip_longest(described, pictures)):
            ship, role = design.ship, "further" if picture else ""
            first, *others = paragraphs(ship.description)
            words = {"type": ship.type, "name": ship.name, "text": first}
            entry = fragment("book/description", **words, colour=self._crest.colour, picture=picture)
            yield ArticleRow(entry, 9 if number else 22, link=part)
            yield from (ArticleRow(fragment("book/paragraph", text=text, role=role), 5) for text in others)


def _pictures(designs: Sequence[Design], room: float, library: Library) -> Iterator[Framed]:
    """All at one scale, so that a frigate looks small beside a dreadnought."""
    if not 0 < len(designs) <= MOST_PICTURES:
        return
    portraits = [portrait(design, library) for design in designs]
    tallest = min(max(room / len(designs) - LINE_AND_GAP, LOWEST_PICTURE), TALLEST_PICTURE)
    scale = min(min(PICTURE_WIDTH / shown.width, tallest / shown.height) for shown in portraits)
    yield from (shown.framed(scale, PICTURE_WIDTH + MARGIN) for shown in portraits)
