"""Checks and caches a ship's diagram, which most errata leave unchanged."""

import pickle
from functools import cache, lru_cache
from pathlib import Path

from cardgen.cache import Cache, cache_folder
from cardgen.diagram.blueprint import blueprint_of
from cardgen.diagram.layout import diagram_from
from cardgen.diagram.model import BoxGroup, Diagram
from cardgen.diagram.preflight import preflight
from cardgen.digests import digest_plain
from cardgen.library.edition import Design, Library
from cardgen.library.problems import ProblemsError

# Boxes are most of a diagram, and most groups of them are the same on many ships.
_dump_cells, _load_cells = lru_cache(2048)(pickle.dumps), lru_cache(2048)(pickle.loads)


@cache
def _store(folder: Path) -> Cache:
    return Cache("diagrams")


def checked_diagram(design: Design, library: Library, fleet_scale: bool = False) -> Diagram:
    blueprint = blueprint_of(design, library, fleet_scale)
    store, key = _store(cache_folder()), digest_plain(blueprint)
    if stored := store.get(key):
        return _unpickled(stored)
    diagram, ship = diagram_from(blueprint), design.ship
    if faults := preflight(diagram, design):
        raise ProblemsError(ship.problem(("layout",), "does-not-fit", f"{ship.id}: {f}") for f in faults)
    store.put(key, _pickled(diagram))
    return diagram


def _pickled(diagram: Diagram) -> bytes:
    groups = [(x, y, family, key, _dump_cells(cells)) for x, y, family, key, cells in diagram.groups]
    return pickle.dumps((diagram._replace(groups=()), groups))


def _unpickled(stored: bytes) -> Diagram:
    rest, groups = pickle.loads(stored)
    diagram: Diagram = rest
    return diagram._replace(
        groups=tuple(BoxGroup._make((*place, _load_cells(cells))) for *place, cells in groups)
    )
