"""Turns a ship's diagram into the main panel of its card."""

from functools import lru_cache

from cardgen.diagram.model import Diagram, Label, Rect
from cardgen.diagram.refit_history import RefitHistory
from cardgen.documents.cards.arcs import on_circle
from cardgen.documents.cards.box_fragments import box_marks, mark, moved, text
from cardgen.documents.cards.empire_colours import EmpireColours
from cardgen.documents.model import BOX_PITCH, DAGGER, Align, Boxes, Drawing, Fragment, Mark, Panel, fragment
from cardgen.library.arc import WEDGE_DEGREES, WEDGES, ArcShape
from cardgen.library.ship import Ship

ALIGNMENTS: dict[str, Align] = {"left": "start", "centre": "middle", "right": "end"}
SHADES = {"shield": ("shield", "shield_alternate", "paper")}
# In boxes. A label grows by this much for its dagger, and is shrunk if that is not enough.
DAGGER_WIDTH = 0.36

# How wide a single row of hexes is drawn on a rose.
ROW_DEGREES = 16


def figure_panel(diagram: Diagram, history: RefitHistory, empire_colours: EmpireColours) -> Panel:
    points = (round(diagram.width * BOX_PITCH, 2), round(diagram.height * BOX_PITCH, 2))
    hull = fragment(
        "cards/hull",
        size=(diagram.width, diagram.height),
        points=points,
        shapes=tuple((role, tuple(map(tuple, paths))) for role, paths in diagram.shapes),
        paints=dict(empire_colours.paints),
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
def _rose(shape: ArcShape, radius: float) -> Fragment:
    wedges = shape.wedges
    starts = [wedge for wedge in sorted(wedges) if (wedge - 1) % WEDGES not in wedges]
    fans = []
    for start in starts:
        length = next(n for n in range(WEDGES) if (start + n) % WEDGES not in wedges)
        ends = (on_circle(wedge * WEDGE_DEGREES) for wedge in (start, start + length))
        fans.append((*ends, int(length > WEDGES / 2)))
    # A single row of hexes is a sliver.
    fans += [(on_circle(row - ROW_DEGREES / 2), on_circle(row + ROW_DEGREES / 2), 0) for row in shape.rows]
    gaps = tuple((on_circle(row - ROW_DEGREES), on_circle(row + ROW_DEGREES)) for row in shape.gaps)
    whole = len(wedges) == WEDGES
    return fragment(
        "marks/rose", points=round(2 * radius * BOX_PITCH, 2), fans=tuple(fans), whole=whole, gaps=gaps
    )
