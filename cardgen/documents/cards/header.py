"""The head of a card: what the ship is, and the figures that players look up most."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from cardgen.bundled_fonts import bundled_font
from cardgen.diagram.label_sizes import bold_font
from cardgen.documents.abridging import abridged
from cardgen.documents.cards.box_fragments import text
from cardgen.documents.cards.empire_colours import empire_colours_of
from cardgen.documents.model import Fill, Filled, Fragment, Panel, fragment
from cardgen.documents.numbers import amount, daggered
from cardgen.fonts import Font, font_from
from cardgen.library.edition import Library
from cardgen.library.game import GameRules
from cardgen.library.ship import CloakCost, Points, Ship
from cardgen.rules import ship_figures
from cardgen.rules.figure import Figure

# In ems.
LONGEST_BADGE, LONGEST_KICKER, LONGEST_NAME, LONGEST_TURN_MODE = 4.6, 18, 28, 8
# In characters. Figures this short all get the same room, and so share a frame.
USUAL_FIGURE = 3
# Beside a figure's own type: the size of its heading, and the room between two figures.
FACT_NAME_SCALE, FACT_GAP = 0.55, 0.85
HIGHEST_ROLL = 6


class HeaderFact(NamedTuple):
    name: str
    value: str
    role: str = "fact"


def points_text(points: Points) -> str:
    return "/".join(dict.fromkeys(map(amount, (points.economic, points.combat))))


def breakdown_text(lowest: int) -> str:
    return f"{lowest}–{HIGHEST_ROLL}" if lowest < HIGHEST_ROLL else str(lowest)


def _stated(ship: Ship, name: str, key: str) -> Iterator[HeaderFact]:
    value = getattr(ship, key) if key in Ship.model_fields else None
    if value not in (None, "", ()):
        yield HeaderFact(name, daggered(spelled(key, value), ship.has_provisional(key)))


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
        case str() if key == "turn_mode":  # One that is uncharted may be any text.
            return abridged(value, font_from(bundled_font("bold")), LONGEST_TURN_MODE)
        case tuple():
            return "/".join(map(str, value))
    return f"Y{value}" if key == "year" else str(value)


def _derived(name: str, figure: Figure | None) -> Iterator[HeaderFact]:
    if figure:
        yield HeaderFact(name, daggered(amount(figure.value), figure.provisional))


def facts_of(
    ship: Ship, rules: GameRules, keys: Iterable[str], scale: str = "squadron"
) -> Iterator[HeaderFact]:
    for key in keys:
        name = rules.card.fact_names.get(key) or key.replace("_", " ")
        if key == "scale":
            # A mark on a change has no one value to follow, so it goes on the scale as a whole.
            provisional = scale == "fleet" and ship.has_provisional("fleet_scale", "changes")
            yield HeaderFact(name, daggered(scale.title(), provisional), f"fact {scale}")
        elif key == "shield_cost" and (shields := ship_figures.shield_cost(ship, rules)):
            yield HeaderFact(
                name, daggered(f"{amount(shields.minimum)}+{amount(shields.full)}", shields.provisional)
            )
        elif key == "life_support":
            yield from _derived(name, ship_figures.life_support(ship, rules))
        elif key == "seeking_control":
            yield from _derived(name, ship_figures.seekers_controlled(ship, rules))
        elif key == "power":
            yield from _derived(name, ship_figures.power(ship, rules))
        else:
            yield from _stated(ship, name, key)


def card_facts(ship: Ship, rules: GameRules, scale: str = "squadron") -> list[HeaderFact]:
    """Those that the game lists, then the designer's own."""
    own = (
        HeaderFact(name, daggered(value, ship.is_provisional("data", name)))
        for name, value in ship.data.items()
    )
    return [*facts_of(ship, rules, rules.card.facts, scale), *own]


def fitting_facts(facts: Sequence[HeaderFact], font: Font, room: float) -> int:
    """How many of them fit in that many ems of their own type."""
    widths = accumulate(
        max(font.ems(fact.name.upper()) * FACT_NAME_SCALE, font.ems("0" * max(len(fact.value), USUAL_FIGURE)))
        + FACT_GAP
        for fact in facts
    )
    return sum(width <= room for width in widths)


@lru_cache(maxsize=256)
def _frame(
    colour: str,
    names: tuple[tuple[str, int], ...],
    emblem: bool,
    narrow: bool,
    kicker: str,
    name: str,
    blanks: tuple[str, ...],
) -> Fragment:
    return fragment(
        "cards/header",
        colour=colour,
        names=names,
        emblem=emblem,
        narrow=narrow,
        kicker=kicker,
        name=name,
        blanks=blanks,
    )


def header_panel(
    ship: Ship,
    facts: Sequence[HeaderFact],
    library: Library,
    ship_name: str,
    narrow: bool = False,
    blanks: bool = False,
) -> Panel:
    """A narrow header has its figures on a second line. `blanks` are for the ship's name and its counter."""
    empire, class_name, code, rule = (
        daggered(getattr(ship, key), ship.is_provisional(key)) for key in ("empire", "name", "type", "rule")
    )
    empire_colours, font = empire_colours_of(library.empire_of(ship)), bold_font(library)
    badge = code if font.ems(code) <= LONGEST_BADGE else ""
    year = (
        []
        if "year" in library.games[ship.game].card.facts
        else [f.value for f in _stated(ship, "year", "year")]
    )
    above = [empire, class_name if ship_name else "", "" if badge else code, *year, rule]
    kicker, name = " · ".join(filter(None, above)).upper(), ship_name or class_name
    fills = [
        Fill("type", text(badge, "badge")),
        Fill("kicker", fragment("cards/kicker", text=kicker, colour=empire_colours.colour), "start"),
        Fill("name", text(name, "ship-name narrow" if narrow else "ship-name"), "start"),
        *(Fill(f"fact{n}", text(fact.value, fact.role), "start", fact.name) for n, fact in enumerate(facts)),
        *([Fill("emblem", empire_colours.emblem)] if empire_colours.emblem else []),
    ]
    # A value shrinks to fit its slot. One that would get too small is set in the frame instead, and wraps.
    long_kicker = kicker if font.ems(kicker) > LONGEST_KICKER else ""
    long_name = name if font.ems(name) > LONGEST_NAME else ""
    names = tuple((fact.name, max(len(fact.value), USUAL_FIGURE)) for fact in facts)
    to_fill_in = (("counter",) if ship_name else ("ship", "counter")) if blanks else ()
    frame = _frame(
        empire_colours.colour, names, bool(empire_colours.emblem), narrow, long_kicker, long_name, to_fill_in
    )
    return Panel("header", Filled(frame, tuple(fills)), span=3, whole_row=True)
