"""Writes a volume as one web page, from the same placed fragments and templates as its PDF."""

import html
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup, escape

from cardgen.documents.article import LINK
from cardgen.documents.cards.box_fragments import TEXT, boxes_fragment
from cardgen.documents.model import BOX_PITCH, Fragment
from cardgen.fonts import font_from
from cardgen.layout.article import ROW, kind_of
from cardgen.layout.page import Block, Page, Placed, PlacedPanel, PreparedBlock
from cardgen.layout.page_numbers import ANCHOR, anchor_pages
from cardgen.output.house_style.pictures import data_url
from cardgen.output.html.reflow import WebRow, anchor_id, is_reflowed, is_row, rows_of
from cardgen.output.html.safety import Files, compact_css, require_inert
from cardgen.output.limited_worker import within_limits
from cardgen.output.pdf.renderer import PdfRenderer, filled_fragment, renderer_for
from cardgen.output.pdf.volume import BLANK_CHECKSUM, Volume
from cardgen.output.style import HouseStyle
from cardgen.output.template_files import original_templates
from cardgen.output.templates import Templates

SHELL = "book/web/"
SLOT = "slot:"
IDLE_ATTRIBUTE = re.compile(rf' id="{SLOT}[^"]*"| class=""')
REFERENCE_ID = re.compile(rf'(?<=<cite )id="{SLOT}{LINK}[^:"]*:')
BETWEEN_BLOCKS = re.compile(r"(?<!\s)\s++(?=</?(?:t[rdh]|table|thead|tbody|div|p|h\d)\b)")
LONE_ELEMENT = re.compile(
    r'<div class="(?P<classes>[^"]+)"(?: style="(?P<style>[^"]*)")?>(?P<text>[^<]+)</div>'
)
ANY_TAG = re.compile(r"<[^>]*>")


class Element(NamedTuple):
    """A fragment's markup."""

    role: str
    """The class of a fragment that is only text, which needs no element of its own."""
    content: str
    pictures: dict[int, str]
    style: str = ""


class BlockMarkup(NamedTuple):
    content: str
    width: str
    pictures: dict[int, str]


class WebPage(NamedTuple):
    classes: str
    rows: list[WebRow]
    panels: Sequence[tuple[object, ...]]


class WebWriter:
    def __init__(self, renderer: PdfRenderer) -> None:
        self._renderer, self._files = renderer, Files(renderer.style)
        # These carry the security policy, so a library's own do not replace them.
        shell = {name: text for name, text in original_templates().items() if name.startswith(SHELL)}
        self._shell = Templates(replace(renderer.style, templates=shell))
        self._fragment = lru_cache(maxsize=8192)(self._new_fragment)

    def _new_fragment(self, fragment: Fragment) -> Element:
        if (
            fragment.template == TEXT
            and f"{TEXT}.html" not in self._renderer.style.own
            and not fragment.daggered
        ):
            return Element(str(fragment.data["role"]), escape(fragment.data["text"]), {})
        markup = within_limits(filled_fragment, self._renderer.style, fragment, SLOT)
        markup = BETWEEN_BLOCKS.sub("", IDLE_ATTRIBUTE.sub("", REFERENCE_ID.sub('data-to="', markup))).strip()
        markup, pictures = self._files.numbered(markup)
        require_inert(markup, fragment, self._renderer.style)
        if not fragment.width and (lone := LONE_ELEMENT.fullmatch(markup)):
            return Element(Markup(lone["classes"]), lone["text"], pictures, Markup(lone["style"] or ""))
        return Element("", markup, pictures)

    def block_markup(self, block: Block) -> BlockMarkup:
        ground, width, loose, pictures = "", "", [], dict[int, str]()
        for number, (fragment, x, y, scale, *_) in enumerate(_with_boxes_together(block)):
            element, measure = (
                self._fragment(fragment),
                rounded(self._renderer.render(fragment).width) if fragment.width else "",
            )
            pictures |= element.pictures
            if (number, x, y, scale) == (0, 0, 0, 1) and not element.role:
                ground, width = element.content, measure
            elif element.content:
                loose.append((element, *position(x, y, scale), measure))
        content = self._shell.fill(f"{SHELL}block.html", ground=ground, loose=loose)
        if block.fragments:
            # Again, since fragments that are harmless apart might not be when joined.
            require_inert(content, block.fragments[0].fragment, self._renderer.style)
        return BlockMarkup(content, width, pictures)

    def page(self, volume: Volume) -> bytes:
        markups: dict[str, BlockMarkup] = {}
        sizes: dict[tuple[str, str], int] = {}
        anchors = {part for page in volume.pages if is_reflowed(page) for part in anchor_pages([page])}
        addresses = {
            part: anchor_id(part) if part in anchors else f"page-{number}"
            for part, number in volume.numbers.items()
        }
        seen: set[str] = set()

        def markup_of(panel: PlacedPanel) -> BlockMarkup:
            block = panel.block
            if block.key not in markups:
                markups[block.key] = (
                    block.content if isinstance(block, PreparedBlock) else self.block_markup(block)
                )
            return markups[block.key]

        def web_page(page: Page) -> WebPage:
            size = sizes.setdefault((rounded(page.width), rounded(page.height)), len(sizes))
            panels = [panel for panel in page.panels if not panel.name.startswith(ANCHOR)]
            rows, classes = [], f"s{size}"
            if is_reflowed(page):
                rows = list(rows_of(page, lambda panel: markup_of(panel).content, addresses, seen))
                # What is left stands at the foot of the page, however long that is.
                panels = [p._replace(y=page.height - p.y - p.rectangle[3]) for p in panels if not is_row(p)]
                classes += " reflowed"
            elif any(kind_of(panel) == ROW for panel in panels):
                classes += " reading"
            placed = [(markup_of(p), *position(p.x, p.y, p.scale), addresses.get(p.link)) for p in panels]
            return WebPage(classes, rows, placed)

        pages = list(map(web_page, volume.pages))
        css, pictures = self.styles(markups.values(), any(page.rows for page in pages))
        listings = [each for chapter in volume.outline for each in (chapter, *chapter.below)]
        names: dict[int, list[str]] = {}
        for listing in (each for each in listings if each.full_title):
            names.setdefault(volume.numbers[listing.part], []).append(listing.full_title)
        # A deck of cards has no contents.
        home = next((listing for listing in listings[:1] if not listing.below), None)
        targets = {p.link for page in volume.pages for p in page.panels if p.link} | {home and home.part}
        return self._shell.fill(
            f"{SHELL}page.html",
            volume=volume,
            checksum=BLANK_CHECKSUM,
            css=Markup(css),
            pictures=pictures,
            sizes=list(sizes),
            pages=pages,
            names=names,
            home=home and (home.title, addresses[home.part]),
            targets={volume.numbers[part] for part in targets if part},
        ).encode()

    def styles(
        self, blocks: Iterable[BlockMarkup], has_prose: bool = False
    ) -> tuple[str, list[tuple[int, str]]]:
        """The stylesheet, with fonts cut down to what these blocks need, and their pictures by number."""
        blocks, css = list(blocks), within_limits(_stylesheet, self._renderer.style, has_prose)
        characters = set(css).union(*(html.unescape(ANY_TAG.sub("", block.content)) for block in blocks))
        self._files.fonts = self._fonts("".join(characters), has_prose)
        pictures = sorted({picture for block in blocks for picture in block.pictures.items()})
        return compact_css(self._files.inlined(css)), [(n, self._files.url(name)) for n, name in pictures]

    def _fonts(self, text: str, has_prose: bool) -> dict[str, str]:
        # A stylesheet may change a letter's case.
        characters = frozenset(text + text.upper() + text.lower())
        fonts = (self._renderer.style.faces if has_prose else self._renderer.style.fonts).items()
        return {weight: data_url("font/sfnt", font_from(f).web_subset(characters)) for weight, f in fonts}


def _with_boxes_together(block: Block) -> list[Placed]:
    """All its groups of full-size boxes as one drawing, as one would write it by hand."""
    boxed = [placed for placed in block.fragments if placed.boxes and placed.scale == 1]
    if not boxed:
        return list(block.fragments)
    groups = [(each.boxes, each.x / BOX_PITCH, each.y / BOX_PITCH) for each in boxed if each.boxes]
    first = block.fragments.index(boxed[0])
    size = round(block.width / BOX_PITCH, 2), round(block.height / BOX_PITCH, 2)
    return [
        *block.fragments[:first],
        Placed(boxes_fragment(groups, size)),
        *(placed for placed in block.fragments[first:] if not placed.boxes or placed.scale != 1),
    ]


def rounded(number: float, places: int = 2) -> str:
    return f"{round(number, places) + 0:.{places}f}".rstrip("0").rstrip(".")


def _stylesheet(style: HouseStyle, has_prose: bool) -> str:
    """A browser slants a font that has no italic by itself."""
    names = ("prose/italics.css", "prose/text.css") if has_prose else ()
    fill = renderer_for(style).templates.fill
    return "\n".join(fill(name, faces=list(style.italics)) for name in (*names, "sheet.css"))


def position(x: float, y: float, scale: float) -> tuple[str, str, str]:
    """CSS `zoom` scales an element's own offsets too."""
    zoom = rounded(scale, 4)
    return rounded(x / scale, 1), rounded(y / scale, 1), "" if zoom == "1" else zoom


web_writer_for = lru_cache(maxsize=2)(WebWriter)
