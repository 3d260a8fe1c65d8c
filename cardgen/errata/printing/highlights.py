"""Finds what differs between two printings of a panel, by id. What has only moved is not a change."""

from collections import Counter
from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import NamedTuple

from cardgen.diagram.model import Rect
from cardgen.documents.errata.proof import Highlight, Kind
from cardgen.documents.model import BOX_PITCH, Fragment
from cardgen.layout.page import WHOLE, Block, Placed
from cardgen.output.pdf.renderer import PdfRenderer


class Printed(NamedTuple):
    """A box, a cell, a label or a paragraph."""

    id: str
    look: Hashable
    rect: Rect
    kind: Kind = "text"
    group: str = ""
    """The name of a box's group."""


def to_look_into(old: Block, new: Block) -> list[Fragment]:
    """The fragments of the newer panel whose cells must be found. Finding them costs a second rendering."""
    kept = {placed.fragment for placed in old.fragments}
    return [placed.fragment for placed in new.fragments if placed.id == WHOLE and placed.fragment not in kept]


@lru_cache(maxsize=256)
def changes_within(old: Block, new: Block, renderer: PdfRenderer) -> tuple[Highlight, ...]:
    kept = {placed.fragment for placed in old.fragments} & {placed.fragment for placed in new.fragments}
    was, now = (
        [
            each
            for placed in block.fragments
            if not (placed.id == WHOLE and placed.fragment in kept)
            for each in _printed(placed, renderer, is_new=block is new)
        ]
        for block in (old, new)
    )
    seen = {each[:2] for each in was}
    marks = [Highlight(each.rect, each.kind) for each in now if each[:2] not in seen]
    marks += _losses(was, now, (new.width - old.width) / 2)
    if not marks and not seen <= {each[:2] for each in now}:  # A sentence or a row has gone.
        return (Highlight(Rect(0, 0, new.width, new.height), "area"),)
    return tuple(marks)


def _printed(placed: Placed, renderer: PdfRenderer, is_new: bool) -> Iterator[Printed]:
    """Only in the newer panel does it matter where a cell is."""
    fragment, x, y, scale, name, boxes = placed
    if boxes:
        pitch = BOX_PITCH * scale
        for box_id, cell in zip(boxes.ids(), boxes.cells, strict=True):
            rect = Rect(x + cell.column * pitch, y + cell.row * pitch, pitch, pitch)
            look = (
                boxes.name,
                "" if cell.mark == str(cell.number) else cell.mark,
                cell.added_by,
                cell.removed_by,
            )
            yield Printed(box_id, look, rect, "box", boxes.name)
        return
    texts = _texts(fragment, renderer) if name == WHOLE else {}
    # A template gives ids to everything in it, or at most to its title.
    if any(slot.startswith("=") and slot != "=title" for slot in texts):
        places = renderer.places(fragment) if is_new else dict.fromkeys(texts, (0, 0, 0, 0))
        for slot, place in places.items():
            if slot.startswith("="):
                yield Printed(slot, texts.get(slot), Rect(*place).moved(x, y))
    elif name:
        rendered = renderer.render(fragment)
        yield Printed(
            name,
            (fragment.template, repr(fragment.data)),
            Rect(x, y, rendered.width * scale, rendered.height * scale),
        )


@lru_cache(maxsize=512)
def _texts(fragment: Fragment, renderer: PdfRenderer) -> dict[str, str]:
    return renderer.texts(fragment)


def _losses(was: list[Printed], now: list[Printed], shift: float) -> Iterator[Highlight]:
    """`shift` is how far the centre line has moved."""
    counts = [Counter(each.group for each in printed if each.kind == "box") for printed in (was, now)]
    for group, lost in (counts[0] - counts[1]).items():
        if left := [each.rect for each in now if each.group == group]:
            yield Highlight(_around(left), "loss", (group, lost))
        else:
            place = _around([each.rect for each in was if each.group == group]).moved(shift, 0)
            is_vacant = not any(place.overlaps(each.rect) for each in now)
            yield Highlight(place, "loss" if is_vacant else "unseen", (group, lost))


def _around(rects: list[Rect]) -> Rect:
    x, y = min(rect.x for rect in rects), min(rect.y for rect in rects)
    return Rect(x, y, max(rect.right for rect in rects) - x, max(rect.bottom for rect in rects) - y)
