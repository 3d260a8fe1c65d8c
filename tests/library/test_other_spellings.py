"""A ship's craft and figures, and systems, arcs and craft, are read however they are spelled."""

import pytest
import yaml
from jsonschema import Draft7Validator

from cardgen.library.schema import json_schema
from tests.support import CRUISER, library_of

PLAIN = (
    CRUISER.replace("[30, 24, 20, 18]", "none")
    + """\
carries: [2 dart, 1 barge]
deck_crews: 2
seeking_control: double
explosion: 16
docking: 7
unit: ship
tables: [{title: Shock, rows: [[Roll, 1], [Shock, 0.5]], heading_rows: 1}]
---
system: heat_sink
game: sfb
destroyed_on: lab
section: center
track: {name: Heat, each: 2}
---
arc: BFX
game: sfb
covers: [FX, astern, 90-120]
shown_on: card
---
{craft: dart, name: Dart interceptor, game: sfb, damage: 9, dfr: 3, points: 9}
---
{craft: barge, game: sfb, kind: shuttle, damage: 8}
"""
)


@pytest.fixture(scope="module")
def validator():
    return Draft7Validator(json_schema())


def values(folder, text):
    library = library_of(folder, text)
    rules = library.games["sfb"]
    parts = rules.systems["heat_sink"], rules.arcs["BFX"], rules.craft["dart"], rules.craft["barge"]
    return [dict(each) for each in (library.designs["test-ca"].ship, *parts)]


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        ("shields: none", "Shields: None"),
        ("carries: [2 dart, 1 barge]", "Carries: [2 Darts, BARGE]"),
        ("[2 dart, 1 barge]", "[2x Dart Interceptors, {craft: barge, count: 1}]"),
        ("[2 dart, 1 barge]", "{dart: 2, Barge: 1}"),
        ("deck_crews", "Deck Crews"),
        ("seeking_control: double", "seeking-control: DOUBLE"),
        ("explosion", "explosion_strength"),
        ("docking", "Docking points"),
        ("unit: ship", "unit: Ship"),
        ("heading_rows", "Heading rows"),
        ("system: heat_sink", "System: Heat Sink"),
        ("section: center", "section: Centre"),
        ("{name: Heat, each", "{Name: Heat, EACH"),
        ("arc: BFX", "ARC: bfx"),
        ("[FX, astern, 90-120]", "[fx, Astern, 90–120]"),
        ("shown_on: card", "Shown on: Card"),
        ("dfr: 3, points", "Dogfight rating: 3, BPV"),
        ("kind: shuttle", "kind: Shuttles"),
    ],
)
def test_the_reader_and_the_schema_both_take_it(tmp_path, validator, plain, typed):
    text = PLAIN.replace(plain, typed)
    assert text != PLAIN
    assert values(tmp_path / "typed", text) == values(tmp_path / "plain", PLAIN)
    assert all(map(validator.is_valid, yaml.safe_load_all(text)))


@pytest.mark.parametrize(
    ("plain", "typed"),
    [("covers", "cover"), ("kind: shuttle", "kind: bomber"), ("each", "eech"), ("damage: 8", "speed: 8")],
)
def test_the_schema_refuses_mistakes(validator, plain, typed):
    assert not all(map(validator.is_valid, yaml.safe_load_all(PLAIN.replace(plain, typed))))
