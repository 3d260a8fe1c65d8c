"""Parses the ships of a force as they are typed: ID[+REFIT][:COPIES][=NAME,NAME]."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence

from cardgen.documents.book.force import ForceShip
from cardgen.errors import CardgenError
from cardgen.library.edition import Design, Library
from cardgen.library.limits import NAME_LENGTH
from cardgen.library.problems import did_you_mean

MOST_SHIPS = 200
EXAMPLE = "write it like lan-dd, lan-dd:3 or lan-dd=Ajax,Hector"


def read_force(orders: Sequence[str], library: Library, fleet_scale: bool) -> list[ForceShip]:
    """Reports every faulty order at once."""
    designs = {name.casefold(): design for name, design in library.designs.items()}
    scaled = [game for game, rules in library.games.items() if fleet_scale and rules.has_scales]
    force: list[ForceShip] = []
    faults = []
    for order in orders:
        try:
            force += _members(unicodedata.normalize("NFC", order), designs, scaled)
        except CardgenError as fault:
            faults.append(f"{order}: {fault}")
        if len(force) > MOST_SHIPS:
            raise CardgenError(f"a pack holds at most {MOST_SHIPS} ships")
    if faults:
        raise CardgenError("\n".join(faults))
    return list(_told_apart(force))


def _members(order: str, designs: dict[str, Design], games_at_fleet_scale: list[str]) -> list[ForceShip]:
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
    design, refits = _design(wanted.strip(), designs)
    if fleet_scale := design.ship.game in games_at_fleet_scale:
        if not design.fleet:
            raise CardgenError("it has no Fleet scale; give it `fleet_scale`, or play at Squadron scale")
        if refits:
            raise CardgenError("refits apply at Squadron scale only")
    return [ForceShip(design, name, refits, fleet_scale) for name in names + [""] * (copies - len(names))]


def _design(wanted: str, designs: dict[str, Design]) -> tuple[Design, int]:
    """With how many refits. An id or a refit's name may itself hold a plus sign."""
    folded = wanted.casefold()
    if folded in designs:
        return designs[folded], 0
    for cut in reversed([n for n, character in enumerate(folded) if character == "+"]):
        if design := designs.get(folded[:cut]):
            names, refit = [refit.name for refit in design.ship.refits], folded[cut + 1 :]
            for count, name in enumerate(names, 1):
                if name.casefold() == refit:
                    return design, count
            raise CardgenError(f"it has no such refit; it has {', '.join(names) or 'none'}")
    ids = [design.ship.id for design in designs.values()]
    advice = did_you_mean(wanted.partition("+")[0], ids, 'put quotes round "ID=A Name With Spaces"')
    raise CardgenError(f"the library has no ship {wanted}; {advice}")


def _told_apart(force: Sequence[ForceShip]) -> Iterator[ForceShip]:
    """Copies with no name of their own are numbered, so that each card finds its energy form."""
    copies, seen = Counter(member.design.ship.id for member in force), Counter[str]()
    for member in force:
        ship = member.design.ship
        seen[ship.id] += 1
        is_nameless_copy = not member.name and copies[ship.id] > 1
        yield (
            member._replace(name=f"{ship.type or ship.name} #{seen[ship.id]}") if is_nameless_copy else member
        )
