"""Nothing in a weapon's definition goes unprinted: change any value, and its page changes."""

import re
from copy import deepcopy
from functools import cache

import pytest
from pydantic import ValidationError

from cardgen.build.open_library import open_library
from cardgen.build.options import Options
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.documents.weapons.page import weapon_sheet
from cardgen.documents.weapons.plot import plot_panels
from cardgen.layout.blocks import fragments_of
from cardgen.library.weapons.mode import Mode
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.weapons.mounted import mounted
from tests.support import opened

# Between them they set every key, to something that makes a difference.
EVERY_KEY = """\
weapon: ALL
name: Everything gun
game: sfb
rule: X1
aliases: [EVERY]
description: It has one of each.
compare_with: DISR
destroyed_on: torpedo
repair: 9
repair_by_range: {4: 6}
repair_as: [PH-2]
any_power_holds: yes
burst: {shots: 2, impulses: 9}
ecm_for: {drone: 3}
reminders: [{rule: X1.9, text: Mind the gap.}]
boxes: numbered
arcs: [FA, RA]
mount_ranges: [4, 12]
equipment: [UIM]
bases_only: yes
power: warp
rolling_delay: 1
cooling: 1
dice: 1d6
damage_by_true_range: yes
target_ecm: {per_size_class: 1/2, plus: 1, size_classes: 5-6, shuttles_use_dfr: yes}
narrow_salvo: yes
salvo_group: beam
barred_modes: [proximity]
ranges: [0-1, 2-4, 5-12]
modes:
  standard:
    name: Usual
    arm: 2+3
    hold: 1
    min_true_range: 1
    hit: [1-5, 1-4, 1-2]
    damage: {ship: [9, 7, 1d6], drone: 3}
    with: {UIM: {5-12: 1-4}}
    printed_rows: {Splash: [3, 2, 1]}
  overload:
    arm: 2+3
    extra: 1-3
    step: 1
    reserve: no
    shots: 2
    refire: 3
    phase: offensive
    targets: [ship, shuttle]
    max_true_range: 3
    hold_note: on Sundays
    feedback_on: the bow
    feedback: {0: 2}
    destroys_weapon: yes
    salvo_alone: yes
    rolls: {1-4: [2 x energy, 8, -], 5-6: [4, 3, -]}
notes: [Keep it dry.]
rulings: [{rule: X1.1, why: It points forwards.}]
---
weapon: RACK
game: sfb
seeking: yes
ignores_ew: yes
impulse_track: yes
paid_on_firing: yes
repair_by_rounds: {8: 5}
ammunition: {rounds: 4, sizes: [4, 8], reload: 3}
shots: 2
refire: 4
modes:
  heavy: {arm: 1, uses: 2, damage: 20, flight: {speed: 12, turns: 2, destroyed_by: 5}}
---
weapon: STORE
game: sfb
capacitor: {holds: 3, turns: 10, shared: no}
fires_as: [PH-3]
ranges: [0, 1-2]
modes:
  standard: {arm: 1, hit: 1-3, damage: [4, 2]}
---
weapon: TORP
game: sfb
family: Torpedoes
seeking: yes
pseudo: yes
as_target: drone
to_kill: 5
speed_upgrades: [{speed: 20, year: 170, points: 2}]
hit_modifier: {size_class_5: -1}
fires_as: [PL-F]
ranges: [0-4, 5-9]
modes:
  standard: {arm: 2+2, hold: 1, hold_as_lesser: 2, damage: [21, 9], envelops: evenly}
  bolt: {based_on: standard, times: 1/2, rounding: down, seeking: no, hit: {0-2: 1-4, 3-9: 1-2}}
  shotgun: {arm: 2+4, launches: 2 PL-F}
---
weapon: FIELD
game: sfb
option_mount: yes
unknown_energy: yes
columns: radius
ranges: [0, 1-2]
tables: [{title: Decay, rows: [[Turn, 1], [Loss, 3]]}]
modes:
  standard: {by_energy: {1: [4, 3], 3: [8, 7]}, energy_loss: {5-9: 1}, scores: strength, effect: glows}
"""
INVENTED = ("ALL", "RACK", "STORE", "TORP", "FIELD")
BUNDLED = ("HDR", "SVC", "EC", "EPC", "BLH", "BLL", "SPP", "SRC")
# They steer loading and checking. An overruled example's ruling is tested with the page.
UNPRINTED = {"text", "game", "examples", "accept", "provisional", "chart"}
WORDS = ["PH-1", "PHOT", "lettered", "rack", "fighter", "drone", "torpedo", "defensive", "offensive"]
WORDS += ["weakest", "up", "3 PL-F"]


@pytest.fixture(scope="module")
def weapons(tmp_path_factory):
    own = opened(tmp_path_factory.mktemp("library"), EVERY_KEY).or_raise().library
    bundled = open_library("@bundled").library
    found = {label: (own.armoury["sfb"][label], own) for label in INVENTED}
    return found | {label: (bundled.armoury[game][label], bundled) for game, label in bundled.own_weapons}


def leaves(data, path=()):
    if isinstance(data, str):
        yield path, data
        return
    for step, child in data.items() if isinstance(data, dict) else enumerate(data):
        if path or step not in UNPRINTED:
            yield from leaves(child, (*path, step))


def other_values(text):
    if text in ("yes", "no"):
        return ["no" if text == "yes" else "yes"]
    nudged = [re.sub(r"\d+(?!.*\d)", lambda n, by=by: str(int(n[0]) + by), text) for by in (-1, 1)]
    return [*nudged, *WORDS, "1"]


def with_value(data, path, value):
    data = parent = deepcopy(data)
    for step in path[:-1]:
        parent = parent[step]
    parent[path[-1]] = value
    return data


def with_wider_band(weapon, column):
    bands = [f"{b.low + (n > column)}-{b.high + (n >= column)}" for n, b in enumerate(weapon.ranges)]
    return weapon.source.data | {"ranges": bands}


def remade(weapon, data):
    try:
        other = Weapon.model_validate(data)
    except ValidationError:
        return None
    other._source = weapon.source
    return other


def unprinted_values(weapon, library):
    """A dash is left alone: filling in one cell of a column that cannot fire changes nothing."""
    original, data = weapon_sheet(weapon, library).code, weapon.source.data
    assert weapon_sheet(remade(weapon, data), library).code == original
    for path, text in leaves(data):
        if text == "-":
            continue
        if path == ("dice",) and any(mode.rolls for mode in weapon.modes.values()):
            continue  # No other dice fit the grid.
        if path == ("compare_with",) and not plot_panels(mounted(weapon, library), library, 3):
            continue
        if path[-1] == "based_on":
            continue  # No other mode comes before it.
        if path[0] == "ranges":
            edits = [with_wider_band(weapon, path[1])]
        else:
            edits = (with_value(data, path, value) for value in other_values(text) if value != text)
        changed = next(filter(None, (remade(weapon, edit) for edit in edits)))
        if weapon_sheet(changed, library).code == original:
            yield path


@cache
def renderer():
    return SheetPrinter(open_library("@bundled"), Options()).renderer


def fragments(sheet):
    panels = (panel for face in sheet.faces for panel in (face.header, *face.panels))
    return [fragment for panel in panels for fragment in fragments_of(panel.content, 500, renderer())]


def test_the_invented_weapons_use_every_key(weapons):
    documents = [weapons[label][0].source.data for label in INVENTED]
    modes = [mode for document in documents for mode in document["modes"].values()]
    for model, used in ((Weapon, documents), (Mode, modes)):
        keys = {field.alias or name for name, field in model.model_fields.items()}
        assert keys - UNPRINTED - set().union(*used) == set()


@pytest.mark.parametrize("label", INVENTED + BUNDLED)
def test_changing_any_value_changes_the_page(weapons, label):
    assert list(unprinted_values(*weapons[label])) == []


@pytest.mark.parametrize("label", INVENTED)
def test_any_provisional_value_brings_a_dagger(weapons, label):
    weapon, library = weapons[label]
    assert not any(fragment.daggered for fragment in fragments(weapon_sheet(weapon, library)))
    names = {"weapon", "name", "rule", "description", "compare_with", "rulings"}
    bare = []
    for path, text in leaves(weapon.source.data):
        if path[0] not in names and path[-1] not in ("name", "rule") and text != "-":
            marked = remade(weapon, weapon.source.data | {"provisional": [".".join(map(str, path))]})
            if not any(fragment.daggered for fragment in fragments(weapon_sheet(marked, library))):
                bare.append(path)
    assert bare == []


@pytest.mark.parametrize("label", BUNDLED)
def test_every_rule_that_a_value_cites_is_printed(weapons, label):
    weapon, library = weapons[label]
    printed = repr([fragment.data for fragment in fragments(weapon_sheet(weapon, library))])
    for path, rule in weapon.source.rules.items():
        if path[0] not in UNPRINTED:
            section, dot, clause = rule.rpartition(".")
            assert re.search(rf"{re.escape(rule)}\b|{section}[^']*, \{dot or '.'}{clause}\b", printed), path
