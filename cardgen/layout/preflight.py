"""Checks each page for overflow and tiny type before it is written. WeasyPrint reports neither."""

from collections.abc import Iterator
from itertools import combinations

from cardgen.documents.model import BOX_PITCH
from cardgen.layout.card_zones import SMALLEST_PITCH
from cardgen.layout.page import MARGIN, Page
from cardgen.layout.renderer import Rectangle, Renderer

SMALLEST_TYPE = 5.5
TOLERANCE = 0.02


def _overlap(one: Rectangle, other: Rectangle) -> bool:
    return all(
        min(one[axis] + one[axis + 2], other[axis] + other[axis + 2]) - max(one[axis], other[axis])
        > TOLERANCE
        for axis in (0, 1)
    )


def page_faults(page: Page, renderer: Renderer) -> Iterator[str]:
    least_type = SMALLEST_TYPE / renderer.breadth
    for panel in page.panels:
        x, y, width, height = panel.rectangle
        if min(x, y, page.width - x - width, page.height - y - height) < MARGIN - TOLERANCE:
            yield f"the {panel.name} crosses the margin"
        if panel.scale * BOX_PITCH < SMALLEST_PITCH - TOLERANCE:
            yield f"the {panel.name} would need boxes smaller than {SMALLEST_PITCH} pt"
        smallest = min(
            (renderer.render(p.fragment).smallest_type * p.scale for p in panel.block.fragments),
            default=SMALLEST_TYPE,
        )
        if smallest * panel.scale < least_type - TOLERANCE:
            yield f"the {panel.name} would need type smaller than {least_type:.2g} pt"
    for one, other in combinations(page.panels, 2):
        if _overlap(one.rectangle, other.rectangle):
            yield f"the {one.name} overlaps the {other.name}"
