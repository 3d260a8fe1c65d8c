"""Turns a scenario, or ships typed as ID[+REFIT...][+WEAPON...][:COPIES][=NAME,NAME], into fitted ships."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from cardgen.library import limits
from cardgen.library.edition import Design, Library
from cardgen.library.problems import Invalid, ProblemsError, did_you_mean
from cardgen.library.resolving.fitting import fitted, is_option_mount
from cardgen.library.scenario import MOST_SHIPS, Scenario, ScenarioSide, ShipStart
from cardgen.library.ship import Ship
from cardgen.library.weapons.weapon import Weapon
from cardgen.plurals import counted, listed

EXAMPLE = "write it like lan-dd, lan-dd:3 or lan-dd=Ajax,Hector"


class ForceShip(NamedTuple):
    """One copy of a design."""

    design: Design
    """As it is fitted."""
    name: str = ""
    fleet_scale: bool = False
    pods: tuple["ForceShip", ...] = ()
    number: int = 0
    """On the roster, the map and its counter. It runs on from side to side, and a pod has none."""
    start: ShipStart | None = None
    """In a scenario: its hex, facing, speed, weapon status and turn of arrival."""
    line: int = 0
    """The position of that among its side's `ships`."""
    options: tuple[Weapon, ...] = ()
    """What was put in its option mounts."""

    @property
    def ship(self) -> Ship:
        """As it will fight."""
        return self.design.fleet if self.fleet_scale and self.design.fleet else self.design.ship


class ForceSide(NamedTuple):
    ships: tuple[ForceShip, ...]
    side: ScenarioSide | None = None
    """None for ships that were typed."""

    @property
    def name(self) -> str:
        return self.side.name if self.side else ""

    @property
    def units(self) -> list[ForceShip]:
        """Each ship, and then its pods."""
        return [unit for member in self.ships for unit in (member, *member.pods)]


def scenario_sides(scenario: Scenario, library: Library) -> list[ForceSide]:
    """A ship that cannot be read is left out. `check` reports it."""
    reader = ForceReader(library, scenario.scale == "fleet")

    def members(side: ScenarioSide) -> Iterator[ForceShip]:
        for line, start in enumerate(side.ships):
            start = start.model_copy(update={"weapon_status": start.weapon_status or side.weapon_status})
            try:
                yield from (member._replace(start=start, line=line) for member in reader.members(start.ship))
            except (Invalid, ProblemsError):
                continue

    return told_apart([ForceSide(tuple(members(side)), side) for side in scenario.sides])


class ForceReader:
    def __init__(self, library: Library, fleet_scale: bool) -> None:
        self._library, self._fleet_scale = library, fleet_scale
        self._designs = {name.casefold(): design for name, design in library.designs.items()}
        self._made: dict[str, ForceShip] = {}

    def members(self, order: str) -> list[ForceShip]:
        """Raises Invalid, or ProblemsError if the refits cannot be made together."""
        chosen, _, named = unicodedata.normalize("NFC", order).partition("=")
        wanted, has_count, number = chosen.partition(":")
        names = [" ".join(name.split()) for name in named.split(",") if name.strip()]
        if has_count and not (re.fullmatch(r"[0-9]{1,9}", number.strip()) and 1 <= int(number) <= MOST_SHIPS):
            raise Invalid("bad-count", f"copies are a number from 1 to {MOST_SHIPS}", EXAMPLE)
        copies = int(number) if has_count else max(len(names), 1)
        if len(names) > copies:
            raise Invalid("bad-count", f"there are {len(names)} names for {copies} of it")
        if any(len(name) > limits.NAME_LENGTH for name in names):
            raise Invalid("over-limit", f"a name is past the limit of {limits.NAME_LENGTH} characters")
        if len(wanted) > limits.FITTED_SHIP_LENGTH:
            message = f"a ship with its refits is past the limit of {limits.FITTED_SHIP_LENGTH:,} characters"
            raise Invalid("over-limit", message)
        if wanted not in self._made:
            member = self._member(*self._choice(wanted))
            pods = (self._library.designs[pod] for pod in member.ship.pods if pod in self._library.designs)
            self._made[wanted] = member._replace(pods=tuple(self._member(pod, [], []) for pod in pods))
        return [self._made[wanted]._replace(name=name) for name in names + [""] * (copies - len(names))]

    def sources(self, order: str) -> tuple[list[Design], list[Weapon]]:
        """The designs and weapons that an order draws on, found without fitting anything."""
        try:
            design, _, options = self._choice(re.split("[:=]", order)[0])
        except Invalid:
            return [], []
        forms = (design.ship, design.fleet, *design.refitted, *(ship for _, ship in design.alone))
        pods = (self._library.designs.get(pod) for ship in forms if ship for pod in ship.pods)
        return [design, *filter(None, pods)], options

    def _choice(self, wanted: str) -> tuple[Design, list[int], list[Weapon]]:
        """A word is a refit if the ship has one of that name, and otherwise a weapon for an option mount."""
        words = wanted.split("+")
        if (ship_id := _take(words, self._designs)) is None:
            advice = did_you_mean(words[0], self._library.designs)
            raise Invalid("unknown-ship", f"the library has no ship {words[0].strip()}", advice)
        design = self._designs[ship_id]
        refits = {refit.name.casefold(): n for n, refit in enumerate(design.ship.refits)}
        armoury = {label.casefold(): w for label, w in self._library.armoury[design.ship.game].items()}
        chosen, options = list[int](), list[Weapon]()
        while words:
            if (name := _take(words, refits.keys() | armoury.keys())) is None:
                raise Invalid("unknown-refit", *self._unknown(words[0].strip(), design))
            if name in refits and not (refits[name] in chosen and name in armoury):
                chosen.append(refits[name])
            else:
                options.append(armoury[name])
        return design, chosen, options

    def _unknown(self, word: str, design: Design) -> tuple[str, str]:
        names, armoury = [refit.name for refit in design.ship.refits], self._library.armoury[design.ship.game]
        has = f"it has {listed(names) or 'none'}"
        if not word:
            return "a refit's name is missing after a plus sign", has
        forms = (design.ship, *design.refitted)
        if any(is_option_mount(mount, armoury) for ship in forms for mount in ship.weapons):
            advice = did_you_mean(
                word, [*names, *armoury], f"its refits are {listed(names)}" if names else ""
            )
            return f"{word} is neither one of its refits nor a weapon", advice
        return f"it has no refit {word}", has

    def _member(self, design: Design, refits: Sequence[int], options: Sequence[Weapon]) -> ForceShip:
        ship, armoury = design.ship, self._library.armoury[design.ship.game]
        if fleet_scale := self._fleet_scale and self._library.games[ship.game].has_scales:
            if not design.fleet:
                fix = "give it `fleet_scale`, or play at Squadron scale"
                raise Invalid("missing-value", f"{ship.id} has no Fleet scale", fix)
            if refits or options:
                raise Invalid("bad-value", "refits and option mounts apply at Squadron scale only")
        result = fitted(design, refits, (), armoury)
        room = sum(mount.count for mount in result.ship.weapons if is_option_mount(mount, armoury))
        if options and not room:
            names = listed(refit.name for refit in ship.refits)
            message = f"it has no option mount for {options[0].label}, and no refit of that name"
            raise Invalid("unknown-refit", message, names and f"its refits are {names}")
        if len(options) > room:
            raise Invalid(
                "bad-count", f"there are {len(options)} weapons for {counted(room, 'option mount')}"
            )
        if options:
            result = fitted(design, refits, options, armoury)
        return ForceShip(result, fleet_scale=fleet_scale, options=tuple(options))


def _take(words: list[str], known: Container[str]) -> str | None:
    """Takes the longest known name off the front. An id or a refit's name may itself hold a plus sign."""
    for length in range(len(words), 0, -1):
        if (name := "+".join(words[:length]).strip().casefold()) in known:
            del words[:length]
            return name
    return None


def told_apart(sides: Sequence[ForceSide]) -> list[ForceSide]:
    """Numbers the ships. A copy with no name is given one, so that each card finds its energy form."""
    copies = Counter(unit.ship.id for side in sides for unit in side.units)
    seen, numbers = Counter[str](), count(1)

    def named(member: ForceShip) -> ForceShip:
        ship = member.design.ship
        seen[ship.id] += 1
        is_nameless_copy = not member.name and copies[ship.id] > 1
        name = f"{ship.type or ship.name} #{seen[ship.id]}" if is_nameless_copy else member.name
        return member._replace(name=name, pods=tuple(map(named, member.pods)))

    return [
        side._replace(ships=tuple(named(member)._replace(number=next(numbers)) for member in side.ships))
        for side in sides
    ]
