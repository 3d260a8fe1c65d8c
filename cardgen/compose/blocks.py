"""Turns a panel's content into a measured block of a given width."""

from functools import lru_cache
from itertools import accumulate

from cardgen.compose.page import Block, Placed
from cardgen.compose.tiles import pack_tiles
from cardgen.render.ink import Rectangle
from cardgen.render.press import Press
from cardgen.sheets.model import Align, Column, Content, Drawing, Filled, Piece, Tiles

SHARE_OF_SLACK_BEFORE = {"start": 0.0, "middle": 0.5, "end": 1.0}


@lru_cache(maxsize=4096)
def at_width(piece: Piece, width: float) -> Piece:
    return Piece(piece.template, piece.data, width)


def sized(content: Content, width: float) -> Content:
    """The content as it is rendered at this width."""
    match content:
        case Piece():
            return at_width(content, width)
        case Filled():
            return Filled(at_width(content.frame, width), content.fills)
        case Column():
            return Column(tuple(each if each.width else at_width(each, width) for each in content.pieces))
    return content


def block_of(content: Content, width: float, press: Press) -> Block:
    """The block is wider than `width` if the content cannot be made that narrow."""
    match content := sized(content, width):
        case Piece():
            ink = press.ink(content)
            return Block(ink.width, ink.height, (Placed(content),))
        case Filled(frame, fills):
            ink = press.ink(frame)
            # A house template may leave a slot out.
            values = (_fit(f.piece, ink.slots[f.slot], f.align, press) for f in fills if f.slot in ink.slots)
            return Block(ink.width, ink.height, (Placed(frame), *values))
        case Column(pieces):
            press.prepare(pieces)
            inks = [press.ink(piece) for piece in pieces]
            *tops, height = accumulate((ink.height for ink in inks), initial=0.0)
            stacked = tuple(Placed(piece, 0, round(top, 2)) for piece, top in zip(pieces, tops, strict=True))
            return Block(max(ink.width for ink in inks), height, stacked)
        case Tiles():
            return block_of(pack_tiles(content, width), width, press)
        case Drawing():
            placed = tuple(
                _fit(m.piece, (m.x, m.y, m.width, m.height), m.align, press) for m in content.marks
            )
            return Block(content.width, content.height, placed)


def _fit(piece: Piece, room: Rectangle, align: Align, press: Press) -> Placed:
    x, y, width, height = room
    ink = press.ink(piece)
    scale = round(width / ink.width, 4) if ink.width > width + 0.01 else 1.0
    x += (width - ink.width * scale) * SHARE_OF_SLACK_BEFORE[align]
    return Placed(piece, round(x, 2), round(y + (height - ink.height * scale) / 2, 2), scale)
