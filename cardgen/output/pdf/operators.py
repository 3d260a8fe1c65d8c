"""Cuts WeasyPrint's drawing operators for a batch into those of each fragment.

A page costs WeasyPrint five times what a label does, so a batch is one page with every fragment at its top
left corner. Each fragment has a transform, and so is drawn inside a `q` ... `Q` pair of its own.
"""

import io
import re
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from cardgen.layout.renderer import POINTS_PER_PIXEL, Rectangle, RenderedFragment

IDENTITY = b"1 0 0 1 0 0 cm"
FONT = re.compile(rb"^/(\S+) (\S+) Tf$", re.MULTILINE)
OPACITY = re.compile(rb"^/([aA][0-9.e-]+) gs$", re.MULTILINE)
# An image, a group, a gradient, a pattern, a mask or a colour space.
OTHER_RESOURCE = re.compile(rb"^/(?![aA][0-9.e-]+ gs$)(?!\S+ \S+ Tf$)", re.MULTILINE)
TEXT_POSITION = re.compile(rb"^1 0 0 -1 (\S+) (\S+) Tm$", re.MULTILINE)
SHOWN_TEXT = re.compile(rb"^\[.*\] TJ$", re.MULTILINE)
KERNING = re.compile(rb">(-?\d+)")
TEXT_MATRIX = re.compile(rb"^(\S+ \S+) \S+ (\S+ \S+ \S+ Tm)$")
# The tangent of 12 degrees.
SLANT = 0.2126
# The start of a text, a corner of a path, or a rectangle: x, y, and the rectangle's width.
POSITION = re.compile(rb"^(1 0 0 -1 |)(\S+) (\S+) (?:(?=Tm$|[ml]$)|(\S+)(?= \S+ re$))", re.MULTILINE)
GLYPHS = re.compile(rb"<([0-9a-f]+)>")


class TextLine(NamedTuple):
    left: float
    baseline: float
    glyphs: list[int]
    kerning: int
    """In thousandths of an em, by which its glyphs are closed up."""
    operators: bytes
    """They draw it where the first line of its block is."""


def split_lines(block: bytes) -> list[TextLine]:
    """For a block of text in one font and colour, in which each line is one piece."""
    shown = list(SHOWN_TEXT.finditer(block))
    before, after = block[: shown[0].start()], block[shown[-1].end() :]
    return [
        TextLine(
            float(x) * POINTS_PER_PIXEL,
            float(y) * POINTS_PER_PIXEL,
            _glyphs_in(text[0]),
            sum(map(int, KERNING.findall(text[0]))),
            before + text[0] + after,
        )
        for (x, y), text in zip(TEXT_POSITION.findall(block), shown, strict=True)
    ]


def _glyphs_in(operators: bytes) -> list[int]:
    numbers = b"".join(GLYPHS.findall(operators))
    return [int(numbers[i : i + 4], 16) for i in range(0, len(numbers), 4)]


def split_fragments(page: bytes) -> list[bytes]:
    """WeasyPrint writes one operator a line, and text as hexadecimal."""
    lines = page.split(b"\n")
    fragments: list[list[bytes]] = []
    depth = 0
    for line in lines[lines.index(IDENTITY) - 1 :]:
        if line == b"q":
            if not depth:
                fragments.append([])
            depth += 1
        if depth and line != IDENTITY:
            fragments[-1].append(line)
        if line == b"Q" and depth:
            depth -= 1
    return [b"\n".join(fragment) for fragment in fragments]


def rendered_of(
    operators: bytes, weights: Mapping[bytes, str], box: Rectangle, slots: dict[str, Rectangle]
) -> RenderedFragment:
    """`weights` says which of our fonts each of WeasyPrint's font names stands for."""
    glyphs: dict[str, set[int]] = {}
    sizes: dict[tuple[str, float], frozenset[int]] = {}
    _, *runs = FONT.split(operators)
    for name, size, text in zip(runs[::3], runs[1::3], runs[2::3], strict=True):
        used = frozenset(_glyphs_in(text))
        glyphs.setdefault(weights[name], set()).update(used)
        face = weights[name], round(float(size) * POINTS_PER_PIXEL, 3)
        sizes[face] = sizes.get(face, used) | used
    operators = FONT.sub(lambda font: b"/%s %s Tf" % (weights[font[1]].encode(), font[2]), operators)
    return RenderedFragment(
        width=box[2],
        height=box[3],
        slots=slots,
        operators=operators.replace(b">0<", b""),
        glyphs={weight: frozenset(used) for weight, used in glyphs.items()},
        opacities=frozenset(name.decode() for name in OPACITY.findall(operators)),
        type_sizes=sizes,
    )


def split_batch(page: bytes) -> tuple[dict[bytes, str], list[bytes]]:
    """Which of our fonts each of the PDF's stands for, and each fragment's operators. Raises ValueError."""
    regular, bold, *drawn = split_fragments(page)
    (regular_name, _), *_ = FONT.findall(regular)
    (bold_name, _), *_ = FONT.findall(bold)
    return {regular_name: "regular", bold_name: "bold"}, drawn


def as_document(rendered: RenderedFragment, operators: bytes, document: bytes) -> RenderedFragment:
    """For a fragment that was printed alone, and that has pictures or gradients."""
    import pikepdf

    with pikepdf.open(io.BytesIO(document)) as pdf:
        # A gradient is fixed to the page, so the fragment stays where it was printed.
        height, scale = float(pdf.pages[0].MediaBox[3]), POINTS_PER_PIXEL
        pdf.pages[0].Contents.write(b"%f 0 0 %f 0 %f cm\n%s" % (scale, -scale, height, operators))
        pdf.save(whole := io.BytesIO(), deterministic_id=True)
    to_origin = b"%f 0 0 %f 0 %f cm" % (1 / scale, -1 / scale, height / scale)
    return rendered._replace(operators=to_origin, glyphs={}, opacities=frozenset(), document=whole.getvalue())


def in_reading_order(frame: bytes, rows: Sequence[tuple[float, bytes]]) -> bytes:
    """Each row comes with the depth of its lower edge, and is drawn before the frame's first text below that.

    So a table that is copied out of a PDF, or read aloud, has each row's figures after that row's name.
    """
    waiting = deque(rows)

    def preceded(position: re.Match[bytes]) -> bytes:
        above = []
        while waiting and waiting[0][0] < float(position[2]) * POINTS_PER_PIXEL:
            above.append(waiting.popleft()[1])
        return b"\n".join([b"ET", *above, b"BT", position[0]]) if above else position[0]

    drawn = TEXT_POSITION.sub(preceded, frame)
    return b"\n".join([drawn, *(row for _, row in waiting)])


def moved(operators: bytes, x: float, y: float) -> bytes:
    return b"q 1 0 0 1 %.3f %.3f cm\n%s\nQ" % (x / POINTS_PER_PIXEL, y / POINTS_PER_PIXEL, operators)


def shifted(operators: bytes, across: Callable[[float], float], down: float) -> bytes:
    """For text and straight lines. `across` gives the new x for an old one, in points."""

    def position(found: re.Match[bytes]) -> bytes:
        before, x, y, width = found.groups()
        left = across(float(x) * POINTS_PER_PIXEL)
        start = b"%s%.3f %.3f " % (before, left / POINTS_PER_PIXEL, float(y) + down / POINTS_PER_PIXEL)
        if not width:
            return start
        right = across((float(x) + float(width)) * POINTS_PER_PIXEL)
        return b"%s%.3f" % (start, (right - left) / POINTS_PER_PIXEL)

    return POSITION.sub(position, operators)


def slanted(operators: bytes, fonts: set[bytes]) -> bytes:
    """Leans the text that is set in those fonts. Each run of text has a matrix, and then perhaps a font."""
    lines, matrix, font = operators.split(b"\n"), 0, b""
    for number, line in enumerate(lines):
        if line.endswith(b" Tm"):
            matrix = number
        elif found := FONT.match(line):
            font = found[1]
        elif line.endswith(b"TJ") and font in fonts:
            lines[matrix] = TEXT_MATRIX.sub(rb"\1 %.4f \2" % SLANT, lines[matrix])
    return b"\n".join(lines)


def needs_its_document(operators: bytes) -> bool:
    return bool(OTHER_RESOURCE.search(operators))


def fonts_in(operators: bytes) -> set[bytes]:
    return {name for name, _ in FONT.findall(operators)}
