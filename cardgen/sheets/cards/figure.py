"""A ship's diagram, as the panel that its card is built around."""

import math
from collections.abc import Callable
from functools import lru_cache

from cardgen.definitions.ship import Ship
from cardgen.definitions.systems import SYSTEMS
from cardgen.diagram.model import Diagram, Label, Rect
from cardgen.rules.arcs import WEDGE_DEGREES, WEDGES
from cardgen.sheets.cards.livery import Livery
from cardgen.sheets.cards.marks import box_marks, mark, moved, text
from cardgen.sheets.model import BOX_PITCH, DAGGER, Align, Drawing, Mark, Panel, Piece, piece

ALIGNMENTS: dict[str, Align] = {"left": "start", "centre": "middle", "right": "end"}
SHADES = {"shield": ("shield", "shield_alternate", "paper")}
DAGGER_WIDTH = 0.36


def figure_panel(diagram: Diagram, ship: Ship, livery: Livery) -> Panel:
    points = (round(diagram.width * BOX_PITCH, 2), round(diagram.height * BOX_PITCH, 2))
    hull = piece(
        "cards/hull",
        size=(diagram.width, diagram.height),
        points=points,
        shapes=tuple((role, tuple(map(tuple, paths))) for role, paths in diagram.shapes),
        paints=dict(livery.paints),
    )
    marks = [Mark(hull, 0, 0, *points)]
    for group in diagram.groups:
        if group.cells:
            marks += moved(
                box_marks(group.cells, SHADES.get(group.family, (group.family,))), group.x, group.y
            )
    is_provisional = _provisional_labels(ship)
    marks += [_label(label, is_provisional(label)) for label in diagram.labels]
    marks += [mark(_rose(rose.wedges, rose.radius), rose.rect) for rose in diagram.roses]
    return Panel("ship diagram", Drawing(*points, tuple(marks)))


def _label(label: Label, provisional: bool) -> Mark:
    words, room = label.text, label.rect
    if provisional:
        # It grows away from the side that it is set against.
        leftward = DAGGER_WIDTH * {"left": 0, "centre": 0.5, "right": 1}[label.align]
        words, room = words + DAGGER, Rect(room.x - leftward, room.y, room.width + DAGGER_WIDTH, room.height)
    return mark(text(words, f"label {label.role}"), room, ALIGNMENTS[label.align])


def _provisional_labels(ship: Ship) -> Callable[[Label], bool]:
    if not ship.provisional:
        return lambda label: False
    names = {SYSTEMS[key].label(ship.game) for key in ship.systems if ship.is_provisional("systems", key)}
    names |= {
        mount.weapon
        for index, mount in enumerate(ship.weapons)
        if any(ship.is_provisional("weapons", index, key) for key in ("mount", "count", "weapon", "arc"))
    }
    shields = ship.has_provisional("shields")
    return lambda label: shields if label.role == "shield" else label.text in names


@lru_cache(maxsize=256)
def _rose(wedges: tuple[int, ...], radius: float) -> Piece:
    starts = [wedge for wedge in sorted(wedges) if (wedge - 1) % WEDGES not in wedges]
    fans = []
    for start in starts:
        length = next(n for n in range(WEDGES) if (start + n) % WEDGES not in wedges)
        ends = (on_circle(wedge * WEDGE_DEGREES) for wedge in (start, start + length))
        fans.append((*ends, int(length > WEDGES / 2)))
    whole = len(wedges) == WEDGES
    return piece("marks/rose", points=round(2 * radius * BOX_PITCH, 2), fans=tuple(fans), whole=whole)


def on_circle(bearing: float) -> tuple[float, float]:
    angle = math.radians(bearing)
    return round(math.sin(angle), 3), round(-math.cos(angle), 3)
