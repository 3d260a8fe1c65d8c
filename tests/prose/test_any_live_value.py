"""A live value prints what its weapon's table does, or is refused. It never prints nothing."""

import json
import random
from fractions import Fraction
from math import ceil, floor

import pytest

from cardgen.library.problems import Invalid
from cardgen.rules.prose.live_values import live_value
from tests.commands.inventions import INVENTIONS
from tests.prose.samples import LANCE, found, supplement
from tests.support import CRUISER, library_of


@pytest.mark.parametrize("seed", range(8))
def test_any_damage_is_quoted_as_it_is_scored(tmp_path, seed):
    chance = random.Random(seed)
    row, times = [chance.randint(1, 40) / 2 for _ in range(3)], Fraction(chance.randint(1, 9), 4)
    rounding, rounded = chance.choice([("up", ceil), ("down", floor)])
    modes = {
        "plain": {"damage": row, "rounding": rounding},
        "heavy": {"based_on": "plain", "times": str(times), "rounding": rounding},
    }
    bands = ["0-2", "3", "4-9"]
    library = library_of(
        tmp_path, json.dumps({"weapon": "Z", "game": "sfb", "ranges": bands, "modes": modes})
    )
    for mode, factor in (("plain", 1), ("heavy", times)):
        wanted = [str(rounded(Fraction(cell) * factor)) for cell in row]
        assert live_value(library, f"Z.modes.{mode}.damage").text == ", ".join(wanted)
        assert [live_value(library, f"Z.modes.{mode}.damage.{band}").text for band in bands] == wanted


def test_any_path_gives_words_or_a_reason(tmp_path):
    library = library_of(tmp_path, *INVENTIONS, LANCE.replace("text: lance.md", ""))
    rules, chance = library.games["sfb"], random.Random(1)
    named = {
        "test-cv": library.designs["test-cv"].ship,
        "GL": library.armoury["sfb"]["GL"],
        "mine_layer": rules.systems["mine_layer"],
        "dart": rules.craft["dart"],
    }
    printed = 0
    for name, definition in named.items():
        for path, _ in definition.source.tree.walk():
            steps = [name, *(str(step + 1) if isinstance(step, int) else step for step in path)]
            for more in ([], [chance.choice(["1", "0", "name", "count", "", "__class__", "3-4"])]):
                try:
                    assert live_value(library, ".".join(steps + more)).text, steps + more
                    printed += 1
                except Invalid as fault:
                    assert fault.code in ("bad-path", "unknown-name")
    assert printed > 100


def test_a_quoted_value_must_be_in_the_font(tmp_path):
    ship = CRUISER.replace("test-ca", "漢")
    result = supplement(tmp_path, ship, rules="{{ 漢.ship }}", lance=LANCE)
    assert found(result) == [("lance.md", 1, "missing-glyph")]
