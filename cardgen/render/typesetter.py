"""Renders pieces to ink, many at a time. A piece's ink never depends on the others in its batch."""

import html
import io
import re
from collections.abc import Sequence

import pikepdf
from markupsafe import Markup

from cardgen.definitions.problems import Place, Problem, ProblemsError
from cardgen.render.finishing import ZERO_WIDTH_SPACE
from cardgen.render.fonts import font_from
from cardgen.render.house.glyphs import FIX, no_glyph
from cardgen.render.house.tracing import layout_problem
from cardgen.render.ink import POINTS_PER_PIXEL, Ink, Rectangle, RenderError
from cardgen.render.markup import FOLDER, Templates
from cardgen.render.operators import FONT, OTHER_RESOURCE, ink_of, split_pieces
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
            with pikepdf.open(io.BytesIO(document)) as pdf:
                regular, bold, *drawn = split_pieces(pdf.pages[0].Contents.read_bytes())
            weights = {FONT.findall(regular)[0][0]: "regular", FONT.findall(bold)[0][0]: "bold"}
        except (ValueError, IndexError):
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
            if any(name not in weights for name, _ in FONT.findall(operators)):
                raise Complaint("it asks for a font other than the regular and the bold")
            slots = boxes[str(number)]
            ink = ink_of(operators, weights, slots.pop(""), slots)
            if OTHER_RESOURCE.search(operators):
                ink = self.set([piece])[0] if len(pieces) > 1 else _as_document(ink, operators, document)
            inks.append(ink)
        return inks

    def _characters_of(self, piece: Piece, markup: str) -> frozenset[str]:
        characters = frozenset(html.unescape(_TAG.sub("", markup)))
        for character in sorted(characters - self._known_characters):
            if not all(font.has(character) for font in self._fonts.values()):
                raise RenderError(piece, "missing-glyph", no_glyph(character), FIX, character)
            self._known_characters.add(character)
        return characters


def _as_document(ink: Ink, operators: bytes, document: bytes) -> Ink:
    with pikepdf.open(io.BytesIO(document)) as pdf:
        # A gradient is fixed to the page, whatever is drawn there, so the piece stays where it was printed.
        height = float(pdf.pages[0].MediaBox[3])
        scale = POINTS_PER_PIXEL
        pdf.pages[0].Contents.write(b"%f 0 0 %f 0 %f cm\n%s" % (scale, -scale, height, operators))
        whole = io.BytesIO()
        pdf.save(whole, deterministic_id=True)
    to_origin = b"%f 0 0 %f 0 %f cm" % (1 / scale, -1 / scale, height / scale)
    return ink._replace(operators=to_origin, glyphs={}, opacities=frozenset(), document=whole.getvalue())
