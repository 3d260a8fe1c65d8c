import pytest

from cardgen.diagram.cached import checked_diagram
from tests.diagram.ships import lay_out
from tests.support import CRUISER, library_of

REFIT = """refits:
  - {name: %s, changes: [{add: systems.lab, value: 1}]}
  - {name: B, changes: [{add: systems.lab, value: 1}]}
"""
CHANGED = [
    [CRUISER.replace("lab: 4", "lab: 5")],
    [CRUISER.replace("18]", "19]")],
    [CRUISER.replace("PH-1 FA", "PH-1 RA")],
    [CRUISER + "layout: {place: {lab: aft}}"],
    [CRUISER + REFIT % "A"],
    [CRUISER + REFIT % "C"],
    [CRUISER, "empire: Testers\nhull: cone"],
    [CRUISER, "weapon: PH-1\ngame: sfb\nlike: PH-1\nboxes: lettered"],
]


@pytest.fixture
def ships(tmp_path):
    libraries = [library_of(tmp_path / str(n), *texts) for n, texts in enumerate([[CRUISER], *CHANGED])]
    return [(library.designs["test-ca"], library) for library in libraries]


def test_a_cached_diagram_is_never_another_ships(ships):
    fresh = [lay_out(*ship) for ship in ships]
    assert len(set(fresh)) == len(fresh)
    for _ in range(2):
        assert [checked_diagram(*ship) for ship in ships] == fresh
