"""The quick search for boxes that no result destroys agrees with working out every box."""

import random

import pytest

from cardgen.rules.damage import boxes_never_hit, damage_boxes
from tests.support import CRUISER, library_of

OWN_SYSTEMS = (
    "system: garden\ngame: sfb\n",
    "system: shed\ngame: sfb\ndestroyed_on: garden\n",
    "system: pantry\ngame: sfb\ndestroyed_on: cargo\n",
)
HITS = ("cargo", "garden", "shed", "pantry", "any_weapon", "weapon_a", "armor")


@pytest.mark.parametrize("unit", ["ship", "gunboat"])
def test_it_agrees_with_the_whole_list(tmp_path, unit):
    library = library_of(tmp_path, CRUISER, *OWN_SYSTEMS)
    cruiser, chance = next(iter(library.designs.values())).ship, random.Random(1)
    found = 0
    for _ in range(200):
        systems = dict.fromkeys(chance.sample(list(library.games["sfb"].systems), 8), 2)
        stating = chance.sample([*systems, "ph_1"], 2)
        stated = {key: tuple(chance.sample(HITS, 2)) for key in stating}
        ship = cruiser.model_copy(update={"unit": unit, "systems": systems, "destroyed_on": stated})
        expected = [run for run in damage_boxes(ship, library) if not run.can_be_hit]
        assert boxes_never_hit(ship, library) == expected
        found += len(expected)
    # A gunboat's chart has a result that takes any box.
    assert bool(found) == (unit == "ship")
