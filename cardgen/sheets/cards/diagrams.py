"""A ship's diagram, checked and then cached: an erratum to a weapon's chart does not move a box."""

import pickle
from functools import cache
from pathlib import Path

from cardgen.cache import Cache, cache_folder
from cardgen.definitions.library import Design, Library
from cardgen.definitions.problems import ProblemsError
from cardgen.diagram.layout import lay_out, layout_inputs
from cardgen.diagram.model import Diagram
from cardgen.diagram.preflight import preflight
from cardgen.digests import digest


@cache
def _store(folder: Path) -> Cache:
    return Cache("diagrams")


def checked_diagram(design: Design, library: Library, fleet_scale: bool = False) -> Diagram:
    store, key = _store(cache_folder()), digest(layout_inputs(design, library), fleet_scale)
    if stored := store.get(key):
        known: Diagram = pickle.loads(stored)
        return known
    diagram, ship = lay_out(design, library, fleet_scale), design.ship
    if faults := preflight(diagram, design):
        raise ProblemsError(ship.problem(("layout",), "does-not-fit", f"{ship.id}: {f}") for f in faults)
    store.put(key, pickle.dumps(diagram))
    return diagram
