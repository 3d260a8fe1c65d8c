"""Reads a ship list's weapon and arc codes, by the tables in codes.yaml."""

import re
from functools import cache
from importlib.resources import files

import yaml

from cardgen.library import limits
from cardgen.library.base import Model

UNKNOWN = "UNKNOWN"


class WeaponCode(Model):
    label: str
    range: str = ""
    rounds: str = ""
    rack: bool = False
    no_arc: bool = False
    inferred: bool = False
    provisional: tuple[str, ...] = ()
    uncharted: str = ""


class Codes(Model):
    game: str
    system_columns: dict[str, str]
    counted_among: dict[str, str]
    x_ship_weapon: str
    hangar: str
    shuttle: str
    stand_in_fighter_damage: int
    stand_in_hits: dict[str, dict[str, str]]
    seeking_control: dict[int, str]
    stand_in_tracks: dict[str, dict[int, tuple[int, ...]]]
    weapons: dict[str, WeaponCode]
    destroyed_on: dict[str, str]
    arcs: dict[str, str]
    inferred_arcs: dict[str, str]
    hull_types: dict[str, frozenset[str]]
    no_ssd: frozenset[str]
    hulls: tuple[str, ...]
    hull_by_race: dict[str, str]
    hull_by_type: dict[str, str]
    emblems: tuple[str, ...]
    colours: tuple[str, ...]


@cache
def codes() -> Codes:
    return Codes.model_validate(yaml.load((files(__package__) / "codes.yaml").read_bytes(), yaml.CBaseLoader))


def squeezed(text: str) -> str:
    return re.sub(r"[\W_]+", "", text).upper()


def as_label(code: str) -> str:
    """A code that we do not know, as one word that can name a file."""
    word = re.sub(r"[^\w+]+", "-", code.upper()).lstrip("-+")[: limits.LABEL_LENGTH].rstrip("-")
    return word or UNKNOWN


@cache
def _known_weapons() -> dict[str, WeaponCode]:
    # A label stands for itself, or its placeholder would take the charted weapon's place.
    listed = codes().weapons
    by_label = {
        squeezed(each.label): WeaponCode(label=each.label, rack=each.rack, no_arc=each.no_arc)
        for each in listed.values()
    }
    return by_label | {squeezed(code): each for code, each in listed.items()}


def weapon_for(code: str) -> WeaponCode:
    label = as_label(code.replace("+", " PLUS "))
    known = _known_weapons().get(squeezed(label))
    # In a mount, these would read as a count or a multiplication sign.
    if re.fullmatch(r"X|[\d-]+", label):
        label = as_label(f"W{label}")
    return known or WeaponCode(label=label, uncharted=code)


def destroyed_on(code: str) -> str:
    return next((hit for start, hit in codes().destroyed_on.items() if squeezed(code).startswith(start)), "")


def arc_for(code: str) -> tuple[str, bool]:
    """The arc, and whether it is only inferred."""
    name, tables = as_label(code.replace(" ", "")), codes()
    return tables.arcs.get(name) or tables.inferred_arcs.get(name, name), name in tables.inferred_arcs
