"""Checks each page for overflow and tiny type before it is written. WeasyPrint reports neither."""

from collections.abc import Iterator
from functools import lru_cache

from cardgen.documents.model import BOX_PITCH
from cardgen.layout.card_zones import SMALLEST_PITCH
from cardgen.layout.page import MARGIN, Block, Page
from cardgen.layout.renderer import Rectangle, Renderer

SMALLEST_TYPE = 5.5
TOLERANCE = 0.02


def _overlap(one: Rectangle, other: Rectangle) -> bool:
    return all(
        min(one[axis] + one[axis + 2], other[axis] + other[axis + 2]) - max(one[axis], other[axis])
        > TOLERANCE
        for axis in (0, 1)
    )


@lru_cache(maxsize=256)
def _smallest_type(block: Block, renderer: Renderer) -> float:
    scaled = {(each.key, scale): (each, scale) for each, _, _, scale, _, _ in block.fragments}.values()
    return min((renderer.render(each).smallest_type * scale for each, scale in scaled), default=SMALLEST_TYPE)


def page_faults(page: Page, renderer: Renderer) -> Iterator[str]:
    least_type = SMALLEST_TYPE / renderer.breadth
    for panel in page.panels:
        x, y, width, height = panel.rectangle
        if min(x, y, page.width - x - width, page.height - y - height) < MARGIN - TOLERANCE:
            yield f"the {panel.name} crosses the margin"
        if panel.scale * BOX_PITCH < SMALLEST_PITCH - TOLERANCE:
            yield f"the {panel.name} would need boxes smaller than {SMALLEST_PITCH} pt"
        if _smallest_type(panel.block, renderer) * panel.scale < least_type - TOLERANCE:
            yield f"the {panel.name} would need type smaller than {least_type:.2g} pt"
    reaching: list[tuple[str, Rectangle]] = []
    for name, room in sorted(((panel.name, panel.rectangle) for panel in page.panels), key=lambda p: p[1][1]):
        reaching = [(above, its) for above, its in reaching if its[1] + its[3] > room[1]]
        yield from (f"the {above} overlaps the {name}" for above, its in reaching if _overlap(its, room))
        reaching.append((name, room))
