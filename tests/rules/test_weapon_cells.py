from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.library.problems import Invalid
from cardgen.library.weapons import cells
from cardgen.library.weapons.cells import Band, Damage, Dice
from cardgen.library.weapons.targets import parse_target_group

PARSERS = [
    cells.parse_band,
    cells.parse_dice,
    cells.parse_hit_rolls,
    cells.parse_damage,
    cells.parse_energy,
    cells.parse_arming,
    parse_target_group,
]
FRAGMENTS = [*"0123456789-–+/,. dDx×*½¾٣²\n", "energy", "per", "kill", "NA", "to", "size_class_", "9" * 30]


@pytest.mark.parametrize("blank", ["-", "–", "—", "−", "--", "", "NA", "n/a", "N/A", " na "])
def test_a_blank_cell_is_no_shot(blank):
    assert cells.parse_hit_rolls(blank) is None
    assert cells.parse_damage(blank) is None


@pytest.mark.parametrize("half", ["½", "0,5", "0.5", ".5", "1/2"])
def test_a_half_in_any_spelling(half):
    assert cells.parse_damage(half) == Damage(Fraction(1, 2))
    assert cells.parse_arming(f"2 + {half}") == ((2, 2), (0.5, 0.5))


@pytest.mark.parametrize("run", ["1-4", "1–4", "1 — 4", "1 to 4", "01-04"])
def test_a_run_in_any_spelling(run):
    assert cells.parse_band(run) == cells.parse_hit_rolls(run) == Band(1, 4)


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("2D6 + 3", Damage(3, Dice(2, 6))),
        ("3+d6", Damage(3, Dice(1, 6))),
        ("1d6−1", Damage(-1, Dice(1, 6))),
        ("2*Energy", Damage(per_energy=2)),
        ("1½ per energy + 1", Damage(1, per_energy=1.5)),
        ("KILL", Damage(kills=True)),
    ],
)
def test_damage_formulas(text, damage):
    assert cells.parse_damage(text) == damage


@pytest.mark.parametrize(
    ("parse", "text", "code"),
    [
        (cells.parse_hit_rolls, "5-2", "bad-hit"),
        (cells.parse_hit_rolls, "4-Jan", "bad-hit"),
        (cells.parse_damage, "1-5", "bad-damage"),
        (cells.parse_damage, "-3", "bad-damage"),
        (cells.parse_damage, "1/0", "two-values"),
        (cells.parse_damage, "100d100", "over-limit"),
        (cells.parse_dice, "0d6", "bad-dice"),
        (cells.parse_dice, "21d2", "over-limit"),
        (cells.parse_band, "0-501", "over-limit"),
        (cells.parse_band, "4-3", "bad-band"),
        (cells.parse_arming, "2++2", "bad-energy"),
        (cells.parse_arming, "+".join("1" * 13), "over-limit"),
    ],
)
def test_senseless_cells(parse, text, code):
    with pytest.raises(Invalid) as refusal:
        parse(text)
    assert refusal.value.code == code


@settings(max_examples=400)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=8).map("".join) | st.text(max_size=12))
def test_any_text_is_read_or_refused_and_damage_prints_as_it_reads(text):
    for parse in PARSERS:
        with suppress(Invalid):
            parse(text)
    try:
        damage = cells.parse_damage(text)
    except Invalid:
        return
    if damage and max(damage.fixed.denominator, damage.per_energy.denominator) <= 4:
        assert cells.parse_damage(str(damage)) == damage
