"""The order of ships in a book's lists, and the words for them."""

from collections import Counter
from collections.abc import Iterable

from cardgen.documents.cards.header import spelled
from cardgen.documents.numbers import daggered
from cardgen.games import GAMES
from cardgen.library.edition import Design, Library
from cardgen.library.ship import Ship


def in_roster_order(designs: Iterable[Design]) -> list[Design]:
    """Each game's ships from the cheapest to the dearest, and then its bases."""

    def order(design: Design) -> tuple[object, ...]:
        ship = design.ship
        return GAMES.index(ship.game), ship.base, ship.points.economic if ship.points else 0, ship.id

    return sorted(designs, key=order)


def games_of(ships: Iterable[Ship], library: Library) -> str:
    games = {ship.game for ship in ships}
    return " · ".join(library.games[game].name for game in GAMES if game in games)


def stated(ship: Ship, key: str) -> str:
    value = getattr(ship, key)
    return "" if value is None else daggered(spelled(key, value), ship.is_provisional(key))


def armament(ship: Ship) -> str:
    counts: Counter[str] = Counter()
    guessed = set()
    for number, mount in enumerate(ship.weapons):
        counts[mount.weapon] += mount.count
        if any(ship.is_provisional("weapons", number, key) for key in ("count", "weapon")):
            guessed.add(mount.weapon)
    return ", ".join(
        daggered(f"{n}\N{NO-BREAK SPACE}{label}", label in guessed) for label, n in counts.items()
    )
