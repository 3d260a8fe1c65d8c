"""What things cost in a game: manoeuvres, running a ship, and repairs."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from cardgen.documents.common_panels import table_panels
from cardgen.documents.model import Divisible, Panel, fragment
from cardgen.documents.numbers import DASH, amount, daggered
from cardgen.documents.phrases import LONGEST_ENTRY, joined, paragraphs, spaced
from cardgen.documents.reference.reminders import Entry
from cardgen.documents.weapons.wording import said
from cardgen.library.game import GameRules
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.weapons.figures import repair_cost


def stated(rules: GameRules, value: Fraction | int, *path: str | int) -> str:
    return daggered(amount(value), rules.is_provisional(*path))


def manoeuvre_panels(rules: GameRules, span: int) -> Iterator[Panel]:
    rows = []
    for key, each in rules.manoeuvres.items():
        at = ("manoeuvres", key)
        cost, remarks = stated(rules, each.cost, *at, "cost"), [each.description]
        if each.scales:
            cost = daggered(f"{cost} × MC", rules.is_provisional(*at, "scales"))
        if each.nimble_cost is not None:
            remarks.append(f"Nimble ships: {stated(rules, each.nimble_cost, *at, 'nimble_cost')} × MC.")
        if each.fleet_cost is not None:
            remarks.append(f"At Fleet scale, {stated(rules, each.fleet_cost, *at, 'fleet_cost')}.")
        rows.append((each.name, joined(remarks, " "), rules.rule_for(*at), cost))
    scales = any(each.scales for each in rules.manoeuvres.values())
    return _price_lists("Manoeuvres", "MC: move cost" if scales else "energy", rows, span)


def quantity_panels(rules: GameRules, span: int) -> Iterator[Panel]:
    movement = rules.movement
    figures: list[tuple[str, Fraction | int, tuple[str, ...]]] = [
        ("Top speed on warp power", movement.warp_limit, ("movement", "warp_limit")),
        ("Extra speed on impulse power", movement.impulse_limit, ("movement", "impulse_limit")),
        ("Energy for fire control", rules.fire_control, ("fire_control",)),
    ]
    figures = [figure for figure in figures if figure[1]]
    figures += [
        (each.name, each.value, ("quantities", key, "value")) for key, each in rules.quantities.items()
    ]
    rows = [("", name, rules.rule_for(*at), stated(rules, value, *at)) for name, value, at in figures]
    return _price_lists("Costs and limits", "", rows, span)


def _price_lists(title: str, remark: str, rows: Sequence[tuple[str, ...]], span: int) -> Iterator[Panel]:
    """Each row is a name, a description, a rule and a figure."""
    parts = []
    for name, description, rule, figure in rows:
        first, *others = list(paragraphs(description, LONGEST_ENTRY)) or [""]
        parts += [(name, first, rule, figure), *(("", text, "", "") for text in others)]
    if parts:
        content = fragment("reference/prices", title=title, remark=remark, rows=tuple(parts))
        yield Panel(f"{title.lower()} table", Divisible(content, "rows"), span)


def size_class_panels(rules: GameRules, span: int) -> Iterator[Panel]:
    shields, bombs = rules.shield_cost, rules.records.t_bombs
    sizes = sorted({*rules.life_support, *shields, *bombs})
    charts = {
        "Life": {n: stated(rules, cost, "life_support", n) for n, cost in rules.life_support.items()},
        "Shields": {
            n: "+".join(stated(rules, energy, "shield_cost", n, key) for key, energy in cost)
            for n, cost in shields.items()
        },
        "T-bombs": {n: stated(rules, count, "records", "t_bombs", n) for n, count in bombs.items()},
    }
    rows = [[str(n), *(chart.get(n, DASH) for chart in charts.values())] for n in sizes]
    note = "Life support and shields are energy a turn. Shields: minimum + the rest for full."
    yield from table_panels("Size classes", ["Size", *charts], rows, span, note=note)


def system_repair_panels(rules: GameRules, span: int) -> Iterator[Panel]:
    by_cost: dict[int, list[tuple[str, str]]] = {}
    costs = {key: (cost, rules.is_provisional("repair", key)) for key, cost in rules.repair.items()}
    costs |= {
        key: (s.repair, s.is_provisional("repair"))
        for key, s in rules.systems.items()
        if s.repair is not None
    }
    for target, (cost, provisional) in sorted(costs.items(), key=lambda pair: pair[1][0]):
        by_cost.setdefault(cost, []).append(
            (daggered(rules.hit_label(target), provisional), rules.hit_family(target))
        )
    if by_cost:
        remark = joined(["repair points a box", rules.rule_for("repair")], " · ")
        rows = tuple((cost, tuple(boxes)) for cost, boxes in by_cost.items())
        yield Panel("repair table", fragment("reference/repairs", remark=remark, rows=rows), span)


def weapon_repair_entries(weapons: Sequence[Weapon]) -> Iterator[Entry]:
    """Under the hit that destroys them, from the cheapest to repair."""

    def cost(weapon: Weapon, distance: int | None = None, rounds: int | None = None) -> str:
        figure = repair_cost(weapon, distance, rounds)
        return daggered(amount(figure.value), figure.provisional) if figure else ""

    by_hit: dict[str, dict[str, list[str]]] = {}
    for weapon in sorted(weapons, key=lambda weapon: (weapon.repair is None, weapon.repair)):
        mounts = [f"{cost(weapon, distance)} with range {distance}" for distance in weapon.repair_by_range]
        mounts += [f"{cost(weapon, None, n)} with {n} rounds" for n in weapon.repair_by_rounds]
        name = said(weapon, weapon.label, "destroyed_on") + (f" ({joined(mounts)})" if mounts else "")
        if cost(weapon):
            by_hit.setdefault(weapon.destroyed_on or "other", {}).setdefault(cost(weapon), []).append(name)
    for hit, by_cost in by_hit.items():
        prices = (f"{price} for {joined(names)}" for price, names in by_cost.items())
        yield Entry(f"Lost to {spaced(hit)} hits", joined(prices, "; ") + ".")
