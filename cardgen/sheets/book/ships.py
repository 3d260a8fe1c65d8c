"""How a book's lists word a ship."""

from collections import Counter
from collections.abc import Iterable

from cardgen.definitions.ship import Ship
from cardgen.sheets.cards.header import spelled
from cardgen.sheets.numbers import daggered

GAME_NAMES = {"sfb": "Star Fleet Battles", "fc": "Federation Commander"}


def games_of(ships: Iterable[Ship]) -> str:
    games = {ship.game for ship in ships}
    return " · ".join(name for game, name in GAME_NAMES.items() if game in games)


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
