"""Writes a volume as one web page, from the same placed pieces and templates as its PDF."""

import html
import re
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from cardgen.compose.page import Block, Page, PlacedPanel, Plate
from cardgen.compose.volume import BLANK_SEAL, Volume
from cardgen.compose.web.drawing import Svg, layers_of, lone_svg, rounded
from cardgen.compose.web.markup import Files, compact_css, data_url, require_inert
from cardgen.render.fonts import font_from
from cardgen.render.house.limits import within_limits
from cardgen.render.markup import Templates
from cardgen.render.originals import original_templates
from cardgen.render.press import Press, press_for
from cardgen.render.style import Style
from cardgen.sheets.model import Piece

SHELL = "book/web/"
SLOT = "slot:"
IDLE_ATTRIBUTE = re.compile(rf' id="{SLOT}[^"]*"| class=""')
BETWEEN_BLOCKS = re.compile(r"(?<!\s)\s++(?=</?(?:t[rdh]|table|thead|tbody|div|p|h\d)\b)")
LONE_TEXT = re.compile(r'<div class="([^"]*)"(?: style="([^"]*)")?>([^<]*)</div>')
ANY_TAG = re.compile(r"<[^>]*>")


class Fragment(NamedTuple):
    """A piece's markup."""

    role: str
    style: str
    """The class and the style of its one element, if that holds only text."""
    content: str
    svg: Svg | None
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

    def _new_fragment(self, piece: Piece) -> Fragment:
        markup = BETWEEN_BLOCKS.sub(
            "", IDLE_ATTRIBUTE.sub("", within_limits(filled_piece, self._press.style, piece, SLOT))
        ).strip()
        markup, pictures = self._files.numbered(markup)
        require_inert(markup, piece, self._press.style)
        if text := LONE_TEXT.fullmatch(markup):
            return Fragment(text[1], text[2] or "", text[3], None, pictures)
        return Fragment("", "", markup, lone_svg(markup), pictures)

    def cast(self, block: Block) -> Cast:
        ground, width, drawn, loose, pictures = "", "", [], [], dict[int, str]()
        for number, (piece, x, y, scale) in enumerate(block.pieces):
            fragment, ink = self._fragment(piece), self._press.ink(piece)
            pictures |= fragment.pictures
            if fragment.svg and not ground:
                drawn.append((fragment.svg, x, y, ink.width * scale))
            elif (number, x, y, scale) == (0, 0, 0, 1) and not fragment.role:
                ground, width = fragment.content, rounded(ink.width) if piece.width else ""
            elif fragment.content:
                measure = rounded(ink.width) if piece.width else ""
                loose.append((fragment, *_position(x, y, scale), measure))
        size = rounded(block.width), rounded(block.height)
        layers = list(layers_of(drawn))
        content = self._shell.fill(f"{SHELL}block.html", ground=ground, size=size, layers=layers, loose=loose)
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


def filled_piece(style: Style, piece: Piece, slots: str = "") -> str:
    return press_for(style).templates.markup(piece, slots)


def _stylesheet(style: Style) -> str:
    return press_for(style).templates.fill("sheet.css")


def _position(x: float, y: float, scale: float) -> tuple[str, str, str]:
    """CSS `zoom` scales an element's own offsets too."""
    zoom = rounded(scale, 4)
    return rounded(x / scale, 1), rounded(y / scale, 1), "" if zoom == "1" else zoom


web_writer_for = lru_cache(maxsize=2)(WebWriter)
