"""Fits a panel's content to a width, as measured blocks that stand one under another."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from cardgen.documents.forms.form import EnergyForm
from cardgen.documents.model import (
    GUTTER,
    Align,
    Boxes,
    Column,
    Content,
    Divisible,
    Drawing,
    Filled,
    Fragment,
    Tiles,
    VariableHeight,
    VariableWidth,
    span_width,
)
from cardgen.documents.phrases import continued
from cardgen.documents.reference.roster import Roster
from cardgen.documents.result_grid import ResultGrid
from cardgen.documents.typed_tables import column_halves
from cardgen.documents.weapons.fact_panels import Facts
from cardgen.documents.weapons.table import Chart
from cardgen.layout.energy_form import form_pages
from cardgen.layout.facts import fact_columns
from cardgen.layout.page import WHOLE, Block, Placed
from cardgen.layout.renderer import Rectangle, Renderer
from cardgen.layout.roster import roster_frames
from cardgen.layout.tables import chart_fragment, chart_halves, chart_rows
from cardgen.layout.track_grid import tile_shelves

SHARE_OF_SLACK_BEFORE = {"start": 0.0, "middle": 0.5, "end": 1.0}
# A taller block may not fit a page, so it is divided. One of more rows is divided without being rendered.
TALLEST, MOST_ROWS = 380, 44
# A wider table may not fit across an upright page.
WIDEST = span_width(8)
BETWEEN_PARTS = 4.0


class SideBySide(NamedTuple):
    fragments: tuple[Fragment, ...]


class Measured(NamedTuple):
    """What is left of a panel after a page has ended within it."""

    blocks: tuple[Block, ...]


Sized = Fragment | Filled | Drawing | SideBySide


@lru_cache(maxsize=4096)
def at_width(fragment: Fragment, width: float) -> Fragment:
    return Fragment(fragment.template, fragment.data, width)


def _sized(content: Content, width: float, renderer: Renderer) -> Sequence[Sized]:
    match content:
        case Fragment():
            return [at_width(content, width)]
        case Drawing():
            return [content]
        case Filled():
            return [Filled(at_width(content.frame, width), content.fills)]
        case Column():
            return [sized for part in content.parts for sized in _sized(part, width, renderer)]
        case Tiles():
            return tile_shelves(content, width)
        case Chart() | Divisible() if _rows(content, renderer) > MOST_ROWS and (
            halves := _halves(content, renderer)
        ):
            return [part for half in halves for part in _sized(half, width, renderer)]
        case Chart():
            return [chart_fragment(content, width, renderer)]
        case Divisible():
            return [at_width(content.whole, width)]
        case VariableHeight():
            return [at_width(content.choices[0][1], width)]
        case VariableWidth() | ResultGrid():
            return _sized(content.within(width), width, renderer)
        case Facts():
            return [SideBySide(columns) for columns in fact_columns(content, width, renderer)]
        case Roster():
            return [
                Filled(at_width(frame, width), fills)
                for frame, fills in roster_frames(content, width, renderer)
            ]
        case EnergyForm():
            return list(form_pages(content, renderer))
    raise TypeError(f"layout has no way to fit a {type(content).__name__}")


def _listed(content: Divisible) -> tuple[object, ...]:
    rows = content.whole.data[content.rows]
    assert isinstance(rows, tuple)
    return rows


def _rows(content: Chart | Divisible, renderer: Renderer) -> int:
    return chart_rows(content, renderer) if isinstance(content, Chart) else len(_listed(content))


def _halves(content: Content, renderer: Renderer) -> Sequence[Content]:
    if isinstance(content, Chart):
        return chart_halves(content, renderer)
    if not isinstance(content, Divisible) or not (middle := len(rows := _listed(content)) // 2):
        return []
    template, data = content.whole.template, dict(content.whole.data)
    second = {content.rows: rows[middle:], "title": continued(str(data.get("title")))}
    return [
        Divisible(Fragment(template, data | half), content.rows)
        for half in ({content.rows: rows[:middle]}, second)
    ]


def fragments_of(content: Content, width: float, renderer: Renderer) -> Iterator[Fragment]:
    """What its blocks will ask for, so that those can be rendered in batches."""
    for part in [*content.drawings] if isinstance(content, Tiles) else _sized(content, width, renderer):
        match part:
            case Fragment():
                yield part
            case Filled():
                yield from (part.frame, *(fill.fragment for fill in part.fills))
            case Drawing():
                yield from [mark.fragment for mark in part.marks]
            case SideBySide():
                yield from part.fragments


def blocks_of(content: Content, width: float, renderer: Renderer) -> Sequence[Block]:
    """A page may end between any two. A block is wider than `width` if it cannot be made that narrow."""
    if isinstance(content, Measured):
        return content.blocks
    parts = _sized(content, width, renderer)
    if (len(parts) > 1 and not isinstance(content, Tiles)) or isinstance(content, ResultGrid):
        renderer.prepare(fragments_of(content, width, renderer))
    blocks = [(_block if isinstance(part, Drawing) else _shared_block)(part, renderer) for part in parts]
    if any(block.width > max(width, WIDEST) for block in blocks) and (narrower := column_halves(content)):
        return [block for half in narrower for block in blocks_of(half, width, renderer)]
    if any(block.height > TALLEST for block in blocks) and (halves := _halves(content, renderer)):
        return [block for half in halves for block in blocks_of(half, width, renderer)]
    if isinstance(content, Column):
        # A title stays with what follows it.
        return [stacked(blocks[:2]), *blocks[2:]]
    if isinstance(content, Tiles):
        return blocks
    return [*(replace(block, height=block.height + BETWEEN_PARTS) for block in blocks[:-1]), *blocks[-1:]]


def stacked(blocks: Sequence[Block]) -> Block:
    if len(blocks) == 1:
        return blocks[0]
    placed, top = list[Placed](), 0.0
    for block in blocks:
        placed += (
            (Placed(p.fragment, p.x, round(p.y + top, 2), *p[3:]) for p in block.fragments)
            if top
            else block.fragments
        )
        top += block.height
    return Block(max((block.width for block in blocks), default=0), top, tuple(placed))


def block_of(content: Content, width: float, renderer: Renderer) -> Block:
    return stacked(blocks_of(content, width, renderer))


def _block(part: Sized, renderer: Renderer) -> Block:
    if isinstance(part, Drawing):
        placed = [_fit(m.fragment, m[1:5], m.align, renderer, m.id, m.boxes) for m in part.marks]
        return Block(part.width, part.height, tuple(placed))
    if isinstance(part, Filled):
        rendered = renderer.render(part.frame)
        # A house template may leave a slot out.
        fills = (fill for fill in part.fills if fill.slot in rendered.slots)
        values = (_fit(f.fragment, rendered.slots[f.slot], f.align, renderer, f.id or f.slot) for f in fills)
        return Block(rendered.width, rendered.height, (Placed(part.frame, id=WHOLE), *values))
    placed, left, height = [], 0.0, 0.0
    for fragment in (part,) if isinstance(part, Fragment) else part.fragments:
        placed.append(Placed(fragment, round(left, 2), id=WHOLE))
        left, height = (
            left + renderer.render(fragment).width + GUTTER,
            max(height, renderer.render(fragment).height),
        )
    return Block(round(left - GUTTER, 3), height, tuple(placed))


# Many ships have the same tables and strips, and few have the same drawing.
_shared_block = lru_cache(maxsize=2048)(_block)


def _fit(
    fragment: Fragment,
    room: Rectangle,
    align: Align,
    renderer: Renderer,
    name: str,
    boxes: Boxes | None = None,
) -> Placed:
    x, y, width, height = room
    rendered = renderer.render(fragment)
    scale = round(width / rendered.width, 4) if rendered.width > width + 0.01 else 1.0
    x += (width - rendered.width * scale) * SHARE_OF_SLACK_BEFORE[align]
    y += (height - rendered.height * scale) / 2
    # To hundredths. Asking `round` for two places takes several times as long.
    return Placed(fragment, round(x * 100) / 100, round(y * 100) / 100, scale, name, boxes)
