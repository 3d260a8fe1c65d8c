"""Writes the play page: the force's real cards, the data about them, and our script."""

import base64
import hashlib
import json
from collections.abc import Callable, Sequence
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cardgen.build.books.book_writer import BookRequest, printer_for, write_files
from cardgen.build.books.force_list import find_scenario, read_sides
from cardgen.build.books.unit_pages import flotilla_part, own_parts
from cardgen.build.folder.plan import Progress
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.digests import digest
from cardgen.documents.cards.flotilla import is_flotilla
from cardgen.layout.page import Block, Page
from cardgen.library.resolving.force import ForceShip
from cardgen.output.html.writer import position, web_writer_for
from cardgen.output.pdf.volume import BLANK_CHECKSUM
from cardgen.output.template_files import templates_folder
from cardgen.play import battle
from cardgen.play.battle import Battle, Force, ship_keys
from cardgen.play.card_boxes import Box, card_boxes
from cardgen.play.energy import energy_data
from cardgen.play.hits import hits_data


def make_play_page(
    job: BookRequest, force: Force, title: str, say: Callable[[str], None], progress: Progress
) -> int:
    """Returns the number of ships."""
    printer = printer_for(job, say)
    scenario = find_scenario(force.scenario, printer.library) if force.scenario else None
    sides = read_sides(scenario or force.ships, printer.library, force.scale == "fleet", say)
    if scenario:
        force = Force(scenario=scenario.id)
    title = (title or (scenario.title if scenario else "Battle"))[: battle.LONGEST_LINE]
    sided = [(side.name, unit) for side in sides for unit in side.units]
    ships, blocks = [], dict[Block, int]()
    for key, (side, unit) in zip(ship_keys([unit for _, unit in sided]), sided, strict=True):
        ships.append({"key": key, "side": side, **_ship(printer, unit, blocks)})
        progress(len(ships), len(sided))
    writer = web_writer_for(printer.renderer)
    markup = [writer.block_markup(block) for block in blocks]
    css, pictures = writer.styles(markup)
    data = {
        # An erratum leaves this as it is, so a page that is made again carries on with its battle.
        "id": digest(force.model_dump())[:16],
        "blank": Battle(format="cardgen battle", version=1, title=title, force=force, ships={}).model_dump(),
        "schema": Battle.model_json_schema(),
        "limits": {
            "bytes": battle.MOST_BYTES,
            "turns": battle.MOST_TURNS,
            "log": battle.MOST_LOG_LINES,
            "entry": battle.LONGEST_ENTRY,
            "notes": battle.LONGEST_NOTES,
        },
        "colours": printer.renderer.style.theme["colours"],
        "css": css,
        "pictures": pictures,
        "blocks": [[each.content, each.width] for each in markup],
        "ships": ships,
    }
    write_files([_filled(title, data).encode()], job)
    return len(ships)


def _ship(printer: SheetPrinter, unit: ForceShip, blocks: dict[Block, int]) -> dict[str, Any]:
    """Adds its card's blocks to those that the force shares."""
    library, ship = printer.library, unit.ship
    if is_flotilla(unit.design, library):
        pages = flotilla_part(printer, [unit], "").pages
    else:
        pages = own_parts(printer, unit, "", ["cards"])[0].pages
    boxes = card_boxes(unit, pages, library)

    def page_data(page: Page) -> dict[str, Any]:
        panels = [
            [blocks.setdefault(panel.block, len(blocks)), *position(panel.x, panel.y, panel.scale)]
            for panel in page.panels
        ]
        return {"width": page.width, "height": page.height, "panels": panels}

    return {
        "name": unit.name or ship.name,
        "kind": ship.type,
        "number": unit.number if unit.start else 0,
        "pages": [page_data(page) for page in pages],
        "groups": _groups(boxes),
        "hits": hits_data(unit, boxes, library),
        "energy": energy_data(unit, boxes, library),
    }


def _groups(boxes: Sequence[Box]) -> list[dict[str, Any]]:
    groups: dict[str, dict[str, Any]] = {}
    for box in boxes:
        group = groups.setdefault(box.group, {"name": box.title, "writtenIn": box.written_in, "boxes": []})
        group["boxes"].append([box.id, box.mark, box.page, box.x, box.y, box.size])
    return list(groups.values())


def _filled(title: str, data: dict[str, Any]) -> str:
    """Only cardgen's own templates are in reach, and a library's markup travels as JSON strings."""
    environment = Environment(
        loader=FileSystemLoader(templates_folder() / "play"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    # Only these two could end the element that holds it. To escape every "<" would add a fifth to the page.
    packed = json.dumps(data, separators=(",", ":")).replace("</", r"<\/").replace("<!", r"\u003c!")
    script = environment.get_template("script.js").render()
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return environment.get_template("page.html").render(
        title=title, data=packed, script=script, script_hash=script_hash, checksum=BLANK_CHECKSUM
    )
