"""Parses the ships of a force as they are typed: ID[+REFIT...][+WEAPON...][:COPIES][=NAME,NAME]."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence

from cardgen.documents.book.force import ForceShip
from cardgen.documents.phrases import listed
from cardgen.errors import CardgenError
from cardgen.library.edition import Design, Library
from cardgen.library.limits import NAME_LENGTH
from cardgen.library.problems import Problem, ProblemsError, did_you_mean
from cardgen.library.reading.files import Folder
from cardgen.library.resolving.fitting import fitted, is_option
from cardgen.library.ship import Ship
from cardgen.library.weapons.weapon import Weapon
from cardgen.plurals import counted
from cardgen.rules.checks.library import SHIP_CHECKS

MOST_SHIPS = 200
LONGEST_ORDER = 1000
EXAMPLE = "write it like lan-dd, lan-dd:3 or lan-dd=Ajax,Hector"


def read_force(
    orders: Sequence[str], library: Library, fleet_scale: bool, folder: Folder, say: Callable[[str], None]
) -> list[ForceShip]:
    """Each ship as it is fitted, with its pods. Reports every faulty order at once."""
    reader = _ForceReader(library, fleet_scale, folder)
    force: list[ForceShip] = []
    faults: list[str] = []
    for order in orders:
        try:
            force += reader.members(unicodedata.normalize("NFC", order))
        except ProblemsError as error:
            faults += (f"{order}: {each.message}{each.fix and f'; {each.fix}'}" for each in error.problems)
        except CardgenError as fault:
            faults.append(f"{order}: {fault}")
        while reader.warnings:
            say(f"{order}: warning: {reader.warnings.pop(0)}")
        if sum(1 + len(member.pods) for member in force) > MOST_SHIPS:
            raise CardgenError(f"a pack holds at most {MOST_SHIPS} ships")
    if faults:
        raise CardgenError("\n".join(faults))
    return list(_told_apart(force))


class _ForceReader:
    def __init__(self, library: Library, fleet_scale: bool, folder: Folder) -> None:
        self._library, self._fleet_scale, self._folder = library, fleet_scale, folder
        self._designs = {name.casefold(): design for name, design in library.designs.items()}
        self.warnings: list[str] = []

    def members(self, order: str) -> list[ForceShip]:
        chosen, _, named = order.partition("=")
        wanted, has_count, count = chosen.partition(":")
        names = [" ".join(name.split()) for name in named.split(",") if name.strip()]
        if has_count and not (re.fullmatch(r"[0-9]{1,9}", count.strip()) and 1 <= int(count) <= MOST_SHIPS):
            raise CardgenError(f"copies are a number from 1 to {MOST_SHIPS}; {EXAMPLE}")
        copies = int(count) if has_count else max(len(names), 1)
        if len(names) > copies:
            raise CardgenError(f"there are {len(names)} names for {copies} of it")
        if any(len(name) > NAME_LENGTH for name in names):
            raise CardgenError(f"a name is past the limit of {NAME_LENGTH} characters")
        if len(wanted) > LONGEST_ORDER:
            raise CardgenError(f"a ship with its refits is past the limit of {LONGEST_ORDER:,} characters")
        member = self._member(*self._choice(wanted))
        pods = tuple(self._member(self._library.designs[pod], [], []) for pod in member.ship.pods)
        return [member._replace(name=name, pods=pods) for name in names + [""] * (copies - len(names))]

    def _choice(self, wanted: str) -> tuple[Design, list[int], list[Weapon]]:
        """A word is a refit if the ship has one of that name, and otherwise a weapon for an option mount."""
        words = wanted.split("+")
        if (ship_id := _take(words, self._designs)) is None:
            ids = [design.ship.id for design in self._designs.values()]
            advice = did_you_mean(words[0], ids, 'put quotes round "ID=A Name With Spaces"')
            raise CardgenError(f"the library has no ship {words[0].strip()}; {advice}")
        design = self._designs[ship_id]
        refits = {refit.name.casefold(): n for n, refit in enumerate(design.ship.refits)}
        armoury = {label.casefold(): w for label, w in self._library.armoury[design.ship.game].items()}
        chosen, options = list[int](), list[Weapon]()
        while words:
            if (name := _take(words, refits.keys() | armoury.keys())) is None:
                raise CardgenError(self._unknown(words[0].strip(), design))
            if name in refits and not (refits[name] in chosen and name in armoury):
                chosen.append(refits[name])
            else:
                options.append(armoury[name])
        return design, chosen, options

    def _unknown(self, word: str, design: Design) -> str:
        names, armoury = [refit.name for refit in design.ship.refits], self._library.armoury[design.ship.game]
        has = f"it has {listed(names) or 'none'}"
        if not word:
            return f"a refit's name is missing after a plus sign; {has}"
        if any(
            is_option(mount, armoury) for ship in (design.ship, *design.refitted) for mount in ship.weapons
        ):
            advice = did_you_mean(
                word, [*names, *armoury], f"its refits are {listed(names)}" if names else ""
            )
            return f"{word} is neither one of its refits nor a weapon{advice and f'; {advice}'}"
        return f"it has no refit {word}; {has}"

    def _member(self, design: Design, refits: Sequence[int], options: Sequence[Weapon]) -> ForceShip:
        ship, armoury = design.ship, self._library.armoury[design.ship.game]
        if fleet_scale := self._fleet_scale and self._library.games[ship.game].has_scales:
            if not design.fleet:
                raise CardgenError(
                    f"{ship.id} has no Fleet scale; give it `fleet_scale`, or play at Squadron scale"
                )
            if refits or options:
                raise CardgenError("refits and option mounts apply at Squadron scale only")
        result = fitted(design, refits, (), armoury, self._folder)
        room = sum(mount.count for mount in result.ship.weapons if is_option(mount, armoury))
        if options and not room:
            names = listed(refit.name for refit in ship.refits)
            message = f"it has no option mount for {options[0].label}, and no refit of that name"
            raise CardgenError(f"{message}; its refits are {names}" if names else message)
        if len(options) > room:
            raise CardgenError(f"there are {len(options)} weapons for {counted(room, 'option mount')}")
        if options:
            result = fitted(design, refits, options, armoury, self._folder)
        if refits or options:
            self._check(result, design)
        return ForceShip(result, fleet_scale=fleet_scale)

    def _check(self, design: Design, whole: Design) -> None:
        """`check` cannot try every choice of refits, nor every weapon in every mount."""

        def problems(ship: Ship) -> list[Problem]:
            return [problem for check in SHIP_CHECKS for problem in check(ship, self._library)]

        found = problems(design.ship)
        if errors := [problem for problem in found if problem.severity == "error"]:
            raise ProblemsError(errors)
        known = {
            *whole.ship.accept,
            *(p.code for ship in (whole.ship, *whole.refitted) for p in problems(ship)),
        }
        self.warnings += (p.message for p in found if p.severity == "warning" and p.code not in known)


def _take(words: list[str], known: Container[str]) -> str | None:
    """Takes the longest known name off the front. An id or a refit's name may itself hold a plus sign."""
    for count in range(len(words), 0, -1):
        if (name := "+".join(words[:count]).strip().casefold()) in known:
            del words[:count]
            return name
    return None


def _told_apart(force: Sequence[ForceShip]) -> Iterator[ForceShip]:
    """Copies with no name of their own are numbered, so that each card finds its energy form."""
    copies = Counter(each.ship.id for member in force for each in (member, *member.pods))
    seen = Counter[str]()

    def named(member: ForceShip) -> ForceShip:
        ship = member.design.ship
        seen[ship.id] += 1
        is_nameless_copy = not member.name and copies[ship.id] > 1
        name = f"{ship.type or ship.name} #{seen[ship.id]}" if is_nameless_copy else member.name
        return member._replace(name=name, pods=tuple(map(named, member.pods)))

    return map(named, force)
