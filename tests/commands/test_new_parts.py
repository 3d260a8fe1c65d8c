import json
import re

import jsonschema
import pytest
import yaml

from tests.commands.test_new import add, folder, sound  # noqa: F401
from tests.reading import build, files_in, run, text_of


@pytest.mark.parametrize("game", ["sfb", "fc"])
def test_a_ship_can_use_a_new_system_arc_and_craft_as_their_files_say(folder, game):  # noqa: F811
    add("ship", "a", "--game", game)
    add("system", "Heat Sink", "--game", game)
    add("arc", "bfx", "--game", game)
    add("craft", "wasp", "--game", game, "--name", "Wasp: Mk #2")
    add("craft", "barge", "--game", game, "--kind", "Shuttle")
    schema = json.loads((folder / ".cardgen.schema.json").read_text())
    for path in (path for part in ("systems", "arcs", "craft") for path in (folder / part).iterdir()):
        path.write_text(re.sub(r"(?m)^# (?!yaml)(?=[a-z_]+:|  )", "", path.read_text()))
        jsonschema.validate(yaml.safe_load(path.read_text()), schema)
    ship = folder / "ships/a.yaml"
    text = re.sub(r"(?m)^systems:.*", "systems:\n  heat_sink: 2", ship.read_text())
    ship.write_text(re.sub(r"(?m)^weapons:.*", "carries: [1 wasp, 1 barge]\nweapons:\n  - 2 PH-1 BFX", text))
    rules = sound(folder).library.games[game]
    assert (rules.craft["barge"].kind, rules.systems["heat_sink"].tables[0].title) == ("shuttle", "Effect")
    build(folder, "out", "--sheets", "cards", "--only", "a")
    printed = text_of(folder / "out/ships/a.pdf").upper()
    assert [words for words in ("HEAT SINK", "BFX", "WASP: MK #2", "FULL") if words not in printed] == []


def test_a_built_in_system_is_amended_and_another_may_start_from_it(folder):  # noqa: F811
    before = sound(folder).library.games["sfb"].systems["battery"]
    add("system", "BTTY")
    add("system", "cell", "--like", "battery")
    add("craft", "wasp")
    add("craft", "hornet", "--like", "wasp")
    rules = sound(folder).library.games["sfb"]
    assert dict(rules.systems["battery"]) == dict(before)
    assert (rules.systems["cell"].power, rules.systems["cell"].printed) == (before.power, "CELL")
    assert (rules.craft["hornet"].title, rules.craft["hornet"].damage) == (
        "Hornet",
        rules.craft["wasp"].damage,
    )


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("arc", "fa"), "already an arc FA"),
        (("arc", "A+B"), "cannot name an arc"),
        (("system", "../up"), "cannot name a file"),
        (("system", "cell", "--like", "batery"), "unknown system"),
        (("craft", "wasp"), "already exists"),
    ],
)
def test_a_part_that_would_bring_an_error_is_not_written(folder, arguments, words):  # noqa: F811
    add("craft", "wasp")
    before = files_in(folder)
    result = run("new", *arguments)
    assert (result.exit_code != 0, words in result.output, files_in(folder) == before) == (True, True, True)
