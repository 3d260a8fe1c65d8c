"""Fits a panel's content to a width, as measured blocks that stand one under another."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from cardgen.compose.energy_form import form_pages
from cardgen.compose.facts import fact_columns
from cardgen.compose.page import WHOLE, Block, Placed
from cardgen.compose.roster import roster_frames
from cardgen.compose.tables import chart_halves, chart_piece, chart_rows
from cardgen.compose.tiles import tile_shelves
from cardgen.render.ink import Rectangle
from cardgen.render.press import Press
from cardgen.sheets.forms.form import EnergyForm
from cardgen.sheets.model import (
    GUTTER,
    Align,
    Boxes,
    Column,
    Content,
    Divisible,
    Drawing,
    Filled,
    Piece,
    Stretchy,
    Tiles,
)
from cardgen.sheets.phrases import continued
from cardgen.sheets.reference.roster import Roster
from cardgen.sheets.weapons.prose import Facts
from cardgen.sheets.weapons.table import Chart

SHARE_OF_SLACK_BEFORE = {"start": 0.0, "middle": 0.5, "end": 1.0}
# A taller block may not fit a page, so it is divided. One of more rows is divided without being rendered.
TALLEST, MOST_ROWS = 380, 44
BETWEEN_PARTS = 4.0


class Abreast(NamedTuple):
    pieces: tuple[Piece, ...]


class Measured(NamedTuple):
    """What is left of a panel after a page has ended within it."""

    blocks: tuple[Block, ...]


Sized = Piece | Filled | Drawing | Abreast


@lru_cache(maxsize=4096)
def at_width(piece: Piece, width: float) -> Piece:
    return Piece(piece.template, piece.data, width)


def _sized(content: Content, width: float, press: Press) -> Sequence[Sized]:
    match content:
        case Piece():
            return [at_width(content, width)]
        case Drawing():
            return [content]
        case Filled():
            return [Filled(at_width(content.frame, width), content.fills)]
        case Column():
            return [at_width(piece, width) for piece in content.pieces]
        case Tiles():
            return tile_shelves(content, width)
        case Chart() | Divisible() if _rows(content, press) > MOST_ROWS and (
            halves := _halves(content, press)
        ):
            return [part for half in halves for part in _sized(half, width, press)]
        case Chart():
            return [chart_piece(content, width, press)]
        case Divisible():
            return [at_width(content.whole, width)]
        case Stretchy():
            return [at_width(content.choices[0][1], width)]
        case Facts():
            return [Abreast(columns) for columns in fact_columns(content, width, press)]
        case Roster():
            return [
                Filled(at_width(frame, width), fills) for frame, fills in roster_frames(content, width, press)
            ]
        case EnergyForm():
            return list(form_pages(content, press))
    raise TypeError(f"layout has no way to fit a {type(content).__name__}")


def _listed(content: Divisible) -> tuple[object, ...]:
    rows = content.whole.data[content.rows]
    assert isinstance(rows, tuple)
    return rows


def _rows(content: Chart | Divisible, press: Press) -> int:
    return chart_rows(content, press) if isinstance(content, Chart) else len(_listed(content))


def _halves(content: Content, press: Press) -> Sequence[Content]:
    if isinstance(content, Chart):
        return chart_halves(content, press)
    if not isinstance(content, Divisible) or not (middle := len(rows := _listed(content)) // 2):
        return []
    template, data = content.whole.template, dict(content.whole.data)
    second = {content.rows: rows[middle:], "title": continued(str(data.get("title")))}
    return [
        Divisible(Piece(template, data | half), content.rows)
        for half in ({content.rows: rows[:middle]}, second)
    ]


def pieces_of(content: Content, width: float, press: Press) -> Iterator[Piece]:
    """What its blocks will ask for, so that those can be rendered in batches."""
    for part in [*content.drawings] if isinstance(content, Tiles) else _sized(content, width, press):
        match part:
            case Piece():
                yield part
            case Filled():
                yield from (part.frame, *(fill.piece for fill in part.fills))
            case Drawing():
                yield from (mark.piece for mark in part.marks)
            case Abreast():
                yield from part.pieces


def blocks_of(content: Content, width: float, press: Press) -> Sequence[Block]:
    """A page may end between any two. A block is wider than `width` if it cannot be made that narrow."""
    if isinstance(content, Measured):
        return content.blocks
    parts = _sized(content, width, press)
    if len(parts) > 1 and not isinstance(content, Tiles):
        press.prepare(pieces_of(content, width, press))
    blocks = [_block(part, press) for part in parts]
    if any(block.height > TALLEST for block in blocks) and (halves := _halves(content, press)):
        return [block for half in halves for block in blocks_of(half, width, press)]
    if isinstance(content, Column | Tiles):
        return blocks
    return [*(replace(block, height=block.height + BETWEEN_PARTS) for block in blocks[:-1]), *blocks[-1:]]


def stacked(blocks: Sequence[Block]) -> Block:
    if len(blocks) == 1:
        return blocks[0]
    placed, top = list[Placed](), 0.0
    for block in blocks:
        placed += (
            (Placed(p.piece, p.x, round(p.y + top, 2), *p[3:]) for p in block.pieces) if top else block.pieces
        )
        top += block.height
    return Block(max((block.width for block in blocks), default=0), top, tuple(placed))


def block_of(content: Content, width: float, press: Press) -> Block:
    return stacked(blocks_of(content, width, press))


def _block(part: Sized, press: Press) -> Block:
    if isinstance(part, Drawing):
        placed = [_fit(m.piece, m[1:5], m.align, press, m.id, m.boxes) for m in part.marks]
        return Block(part.width, part.height, tuple(placed))
    if isinstance(part, Filled):
        ink = press.ink(part.frame)
        # A house template may leave a slot out.
        fills = (fill for fill in part.fills if fill.slot in ink.slots)
        values = (_fit(f.piece, ink.slots[f.slot], f.align, press, f.id or f.slot) for f in fills)
        return Block(ink.width, ink.height, (Placed(part.frame, id=WHOLE), *values))
    placed, left, height = [], 0.0, 0.0
    for piece in (part,) if isinstance(part, Piece) else part.pieces:
        placed.append(Placed(piece, round(left, 2), id=WHOLE))
        left, height = left + press.ink(piece).width + GUTTER, max(height, press.ink(piece).height)
    return Block(round(left - GUTTER, 3), height, tuple(placed))


def _fit(
    piece: Piece, room: Rectangle, align: Align, press: Press, name: str, boxes: Boxes | None = None
) -> Placed:
    x, y, width, height = room
    ink = press.ink(piece)
    scale = round(width / ink.width, 4) if ink.width > width + 0.01 else 1.0
    x += (width - ink.width * scale) * SHARE_OF_SLACK_BEFORE[align]
    return Placed(piece, round(x, 2), round(y + (height - ink.height * scale) / 2, 2), scale, name, boxes)
