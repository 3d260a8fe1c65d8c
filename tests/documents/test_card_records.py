"""What a card gives a player to write in, and the tables that it shortens."""

import re

from cardgen.documents.damage_chart import ship_damage_panel
from cardgen.documents.weapons.card_table import card_table
from tests.documents.test_card_zones import box_ids
from tests.documents.test_right_ink import sheets
from tests.layout.test_overleaf import pages_of
from tests.support import CRUISER, library_of

UNCHARTED = (
    "{weapon: PHX, game: sfb, chart: none, destroyed_on: phaser}",
    "{weapon: TORX, game: sfb, chart: none, destroyed_on: torpedo}",
)


def armed_with(*mounts):
    return CRUISER.replace("weapons:", "weapons:" + "".join(f"\n  - {mount}" for mount in mounts))


def test_each_uncharted_weapon_has_a_table_and_a_record_to_fill_in(tmp_path):
    [page] = pages_of(tmp_path, armed_with("2 TORX FA", "3 PHX FA"), *UNCHARTED)
    assert page["TORX blank table"].y == page["TORX records"].y < page["PHX blank table"].y
    assert len(box_ids(page["TORX records"])) == 2 * 3
    assert "capacitor track" in page


def test_a_weapon_that_is_described_in_words_has_no_blank_table(tmp_path):
    field = "{weapon: SFG, game: sfb, chart: none, notes: [It holds its target still.]}"
    [page] = pages_of(tmp_path, armed_with("1 SFG FA"), field)
    assert not any(name.startswith("SFG") for name in page)


def test_a_fighter_with_no_figures_has_blanks_for_them(tmp_path):
    gnat = "{craft: gnat, game: sfb, kind: fighter, damage: 8, crippled: 6}"
    card = sheets(tmp_path, CRUISER + "carries: [2 gnat]", gnat, kinds="cards")["ships"]
    assert re.search(r"speed _+ · weapons _+ · destroyed by 8 · crippled by 6", card)


def test_a_weapon_that_cools_has_a_box_for_that_turn(tmp_path):
    card = sheets(tmp_path, armed_with("1 FUS FA"), kinds="cards")["ships"]
    assert re.search(r"FUS ARMING [A-Z] 2 H OL S C ", card)


def test_a_phaser_4_is_not_offered_the_weaker_of_two_shots_at_one_price(tmp_path):
    base = CRUISER.replace("PH-2", "PH-1").replace(
        "weapons:", "accept: [bases-only]\nweapons:\n  - 1 PH-4 FA"
    )
    alone = sheets(tmp_path / "alone", base, kinds="cards")["ships"]
    assert "1 as PH-1" in alone and "PH-2" not in alone
    both = sheets(tmp_path / "both", base.replace("weapons:", "weapons:\n  - 1 PH-2 RA"), kinds="cards")
    assert "1 as PH-2" in both["ships"]


def test_a_bolts_rolls_are_each_printed_once(tmp_path):
    library = library_of(tmp_path, CRUISER)
    [table] = card_table(library.armoury["sfb"]["PL-R"], library).content.tables
    # The roll changes at ranges 6, 11 and 21.
    starts = [(roll, table.head[column].split("–")[0]) for roll, column, _ in table.lines[-1].runs]
    assert starts == [("1–4", "0"), ("1–3", "6"), ("1–2", "11"), ("1", "21")]


def test_a_damage_chart_fills_any_width_that_holds_it(tmp_path):
    library = library_of(tmp_path, CRUISER)
    grid = ship_damage_panel(library.designs["test-ca"], library).content.parts[1]
    for width in range(grid.narrowest, 760, 7):
        drawn = grid.within(width)
        assert width - 3 < drawn.width <= width
        assert all(mark.x + mark.width <= drawn.width for mark in drawn.marks)
