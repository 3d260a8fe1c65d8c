"""Crosses a saved battle's ticked boxes off the cards of a pack."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardgen.build.books.pack import PackRequest
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.bundled_fonts import bundled_font
from cardgen.documents.cards.box_fragments import text
from cardgen.documents.model import BOX_PITCH, fragment
from cardgen.errors import CardgenError
from cardgen.fonts import font_from
from cardgen.layout.imposition import SheetPages
from cardgen.layout.page import Block, Page, Placed, PlacedPanel
from cardgen.library.resolving.force import ForceShip
from cardgen.play.battle import Battle, ShipRecord, read_battle, ship_keys
from cardgen.play.card_boxes import Box, card_boxes, lost_in_words
from cardgen.plurals import listed


def with_damage(order: PackRequest, file: Path, say: Callable[[str], None]) -> PackRequest:
    """An order that names no force of its own takes the battle's."""
    battle = read_battle(file)
    if not (order.ships or order.scenario):
        force = battle.force
        if not (force.ships or force.scenario):
            raise CardgenError(f"{file} names no force; give its ships, or --scenario")
        order = order._replace(ships=force.ships, scenario=force.scenario, fleet_scale=force.scale == "fleet")
        # A screen shows signs that the font lacks, and one of them must not stop the printing.
        title = "".join(filter(font_from(bundled_font("bold")).has, battle.title)).strip() or "Battle"
        order = order._replace(title=order.title or f"{title}, turn {battle.turn}")
    return order._replace(mark_cards=partial(_crossed_off, battle, say))


def _crossed_off(
    battle: Battle,
    say: Callable[[str], None],
    printer: SheetPrinter,
    units: Sequence[ForceShip],
    cards: Mapping[int, str],
    parts: list[SheetPages],
) -> list[SheetPages]:
    """`cards` names each unit's part, by its position. Warns of any damage that has no box to go in."""
    by_name, boats, keys = {part.name: part for part in parts}, Counter[str](), ship_keys(units)
    for position, (key, unit) in enumerate(zip(keys, units, strict=True)):
        part = by_name[cards[position]]
        boats[part.name] += 1
        if not (record := battle.ships.get(key)):
            continue
        boxes = card_boxes(unit, part.pages, printer.library, boats[part.name])
        if lost := {*record.marked, *record.written} - {box.id for box in boxes}:
            say(
                f"{key}: warning: its card has changed, and no longer has "
                f"{listed(lost_in_words(sorted(lost), boxes))}; cross off others by hand if they should count"
            )
        pages = [
            _marked(page, [box for box in boxes if box.page == number], record, printer)
            for number, page in enumerate(part.pages)
        ]
        if record.destroyed and boxes:
            pages[boxes[0].page] = _stamped(pages[boxes[0].page], boxes, printer)
        by_name[part.name] = part._replace(pages=pages)
    for key, record in battle.ships.items():
        if key not in keys and (record.marked or record.destroyed):
            say(f"{key}: warning: this ship is not in the force, so its damage is not printed")
    return list(by_name.values())


def _marked(page: Page, boxes: Sequence[Box], record: ShipRecord, printer: SheetPrinter) -> Page:
    size, marked, marks = (page.width, page.height), set(record.marked), []
    if crosses := tuple((box.x, box.y, box.size) for box in boxes if box.id in marked):
        marks.append(Placed(fragment("marks/crosses", size=size, boxes=crosses)))
    for box in (box for box in boxes if box.id in record.written):
        words = text(record.written[box.id], "in-box")
        shape = printer.renderer.render(words)
        scale = box.size / max(BOX_PITCH, shape.width + 1)
        x, y = box.x + (box.size - shape.width * scale) / 2, box.y + (box.size - shape.height * scale) / 2
        marks.append(Placed(words, x, y, scale))
    panel = PlacedPanel("damage", Block(*size, tuple(marks)), 0, 0)
    return replace(page, panels=(*page.panels, panel)) if marks else page


def _stamped(page: Page, boxes: Sequence[Box], printer: SheetPrinter) -> Page:
    """In the middle of its shields, or else of all its boxes."""
    boxes = [box for box in boxes if box.group.startswith("shield_")] or boxes
    stamp = text("DESTROYED", "destroyed")
    size = printer.renderer.render(stamp)
    x = (min(box.x for box in boxes) + max(box.x + box.size for box in boxes) - size.width) / 2
    y = (min(box.y for box in boxes) + max(box.y + box.size for box in boxes) - size.height) / 2
    panel = PlacedPanel("destroyed", Block(size.width, size.height, (Placed(stamp),)), x, y)
    return replace(page, panels=(*page.panels, panel))
