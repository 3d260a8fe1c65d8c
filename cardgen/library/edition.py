"""One edition of a library: its definitions, with `like`, refits and errata worked out."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from cardgen.library.base import Definition
from cardgen.library.empire import Empire
from cardgen.library.game import GameRules
from cardgen.library.nodes import Node
from cardgen.library.prose.model import Prose
from cardgen.library.prose.rule_numbers import usual_number
from cardgen.library.reading.files import Folder
from cardgen.library.refit import Refit, with_needs
from cardgen.library.scenario import Scenario
from cardgen.library.settings import Settings
from cardgen.library.ship import Ship
from cardgen.library.weapons.weapon import Weapon


@dataclass(frozen=True)
class Design:
    """A ship in each form that its card shows."""

    ship: Ship
    refitted: tuple[Ship, ...] = ()
    """The ship after each of its refits in turn; each includes those before."""
    fleet: Ship | None = None
    alone: tuple[tuple[Ship, Ship], ...] = ()
    """For each refit, the ship with only the refits that it needs, and then with it too."""
    tree: Node = field(default_factory=lambda: Node({}, "?"), compare=False, repr=False)
    """The document that its refits change."""
    fitting: "Fitting | None" = None
    """Set for a ship in a pack, whose refits have been chosen and made."""
    files: Folder = field(default_factory=lambda: Folder("", {}), compare=False, repr=False)
    """The files that it names, with any refit."""

    def needs(self, index: int) -> tuple[int, ...]:
        """The positions of all the refits that one needs, directly or through others."""
        return tuple(n for n in with_needs(self.ship.refits, [index]) if n < index)


class Fitting(NamedTuple):
    design: Design
    """With every refit still to choose."""
    chosen: tuple[int, ...]

    @property
    def refits(self) -> list[Refit]:
        return [self.design.ship.refits[index] for index in self.chosen]


@dataclass(frozen=True)
class Library:
    settings: Settings
    designs: Mapping[str, Design]
    """By ship id."""
    armoury: Mapping[str, Mapping[str, Weapon]]
    """By game, then by label or alias: every weapon that a ship may carry."""
    own_weapons: frozenset[tuple[str, str]]
    """Game and label of the weapons that the library itself defines or patches."""
    standard_weapons: frozenset[tuple[str, str]]
    """Game and label of the games' own weapons, even where the library patches them."""
    empires: Mapping[str, Empire]
    """By case-folded name."""
    games: Mapping[str, GameRules]
    assets: Mapping[str, bytes]
    """Outlines, fonts and pictures, by the path within the library that definitions hold."""
    texts: Mapping[str, Prose] = field(default_factory=dict)
    """The Markdown files that definitions name, by that path, with this edition's errata."""
    scenarios: Mapping[str, Scenario] = field(default_factory=dict, kw_only=True)
    """By id."""

    def definitions(self) -> Iterator[Definition]:
        """Each once, but no prose, and no system or arc that is just as cardgen ships it."""
        yield from self.empires.values()
        yield from (
            w for armoury in self.armoury.values() for label, w in armoury.items() if label == w.label
        )
        for rules in self.games.values():
            yield rules
            yield from rules.own_parts
        yield self.settings
        yield from (design.ship for design in self.designs.values())
        yield from self.scenarios.values()

    @cached_property
    def clause_numbers(self) -> frozenset[str]:
        """Of the clauses in its Markdown, without any `.0`."""
        return frozenset(usual_number(each.number) for prose in self.texts.values() for each in prose.clauses)

    def empire_of(self, ship: Ship) -> Empire | None:
        return self.empires.get(ship.empire.casefold())
