"""Which values a game requires of its ships, and which its cards show."""

from typing import Literal

from pydantic import Field

from cardgen.library.base import Model
from cardgen.library.scalars import Flag, Name, Word


class ShipKeys(Model):
    expected: tuple[Word, ...] = ()
    """Keys that a ship is warned of lacking."""
    unused: dict[Word, Word] = Field(default_factory=dict)
    """Keys that the game's ships do not have, each with the one to use instead, or `none`."""


class RecordTrack(Model):
    """Its boxes are the ship's own value of that key or, failing that, the usual number."""

    name: Name
    """Its heading."""
    style: Literal["boxes", "ratings", "damage_rows", "with_dummies"] = "boxes"
    """Plain boxes; a rating in each; a row of damage boxes for each; or a second row of dummies."""
    rises: Flag = False
    """Damage makes its rating higher."""
    usual: Word | None = None
    """The key under `records` that has the usual number. With `needs` or `for_each`, by default one."""
    usual_if_nimble: Word | None = None
    """The same for a nimble ship."""
    for_each: Word | None = None
    """A system: the usual number is for each of its boxes."""
    less: Word | None = None
    """A key of the ship. Its number, and the craft that the ship `carries`, are taken off the usual one."""
    stated_as: Word | None = None
    """The key by which a ship states its own number, if that is not the track's own."""
    needs: Word | None = None
    """A system or a key, without which a ship has none."""
    damage: Word | None = None
    """The key under `records` that has the length of a row of damage boxes."""
    marks: dict[Word, Name] = Field(default_factory=dict)
    """By a key of the ship: what is written in the box of that number."""
    zone: Literal["stores", "damage", "movement", "hit_and_run"] = "stores"
    """Where a card has it: top left, under the ship, by the movement strip, or among the raid targets."""
    joins: Literal["below", "beside"] | None = None
    """It stays with the track before it."""


class CardRules(Model):
    layout: Literal["whole_page", "half_page"] = "whole_page"
    """A whole page with the weapon tables, or half a page for each scale, without them."""
    facts: tuple[Word, ...] = ()
    """The header's figures: keys of the ship, or power, shield_cost, life_support and scale."""
    fact_names: dict[Word, Name] = Field(default_factory=dict)
    """Shorter headings for those."""
    seeking_limit: Word = ""
    """The rating that limits how many seeking weapons a ship controls."""
    manoeuvres: dict[Word, Name] = Field(default_factory=dict)
    """Short names. A whole-page card and an energy form give the costs of just these."""
    ew_limit: Word = ""
    """The rating that limits the energy for electronic warfare."""
    shields_in_fives: Flag = False
    """Shield boxes are shaded in blocks of five."""
    racks_last: Flag = False
    """Racks take their letters from the end of the alphabet."""
    arming_marks: tuple[Name, Name] | None = None
    """What an arming track has for the earlier turns and for the last, in place of their energy."""
