"""A sheet of counters, in both sizes: one for each empire of a library, and one for the sides of a pack."""

from collections import Counter as Tally
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import groupby
from typing import NamedTuple

from cardgen.digests import digest
from cardgen.documents.cards.empire_colours import empire_colours_of
from cardgen.documents.carried_weapons import designs_by_empire
from cardgen.documents.common_panels import page_title, table_panels
from cardgen.documents.counters.counts import Counter, for_empire, for_force
from cardgen.documents.counters.strips import SIZES, Marking, strips
from cardgen.documents.entry import SheetEntry, file_name, narrowed
from cardgen.documents.model import Face, Panel, Sheet, in_reading_order
from cardgen.documents.phrases import listed
from cardgen.library.edition import Design, Library
from cardgen.library.resolving.force import ForceShip
from cardgen.library.ship import Ship

SECTION = "Counters"
STRIP = "strip of counters"
"""How the name of each panel starts that must stay at its actual size."""
ADVICE = "Print at actual size. The arrows point forward."


class CounterSet(NamedTuple):
    name: str
    counters: list[Counter]
    pattern: int
    """Unlike that of any other side."""
    rivals: Tally[str]
    """How many earlier sides have each colour."""


@dataclass
class _Entry(SheetEntry):
    patterns: tuple[int, int] = (0, 0)
    """They depend on the library's other empires, which are not among its sources."""

    @cached_property
    def inputs(self) -> str:
        return digest(super().inputs, self.patterns)


def entries(library: Library) -> Iterator[SheetEntry]:
    colours = Tally[str]()
    for pattern, (name, designs) in enumerate(designs_by_empire(library).items()):
        ship = designs[0].ship
        colour = _colour(ship, library)
        yield _Entry(
            file_name("empire", name) if name else "other-ships",
            library.empire_of(ship) or ship,
            narrowed(library, designs),
            partial(_empire_sheet, designs, pattern, colours.copy()),
            ship.empire or "Other ships",
            section=SECTION,
            patterns=(pattern, colours[colour]),
        )
        colours[colour] += 1


def _empire_sheet(designs: Sequence[Design], pattern: int, rivals: Tally[str], library: Library) -> Sheet:
    empire = designs[0].ship.empire
    title = f"{empire} counters" if empire else SECTION
    return _sheet(title, [CounterSet(empire, for_empire(designs, library), pattern, rivals)], [], library)


def force_counters(forces: Sequence[tuple[str, Sequence[ForceShip]]], library: Library) -> Sheet:
    """`forces` holds each side's name and ships."""
    empires, colours = list(designs_by_empire(library)), Tally[str]()
    sides: list[CounterSet] = []
    for name, force in (each for each in forces if each[1]):
        # The first patterns are the least alike. A lone side's rival brings a pack of its own.
        pattern = len(sides) if forces[1:] else empires.index(force[0].ship.empire.casefold())
        sides.append(CounterSet(name, for_force(force, library), pattern, colours.copy()))
        colours.update({_colour(counter.owner, library) for counter in sides[-1].counters})
    keys = [panel for number, side in enumerate(sides, 1) for panel in _key(side, number)]
    return _sheet(SECTION, sides, keys, library)


def _key(side: CounterSet, number: int) -> list[Panel]:
    rows = [
        (f"{label} {n}", name, f"{ship.empire} {ship.name}".strip(), str(on_roster or ""))
        for picture, label, n, ship, name, on_roster in side.counters
        if isinstance(picture, Design)
    ]
    tables = table_panels(
        side.name or "Key", ["Counter", "Name", "Ship", "Roster"], rows, 4, text_columns=(1, 2)
    )
    return [table._replace(name=f"key {number}") for table in tables]


def _sheet(title: str, sides: Sequence[CounterSet], keys: Sequence[Panel], library: Library) -> Sheet:
    drawings = (
        strip
        for size in SIZES
        for side in sides
        for marking, counters in _by_marking(side, library)
        for strip in strips(counters, marking, size, library)
    )
    rows = [[Panel(f"{STRIP} {number}", strip, whole_row=True)] for number, strip in enumerate(drawings, 1)]
    header = page_title(title, listed(size.name for size in SIZES), ADVICE)
    face = Face("portrait", header, in_reading_order([keys, *rows]), ordered=True, actual_size=True)
    owners = {counter.owner.id: counter.owner for side in sides for counter in side.counters}
    return Sheet(title, (face,), tuple(owners.values()))


def _by_marking(side: CounterSet, library: Library) -> Iterator[tuple[Marking, list[Counter]]]:
    """Allies of different colours do not share a cut."""

    def marking(counter: Counter) -> Marking:
        colour = _colour(counter.owner, library)
        is_light = empire_colours_of(library.empire_of(counter.owner)).colour != colour
        return Marking(colour, is_light, side.rivals[colour], side.pattern)

    return ((key, list(alike)) for key, alike in groupby(sorted(side.counters, key=marking), marking))


def _colour(ship: Ship, library: Library) -> str:
    return dict(empire_colours_of(library.empire_of(ship)).paints)["accent"]
