"""A unit with little to say leaves no holes, and is laid out like the rest of its fleet."""

import pytest

from cardgen.documents.model import BOX_PITCH
from tests.documents.test_card_zones import bottom
from tests.documents.test_weapon_tables import notes, panel
from tests.layout.test_overleaf import pages_of

TRADER = """\
ship: trader
name: Trader
game: sfb
size_class: 4
move_cost: 1/2
turn_mode: C
crew: 6
shields: [8, 8, 8, 8]
systems: {bridge: 1, center_hull: 4, impulse: 1, battery: 1, left_warp: 3, right_warp: 3}
weapons: [1 PH-3 360, 1 DRN-B]
notes: [It is slow.]
"""


@pytest.mark.parametrize("theme", ["colour", "large"])
def test_short_notes_are_ruled_down_to_the_foot_of_the_table_beside_them(tmp_path, theme):
    page = pages_of(tmp_path, TRADER, ship="trader", theme=theme)[-1]
    written = page["notes"]
    lowest = max(bottom(each) for each in page.values() if each.y == written.y and each is not written)
    assert 0 <= lowest - bottom(written) < BOX_PITCH * written.scale
    assert written.block.fragments[-1].fragment.template == "cards/ruled_line"


def test_in_large_print_a_small_ship_fills_a_page_and_keeps_its_damage_chart(tmp_path):
    first, second = pages_of(tmp_path, TRADER, ship="trader", theme="large")
    assert first["ship diagram"].scale * BOX_PITCH > 20
    assert "damage chart" in second
    assert second["DRN-B records"].y == second["DRN-B table"].y


def test_a_short_rule_that_two_modes_share_is_said_once():
    text = notes(panel("HB", "2 HB FA"))
    assert "Standard and direct fire Its minimum range is 1." in text
    assert text.count("minimum range") == 1
