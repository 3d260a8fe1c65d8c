"""Writes a volume as one web page, from the same placed pieces and templates as its PDF."""

import html
import re
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup, escape

from cardgen.compose.page import Block, Page, Placed, PlacedPanel, Plate
from cardgen.compose.volume import BLANK_SEAL, Volume
from cardgen.compose.web.markup import Files, compact_css, data_url, require_inert
from cardgen.fonts import font_from
from cardgen.render.house.limits import within_limits
from cardgen.render.markup import Templates
from cardgen.render.originals import original_templates
from cardgen.render.press import Press, filled_piece, press_for
from cardgen.render.style import Style
from cardgen.sheets.cards.marks import TEXT, boxes_piece
from cardgen.sheets.model import BOX_PITCH, Piece

SHELL = "book/web/"
SLOT = "slot:"
IDLE_ATTRIBUTE = re.compile(rf' id="{SLOT}[^"]*"| class=""')
BETWEEN_BLOCKS = re.compile(r"(?<!\s)\s++(?=</?(?:t[rdh]|table|thead|tbody|div|p|h\d)\b)")
ANY_TAG = re.compile(r"<[^>]*>")


class Element(NamedTuple):
    """A piece's markup."""

    role: str
    """The class of a piece that is only text, which needs no element of its own."""
    content: str
    pictures: dict[int, str]


class Cast(NamedTuple):
    """A block's markup."""

    content: str
    width: str
    pictures: dict[int, str]


class WebWriter:
    def __init__(self, press: Press) -> None:
        self._press, self._files = press, Files(press.style)
        # These carry the security policy, so a library's own do not replace them.
        shell = {name: text for name, text in original_templates().items() if name.startswith(SHELL)}
        self._shell = Templates(replace(press.style, templates=shell))
        self._fragment = lru_cache(maxsize=8192)(self._new_fragment)

    def _new_fragment(self, piece: Piece) -> Element:
        if piece.template == TEXT and f"{TEXT}.html" not in self._press.style.own and not piece.daggered:
            return Element(str(piece.data["role"]), escape(piece.data["text"]), {})
        markup = BETWEEN_BLOCKS.sub(
            "", IDLE_ATTRIBUTE.sub("", within_limits(filled_piece, self._press.style, piece, SLOT))
        ).strip()
        markup, pictures = self._files.numbered(markup)
        require_inert(markup, piece, self._press.style)
        return Element("", markup, pictures)

    def cast(self, block: Block) -> Cast:
        ground, width, loose, pictures = "", "", [], dict[int, str]()
        for number, (piece, x, y, scale, *_) in enumerate(_with_boxes_together(block)):
            element, measure = (
                self._fragment(piece),
                rounded(self._press.ink(piece).width) if piece.width else "",
            )
            pictures |= element.pictures
            if (number, x, y, scale) == (0, 0, 0, 1) and not element.role:
                ground, width = element.content, measure
            elif element.content:
                loose.append((element, *_position(x, y, scale), measure))
        content = self._shell.fill(f"{SHELL}block.html", ground=ground, loose=loose)
        if block.pieces:
            # Again, since pieces that are harmless apart might not be when joined.
            require_inert(content, block.pieces[0].piece, self._press.style)
        return Cast(content, width, pictures)

    def page(self, volume: Volume) -> bytes:
        casts: dict[str, Cast] = {}
        sizes: dict[tuple[str, str], int] = {}

        def panel_of(panel: PlacedPanel) -> tuple[object, ...]:
            block = panel.block
            if block.key not in casts:
                casts[block.key] = block.content if isinstance(block, Plate) else self.cast(block)
            target = volume.numbers[panel.link] if panel.link else None
            return casts[block.key], *_position(panel.x, panel.y, panel.scale), target

        def size_of(page: Page) -> int:
            return sizes.setdefault((rounded(page.width), rounded(page.height)), len(sizes))

        pages = [(size_of(page), [panel_of(panel) for panel in page.panels]) for page in volume.pages]
        css = within_limits(_stylesheet, self._press.style)
        characters = set(css).union(*(html.unescape(ANY_TAG.sub("", c.content)) for c in casts.values()))
        self._files.fonts = self._fonts("".join(characters))
        pictures = {number: name for cast in casts.values() for number, name in cast.pictures.items()}
        return self._shell.fill(
            f"{SHELL}page.html",
            volume=volume,
            seal=BLANK_SEAL,
            css=Markup(compact_css(self._files.inlined(css))),
            pictures=[(number, self._files.url(name)) for number, name in sorted(pictures.items())],
            sizes=list(sizes),
            pages=pages,
            targets={volume.numbers[p.link] for page in volume.pages for p in page.panels if p.link},
        ).encode()

    def _fonts(self, text: str) -> dict[str, str]:
        # A stylesheet may change a letter's case.
        characters = frozenset(text + text.upper() + text.lower())
        fonts = self._press.style.fonts.items()
        return {weight: data_url("font/sfnt", font_from(f).web_subset(characters)) for weight, f in fonts}


def _with_boxes_together(block: Block) -> list[Placed]:
    """All its groups of boxes as one drawing, as one would write it by hand."""
    groups = [
        (placed.boxes, placed.x / BOX_PITCH, placed.y / BOX_PITCH) for placed in block.pieces if placed.boxes
    ]
    if not groups:
        return list(block.pieces)
    first = next(number for number, placed in enumerate(block.pieces) if placed.boxes)
    size = round(block.width / BOX_PITCH, 2), round(block.height / BOX_PITCH, 2)
    together = Placed(boxes_piece(groups, size))
    return [*block.pieces[:first], together, *(placed for placed in block.pieces[first:] if not placed.boxes)]


def rounded(number: float, places: int = 2) -> str:
    return f"{round(number, places) + 0:.{places}f}".rstrip("0").rstrip(".")


def _stylesheet(style: Style) -> str:
    return press_for(style).templates.fill("sheet.css")


def _position(x: float, y: float, scale: float) -> tuple[str, str, str]:
    """CSS `zoom` scales an element's own offsets too."""
    zoom = rounded(scale, 4)
    return rounded(x / scale, 1), rounded(y / scale, 1), "" if zoom == "1" else zoom


web_writer_for = lru_cache(maxsize=2)(WebWriter)
