"""A unit's energy form as data: which lines give power, which spend it, and the boxes behind each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from cardgen.documents.forms.lines import FormLines, FormRow
from cardgen.documents.model import DAGGER
from cardgen.library.edition import Library
from cardgen.library.game import FormLine, GameRules
from cardgen.library.resolving.force import ForceShip
from cardgen.library.ship import Ship
from cardgen.play.card_boxes import Box, weapon_boxes
from cardgen.rules.ship_figures import battery_systems, power_kinds, power_systems, ratings_of

Data = dict[str, Any]
# The lines whose energy stops damage, in the order in which it is used.
GENERAL, SPECIFIC = "general_reinforcement", "specific_reinforcement"
# A line that holds one of these has it as its role, and the script works out its figure.
WORKED_OUT = ("total", "discharged", "spent", "drawn")


def energy_data(unit: ForceShip, boxes: Sequence[Box], library: Library) -> Data:
    """A line's `role` is supply, reserve, spend, record, caption, or one of WORKED_OUT."""
    ship, rules = unit.ship, library.games[unit.ship.game]
    power, batteries = (_ids(boxes, systems(ship, rules)) for systems in (power_systems, battery_systems))
    lines = list(_lines(unit, boxes, library) if rules.energy_form else _tally(power, batteries))
    _name_the_sources(lines, power, batteries)
    return {"power": power, "batteries": batteries, "lines": lines}


def _ids(boxes: Sequence[Box], groups: Sequence[str]) -> list[str]:
    return [box.id for box in boxes if box.group in groups]


def _tally(power: list[str], batteries: list[str]) -> Iterator[Data]:
    """For a game that has no form, and pays as it goes."""
    total = FormRow("Total power", str(len(power)), kind="total", family="power")
    yield _line("Total power", total, "total", boxes=power)
    reserve = FormRow("Batteries available", str(len(batteries)), family="battery")
    yield _line("Batteries available", reserve, "reserve", boxes=batteries)
    for name, family in (
        ("Movement", "track"),
        ("Weapons", "weapon"),
        ("Shields", "shield"),
        ("Other", "system"),
    ):
        yield _line(name, FormRow(name, family=family), "spend")
    yield _line("Total used", FormRow("Total used", kind="total", family="system"), "spent")


def _line(line_id: str, row: FormRow, role: str, **more: object) -> Data:
    return {"id": line_id, "role": role, **row._asdict(), **more}


def _lines(unit: ForceShip, boxes: Sequence[Box], library: Library) -> Iterator[Data]:
    ship, rules = unit.ship, library.games[unit.ship.game]
    weapons, seen = weapon_boxes(unit, library), Counter[str]()
    spending, shields = _spending_lines(rules), iter(range(1, len(ship.shields) + 1))
    for stated, holds, row in FormLines(unit.design, library).sourced_lines(0):
        if row.kind == "caption":
            yield _line("", row, "caption")
            continue
        is_part, under = row.kind == "part", stated.holds if stated else ""
        # A line goes by its name, which outlasts its number.
        name = f"{stated.name}: {row.number or row.name}" if stated and is_part else row.name
        seen[name := name.replace(DAGGER, "")] += 1
        role = holds if holds in WORKED_OUT else "spend" if stated in spending else "record"
        if under == "heavy_weapons" and is_part and row.number in weapons:
            more: Data = {"needs": [weapons[row.number].id]}
        elif under == SPECIFIC and is_part and not holds and (shield := next(shields, 0)):
            own = _ids(boxes, [f"shield_{shield}"])
            more = {"boxes": own, "needs": own, **_reinforcement(rules, under, shield)}
        else:
            more = _about(holds, ship, rules, boxes)
        yield _line(f"{name} {seen[name]}" if seen[name] > 1 else name, row, role, **more)


def _about(holds: str, ship: Ship, rules: GameRules, boxes: Sequence[Box]) -> Data:
    """A line counts its `boxes`, reads the first of its `ratings`, and is struck out without its `needs`."""
    if holds == "total" or holds in power_kinds(rules):
        return {"boxes": _ids(boxes, power_systems(ship, rules, None if holds == "total" else holds))}
    if holds == GENERAL:
        return _reinforcement(rules, holds, 0)
    if holds == "recharge":
        return {"recharges": True}
    if ratings_of(ship, track := rules.card.ew_limit if holds == "electronic_warfare" else holds):
        return {"ratings": _ids(boxes, [track])}
    if holds in ship.systems:
        return {"boxes" if rules.systems[holds].energy is None else "needs": _ids(boxes, [holds])}
    return {}


def _name_the_sources(lines: Sequence[Data], power: Sequence[str], batteries: Sequence[str]) -> None:
    """Lines supply the total only if they share out the power between them, with no box counted twice."""
    supplies, uncounted = [], set(power)
    for line in (line for line in lines if line["role"] == "record" and line.get("boxes")):
        if uncounted.issuperset(line["boxes"]):
            uncounted.difference_update(line["boxes"])
            supplies.append(line)
        elif line["kind"] != "part" and line["boxes"][0] in batteries:
            line["role"] = "reserve"
    for line in () if uncounted else supplies:
        line["role"] = "supply"


def _spending_lines(rules: GameRules) -> Sequence[FormLine]:
    """From the first line that holds a cost, up to their total."""
    sources = {"", *WORKED_OUT, *power_kinds(rules), *(key for key, s in rules.systems.items() if s.power)}
    held = [line.holds for line in rules.energy_form]
    first = next((n for n, holds in enumerate(held) if holds not in sources), 0)
    return rules.energy_form[first : held.index("spent") if "spent" in held else None]


def _reinforcement(rules: GameRules, key: str, shield: int) -> Data:
    """`shield` is 0 for a line that serves them all."""
    price = rules.quantities[key].value if key in rules.quantities else None
    return {"reinforces": {"shield": shield, "price": str(price)}} if price else {}
