"""Renders many fragments in one WeasyPrint document. None depends on the others in its batch."""

import html
import re
from collections.abc import Sequence

from markupsafe import Markup

from cardgen.documents.model import Fragment
from cardgen.fonts import font_from
from cardgen.layout.renderer import POINTS_PER_PIXEL, Rectangle, RenderedFragment, RenderError
from cardgen.library.problems import Place, Problem, ProblemsError
from cardgen.output.house_style.error_lines import layout_problem
from cardgen.output.house_style.glyphs import FIX, no_glyph
from cardgen.output.pdf.operators import as_document, fonts_in, needs_its_document, rendered_of, split_batch
from cardgen.output.pdf.weasyprint_setup import Corners, RenderWarning, StrictWeasyPrint
from cardgen.output.style import HouseStyle
from cardgen.output.templates import FOLDER, Templates
from cardgen.output.typography import ZERO_WIDTH_SPACE

_TAG = re.compile(r"<[^>]*>")


class BatchRenderer:
    STYLESHEET = "batch.css"

    def __init__(self, style: HouseStyle) -> None:
        self._style, self._templates = style, Templates(style)
        self._fonts = {weight: font_from(content) for weight, content in style.fonts.items()}
        self._known_characters = {*"\t\n\r", ZERO_WIDTH_SPACE}
        try:
            self._weasyprint = StrictWeasyPrint(style, self._templates.fill(self.STYLESHEET))
        except RenderWarning as warning:
            raise ProblemsError(
                [Problem(Place(f"{style.prefix}{FOLDER}sheet.css"), "bad-template", str(warning))]
            ) from None

    def set(self, fragments: Sequence[Fragment]) -> list[RenderedFragment]:
        try:
            return self._set_together(fragments)
        except RenderWarning as warning:
            if len(fragments) == 1:
                if problem := layout_problem(self._style, f"{fragments[0].template}.html", str(warning)):
                    raise ProblemsError([problem]) from None
                message = f"{FOLDER}{fragments[0].template}.html cannot be printed: {warning}"
                raise RenderError(fragments[0], "cannot-print", message) from None
            return [rendered for fragment in fragments for rendered in self.set([fragment])]

    def _markups_and_primer(self, fragments: Sequence[Fragment], also: str = "") -> tuple[list[str], str]:
        """`also` holds characters that WeasyPrint may add, such as a hyphen."""
        markups = [self._templates.markup(each, slots=f"{n}:") for n, each in enumerate(fragments)]
        if len(fragments) > 1 and any("<style" in markup for markup in markups):
            raise RenderWarning("one fragment's styles would reach the others")
        characters = set(also).union(*map(self._characters_of, fragments, markups))
        # WeasyPrint rounds a glyph's width at the size where it first meets it, and spaces all later text
        # by that. A primer, set first and always at one size, makes it the same in every batch.
        return markups, " ".join(sorted(characters))

    def _set_together(self, fragments: Sequence[Fragment]) -> list[RenderedFragment]:
        markups, primer = self._markups_and_primer(fragments)
        items = [
            (fragment.width, Markup(markup)) for fragment, markup in zip(fragments, markups, strict=True)
        ]
        document, (page,), (corners,) = self._weasyprint.print(
            self._templates.fill("batch.html", primer=primer, pieces=items)
        )
        try:
            weights, drawn = split_batch(page)
        except ValueError:
            raise RenderWarning("the elements that batch.html puts around it are missing or hidden") from None
        if len(drawn) != len(fragments) or any(
            f"{number}:" not in corners for number in range(len(fragments))
        ):
            raise RenderWarning("its tags do not balance")
        boxes = measured(corners)
        renderings = []
        for number, (fragment, operators) in enumerate(zip(fragments, drawn, strict=True)):
            if fonts_in(operators) - weights.keys():
                raise RenderWarning("it asks for a font other than the regular and the bold")
            slots = boxes[str(number)]
            rendered = rendered_of(operators, weights, slots.pop(""), slots)
            if needs_its_document(operators):
                rendered = (
                    self.set([fragment])[0]
                    if len(fragments) > 1
                    else as_document(rendered, operators, document)
                )
            renderings.append(rendered)
        return renderings

    def _characters_of(self, fragment: Fragment, markup: str) -> frozenset[str]:
        characters = frozenset(html.unescape(_TAG.sub("", markup)))
        for character in sorted(characters - self._known_characters):
            if not all(font.has(character) for font in self._fonts.values()):
                raise RenderError(fragment, "missing-glyph", no_glyph(character), FIX, character)
            self._known_characters.add(character)
        return characters


def measured(corners: Corners) -> dict[str, dict[str, Rectangle]]:
    """In points, by the number of each fragment and then by its slots. Its own box has the empty name."""
    boxes: dict[str, dict[str, Rectangle]] = {}
    for name, (left, top, right, bottom) in corners.items():
        number, _, slot = name.partition(":")
        x, y, width, height = (
            round(n * POINTS_PER_PIXEL, 3) for n in (left, top, right - left, bottom - top)
        )
        boxes.setdefault(number, {})[slot] = (x, y, width, height)
    return boxes
