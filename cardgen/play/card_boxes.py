"""The boxes on a unit's card, each with the id that a saved battle knows it by."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from cardgen.diagram.arranging.armament import armament
from cardgen.diagram.refit_history import history_of
from cardgen.documents.model import BOX_PITCH
from cardgen.documents.phrases import joined
from cardgen.layout.page import Page
from cardgen.library.edition import Library
from cardgen.library.resolving.force import ForceShip
from cardgen.plurals import counted

WEAPON = "weapon"


class Box(NamedTuple):
    id: str
    group: str
    """Boxes of one group are counted together."""
    name: str
    """Its group's."""
    mark: str
    """What is printed in it."""
    page: int
    x: float
    y: float
    size: float
    written_in: bool

    @property
    def title(self) -> str:
        """Its group's name, for use away from the card."""
        return (
            f"Shield {self.name}" if self.group.startswith("shield_") and self.name[0] == "#" else self.name
        )


class MarkedWeapon(NamedTuple):
    mark: str
    name: str
    """The weapon's label and its arc."""
    mount: int

    @property
    def id(self) -> str:
        """An erratum may give a letter or a number to another weapon, which must not inherit the damage."""
        return f"{WEAPON}.{self.mark} {self.name}"


def weapon_boxes(unit: ForceShip, library: Library) -> dict[str, MarkedWeapon]:
    """By their marks, in the order of the ship's weapons."""
    history = history_of(unit.design, library, unit.fleet_scale)
    _, mounts = armament(history, library.armoury[unit.ship.game])
    return {
        mark: MarkedWeapon(mark, joined([mount.weapon, mount.arc], " "), mount.index)
        for mount in mounts
        for mark in mount.marks
    }


def card_boxes(unit: ForceShip, pages: Sequence[Page], library: Library, boat: int = 1) -> list[Box]:
    """Group by group. `boat` says which of a flotilla's boats the unit is."""
    weapons, seen = weapon_boxes(unit, library), Counter[str]()
    groups: dict[str, list[tuple[int, Box]]] = {}
    is_flotilla = unit.ship.unit == "gunboat" and any(b.group.startswith("boat_1.") for _, b in _boxes(pages))
    prefix = f"boat_{boat}." if is_flotilla else ""
    # Printed on both sides, a card has a face for each scale.
    face = int(unit.fleet_scale and any(page.face for page in pages))
    for number, box in _boxes(pages):
        if not box.id.startswith(prefix) or (unit.design.fleet and pages[box.page].face != face):
            continue
        box_id, group = box.id.removeprefix(prefix), box.group.removeprefix(prefix)
        name = box.name.removeprefix(f"Boat {boat} " if prefix else "")
        if group == WEAPON:
            box_id, name = weapons[box.mark].id, weapons[box.mark].name
            group = f"{WEAPON} {name}"
        seen[box_id] += 1
        box_id += f"~{seen[box_id]}" if seen[box_id] > 1 else ""
        groups.setdefault(group, []).append((number, box._replace(id=box_id, group=group, name=name)))
    return [box for group in groups.values() for _, box in sorted(group, key=lambda pair: pair[0])]


def lost_in_words(ids: Iterable[str], boxes: Sequence[Box]) -> list[str]:
    """Such as "2 marked boxes of F HULL". A group that is gone altogether goes by the words of its id."""
    titles = {_group_of(box.id): box.title for box in boxes}
    return [
        f"{counted(count, 'marked box', 'marked boxes')} of {titles.get(group) or re.sub('[._]', ' ', group)}"
        for group, count in Counter(map(_group_of, ids)).items()
    ]


def _group_of(box_id: str) -> str:
    """A weapon is a group by itself."""
    box_id = re.sub("~[0-9]+$", "", box_id)
    return box_id if box_id.startswith(f"{WEAPON}.") else box_id.rsplit(".", 1)[0]


def _boxes(pages: Sequence[Page]) -> Iterator[tuple[int, Box]]:
    """Each after its number within its group. A track's boxes are in order already."""
    panels = ((number, panel) for number, page in enumerate(pages) for panel in page.panels)
    for page, panel in panels:
        for placed in panel.block.fragments:
            if not (boxes := placed.boxes):
                continue
            size = BOX_PITCH * placed.scale * panel.scale
            left, top = panel.x + placed.x * panel.scale, panel.y + placed.y * panel.scale
            for box_id, cell, row in zip_longest(boxes.ids(), boxes.cells, boxes.row_names):
                x, y = round(left + cell.column * size, 2), round(top + cell.row * size, 2)
                # A track with no title goes by its first row.
                name = row if boxes.name in boxes.row_names else joined([boxes.name, row], " · ")
                named = box_id, joined([boxes.id, row], "."), name, cell.mark
                box = Box(*named, page, x, y, round(size, 2), boxes.written_in)
                yield 0 if boxes.row_names else cell.number, box
