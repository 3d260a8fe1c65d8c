"""Rule text quotes the values that the tables print."""

import pytest

from cardgen.library.problems import Invalid
from cardgen.library.resolving.paths import dotted_path
from cardgen.rules.prose.live_values import live_value, plain_words
from tests.prose.samples import LANCE, erratum, supplement
from tests.support import CRUISER

OTHERS = (
    CRUISER.replace("test-ca", "mk.2").replace("125", "100/80").replace("move_cost: 1", "move_cost: 0.67")
    + "cloak_cost: 20/4\nnimble: yes\nrefits: [{name: Plus, points: +7}]",
    "craft: dart\ngame: sfb\ndamage: 9\npoints: 7.5",
    "weapon: BIG\nlike: GL\ndice: 2d6\n"
    "modes: {standard: {hold: never, hit: [9, 7, '-'], damage: [2d6+3, 1/2, '-']}}",
    erratum("ship: mk.2, set: points.combat, to: 85"),
)


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    lance = LANCE + "provisional: [modes.standard.damage.3-4, modes.standard.hold]"
    return supplement(tmp_path_factory.mktemp("values"), *OTHERS, lance=lance).or_raise().library


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("GL.repair", "8"),
        ("gl.Name", "Gravity lance"),
        ("GL.cooling", "0"),
        ("GL.dice", "1d6"),
        ("GL.ranges", "0–2, 3–4, 5–8"),
        ("GL.ranges.3-4", "3–4"),
        ("GL.modes.standard.arm", "2+2"),
        ("GL.modes.standard.hold", "½"),
        ("GL.modes.standard.hit.3-4", "1–4"),
        ("GL.modes.standard.hit", "1–5, 1–4, 1–3"),
        ("GL.modes.standard.damage.0-2", "8"),
        ("GL.modes.overload.hold", "½"),
        ("GL.modes.overload.times", "1½"),
        ("GL.modes.overload.damage", "12, 10, 7"),
        ("BIG.modes.standard.hold", "never"),
        ("BIG.modes.standard.hit", "2–9, 2–7, –"),
        ("BIG.modes.standard.damage", "2d6+3, ½, –"),
        ("mk.2.points", "100/85"),
        ("test-ca.points", "125"),
        ("mk.2.points.economic", "100"),
        ("mk.2.move_cost", "⅔"),
        ("mk.2.breakdown", "5–6"),
        ("mk.2.cloak_cost", "20/4"),
        ("mk.2.nimble", "yes"),
        ("mk.2.shields.6", "24"),
        ("mk.2.systems.F HULL", "10"),
        ("mk.2.weapons.1", "4 PH-1 FA"),
        ("mk.2.weapons.2.count", "2"),
        ("mk.2.refits.Plus.points", "+7"),
        ("dart.points", "7½"),
        ("sfb:PH-3.modes.standard.arm", "½"),
    ],
)
def test_a_value_prints_as_a_player_writes_it(library, path, text):
    assert live_value(library, path).text == text


@pytest.mark.parametrize(
    ("path", "provisional"),
    [
        ("standard.damage.3-4", True),
        ("standard.damage", True),
        ("overload.damage.3-4", True),
        ("overload.hold", True),
        ("standard.damage.0-2", False),
    ],
)
def test_a_value_is_as_provisional_as_what_it_comes_from(library, path, provisional):
    assert live_value(library, f"GL.modes.{path}").provisional == provisional


def test_plain_words_have_the_values_and_their_daggers(library):
    words = plain_words(library.texts["lance.md"].clauses[4], library)
    assert words == "(EV1.22) Holding: A charge is held for ½† a turn. Compare (EV1.21) and (G10.0)."


@pytest.mark.parametrize(
    ("path", "fix"),
    [
        ("GL.modes.overlaod.hold", "did you mean overload?"),
        ("GL.modes.standard.damage.1-2", "its bands are 0-2, 3-4, 5-8"),
        ("GL.modes", "add one of standard, overload"),
        ("GL.refire", "did you mean"),
        ("test-ac.points", "did you mean test-ca?"),
        ("GL", "write a name and a path"),
        ("GL.__class__", "the keys here are"),
        ("7 * 7", "write a name and a path"),
    ],
)
def test_a_dead_path_is_refused_with_a_way_out(library, path, fix):
    with pytest.raises(Invalid) as refusal:
        live_value(library, path)
    assert fix in refusal.value.fix


def test_every_value_of_every_weapon_prints(library):
    for label, weapon in library.armoury["sfb"].items():
        tree = weapon.source.tree
        for path, node in tree.walk():
            is_nameable = not any("." in str(step) or step == "examples" for step in path)
            if node.text and is_nameable and label == weapon.label:
                assert live_value(library, f"sfb:{label}.{dotted_path(tree, path)}").text


def test_a_label_of_both_games_means_the_game_that_the_library_is_for(tmp_path):
    library = supplement(tmp_path).library
    assert live_value(library, "PH-1.game").text == "sfb"
    assert live_value(library, "fc:PH-1.game").text == "fc"
    both = supplement(tmp_path, "weapon: ZAP\ngame: fc\nlike: PH-1").library
    with pytest.raises(Invalid) as refusal:
        live_value(both, "PH-1.game")
    assert refusal.value.fix == "write sfb:PH-1 or fc:PH-1"


def test_a_weapon_and_a_ship_of_one_name_are_told_apart(tmp_path):
    library = supplement(tmp_path, CRUISER.replace("test-ca", "gl")).library
    names = [live_value(library, f"{name}.name").text for name in ("GL", "gl", "ship:GL")]
    assert names == ["Gravity lance", "Heavy Cruiser", "Heavy Cruiser"]
