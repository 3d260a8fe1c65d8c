"""The warp engines, in pods on each side of the hull."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.diagram.arranging.blocks import Block, size_of
from cardgen.diagram.arranging.parts import Part
from cardgen.diagram.arranging.stations import ENGINES
from cardgen.diagram.curves import flattened, scaled, trace, widest
from cardgen.diagram.hulls.fitting import Frame
from cardgen.diagram.hulls.styles import PodStyle
from cardgen.diagram.hulls.wings import Pieces
from cardgen.diagram.model import Path, Point, Rect

_CASING = 0.4
_LONGEST_UNIT = 2.2
_LONGEST_TRAIL = 5


class Pods(NamedTuple):
    rect: Rect
    """The starboard pod between its nose and its tail."""
    blocks: list[Block]


def place_pods(parts: Sequence[Part], style: PodStyle, body: Frame, hull: Sequence[Point]) -> Pods:
    columns = _columns(max(len(part.boxes) for part in parts), style.length * body.length)
    sizes = [size_of(p._replace(columns=p.columns or columns), len(p.boxes), False) for p in parts]
    columns, lines = max(size.columns for size in sizes), max(size.height for size in sizes)
    half_width = max(size.columns / 2 + max(_CASING, size.overhang + 0.3) for size in sizes)
    unit = min(half_width, _LONGEST_UNIT)
    nose = unit * -min(y for _, y in flattened(style.nose))
    tail = unit * max(y for _, y in flattened(style.tail))
    top = round(body.y(style.aft) - tail - lines)
    if style.trails:
        top = min(max(top, math.ceil(body.top + 0.5 + 0.8 * nose)), top + _LONGEST_TRAIL)
    clear = max(
        widest(hull, top - nose / 2, top + lines + tail / 2) + style.gap, widest(hull, top - nose, top)
    )
    middle = math.ceil(clear + half_width - columns / 2 - 0.25) + columns / 2
    blocks = []
    for part, size in zip(parts, sizes, strict=True):
        inner = middle - size.columns / 2
        blocks.append(Block(part, size, -inner - size.columns if part.key == ENGINES[0] else inner, top))
    return Pods(Rect(middle - half_width, top - 0.1, 2 * half_width, lines + 0.55), blocks)


def _columns(count: int, length: float) -> int:
    """The slimmest that is short enough, or one a little wider that comes out even."""
    slimmest = max(2, math.ceil(count / max(length, 3, math.sqrt(1.5 * count))))
    return next((n for n in (slimmest, slimmest + 1) if count % n == 0 and count >= n * n), slimmest)


def pod_pieces(pod: Rect, style: PodStyle) -> Pieces:
    half_width = pod.width / 2

    def placed(end: Path, y: float) -> Path:
        return scaled(end, half_width, min(half_width, _LONGEST_UNIT), pod.x + half_width, y)

    yield "strut", placed(style.tail, pod.bottom)
    yield "accent", placed(style.nose, pod.y)
    yield "engine", trace((pod.x, pod.y), (pod.right, pod.y), (pod.right, pod.bottom), (pod.x, pod.bottom))
