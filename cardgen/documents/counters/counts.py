"""Which counters a force or an empire needs, and the number on each."""

import re
from collections import Counter as Tally
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice
from typing import Literal, NamedTuple

from cardgen.documents.cards.craft import has_own_record
from cardgen.documents.cards.flotilla import BOATS
from cardgen.library.edition import Design, Library
from cardgen.library.resolving.force import ForceShip
from cardgen.library.ship import Ship
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.ship_figures import track_boxes
from cardgen.rules.weapons.mounted import rounds_per_box

Symbol = Literal["fighter", "shuttle", "missile", "torpedo"]

COPIES = 2
"""Of each design, on an empire's sheet, at the least."""
# This many counters fill a page, in both sizes.
PAGEFUL = 30
# A seeker's counter is used again once it has left the map, so a full magazine needs no more than these.
MOST_FOR_A_RACK, MOST_FOR_A_SHIP = 6, 24
UNTYPED: dict[Symbol, str] = {"fighter": "FTR", "shuttle": "SHTL"}


class Counter(NamedTuple):
    picture: Design | Symbol
    label: str
    number: int
    owner: Ship
    """Its colour is this ship's."""
    caption: str = ""
    """A ship's name, or the label and number of a craft's ship."""
    on_roster: int = 0
    """A ship's number there, and on a scenario's map."""


class Token(NamedTuple):
    """A type of craft or of seeking weapon."""

    symbol: Symbol
    label: str


def for_force(force: Sequence[ForceShip], library: Library) -> list[Counter]:
    """One for each ship, pod and craft. Seeking weapons are numbered through the whole force."""
    units = [unit for member in force for unit in (member, *member.pods)]
    ships, craft, seekers = [], [], []
    launched = Tally[Token]()
    for unit, number in zip(units, _numbers(units), strict=True):
        ship, label = unit.ship, _label(unit.ship)
        name = "" if _number_in(unit.name) else unit.name
        ships.append(Counter(unit.design, label, number, ship, name, unit.number))
        craft += [Counter(*token, n, ship, f"{label} {number}") for token, n in _craft(ship, library)]
        for token in _seekers(ship, library).elements():
            launched[token] += 1
            seekers.append(Counter(*token, launched[token], ship))
    return [*ships, *craft, *sorted(seekers, key=lambda counter: counter.label)]


def for_empire(designs: Sequence[Design], library: Library) -> list[Counter]:
    """A few of each design, with at least the craft and seeking weapons that any one of its ships needs."""
    most = Tally[Token]()
    for ship in (ship for design in designs for ship in (design.ship, *design.refitted)):
        most |= Tally(token for token, _ in _craft(ship, library)) + _seekers(ship, library)
    tokens = sorted(most, key=_craft_first)
    amounts = _filling_pages(
        [_copies(design.ship) for design in designs]
        + [max(most[token], min(COPIES * most[token], MOST_FOR_A_SHIP // 2)) for token in tokens]
    )
    force = [
        ForceShip(design) for design, copies in zip(designs, amounts, strict=False) for _ in range(copies)
    ]
    ships = [
        Counter(unit.design, _label(unit.ship), number, unit.ship)
        for unit, number in zip(force, _numbers(force), strict=True)
    ]
    wanted = zip(tokens, amounts[len(designs) :], strict=True)
    return ships + [Counter(*token, n + 1, designs[0].ship) for token, many in wanted for n in range(many)]


def _filling_pages(least: Sequence[int]) -> list[int]:
    """Each kind in turn gains a spare until the last page is full, but none is more than doubled."""
    turns = (kind for spare in range(max(least)) for kind, many in enumerate(least) if spare < many)
    spares = Tally(islice(turns, -sum(least) % PAGEFUL))
    return [many + spares[kind] for kind, many in enumerate(least)]


def _craft_first(token: Token) -> tuple[bool, Token]:
    return token.symbol not in UNTYPED, token


def _copies(ship: Ship) -> int:
    return 1 if ship.base else BOATS if ship.unit == "gunboat" else COPIES


def _label(ship: Ship) -> str:
    return ship.type or "".join(word[0] for word in ship.name.split()).upper()


def _number_in(name: str) -> int:
    found = re.search(r" #([0-9]{1,3})$", name)
    return int(found[1]) if found else 0


def _numbers(units: Sequence[ForceShip]) -> list[int]:
    """Each type counts from 1, but the ship whose card says DD #2 is DD 2."""
    numbers, taken = [0] * len(units), set[tuple[str, int]]()
    for position, unit in sorted(enumerate(units), key=lambda each: not _number_in(each[1].name)):
        label = _label(unit.ship)
        numbers[position] = next(n for n in count(_number_in(unit.name) or 1) if (label, n) not in taken)
        taken.add((label, numbers[position]))
    return numbers


def _craft(ship: Ship, library: Library) -> Iterator[tuple[Token, int]]:
    """Each with the number that it has on its ship's card."""
    rules, records = library.games[ship.game], count(1)
    shuttles = int(track_boxes(ship, rules, "shuttles").value) if "shuttles" in rules.tracks else 0
    for key, aboard in _carried(ship).items():
        craft = rules.craft[key]
        # The game's own plain shuttle is the one that a ship has without naming it.
        if craft.source.built_in and not has_own_record(craft):
            shuttles += aboard
            continue
        numbers = records if has_own_record(craft) else count(1)
        token = Token(craft.kind, craft.title.upper().removesuffix(f" {craft.kind.upper()}"))
        yield from ((token, next(numbers)) for _ in range(aboard))
    for (symbol, label), aboard in zip(UNTYPED.items(), (ship.fighters, shuttles), strict=True):
        yield from ((Token(symbol, label), n + 1) for n in range(aboard))


def _carried(ship: Ship) -> Tally[str]:
    return Tally(each.craft for each in ship.carries for _ in range(each.count))


def _seekers(ship: Ship, library: Library) -> Tally[Token]:
    needed = Tally[Token]()
    for weapon, number in _launchers(ship, library):
        if any(map(weapon.is_seeking, weapon.modes.values())) or weapon.seeking:
            # A counter must not give away which of a family was launched.
            label = weapon.label.partition("-")[0] if weapon.family else weapon.label
            token = Token("missile" if weapon.marking == "rack" else "torpedo", label)
            needed[token] = min(needed[token] + number, MOST_FOR_A_SHIP)
    return needed


def _launchers(ship: Ship, library: Library) -> Iterable[tuple[Weapon, int]]:
    """Each weapon of the ship and its craft, with how many shots it could have on the map."""
    armoury, known = library.armoury[ship.game], library.games[ship.game].craft
    carried = [(known[key], aboard) for key, aboard in _carried(ship).items()]
    mounts = [(mount, 1) for mount in ship.weapons] + [(m, n) for craft, n in carried for m in craft.weapons]
    for mount, aboard in mounts:
        weapon = armoury[mount.weapon]
        at_once = max((mode.launches.count for mode in weapon.modes.values() if mode.launches), default=1)
        if weapon.marking == "rack":
            at_once = min(rounds_per_box(weapon, mount) or MOST_FOR_A_RACK, MOST_FOR_A_RACK)
        yield weapon, aboard * mount.count * (at_once + weapon.pseudo)
    for craft, aboard in carried:
        stores = ((armoury.get(name.upper()), number) for name, number in craft.stores.items())
        yield from ((weapon, aboard * number) for weapon, number in stores if weapon)
