"""The names of the standard systems, targets, hits and terrain, which are needed before any file is read."""

import re
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import yaml

from cardgen.games import GAMES


class TargetKind(NamedTuple):
    """See games/targets.yaml."""

    size_class: int
    any_size: bool = False
    damage_as: str = ""
    ecm_as: str = ""
    has_dfr: bool = False
    if_nimble: str = ""


class OtherHit(NamedTuple):
    """See games/hits.yaml."""

    label: str
    family: str
    boxes: str = ""
    takes_any_weapon: bool = False


def _documents(path: str) -> list[dict[str, Any]]:
    return list(yaml.load_all(files("cardgen.games").joinpath(path).read_bytes(), yaml.CSafeLoader))


TARGETS = {name: TargetKind(**keys) for name, keys in _documents("targets.yaml")[0].items()}
USUAL_TARGET = next(iter(TARGETS))
OTHER_HITS = {name: OtherHit(**keys) for name, keys in _documents("hits.yaml")[0].items()}
WEAPON_HITS = tuple(name for name, hit in OTHER_HITS.items() if hit.boxes)
TERRAIN = _documents("terrain.yaml")[0]
BODIES = tuple(kind for kind, keys in TERRAIN.items() if keys["is_body"])


def bare_letters(name: str) -> str:
    return re.sub(r"[\s_.-]+", "", name.lower())


@cache
def standard_systems() -> dict[str, dict[str, Any]]:
    """By game and key, as they are typed."""
    return {f"{game} {each['system']}": each for game in GAMES for each in _documents(f"{game}/systems.yaml")}


@cache
def _systems_by_spelling() -> dict[str, str]:
    return {
        bare_letters(spelling): system["system"]
        for system in standard_systems().values()
        for spelling in (system["system"], system["name"], system["label"], *system.get("aliases", ()))
    }


def find_system(name: str) -> str | None:
    """The key of a standard system typed by its name, its plural or its label on a sheet (BTTY, F HULL)."""
    known, letters = _systems_by_spelling(), bare_letters(name)
    return known.get(letters) or known.get(letters.removesuffix("s"))


def system_names() -> dict[str, str]:
    return {system["system"]: system["name"] for system in standard_systems().values()}


@cache
def games_by_name() -> dict[str, str]:
    return {bare_letters(_documents(f"{game}/game.yaml")[0]["name"]): game for game in GAMES}
