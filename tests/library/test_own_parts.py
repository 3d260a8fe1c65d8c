"""A library's own systems, arcs and craft mean what they say, and whatever passes `check` prints."""

import json
import random
import re

import pytest

from cardgen.rules.ship_figures import power, reserve_power
from tests.commands.inventions import DART, INVENTIONS, MINE_LAYER
from tests.reading import build, text_of
from tests.support import CRUISER, codes, library_of, opened, write_library

# The test cruiser has two engines of 15, 4 impulse and 4 batteries.
POWER, BATTERIES = 34, 4


def variant(**keys):
    return json.dumps({"ship": "x", "like": "test-ca", **keys})


def system(key, **keys):
    return json.dumps({"system": key, "game": "sfb", "destroyed_on": "cargo", **keys})


@pytest.mark.parametrize("step", [1, -1])
def test_a_key_is_never_taken_for_anothers_label_or_plural(tmp_path, step):
    parts = [system("pike"), system("layer", label="PIKE"), system("mk_2"), system("mk2")]
    parts += ["{craft: dart, game: sfb, damage: 8}", "{craft: darts, name: Dart, game: sfb, damage: 9}"]
    ship = variant(systems={"pike": 1, "layers": 2, "mk_2": 3}, carries=["1 dart", "2 darts"])
    ship = library_of(tmp_path, CRUISER, ship, *parts[::step]).designs["x"].ship
    assert ship.systems.items() >= {"pike": 1, "layer": 2, "mk_2": 3}.items()
    assert [each.craft for each in ship.carries] == ["dart", "darts"]


@pytest.mark.parametrize(
    "keys",
    [{"power": "battery"}, {"power": "battery", "family": "power"}, {"power": "cell", "family": "battery"}],
)
def test_a_battery_is_no_part_of_the_total(tmp_path, keys):
    library = library_of(tmp_path, CRUISER, system("cell", **keys), variant(systems={"cell": 5}))
    ship, rules = library.designs["x"].ship, library.games["sfb"]
    assert (power(ship, rules).value, reserve_power(ship, rules).value) == (POWER, BATTERIES + 5)


@pytest.mark.parametrize(
    ("text", "severity", "said"),
    [
        (system("cell", power="warp", family="battery"), "warning", "a battery only stores power"),
        ("{arc: FX, game: sfb, covers: [FX, astern]}", "warning", "FX is defined by itself;"),
        ("{arc: RF, game: sfb, covers: [FA]}", "warning", "RF is defined by itself, through FA"),
        ("{arc: Z, game: sfb, covers: [Z]}", "error", "Z is defined by itself"),
        ("{arc: Z, game: sfb, covers: [90-90]}", "warning", "write row 90"),
        ("{arc: Z, game: sfb, covers: [ahead], less: [ahead]}", "error", "leaves nothing of Z"),
    ],
)
def test_a_part_that_cannot_mean_what_it_says_is_named(tmp_path, text, severity, said):
    (problem,) = opened(tmp_path, text).problems
    assert problem.severity == severity
    assert said in str(problem)


def some_of(chance, keys):
    return dict(chance.sample(list(keys.items()), chance.randint(0, len(keys))))


def any_name(chance):
    return " ".join(chance.choices(["Heavy", "<b>", "Mk.2", "R&D", "{{x}}", "Ω"], k=chance.randint(1, 4)))


def any_system(chance, key):
    keys = {
        "name": any_name(chance),
        "family": chance.choice(["weapon", "power", "control", "hull"]),
        "power": chance.choice(["warp", "impulse", "reactor", "battery", "solar"]),
        "numbered": "yes",
        "on_keel": "yes",
        "pairs_with": chance.choice(["lab", "bridge", key]),
        "section": chance.choice(["forward", "center", "aft"]),
        "arc": chance.choice(["ODD", "FH", "ODD+RA"]),
        "energy": chance.choice(["1/3", 2, 40]),
        "form_line": any_name(chance),
        "track": {"name": any_name(chance), "each": chance.choice([1, 4, 20])},
        "tables": [{"title": any_name(chance), "rows": [["Roll", "1-6"], [any_name(chance), "2"]]}],
        "notes": [any_name(chance)],
    }
    return some_of(chance, keys)


def any_craft(chance):
    damage = chance.choice([2, 9, 25, 60])
    keys = {
        "name": any_name(chance),
        "crippled": chance.randint(1, damage - 1),
        "weapons": chance.sample(["2 PH-3 FA", "1 PH-2 ODD", "1 PL-F FP"], 2),
        "stores": {f"{any_name(chance)} {n}": chance.randint(0, 3) for n in range(2)},
        "notes": [any_name(chance)],
    }
    return {"damage": damage, "speed": chance.randint(1, 30), **some_of(chance, keys)}


@pytest.mark.parametrize("seed", range(4))
def test_any_parts_print_with_their_own_figures(tmp_path, seed):
    chance = random.Random(seed)
    systems = {f"own_{n}": any_system(chance, f"own_{n}") for n in range(4)}
    boxes, craft = {key: chance.randint(1, 9) for key in systems}, any_craft(chance)
    covers = chance.sample(["FA", "90-210", "astern", "row 150", "330-0"], chance.randint(1, 3))
    texts = (
        *(system(key, **keys) for key, keys in systems.items()),
        json.dumps({"craft": "dart", "game": "sfb", **craft}),
        json.dumps({"arc": "ODD", "game": "sfb", "covers": covers, "less": ["row 120"]}),
        variant(systems=boxes, weapons=["2 PH-1 ODD"], carries=[f"{chance.randint(1, 4)} dart"]),
    )
    library, out = write_library(tmp_path / "lib", CRUISER, *texts), tmp_path / "out"
    build(library, out, "--only", "x")
    given = sum(boxes[key] for key, keys in systems.items() if keys.get("power", "battery") != "battery")
    stored = sum(boxes[key] for key, keys in systems.items() if keys.get("power") == "battery")
    form, card = text_of(out / "forms/x.pdf"), text_of(out / "ships/x.pdf")
    assert re.search(rf"Total power {POWER + given}\b", form), form
    assert re.search(rf"Batteries available {BATTERIES + stored}\b", form), form
    assert f"speed {craft['speed']} " in card
    assert re.search(rf"destroyed by {craft['damage']}\b", card)


def test_a_base_cannot_start_at_speed(tmp_path):
    base = variant(base="yes", move_cost="~", turn_mode="~")
    sides = [{"name": "A", "ships": [{"ship": "x", "speed": 0}, {"ship": "x", "speed": 4}]}]
    scenario = json.dumps({"scenario": "S", "name": "Siege", "game": "sfb", "sides": sides})
    assert codes(tmp_path, CRUISER, base, scenario) == ["cannot-move"]


@pytest.mark.parametrize(
    ("fault", "code"),
    [("colour: red", "unknown-key"), ("game: sbf", "unknown-game"), ("x: [", "yaml-syntax")],
)
@pytest.mark.parametrize("part", [MINE_LAYER, DART, "arc: BFX\ngame: sfb\ncovers: [FX]\n"])
def test_a_faulty_part_is_not_also_reported_on_each_ship_that_has_it(tmp_path, part, fault, code):
    faulty = part.replace("game: sfb", fault if "game" in fault else f"game: sfb\n{fault}")
    others = (text for text in INVENTIONS if part.partition("\n")[0] not in text)
    assert codes(tmp_path, faulty, *others) == [code]
