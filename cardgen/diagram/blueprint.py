"""Gathers from a ship and its library all that its diagram depends on."""

from typing import NamedTuple

from cardgen.diagram.arranging.armament import armament
from cardgen.diagram.arranging.parts import NamedPart, Part, measured, named_parts
from cardgen.diagram.arranging.positions import positioned
from cardgen.diagram.arranging.systems import system_parts
from cardgen.diagram.hulls.styles import hull_name
from cardgen.diagram.model import MarkedMount
from cardgen.diagram.refit_history import history_of
from cardgen.diagram.shields import Shield
from cardgen.library.edition import Design, Library


class Blueprint(NamedTuple):
    """All that a diagram is drawn from, as plain values. Diagrams are cached by it."""

    parts: tuple[Part, ...]
    named: tuple[NamedPart, ...]
    mounts: tuple[MarkedMount, ...]
    shields: tuple[Shield, ...]
    """All six, or none."""
    hull: str
    outline: bytes | None
    """The hull's SVG file, if it is no built-in style."""
    is_base: bool
    in_flotilla: bool
    prefers_half_page: bool
    fleet_scale: bool

    @property
    def box_count(self) -> int:
        return sum(len(part.boxes) for part in self.parts)


def blueprint_of(design: Design, library: Library, fleet_scale: bool = False) -> Blueprint:
    history = history_of(design, library, fleet_scale)
    ship = history.stages[0]
    weapons, mounts = armament(history, library.armoury[ship.game])
    parts = positioned([*weapons, *system_parts(history)], ship.layout.place)
    if ship.unit == "gunboat":
        parts = [part._replace(usual_boxes=(), on_keel=False) for part in parts]
    hull = hull_name(ship, library.empire_of(ship))
    if hull in library.assets:
        # A designer's own outline is one piece, so each group says which part it is in.
        parts = [p._replace(notes=(*p.notes, p.hull_part)) if p.hull_part else p for p in parts]
    shielded = any(any(stage.shields) for stage in history.stages)
    return Blueprint(
        tuple(measured(part, history.font) for part in parts),
        named_parts(history),
        mounts,
        tuple(Shield.of(number, history) for number in range(1, 7) if shielded),
        hull,
        library.assets.get(hull),
        ship.base,
        ship.unit == "gunboat",
        history.rules.card.layout == "half_page",
        fleet_scale,
    )
