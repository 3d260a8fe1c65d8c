"""A scenario's sheet: its map, each side's set-up and points, and the map's key."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cardgen.documents.book.force import craft_costs, ship_cost, sum_of
from cardgen.documents.common_panels import page_title
from cardgen.documents.entry import SheetEntry, narrowed
from cardgen.documents.model import (
    Column,
    Divisible,
    Drawing,
    Face,
    Panel,
    Sheet,
    fragment,
    large_print_face,
    reading_face,
    span_width,
)
from cardgen.documents.numbers import DASH, daggered
from cardgen.documents.phrases import capital, continued, joined, listed, paragraphs
from cardgen.documents.rows import runs
from cardgen.documents.scenarios.hex_map import Feature, Marker, feature_of, hex_map, marker_of
from cardgen.library.edition import Library
from cardgen.library.game import GameRules
from cardgen.library.hexes import FACINGS, MapSize
from cardgen.library.resolving.force import ForceReader, ForceShip, ForceSide, scenario_sides
from cardgen.library.scenario import Scenario, Terrain
from cardgen.plurals import counted

SECTION = "Scenarios"
COLUMNS, LARGE_COLUMNS = 8, 7
# With more ships, large print takes two pages. A wide map has the first, and the rest is on these grids.
FEW_SHIPS, ROOMY_GRIDS = 6, (4, 5, 6)
# In characters. A side with more notes takes the page's width, in parts that hold no more than this each.
MOST_NOTES = 2400
HEADS = {"hex": "Hex", "facing": "Facing", "speed": "Speed", "weapon_status": "WS", "arrives": "Arrives"}
PHRASES = {
    "arrives": "arrives on turn {}",
    "hex": "hex {}",
    "facing": "facing {}",
    "speed": "speed {}",
    "weapon_status": "weapon status {}",
}


class SetUpRow(NamedTuple):
    marker: Marker | None
    """None for a pod or craft, which goes with the ship above."""
    name: str
    detail: str
    note: str
    cells: tuple[str, ...]
    points: str


class KeyRow(NamedTuple):
    sample: Feature
    name: str
    detail: str


def entries(library: Library) -> Iterator[SheetEntry]:
    reader = ForceReader(library, fleet_scale=False) if library.scenarios else None
    for scenario in library.scenarios.values():
        orders = dict.fromkeys(start.ship for side in scenario.sides for start in side.ships)
        sources = [reader.sources(order) for order in orders if reader]
        designs = {design.ship.id: design for designs, _ in sources for design in designs}
        weapons = [weapon for _, weapons in sources for weapon in weapons]
        part = narrowed(library, list(designs.values()), weapons, [scenario.game])
        part = replace(part, scenarios={scenario.id: scenario})
        make = partial(scenario_sheet, scenario)
        yield SheetEntry(scenario.id, scenario, part, make, scenario.name, scenario.id, SECTION)


def scenario_sheet(scenario: Scenario, library: Library) -> Sheet:
    rules, sides = library.games[scenario.game], scenario_sides(scenario, library)
    header = page_title(scenario.name, f"Scenario {scenario.id} · {rules.name}", _facts(scenario, rules))
    lede = tuple(fragment("scenarios/lede", text=text) for text in paragraphs(scenario.description))
    above = [[Panel("introduction", Column(lede), COLUMNS // 2, whole_row=True)]] if lede else []
    set_ups = [panel for n in range(len(sides)) for panel in _side_panels(scenario, sides, n, library)]
    maps: list[tuple[Drawing, Panel]] = []
    size = scenario.map or rules.map
    if size and (scenario.terrain or any(start.hex for side in scenario.sides for start in side.ships)):
        features = [feature_of(each, size, _letter(scenario, n)) for n, each in enumerate(scenario.terrain)]
        maps.append((hex_map(size, features, sides, library), _key_panel(scenario, size, features, rules)))

    def rows(columns: int) -> Iterator[list[Panel]]:
        """The map is as wide as the page on any grid, so large print enlarges only the rest."""
        yield from above
        for drawing, key in maps:
            yield [Panel("map", drawing.scaled(span_width(columns) / drawing.width), columns), key]
        yield [panel._replace(span=columns / 2) for panel in set_ups]

    usual = reading_face(header, rows(COLUMNS), (COLUMNS,))
    if maps and size and size.columns > size.rows and sum(len(side.ships) for side in sides) > FEW_SHIPS:
        ((drawing, key),) = maps
        rest = [*above, [key._replace(joins_previous=False)], *([panel] for panel in set_ups)]
        sideways = Face("landscape", header, (), figure=Panel("map", drawing, COLUMNS))
        return Sheet(scenario.title, (usual,), large=(sideways, large_print_face(header, rest, ROOMY_GRIDS)))
    large = large_print_face(header, rows(LARGE_COLUMNS), (LARGE_COLUMNS,))
    return Sheet(scenario.title, (usual,), large=(large,))


def _facts(scenario: Scenario, rules: GameRules) -> str:
    facts = {
        "year": scenario.year is not None and f"Y{scenario.year}",
        "turns": scenario.turns and counted(scenario.turns, "turn"),
        "scale": rules.has_scales and f"{scenario.scale.title()} scale",
    }
    return " · ".join(daggered(text, scenario.is_provisional(key)) for key, text in facts.items() if text)


def _side_panels(
    scenario: Scenario, sides: Sequence[ForceSide], index: int, library: Library
) -> Iterator[Panel]:
    side, rules = scenario.sides[index], library.games[scenario.game]
    ships = [(number, member) for number, each in enumerate(sides) for member in each.ships]
    # A column is left out if no ship of any side has anything in it.
    keys = [key for key in HEADS if any(_stated(scenario, number, member, key) for number, member in ships)]
    rows, costs = [], []
    for member in sides[index].ships:
        for unit in (member, *member.pods):
            marker = marker_of(member, sides, index, library) if unit is member else None
            cells = tuple(_cell(scenario, index, unit, key) for key in keys)
            cost, craft = ship_cost(unit), list(craft_costs(unit.ship, rules))
            note = unit.start.note if unit.start else ""
            rows.append(SetUpRow(marker, *_named(unit, side.name), note, cells, cost.text))
            rows += (SetUpRow(None, "", each.what, "", ("",) * len(keys), each.text) for each in craft)
            costs += [cost, *craft]
    total = sum_of(costs, "combat")
    parts = list(runs(rows, lambda row: len(row.note), MOST_NOTES))
    for number, part in enumerate(parts):
        table = fragment(
            "scenarios/side",
            title=continued(side.name) if number else side.name,
            remark=f"{total} points" if total and not number else "",
            head=tuple(HEADS[key] for key in keys),
            rows=tuple(part),
            objective=side.objective if part is parts[-1] else "",
        )
        name = f"set-up of {side.name}" + f", part {number + 1}" * bool(number)
        yield Panel(name, Divisible(table, "rows"), COLUMNS // 2, whole_row=bool(parts[1:]))


def _named(unit: ForceShip, side: str) -> tuple[str, str]:
    """Its name, and then its class, refits and options."""
    ship, fitting = unit.ship, unit.design.fitting
    refits = [refit.name for refit in fitting.refits] if fitting else []
    design = joined([ship.empire * (ship.empire.casefold() != side.casefold()), ship.name], " ")
    extras = [f"{listed(refits)} {'refits' if refits[1:] else 'refit'}"] if refits else []
    extras += (weapon.label for weapon in unit.options)
    return (unit.name, joined([design, *extras])) if unit.name else (design, joined(extras))


def _stated(scenario: Scenario, side: int, unit: ForceShip, key: str) -> str:
    """Empty where there is nothing to say, as of a ship that is there on the first turn."""
    value = getattr(unit.start, key, None)
    if value is None or (key == "arrives" and value == 1):
        return ""
    paths = ("sides", side, "ships", unit.line, key), ("sides", side, key)
    return daggered(str(value), any(scenario.is_provisional(*path) for path in paths))


def _cell(scenario: Scenario, side: int, unit: ForceShip, key: str) -> str:
    text = _stated(scenario, side, unit, key)
    return f"Turn {text}" if text and key == "arrives" else text or DASH * bool(unit.start)


def start_in_words(scenario: Scenario, side: int, unit: ForceShip) -> str:
    """For the roster that its player takes away."""
    stated = {key: _stated(scenario, side, unit, key) for key in PHRASES}
    words = joined(PHRASES[key].format(text) for key, text in stated.items() if text)
    return joined([words and f"{capital(words)}.", unit.start.note if unit.start else ""], " ")


def _letter(scenario: Scenario, index: int) -> str:
    """Only where the symbol alone would not find its line of the key. Facings have the capitals."""
    looks = [terrain.kind.casefold() if terrain.has_symbol else "" for terrain in scenario.terrain]
    if looks.count(looks[index]) == 1:
        return ""
    turn, letter = divmod(sum(looks.count(look) > 1 for look in looks[:index]), 26)
    return chr(ord("a") + letter) * (turn + 1)


def _key_panel(scenario: Scenario, size: MapSize, features: Sequence[Feature], rules: GameRules) -> Panel:
    rows = []
    for terrain, feature in zip(scenario.terrain, features, strict=True):
        sample = feature_of(
            Terrain.model_validate({"kind": terrain.kind, "hex": ["0101"]}), size, feature.letter
        )
        rows.append(KeyRow(sample, terrain.name or terrain.kind.capitalize(), _extent(terrain)))
    is_unsure = scenario.is_provisional("map") if scenario.map else rules.is_provisional("map")
    key = fragment(
        "scenarios/key",
        title="Map",
        remark=daggered(f"{size.columns} × {size.rows} hexes", is_unsure),
        facings=FACINGS,
        rows=tuple(rows),
        has_arrivals=any(start.hex and start.arrives > 1 for side in scenario.sides for start in side.ships),
    )
    return Panel("key to the map", Divisible(key, "rows"), COLUMNS // 2, whole_row=True, joins_previous=True)


def _extent(terrain: Terrain) -> str:
    reach = f", to a radius of {counted(terrain.radius, 'hex', 'hexes')}" if terrain.radius else ""
    where = f"{'around' if terrain.radius else 'in'} {listed(map(str, terrain.hex))}{reach}."
    return joined(
        [f"{terrain.kind.capitalize()} {where}" if terrain.name else where.capitalize(), terrain.note], " "
    )
