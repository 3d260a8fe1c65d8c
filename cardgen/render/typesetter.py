"""Renders pieces to ink, many at a time. A piece's ink never depends on the others in its batch."""

import html
import re
from collections.abc import Sequence

from markupsafe import Markup

from cardgen.definitions.problems import Place, Problem, ProblemsError
from cardgen.fonts import font_from
from cardgen.render.finishing import ZERO_WIDTH_SPACE
from cardgen.render.house.glyphs import FIX, no_glyph
from cardgen.render.house.tracing import layout_problem
from cardgen.render.ink import POINTS_PER_PIXEL, Ink, Rectangle, RenderError
from cardgen.render.markup import FOLDER, Templates
from cardgen.render.operators import (
    as_document,
    fonts_in,
    ink_of,
    needs_its_document,
    split_batch,
)
from cardgen.render.style import Style
from cardgen.render.weasy import Complaint, Weasy
from cardgen.sheets.model import Piece

_TAG = re.compile(r"<[^>]*>")


class Typesetter:
    def __init__(self, style: Style) -> None:
        self._style, self._templates = style, Templates(style)
        self._fonts = {weight: font_from(content) for weight, content in style.fonts.items()}
        self._known_characters = {*"\t\n\r", ZERO_WIDTH_SPACE}
        try:
            self._weasy = Weasy(style, self._templates.fill("batch.css"))
        except Complaint as complaint:
            raise ProblemsError(
                [Problem(Place(f"{style.prefix}{FOLDER}sheet.css"), "bad-template", str(complaint))]
            ) from None

    def set(self, pieces: Sequence[Piece]) -> list[Ink]:
        try:
            return self._set_together(pieces)
        except Complaint as complaint:
            if len(pieces) == 1:
                if problem := layout_problem(self._style, f"{pieces[0].template}.html", str(complaint)):
                    raise ProblemsError([problem]) from None
                message = f"{FOLDER}{pieces[0].template}.html cannot be printed: {complaint}"
                raise RenderError(pieces[0], "cannot-print", message) from None
            return [ink for piece in pieces for ink in self.set([piece])]

    def _set_together(self, pieces: Sequence[Piece]) -> list[Ink]:
        markups = [self._templates.markup(piece, slots=f"{index}:") for index, piece in enumerate(pieces)]
        if len(pieces) > 1 and any("<style" in markup for markup in markups):
            raise Complaint("one piece's styles would reach the others")
        characters = set().union(*map(self._characters_of, pieces, markups))
        # WeasyPrint rounds a glyph's width at the size where it first meets it, and spaces all later text
        # by that. A primer, set first and always at one size, makes it the same in every batch.
        primer = " ".join(sorted(characters))
        items = [(piece.width, Markup(markup)) for piece, markup in zip(pieces, markups, strict=True)]
        document, corners = self._weasy.print(self._templates.fill("batch.html", primer=primer, pieces=items))
        try:
            weights, drawn = split_batch(document)
        except ValueError:
            raise Complaint("the elements that batch.html puts around it are missing or hidden") from None
        if len(drawn) != len(pieces) or any(f"{number}:" not in corners for number in range(len(pieces))):
            raise Complaint("its tags do not balance")
        boxes: dict[str, dict[str, Rectangle]] = {}
        for name, (left, top, right, bottom) in corners.items():
            index, _, slot = name.partition(":")
            x, y, width, height = (
                round(n * POINTS_PER_PIXEL, 3) for n in (left, top, right - left, bottom - top)
            )
            boxes.setdefault(index, {})[slot] = (x, y, width, height)

        inks = []
        for number, (piece, operators) in enumerate(zip(pieces, drawn, strict=True)):
            if fonts_in(operators) - weights.keys():
                raise Complaint("it asks for a font other than the regular and the bold")
            slots = boxes[str(number)]
            ink = ink_of(operators, weights, slots.pop(""), slots)
            if needs_its_document(operators):
                ink = self.set([piece])[0] if len(pieces) > 1 else as_document(ink, operators, document)
            inks.append(ink)
        return inks

    def _characters_of(self, piece: Piece, markup: str) -> frozenset[str]:
        characters = frozenset(html.unescape(_TAG.sub("", markup)))
        for character in sorted(characters - self._known_characters):
            if not all(font.has(character) for font in self._fonts.values()):
                raise RenderError(piece, "missing-glyph", no_glyph(character), FIX, character)
            self._known_characters.add(character)
        return characters
