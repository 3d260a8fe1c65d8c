"""A ship's diagram, as the panel that its card is built around."""

import math
from functools import lru_cache

from cardgen.definitions.arc import WEDGE_DEGREES, WEDGES, ArcShape
from cardgen.definitions.ship import Ship
from cardgen.diagram.arranging.parts import History
from cardgen.diagram.model import Diagram, Label, Rect
from cardgen.sheets.cards.livery import Livery
from cardgen.sheets.cards.marks import box_marks, mark, moved, text
from cardgen.sheets.model import BOX_PITCH, DAGGER, Align, Boxes, Drawing, Mark, Panel, Piece, piece

ALIGNMENTS: dict[str, Align] = {"left": "start", "centre": "middle", "right": "end"}
ROW_DEGREES = 16
SHADES = {"shield": ("shield", "shield_alternate", "paper")}
# In boxes. A label grows by this much for its dagger, and is shrunk if that is not enough.
DAGGER_WIDTH = 0.36


def figure_panel(diagram: Diagram, history: History, livery: Livery) -> Panel:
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
        name = group.key if group.id == "weapon" else f"#{group.key}" if group.family == "shield" else ""
        name = name or history.rules.systems[group.key].printed
        boxes = Boxes(group.id, name, group.cells, SHADES.get(group.family, (group.family,)))
        marks += moved(box_marks(boxes), group.x, group.y)
    provisional = _provisional_labels(diagram, history.stages[0])
    marks += [_label(label, label.id in provisional) for label in diagram.labels]
    marks += [mark(_rose(rose.shape, rose.radius), rose.rect, name=rose.id) for rose in diagram.roses]
    return Panel("ship diagram", Drawing(*points, tuple(marks)))


def _label(label: Label, provisional: bool) -> Mark:
    words, room = label.text, label.rect
    if provisional:
        # It grows away from the side that it is set against.
        leftward = DAGGER_WIDTH * {"left": 0, "centre": 0.5, "right": 1}[label.align]
        words, room = words + DAGGER, Rect(room.x - leftward, room.y, room.width + DAGGER_WIDTH, room.height)
    return mark(text(words, f"label {label.role}"), room, ALIGNMENTS[label.align], label.id)


def _provisional_labels(diagram: Diagram, ship: Ship) -> set[str]:
    """Their ids."""
    if not ship.provisional:
        return set()
    ids = {f"{key}.name" for key in ship.systems if ship.is_provisional("systems", key)}
    ids |= {f"shield_{n + 1}.shield" for n in range(len(ship.shields)) if ship.is_provisional("shields", n)}
    for mount in (mount for mount in diagram.mounts if not mount.stage):
        if any(
            ship.is_provisional("weapons", mount.index, key) for key in ("mount", "count", "weapon", "arc")
        ):
            groups = (
                g for g in diagram.groups if g.id == "weapon" and any(c.mark in mount.marks for c in g.cells)
            )
            ids |= {f"{group.cells[0].id_within(group.id)}.name" for group in groups}
    return ids


@lru_cache(maxsize=256)
def _rose(shape: ArcShape, radius: float) -> Piece:
    wedges = shape.wedges
    starts = [wedge for wedge in sorted(wedges) if (wedge - 1) % WEDGES not in wedges]
    fans = []
    for start in starts:
        length = next(n for n in range(WEDGES) if (start + n) % WEDGES not in wedges)
        ends = (on_circle(wedge * WEDGE_DEGREES) for wedge in (start, start + length))
        fans.append((*ends, int(length > WEDGES / 2)))
    # A single row of hexes is a sliver.
    fans += [(on_circle(row - ROW_DEGREES / 2), on_circle(row + ROW_DEGREES / 2), 0) for row in shape.rows]
    whole = len(wedges) == WEDGES
    return piece("marks/rose", points=round(2 * radius * BOX_PITCH, 2), fans=tuple(fans), whole=whole)


def on_circle(bearing: float) -> tuple[float, float]:
    angle = math.radians(bearing)
    return round(math.sin(angle), 3), round(-math.cos(angle), 3)
