"""Starts a library and adds to one. What is added is checked with the library before it is written."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from pathlib import Path
from typing import Any, TypeVar

import yaml

from cardgen.build.atomic_write import write_new
from cardgen.build.inputs import BUNDLED, Inputs, read_inputs
from cardgen.build.open_library import OpenLibrary, open_library
from cardgen.errors import CardgenError
from cardgen.games import GAMES
from cardgen.library import limits
from cardgen.library.craft import Craft
from cardgen.library.dates import parse_date
from cardgen.library.edition import Library
from cardgen.library.problems import Invalid
from cardgen.library.reading.files import Folder, printable
from cardgen.library.scalars import check_weapon_label, parse_id, snake
from cardgen.library.schema import json_schema
from cardgen.library.ship import Ship
from cardgen.library.system import System, parse_system
from cardgen.library.weapons.weapon import Weapon
from cardgen.scaffold.starter_files import (
    SCHEMA,
    SETTINGS,
    STARTER,
    enclosing_library,
    filled,
    require_library,
    starter,
)

Value = TypeVar("Value")

PART_FOLDERS = {"system": "systems", "arc": "arcs", "craft": "craft"}
IGNORED = f"/out/\n/{SCHEMA}\n".encode()


def start_library(folder: Path, game: str, empire: str) -> list[Path]:
    if outer := enclosing_library(folder):
        raise CardgenError(f"{folder} is inside the library {outer}. Start a new one beside it instead.")
    exists = folder.exists() or folder.as_posix() == BUNDLED
    if exists and (taken := read_inputs(str(folder)).own.yaml_paths()):
        fix = "Name another folder, or add to that library with `cardgen new ship ID`."
        raise CardgenError(f"{folder} already holds a library ({taken[0]}). {fix}")
    empty = open_library("", inputs=Inputs(Folder("", {}), read_inputs(str(STARTER)).bases))
    title = " ".join(word[0].upper() + word[1:] for word in re.findall(r"[^\s_-]+", folder.resolve().name))
    ship_id = "-".join([*re.findall(r"[^\W_]+", empire.lower()[:40]), "ca"])
    files = (
        starter("settings", SETTINGS, title=printable(title)[: limits.NAME_LENGTH] or "My Fleet")
        | starter("empire", "empire.yaml", empire=empire)
        | _ship_file(empty.library, ship_id, game, "cruiser", None, empire)
    )
    written = _add(folder, empty, files)
    write_new(folder, ".gitignore", IGNORED)
    return written


def add_ship(
    folder: Path, ship_id: str, game: str | None, size: str, name: str | None, empire: str | None
) -> list[Path]:
    _parsed(parse_id, ship_id)
    opened = _open(folder)
    game = game or _usual_game(opened.library)
    if empire is None:
        ships = (design.ship for design in opened.library.designs.values())
        empire = _commonest(ship.empire for ship in ships if ship.game == game)
        empire = empire or _commonest(known.name for known in opened.library.empires.values())
    return _add(folder, opened, _ship_file(opened.library, ship_id, game, size, name, empire))


def add_weapon(folder: Path, label: str, game: str | None, name: str | None, like: str | None) -> list[Path]:
    label = label.upper()
    _parsed(check_weapon_label, label)
    opened = _open(folder)
    game = game or _usual_game(opened.library)
    if known := opened.library.armoury[game].get(label):
        label, like = known.label, like or known.label
    path = f"weapons/{game}-{label.lower()}.yaml"
    name = name or (known.name if known else "New weapon")
    data = {"label": label, "name": name, "game": game, "like": like and like.upper()}
    return _add(folder, opened, starter("weapon-like" if like else "weapon", path, **data))


def add_system(folder: Path, key: str, game: str | None, name: str | None, like: str | None) -> list[Path]:
    opened = _open(folder)
    game, key = game or _usual_game(opened.library), parse_system(key)
    known = opened.library.games[game].systems.get(key)
    label = key.replace("_", " ").upper()[: limits.LABEL_LENGTH]
    return _add(folder, opened, _part_file("system", key, game, known, name, like, label=label))


def add_arc(folder: Path, name: str, game: str | None) -> list[Path]:
    opened = _open(folder)
    game, name = game or _usual_game(opened.library), name.upper()
    if name in opened.library.games[game].arcs:
        raise CardgenError(f"Nothing was written: there is already an arc {name}; choose another name.")
    if not re.fullmatch(r"\w[\w-]*", name):
        raise CardgenError(f"Nothing was written: {name!r} cannot name an arc; use letters, digits and -.")
    return _add(folder, opened, _part_file("arc", name, game, None, None, None))


def add_craft(
    folder: Path, key: str, game: str | None, kind: str, name: str | None, like: str | None
) -> list[Path]:
    opened = _open(folder)
    game, key = game or _usual_game(opened.library), snake(key)
    known = opened.library.games[game].craft.get(key)
    return _add(folder, opened, _part_file("craft", key, game, known, name, like, kind=kind))


def _part_file(
    document: str,
    key: str,
    game: str,
    known: System | Craft | None,
    name: str | None,
    like: str | None,
    **data: str,
) -> dict[str, bytes]:
    """A key that is `known` already gives a file that amends that part."""
    _parsed(parse_id, key)
    name = name or (known.title if known else key.replace("_", " ").capitalize())
    like = like or (key if known else None)
    path = _path(PART_FOLDERS[document], f"{game}-{key.lower().replace('_', '-')}")
    template = "part-like" if like else document
    return starter(template, path, document=document, key=key, game=game, name=name, like=like, **data)


def add_scenario(folder: Path, scenario_id: str, game: str | None, name: str) -> list[Path]:
    _parsed(parse_id, scenario_id)
    opened = _open(folder)
    game = game or _usual_game(opened.library)
    ships, rules = _best_matched(opened.library, game), opened.library.games[game]
    path = _path("scenarios", scenario_id)
    text = path.removesuffix("yaml") + "md"
    data = {
        "id": scenario_id,
        "name": name,
        "game": game,
        "text": text.rpartition("/")[2],
        "ships": ships,
        "year": max((ship.year for ship in ships if ship.year), default=None),
        "speed": next(iter(rules.movement.baseline_speeds), 10),
        "status": rules.weapon_statuses[-1:],
    }
    # Clauses are numbered from the id, if it can be a rule number that is still free.
    taken = {c.number.partition(".")[0] for prose in opened.library.texts.values() for c in prose.clauses}
    is_rule = re.fullmatch("[A-Z]{1,3}[0-9]{1,3}", scenario_id) and scenario_id not in taken
    rules_text = {text: filled("scenario.md", rule=scenario_id if is_rule else "")}
    return _add(folder, opened, starter("scenario", path, **data) | rules_text)


def _best_matched(library: Library, game: str) -> tuple[Ship, Ship]:
    """Of different empires, if there are two. A lone ship fights its twin."""
    fleet = [design.ship for design in library.designs.values() if design.ship.game == game]
    if not (ships := [ship for ship in fleet if ship.unit == "ship" and not ship.base] or fleet):
        fix = f"Add one with `cardgen new ship ID --game {game}`."
        raise CardgenError(
            f"Nothing was written: the library has no ship of {library.games[game].name}. {fix}"
        )

    def points(ship: Ship) -> Fraction:
        return ship.points.combat if ship.points else Fraction()

    return min(
        pairwise(sorted(ships, key=points)),
        key=lambda pair: (pair[0].empire == pair[1].empire, points(pair[1]) - points(pair[0])),
        default=(ships[0], ships[0]),
    )


def add_erratum(folder: Path, erratum_id: str, day: str, why: str) -> list[Path]:
    _parsed(parse_id, erratum_id)
    date = _parsed(parse_date, day)
    opened = _open(folder)
    # The example's `from` must be what the value is on the erratum's own day.
    library = opened.edition(sum(erratum.date <= date for erratum in opened.errata))
    ships = (design.ship for _, design in sorted(library.designs.items()))
    weapons = (library.armoury[game][label] for game, label in sorted(library.own_weapons))
    examples: list[dict[str, Any]] = [
        *(
            {"ship": s.id, "set": key, "from": s.source.data.get(key)}
            for s in ships
            for key in ("points", "name")
        ),
        *({"weapon": w.label, "game": w.game, "set": "name", "from": w.name} for w in weapons),
    ]
    change = next((example for example in examples if example["from"]), None)
    if change is None:
        raise CardgenError(f"{folder.resolve()} has no ship or named weapon for an erratum to correct.")
    data = {
        "id": erratum_id,
        "date": date,
        "eve": date.fromordinal(max(date.toordinal() - 1, 1)),
        "why": why,
        "change": change | {"to": change["from"]},
    }
    return _add(folder, opened, starter("erratum", _path("errata", erratum_id), **data))


def _parsed(parse: Callable[[str], Value], text: str) -> Value:
    try:
        return parse(text)
    except Invalid as fault:
        raise CardgenError(f"Nothing was written: {fault.message}; {fault.fix}".rstrip("; ")) from None


def _open(folder: Path) -> OpenLibrary:
    require_library(folder)
    return open_library(str(folder))


def _add(folder: Path, before: OpenLibrary, files: dict[str, bytes]) -> list[Path]:
    own = before.inputs.own
    taken = {path.casefold(): path for path in own.files}
    for name in files:
        if name.casefold() in taken or (folder / name).is_symlink() or (folder / name).exists():
            raise CardgenError(
                f"Nothing was written: {folder / taken.get(name.casefold(), name)} already exists."
            )
    after = open_library("", inputs=replace(before.inputs, own=replace(own, files={**own.files, **files})))
    # A mistake that was there before may now be reported in other words, but at the same place.
    known = {problem.place for problem in before.failures()}
    if caused := [problem for problem in after.failures() if problem.place not in known]:
        raise CardgenError("\n".join(f"Nothing was written: {problem.message}." for problem in caused))
    written = [folder / name for name, content in files.items() if write_new(folder, name, content)]
    write_new(folder, SCHEMA, json.dumps(json_schema()).encode())
    return written


def _path(subfolder: str, name: str) -> str:
    """A library skips files whose names start with two underscores."""
    return f"{subfolder}/{re.sub('^_+', '_', name)}.yaml"


def _commonest(values: Iterable[str]) -> str:
    return next((value for value, _ in Counter(values).most_common(1)), "")


def _usual_game(library: Library) -> str:
    return _commonest([*GAMES, *(design.ship.game for design in library.designs.values())])


def _ship_file(
    library: Library, ship_id: str, game: str, size: str, name: str | None, empire: str
) -> dict[str, bytes]:
    design: dict[str, Any] = yaml.load((STARTER / "sizes.yaml").read_bytes(), yaml.CBaseLoader)[size]
    mounts = design["weapons"]
    if doctrine := library.empires.get(empire.casefold()):
        armoury = library.armoury[game]
        required = [armoury[label] for label in doctrine.always_carries if label in armoury]
        replaced = {*doctrine.never_carries, *(weapon.label for weapon in required)}
        mounts = [*map(_pair_of, required), *(mount for mount in mounts if mount.split()[1] not in replaced)]
    data = design | {"id": ship_id, "game": game, "name": name or design["name"], "empire": empire}
    return starter("ship", _path("ships", ship_id), **data | {"weapons": mounts})


def _pair_of(weapon: Weapon) -> str:
    arc = (weapon.arcs or ("FA",))[0] if weapon.needs_arc else ""
    return f"2 {weapon.label} {arc}"
