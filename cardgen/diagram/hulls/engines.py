"""The warp engines, in pods on each side of the hull and astern of it."""

import math
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from cardgen.diagram.arranging.labelled_groups import LabelledGroup, size_in_columns
from cardgen.diagram.arranging.parts import Part
from cardgen.diagram.boxes import half_up
from cardgen.diagram.curves import Silhouette, flattened, rectangle, scaled, trace
from cardgen.diagram.hulls.outboard import OutboardColumn, casing_half_width, column_of, sized, slim_columns
from cardgen.diagram.hulls.styles import PodStyle
from cardgen.diagram.model import Path, Rect
from cardgen.diagram.profiles import Frame

_SIDES = {"left": -1, "right": 1}
_LONGEST_UNIT = 2.2
_LONGEST_TRAIL = 5


class Pods(NamedTuple):
    rect: Rect
    """The starboard pod between its nose and its tail."""
    blocks: list[LabelledGroup]
    trim: Path
    """The part in the empire's colour."""
    tail: Path

    @property
    def casing(self) -> Path:
        return rectangle(self.rect.x, self.rect.y, self.rect.right, self.rect.bottom)


def place_pods(
    engines: Sequence[Part], riders: Sequence[Part], style: PodStyle, body: Frame, hull: Silhouette
) -> Pods:
    """The riders are the groups that sit on the engines, ahead of their boxes."""
    columns = slim_columns(max(len(part.boxes) for part in engines), style.length * body.length)
    sides = [[sized(side, e, columns) for e in engines if e.engine == name] for name, side in _SIDES.items()]
    rows = [[each for each in row if each] for row in zip_longest(*sides)]
    column = OutboardColumn(column_of(riders, 0, max(2, columns)).rows + rows)
    lines, half_width = column.lines, column.half_width
    unit = min(half_width, _LONGEST_UNIT)
    nose = unit * -min(y for _, y in flattened(style.nose))
    tail = unit * max(y for _, y in flattened(style.tail))
    top = round(body.y(style.aft) - tail - lines)
    if style.trails:
        top = min(max(top, math.ceil(body.top + 0.5 + 0.8 * nose)), top + _LONGEST_TRAIL)
    clear = max(hull.reach(top - nose / 2, top + lines + tail / 2) + style.gap, hull.reach(top - nose, top))
    middle = half_up(clear - 0.1 + half_width)
    pod = Rect(middle - half_width, top - 0.1, 2 * half_width, lines + 0.55)
    ends = ((style.nose, pod.y), (style.tail, pod.bottom))
    return Pods(
        pod, list(column.blocks(middle, top)), *(scaled(end, half_width, unit, middle, y) for end, y in ends)
    )


def place_centre_pod(part: Part, body: Frame, hull: Silhouette) -> Pods:
    """Its front is tucked under the stern. It is broad rather than long, since height is scarce."""
    count, stern = len(part.boxes), body.y(1)
    widest = max(5, math.floor(2 * hull.reach(stern - 1, stern - 1)) - 2, math.ceil(math.sqrt(count)))
    even = [n for n in range(max(2, math.isqrt(count)), widest + 2) if count % n == 0 and n * n <= 4 * count]
    columns = max(even, default=math.ceil(count / math.ceil(count / widest)))
    size = size_in_columns(part, columns)
    top, half_width = math.ceil(stern + 0.4), casing_half_width(size)
    bottom, front = top + size.height + 0.35, stern - min(3, body.length / 3)
    band, nozzle = bottom + 0.65, half_width - 0.45
    return Pods(
        Rect(-half_width, front, 2 * half_width, bottom - front),
        [LabelledGroup(part, size, 0, top)],
        trace((0, bottom), (half_width, bottom), (nozzle, band), (0, band)),
        trace((0, band), (nozzle - 0.3, band), (nozzle - 0.6, band + 0.5), (0, band + 0.5)),
    )
