"""The head of a card: what the ship is, and the figures that players look up most."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from cardgen.definitions.game import GameRules
from cardgen.definitions.ship import CloakCost, Points, Ship
from cardgen.rules import ship_figures
from cardgen.rules.figure import Figure
from cardgen.sheets.cards.livery import Livery
from cardgen.sheets.cards.marks import text
from cardgen.sheets.model import Fill, Filled, Panel, Piece, piece
from cardgen.sheets.numbers import amount, daggered

LONGEST_BADGE, LONGEST_KICKER, LONGEST_NAME = 8, 36, 64
# In characters. Figures this short all get the same room, and so share a frame.
USUAL_FIGURE = 4
HIGHEST_ROLL = 6


class Fact(NamedTuple):
    name: str
    value: str
    role: str = "fact"


def points_text(points: Points) -> str:
    return "/".join(dict.fromkeys(map(amount, (points.economic, points.combat))))


def breakdown_text(lowest: int) -> str:
    return f"{lowest}–{HIGHEST_ROLL}" if lowest < HIGHEST_ROLL else str(lowest)


def _stated(ship: Ship, name: str, key: str) -> Iterator[Fact]:
    value = getattr(ship, key)
    if value is not None and value != "":
        yield Fact(name, daggered(spelled(key, value), ship.has_provisional(key)))


def spelled(key: str, value: object) -> str:
    """A ship's own value, as its card writes it."""
    match value:
        case Points():
            return points_text(value)
        case CloakCost():
            return "/".join(amount(cost) for _, cost in value if cost is not None)
        case dict():
            return ", ".join(f"{name} {item}" for name, item in value.items()) or "none"
        case Fraction():
            return amount(value)
        case bool():
            return "yes" if value else "no"
        case int() if key == "breakdown":
            return breakdown_text(value)
        case tuple():
            return "/".join(map(str, value))
    return f"Y{value}" if key == "year" else str(value)


def _derived(name: str, figure: Figure | None) -> Iterator[Fact]:
    if figure:
        yield Fact(name, daggered(amount(figure.value), figure.provisional))


def sfb_facts(ship: Ship, rules: GameRules) -> Iterator[Fact]:
    for key in ("points", "year", "size_class", "move_cost", "turn_mode", "breakdown"):
        yield from _stated(ship, key.replace("_", " "), key)
    if shields := ship_figures.shield_cost(ship, rules):
        cost = f"{amount(shields.minimum)}+{amount(shields.full)}"
        yield Fact("shield cost", daggered(cost, shields.provisional))
    yield from _derived("life support", ship_figures.life_support(ship, rules))
    yield from _stated(ship, "cloak cost", "cloak_cost")
    yield from _derived("power", ship_figures.power(ship))


def fc_facts(ship: Ship, scale: str) -> Iterator[Fact]:
    # A mark on a change has no one value to follow, so it goes on the scale as a whole.
    provisional = scale == "fleet" and ship.has_provisional("fleet_scale", "changes")
    yield Fact("scale", daggered(scale.title(), provisional), f"fact {scale}")
    yield from _stated(ship, "points", "points")
    yield from _derived("power", ship_figures.power(ship))
    if ship.damage_control:
        yield from _stated(ship, "damage control", "damage_control")
    yield from _stated(ship, "cloak", "cloak_cost")


@lru_cache(maxsize=256)
def _frame(
    colour: str, names: tuple[tuple[str, int], ...], emblem: bool, narrow: bool, kicker: str, name: str
) -> Piece:
    return piece(
        "cards/header", colour=colour, names=names, emblem=emblem, narrow=narrow, kicker=kicker, name=name
    )


def header_panel(
    ship: Ship, facts: Sequence[Fact], livery: Livery, ship_name: str, narrow: bool = False
) -> Panel:
    """A narrow header stands beside the diagram, with its figures on a second line."""
    empire, class_name, code, rule = (
        daggered(getattr(ship, key), ship.is_provisional(key)) for key in ("empire", "name", "type", "rule")
    )
    badge = code if len(ship.type) <= LONGEST_BADGE else ""
    year = [fact.value for fact in _stated(ship, "year", "year")] if ship.game == "fc" else []
    above = [empire, class_name if ship_name else "", "" if badge else code, *year, rule]
    kicker, name = " · ".join(filter(None, above)).upper(), ship_name or class_name
    fills = [
        Fill("type", text(badge, "badge")),
        Fill("kicker", piece("cards/kicker", text=kicker, colour=livery.colour), "start"),
        Fill("name", text(name, "ship-name narrow" if narrow else "ship-name"), "start"),
        *(Fill(f"fact{n}", text(fact.value, fact.role), "start") for n, fact in enumerate(facts)),
        *([Fill("emblem", livery.emblem)] if livery.emblem else []),
    ]
    # A value shrinks to fit its slot. One that would get too small is set in the frame instead, and wraps.
    long_kicker = kicker if len(kicker) > LONGEST_KICKER else ""
    long_name = name if len(name) > LONGEST_NAME else ""
    names = tuple((fact.name, max(len(fact.value), USUAL_FIGURE)) for fact in facts)
    frame = _frame(livery.colour, names, bool(livery.emblem), narrow, long_kicker, long_name)
    return Panel("header", Filled(frame, tuple(fills)), span=3, whole_row=True)
