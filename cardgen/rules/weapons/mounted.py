"""A weapon as it sits on a ship: in its game, with its mount's range, arc and equipment."""

from fractions import Fraction
from math import inf
from typing import NamedTuple

from cardgen.errors import CardgenError
from cardgen.library.edition import Library
from cardgen.library.game import GameRules
from cardgen.library.mount import Mount
from cardgen.library.problems import did_you_mean
from cardgen.library.scalars import snake
from cardgen.library.weapons.examples import ExampleBox
from cardgen.library.weapons.mode import Mode
from cardgen.library.weapons.weapon import Weapon


class Refused(CardgenError):
    """The rules do not allow it."""

    def __init__(self, reason: str, rule: str) -> None:
        super().__init__(reason, rule)
        self.reason, self.rule = reason, rule

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})" if self.rule else self.reason


class WayToFire(NamedTuple):
    """A way to fire: one of the weapon's own modes or, named by its label, a lesser weapon's first."""

    name: str
    weapon: Weapon
    """Whose chart is read."""
    key: str

    @property
    def mode(self) -> Mode:
        mode = self.weapon.modes[self.key]
        if self.name == self.key or mode.hold_as_lesser is None:
            return mode
        return mode.model_copy(update={"hold": mode.hold_as_lesser, "hold_note": ""})

    @property
    def seeking(self) -> bool:
        return self.weapon.is_seeking(self.mode)

    @property
    def title(self) -> str:
        """As a refusal calls it."""
        return f"{self.weapon.label} {self.key}" if len(self.weapon.modes) > 1 else self.weapon.label

    def rule(self, *keys: str) -> str:
        """The rule of the first of the mode's values that cites one, or else the weapon's."""
        cited = (self.weapon.rule_for("modes", self.key, key) for key in keys)
        return next(filter(None, cited), self.weapon.rule)


class Mounted(NamedTuple):
    weapon: Weapon
    game: GameRules
    ways: tuple[WayToFire, ...]
    range: int | None = None
    equipment: tuple[str, ...] = ()
    arc: str | None = None
    rounds: int | None = None
    """The ammunition in each box, if it uses any."""

    def __hash__(self) -> int:
        return hash((self.weapon, self.range, self.equipment))

    def rule(self, *path: str | int) -> str:
        """The weapon's rule for a value, or the game's rule of that name, or the weapon's own number."""
        return self.weapon.rule_for(*path) or self.game.rule_for("fire", *path) or self.weapon.rule

    def way(self, name: str) -> WayToFire:
        for way in self.ways:
            if snake(name) in (snake(way.name), snake(way.mode.name or way.name)):
                return way
        weapon, names = self.weapon, [way.name for way in self.ways]
        if name.lower() in weapon.barred_modes:
            rule = self.rule("barred_modes", weapon.barred_modes.index(name.lower()))
            raise Refused(f"{weapon.label} has no {name} mode", rule)
        hint = did_you_mean(name, names, f"its modes are {', '.join(names)}")
        raise Refused(f"{weapon.label} cannot fire as {name}; {hint}", self.rule("fires_as"))

    def charted(self, way: WayToFire) -> WayToFire:
        """The way whose chart a shot reads: itself, or the lesser weapon that it launches."""
        launches = way.mode.launches
        if not launches:
            return way
        lesser = (each for each in self.ways if each.weapon is not self.weapon and each.mode.rows)
        if found := next((e for e in lesser if launches.weapon in (e.name, *e.weapon.aliases)), None):
            return found
        raise Refused(f"{self.weapon.label} cannot fire as {launches.weapon}", self.rule("fires_as"))

    def refire(self, way: WayToFire) -> int:
        """Impulses from one shot to the next."""
        return _first(self._own(way).refire, self.weapon.refire, self.game.fire.refire)

    def shots(self, way: WayToFire) -> int:
        """The most shots in a turn."""
        allowed = _first(self._own(way).shots, self.weapon.shots, self.game.fire.shots)
        return int(min(allowed, self._shots_in_time(self.refire(way))))

    def _shots_in_time(self, delay: int) -> float:
        """As many as a turn has room for, if each is fired as soon as `refire` and `burst` allow."""
        last, burst = self.game.movement.impulses - 1, self.weapon.burst
        if not (burst and burst.shots and burst.impulses > burst.shots * delay):
            return last // delay + 1 if delay else inf
        bursts, rest = divmod(last, burst.impulses)
        return bursts * burst.shots + (min(burst.shots, rest // delay + 1) if delay else burst.shots)

    def _own(self, way: WayToFire) -> Mode:
        """A weapon that fires as a lesser one keeps its own rate of fire."""
        return (way if way.weapon is self.weapon else self.ways[0]).mode

    @property
    def pays_by_shot(self) -> bool:
        """Otherwise one load is good for all of a turn's shots."""
        return bool(self.weapon.capacitor or self.weapon.paid_on_firing)

    @property
    def capacitor(self) -> Fraction:
        """The most that one box stores, in its own capacitor or as its share of the ship's."""
        capacitor = self.weapon.capacitor
        if not capacitor or not self.ways:
            return Fraction()
        usual = self.ways[0]
        return usual.mode.charge.most * self.shots(usual) if capacitor.holds is None else capacitor.holds


def _first(*choices: int | None) -> int:
    return next(choice for choice in choices if choice is not None)


def mounted(weapon: Weapon, library: Library, mount: Mount | ExampleBox | None = None) -> Mounted:
    armoury = library.armoury[weapon.game]
    own = [WayToFire(key, weapon, key) for key in weapon.modes] if weapon.has_chart else []
    lesser = [armoury[label] for label in weapon.fires_as if own and label in armoury]
    ways = (*own, *(WayToFire(each.label, each, next(iter(each.modes))) for each in lesser if each.has_chart))
    rounds = rounds_per_box(weapon, mount)
    if mount is None:
        return Mounted(weapon, library.games[weapon.game], ways, rounds=rounds)
    return Mounted(weapon, library.games[weapon.game], ways, mount.range, mount.equipment, mount.arc, rounds)


def rounds_per_box(weapon: Weapon, mount: Mount | ExampleBox | None = None) -> int | None:
    if mount and mount.rounds is not None:
        return mount.rounds
    return weapon.ammunition.rounds if weapon.ammunition else None
