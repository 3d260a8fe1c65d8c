"""A band for each weapon or family of weapons: its table, with its own records beside it."""

from collections.abc import Iterator, Sequence
from math import ceil, inf

from cardgen.diagram.refit_history import RefitHistory
from cardgen.documents.cards.blank_tables import blank_tables
from cardgen.documents.cards.track import track_panels
from cardgen.documents.cards.weapon_boxes import WeaponBox, by_weapon
from cardgen.documents.cards.weapon_tracks import capacitor_tracks, weapon_tracks
from cardgen.documents.carried_weapons import mounts_with_craft, with_fired_as
from cardgen.documents.model import BOX_PITCH, DAGGER, Drawing, Panel, Tiles, span_for
from cardgen.documents.numbers import daggered
from cardgen.documents.rows import runs
from cardgen.documents.weapons.card_table import card_tables
from cardgen.documents.weapons.table import Chart
from cardgen.library.edition import Library
from cardgen.library.weapons.weapon import Weapon

CAPACITOR_ROW = 20
# In columns of ranges.
NARROW_TABLE = 8
# Records that would be taller than this, in boxes, and than their table, get room to stand side by side.
TALLEST_RECORDS = 6
WIDEST_RECORDS = 4


def weapon_rows(guns: Sequence[WeaponBox], history: RefitHistory, library: Library) -> list[list[Panel]]:
    """Heavy weapons, then racks, then phasers over their capacitor. A weapon that may fire as another, or
    that a fighter carries, has its table too."""
    armoury = library.armoury[history.rules.game]
    mounts = {alike[0].weapon.label: [m for gun in alike for _, m in gun.mounts] for alike in by_weapon(guns)}
    aboard = (armoury[m.weapon] for ship in history.stages for m in mounts_with_craft(ship, library))
    weapons = with_fired_as(aboard, library, only_useful=True)
    lesser = {label for weapon in weapons for label in weapon.fires_as}
    weapons.sort(key=lambda weapon: (weapon.label in lesser, not weapon.has_choice_of_load, weapon.label))
    weapons.sort(key=lambda weapon: weapon.marking == "rack")
    weapons.sort(key=_place_among_phasers)
    heavy: list[Panel] = []
    phasers: list[Panel] = []
    found = card_tables(mounts, weapons, library, as_built=history.stages[0].weapons)
    tables = {labels[0]: (labels, panels) for labels, panels in found}
    tables |= {label: ((label,), [panel]) for label, panel in blank_tables(guns).items()}
    in_a_table = {label for labels, _ in tables.values() for label in labels}
    for weapon in (each for each in weapons if each.label in tables or each.label not in in_a_table):
        labels, panels = tables.get(weapon.label) or ((weapon.label,), [])
        own = [gun for gun in guns if gun.weapon.label in labels]
        if weapon.has_choice_of_load and not own:
            panels = [_without_its_rack(panel, weapon) for panel in panels]
        records = _records(weapon.label, own, history, library, panels[:1])
        (phasers if weapon.marking == "numbered" else heavy).extend([*panels[:1], *records, *panels[1:]])
    # A narrow table that is alone has room for the capacitor beside it.
    beside = len(phasers) == 1 and _ranges_in(phasers[0]) <= NARROW_TABLE
    tracks = capacitor_tracks(history, library, 0 if beside else CAPACITOR_ROW)
    capacitor = [
        panel._replace(joins_previous=True, whole_row=not beside, span=1 if beside else panel.span)
        for panel in track_panels(tracks, "capacitor track")
    ]
    return [heavy, [*phasers, *capacitor]] if beside else [heavy, phasers, capacitor]


def _place_among_phasers(weapon: Weapon) -> float:
    """From the longest range, after any that have no chart."""
    return 0 if weapon.marking != "numbered" else -weapon.bands[-1].high if weapon.has_chart else -inf


def _without_its_rack(panel: Panel, weapon: Weapon) -> Panel:
    """Only the ship's craft carry these rounds, so there is no box to hit or to repair."""
    if not isinstance(chart := panel.content, Chart):
        return panel
    name = next(iter(weapon.aliases), weapon.label)
    title = daggered(f"{name} carried by craft", DAGGER in chart.title)
    return panel._replace(content=chart._replace(title=title, remarks=(), in_full=()))


def _ranges_in(table: Panel) -> int:
    chart = table.content
    return max((len(each.head) for each in chart.tables), default=0) if isinstance(chart, Chart) else 0


def _boxes_tall(table: Panel) -> int:
    """One for each of its lines and notes."""
    chart = table.content
    return sum(len(each.lines) for each in chart.tables) + len(chart.notes) if isinstance(chart, Chart) else 0


def _width_in_stacks(tracks: Sequence[Drawing], tallest: float) -> float:
    tallest = max(tallest, *(track.height for track in tracks))
    stacks = runs(tracks, lambda track: track.height, tallest)
    return sum(max(map(width_with_gap, stack)) for stack in stacks) - BOX_PITCH


def width_with_gap(track: Drawing) -> float:
    """In whole boxes, and one more."""
    return (ceil(track.width / BOX_PITCH) + 1) * BOX_PITCH


def _records(
    label: str, guns: Sequence[WeaponBox], history: RefitHistory, library: Library, beside: Sequence[Panel]
) -> Iterator[Panel]:
    if tracks := tuple(weapon_tracks(guns, history, library)):
        tallest = max([TALLEST_RECORDS, *map(_boxes_tall, beside)]) * BOX_PITCH
        span = min(span_for(_width_in_stacks(tracks, tallest)), WIDEST_RECORDS)
        yield Panel(f"{label} records", Tiles(tracks), span, joins_previous=bool(beside))
