"""Craft, systems and arcs, as the quick-reference sheets list them."""

from collections.abc import Collection, Iterator, Sequence

from cardgen.diagram.label_sizes import bold_font
from cardgen.diagram.refit_history import RefitHistory
from cardgen.documents.cards.arcs import arc_panels
from cardgen.documents.cards.craft import craft_aboard, has_own_record
from cardgen.documents.common_panels import table_panels
from cardgen.documents.model import Panel
from cardgen.documents.numbers import DASH, amount, daggered
from cardgen.documents.phrases import capital, joined, lost_to
from cardgen.documents.reference.reminders import Entry
from cardgen.documents.typed_tables import typed_table_panels
from cardgen.library.craft import Craft
from cardgen.library.edition import Design, Library
from cardgen.library.game import GameRules
from cardgen.library.limits import LABEL_LENGTH
from cardgen.library.system import System

CRAFT_FIGURES = {
    "speed": "Speed",
    "damage": "Damage",
    "crippled": "Crippled",
    "dfr": "DFR",
    "points": "Points",
}


def of_fleet(designs: Sequence[Design], library: Library) -> list[list[Panel]]:
    """Rows for these ships' fighters, the systems of theirs that the library defines, and their arcs."""
    ships = tuple(ship for design in designs for ship in (design.ship, *design.refitted))
    rules = library.games[ships[0].game]
    fleet = RefitHistory(ships, (), rules, bold_font(library))
    craft = [each for each, _ in craft_aboard(fleet) if has_own_record(each) or not each.source.built_in]
    keys = dict.fromkeys(key for ship in ships for key in ship.systems)
    systems = [rules.systems[key] for key in keys if not rules.systems[key].source.built_in]
    # The cards have these too, so they are not worth another page.
    extras = [
        panel._replace(name=f"{system.key} {panel.name}")
        for system in systems
        for panel in typed_table_panels(system, system.tables)
    ]
    extras += arc_panels(fleet, library)
    return [
        craft_panels(craft, 6),
        _system_panels(systems, rules),
        [panel._replace(optional=True) for panel in extras],
    ]


def _figure(owner: Craft | System, key: str) -> str:
    value = getattr(owner, key)
    return DASH if value is None else daggered(amount(value), owner.is_provisional(key))


def craft_panels(craft: Collection[Craft], span: int) -> list[Panel]:
    def carried(each: Craft) -> str:
        mounts = joined(joined([str(m.count), m.weapon, m.arc], " ") for m in each.weapons)
        stores = joined(f"{count} {name}" for name, count in each.stores.items())
        parts = {"weapons": mounts, "stores": stores}
        return joined(
            (daggered(text, each.has_provisional(key)) for key, text in parts.items() if text), "; "
        )

    # A game that has no dogfights needs no column for them.
    keys = [key for key in CRAFT_FIGURES if any(getattr(each, key) is not None for each in craft)]
    rows = [[each.title, *(_figure(each, key) for key in keys), carried(each) or DASH] for each in craft]
    head = ["Craft", *(CRAFT_FIGURES[key] for key in keys), "Weapons and stores"]
    if not any(map(carried, craft)):
        head, rows = head[:-1], [row[:-1] for row in rows]
    title = capital(" and ".join(sorted({f"{each.kind}s" for each in craft})))
    return table_panels(title, head, rows, span, text_columns=[0, len(keys) + 1])


def _system_panels(systems: Sequence[System], rules: GameRules) -> list[Panel]:
    rows = [
        [
            system.printed,
            capital(system.title),
            daggered(rules.hit_label(system.destroyed_on), system.is_provisional("destroyed_on"))
            if system.destroyed_on
            else DASH,
            _figure(system, "repair"),
            _figure(system, "energy"),
            daggered(system.arc, system.is_provisional("arc")) if system.arc else DASH,
        ]
        for system in systems
    ]
    long = [n for n in (0, 2, 5) if any(len(row[n]) > LABEL_LENGTH for row in rows)]
    head = ["Box", "System", "Destroyed on", "Repair", "Energy", "Arc"]
    return table_panels("Special systems", head, rows, 5, "for one box", text_columns=[1, *long])


def hit_entries(rules: GameRules) -> Iterator[Entry]:
    """Which result takes each system that the damage allocation chart does not name."""
    by_hit: dict[str, list[str]] = {}
    for system in rules.systems.values():
        if system.destroyed_on:
            name = daggered(system.printed, system.is_provisional("destroyed_on"))
            by_hit.setdefault(system.destroyed_on, []).append(name)
    if by_hit:
        takes = (lost_to(names, [rules.hit_label(hit)]) for hit, names in by_hit.items())
        yield Entry("Other boxes", " ".join(takes))
