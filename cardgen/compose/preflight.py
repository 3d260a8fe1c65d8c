"""The last check of every page before it is written. WeasyPrint itself reports no overflow."""

from collections.abc import Iterator
from itertools import combinations

from cardgen.compose.figure import SMALLEST_PITCH
from cardgen.compose.page import MARGIN, Page
from cardgen.render.ink import Rectangle
from cardgen.render.press import Press
from cardgen.sheets.model import BOX_PITCH

SMALLEST_TYPE = 5.5
TOLERANCE = 0.02


def _overlap(one: Rectangle, other: Rectangle) -> bool:
    return all(
        min(one[axis] + one[axis + 2], other[axis] + other[axis + 2]) - max(one[axis], other[axis])
        > TOLERANCE
        for axis in (0, 1)
    )


def page_faults(page: Page, press: Press) -> Iterator[str]:
    least_type = SMALLEST_TYPE / press.style.breadth
    for panel in page.panels:
        x, y, width, height = panel.rectangle
        if min(x, y, page.width - x - width, page.height - y - height) < MARGIN - TOLERANCE:
            yield f"the {panel.name} crosses the margin"
        if panel.scale * BOX_PITCH < SMALLEST_PITCH - TOLERANCE:
            yield f"the {panel.name} would need boxes smaller than {SMALLEST_PITCH} pt"
        smallest = min(
            (press.ink(p.piece).smallest_type * p.scale for p in panel.block.pieces), default=SMALLEST_TYPE
        )
        if smallest * panel.scale < least_type - TOLERANCE:
            yield f"the {panel.name} would need type smaller than {least_type:.2g} pt"
    for one, other in combinations(page.panels, 2):
        if _overlap(one.rectangle, other.rectangle):
            yield f"the {one.name} overlaps the {other.name}"
