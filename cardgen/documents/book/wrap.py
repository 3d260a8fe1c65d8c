"""What only a printed book has: a title page, and a cover that wraps round its back, spine and front."""

from collections.abc import Sequence
from functools import partial
from textwrap import shorten

from cardgen.diagram.label_sizes import bold_font
from cardgen.documents.article import Article
from cardgen.documents.book.contents import Listing
from cardgen.documents.book.pictures import crest
from cardgen.documents.model import Fragment, fragment
from cardgen.library.edition import Library

# The band under the front's picture, which holds the emblems and the margin below them.
BAND = 110.0
# Lettering on a spine keeps this far from each fold, and is no smaller or larger than these.
FOLD_MARGIN, SMALLEST_ON_SPINE, LARGEST_ON_SPINE = 4.5, 7.0, 20.0
# The back tells of so many empires, each in so many letters, and then names the other chapters.
MOST_BLURBS, LONGEST_BLURB = 6, 200


def title_page(cover: Article) -> Article:
    assert cover.header
    data = {key: cover.header.data[key] for key in ("title", "title_size", "author", "games", "tally")}
    return cover._replace(header=fragment("book/title_page", **data))


def front(cover: Article, width: float, height: float) -> Fragment:
    """The book's own cover, with its picture made to fill that shape when it is enlarged to that width."""
    assert cover.header
    data = dict(cover.header.data)
    size, ships = data["size"], data["ships"]
    assert isinstance(size, tuple) and isinstance(ships, list)
    stretch = (height - BAND) / width * size[0] / size[1]
    data["size"] = size[0], round(size[1] * stretch, 2)
    data["ships"] = [
        (shown, x, round(y * stretch), round(s * min(stretch, 1), 3)) for shown, x, y, s in ships
    ]
    return Fragment(cover.header.template, data, size[0])


def back_and_spine(
    library: Library, outline: Sequence[Listing], trim: tuple[float, float], spine: float, bleed: float
) -> Fragment:
    """It has the ground of the front too, and reaches to the edge of the bleed."""
    settings = library.settings
    along_spine = " · ".join(filter(None, [settings.title, settings.author]))
    size = min(
        LARGEST_ON_SPINE,
        spine - 2 * FOLD_MARGIN,
        (trim[1] - 2 * BAND) / bold_font(library).ems(f"{along_spine} "),
    )
    titles = [listing.title for listing in outline if listing.part != "contents"]
    empires = (library.empires.get(listing.title.casefold()) for listing in outline if listing.crest)
    described = [empire for empire in empires if empire and empire.description][:MOST_BLURBS]
    names = {empire.name.casefold() for empire in described}
    short = partial(shorten, width=LONGEST_BLURB, placeholder=" …")
    wrap = fragment(
        "book/wrap",
        trim=trim,
        spine=spine,
        bleed=bleed,
        band=BAND,
        title=settings.title,
        notice=settings.notice,
        blurbs=[(crest(empire.name, empire), short(empire.description)) for empire in described],
        chapters=short(" · ".join(title for title in titles if title.casefold() not in names)),
        along_spine=along_spine if size >= SMALLEST_ON_SPINE else "",
        spine_size=round(size, 1),
    )
    return Fragment(wrap.template, wrap.data, 2 * (trim[0] + bleed) + spine)
