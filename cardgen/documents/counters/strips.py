"""Counters side by side in strips, so that one cut parts two of them. Lengths are points."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.diagram.label_sizes import bold_font
from cardgen.documents.book.pictures import portrait
from cardgen.documents.counters.counts import Counter
from cardgen.documents.model import Align, Drawing, Fragment, Mark, fragment, span_width
from cardgen.fonts import Font
from cardgen.library.edition import Library

INCH = 72
STRIP_LENGTH = 6 * INCH
# Colour runs this far past the outer cuts, and the cut marks this far again.
BLEED, CUT_MARK = 3, 4
# A strip has room to spare across and down, to keep its actual size on a page that is reduced.
WIDTH, SPREAD = span_width(8), 1.14
SMALLEST_TYPE = 5.7
# A picture is drawn in a square of this side, and reduced to fit.
PICTURE = 52
# A hull of this many boxes' length fills its square, and no hull fills less than this share of it.
FULL_LENGTH, SMALLEST_HULL = 34, 0.6


class Size(NamedTuple):
    name: str
    side: int
    margin: float
    """Between a cut and anything that it must not take off."""
    type_size: float
    caption_size: float


SIZES = (Size("Half-inch", INCH // 2, 2.6, 8.2, SMALLEST_TYPE), Size("one-inch", INCH, 4.5, 14, 7))


class Marking(NamedTuple):
    """What tells one side's counters from another's. templates/counters/inks.html numbers the patterns."""

    colour: str
    is_light: bool
    pattern_in_colour: int
    pattern_in_black: int


def strips(counters: Sequence[Counter], marking: Marking, size: Size, library: Library) -> Iterator[Drawing]:
    across, font = STRIP_LENGTH // size.side, bold_font(library)
    edge = BLEED + CUT_MARK
    left = (WIDTH - STRIP_LENGTH) / 2 - edge
    height = (size.side + 2 * BLEED + CUT_MARK) * SPREAD - CUT_MARK
    top = (height - size.side) / 2
    for row in (counters[first : first + across] for first in range(0, len(counters), across)):
        ground = fragment(
            "counters/strip",
            count=len(row),
            side=size.side,
            band=size.margin + size.type_size,
            bleed=BLEED,
            edge=edge,
            marking=marking,
        )
        marks = [Mark(ground, left, top - edge, len(row) * size.side + 2 * edge, size.side + 2 * edge)]
        for column, counter in enumerate(row):
            x = left + edge + column * size.side
            face = _face(counter, marking, size, font, library)
            marks += (mark._replace(x=mark.x + x, y=mark.y + top) for mark in face)
        yield Drawing(WIDTH, height, tuple(marks))


def _face(counter: Counter, marking: Marking, size: Size, font: Font, library: Library) -> Iterator[Mark]:
    side, margin = size.side, size.margin
    name = " ".join(filter(None, [counter.label, str(counter.number), counter.caption]))

    def line(part: str, words: str, points: float, x: float, y: float, width: float, align: Align) -> Mark:
        shown = fragment(
            "counters/text",
            text=words,
            size=points,
            on_band=part != "caption",
            marking=marking,
        )
        return Mark(shown, x, y, width, points, align, f"{name}.{part}")

    bottom, room = side - margin - size.type_size, side - 3 * margin
    number = str(counter.number)
    figures = font.ems(number) * size.type_size + 0.1
    # Together in the middle, or else a number would seem to belong to the next counter's type.
    gap = side / 18
    label = _shortened(counter.label, (room - figures - gap) / SMALLEST_TYPE, font)
    letters = min(font.ems(label) * size.type_size + 0.1, room - figures - gap)
    left = (side - letters - gap - figures) / 2
    yield line("type", label, size.type_size, left, bottom + 0.5, letters, "end")
    yield line("number", number, size.type_size, left + letters + gap, bottom + 0.5, figures, "start")
    # Half an inch has no room for a name under a hull.
    if counter.caption and (side == INCH or isinstance(counter.picture, str)):
        bottom -= size.caption_size + 0.4
        caption = _shortened(counter.caption, side * 0.72 / SMALLEST_TYPE, font)
        yield line("caption", caption, size.caption_size, side * 0.14, bottom, side * 0.72, "middle")
    square = bottom - margin - side / 48
    picture = _picture(counter, marking, library)
    yield Mark(picture, (side - square) / 2, margin, square, square, id=f"{name}.picture")


def _picture(counter: Counter, marking: Marking, library: Library) -> Fragment:
    if isinstance(counter.picture, str):
        return fragment("counters/symbol", symbol=counter.picture, side=PICTURE, marking=marking)
    hull = portrait(counter.picture, library)
    # A broad ship may reach past its square, since a counter has more room across than down.
    length = max(hull.height, hull.width / 1.2)
    span = round(length / min(1, SMALLEST_HULL + (1 - SMALLEST_HULL) * length / FULL_LENGTH), 2)
    shapes = tuple(shape for shape in hull.shapes if shape.role != "deck")
    return fragment(
        "counters/hull", shapes=shapes, centre=hull.centre, span=span, side=PICTURE, marking=marking
    )


def _shortened(words: str, ems: float, font: Font) -> str:
    """Unless it is one plain word, its end is kept, since that is where the models of one design differ."""
    end = "" if words.isalpha() else words[-3:].lstrip()
    shorter = (f"{words[:kept].rstrip()}.{end}" for kept in range(len(words) - (4 if end else 2), 0, -1))
    choices = (words, *shorter, *(words[:kept] for kept in (3, 2, 1)))
    return next((choice for choice in choices if font.ems(choice) <= ems), "")
