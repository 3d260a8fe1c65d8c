"""Checks and caches a ship's diagram, which most errata leave unchanged."""

import pickle
from functools import cache
from pathlib import Path

from cardgen.cache import Cache, cache_folder
from cardgen.diagram.layout import blueprint_of, diagram_from
from cardgen.diagram.model import Diagram
from cardgen.diagram.preflight import preflight
from cardgen.digests import digest_plain
from cardgen.library.edition import Design, Library
from cardgen.library.problems import ProblemsError


@cache
def _store(folder: Path) -> Cache:
    return Cache("diagrams")


def checked_diagram(design: Design, library: Library, fleet_scale: bool = False) -> Diagram:
    blueprint = blueprint_of(design, library, fleet_scale)
    store, key = _store(cache_folder()), digest_plain(blueprint)
    if stored := store.get(key):
        known: Diagram = pickle.loads(stored)
        return known
    diagram, ship = diagram_from(blueprint), design.ship
    if faults := preflight(diagram, design):
        raise ProblemsError(ship.problem(("layout",), "does-not-fit", f"{ship.id}: {f}") for f in faults)
    store.put(key, pickle.dumps(diagram))
    return diagram
