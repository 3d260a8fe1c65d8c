"""One table for several weapons of a family, such as all the plasma torpedoes aboard."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from cardgen.documents.numbers import DASH
from cardgen.documents.phrases import joined
from cardgen.documents.weapons import lines as chart
from cardgen.documents.weapons import wording
from cardgen.documents.weapons.card_lines import compact_tables
from cardgen.documents.weapons.card_notes import FamilyMember, Figures
from cardgen.documents.weapons.card_sentences import lesser_ways
from cardgen.documents.weapons.facts.designers_text import reminder_facts
from cardgen.documents.weapons.table import Line, Table
from cardgen.library.weapons.cells import Band
from cardgen.rules.weapons.charts import NO_SHOT, ChartCell, ChartRow, band_headings, bands
from cardgen.rules.weapons.mounted import Mounted, WayToFire

Cells = tuple[ChartCell, ...]
# With more weapons than this, their costs are too many for a sentence and get a table.
MOST_IN_A_SENTENCE = 2
AT_LAUNCH = "Warhead at launch"


def can_share(one: FamilyMember, other: FamilyMember) -> bool:
    """In a family, by range, neither may have a grid. Otherwise, modes of one name must be the same."""
    first, second = one.gun.weapon, other.gun.weapon
    if not (one.ways and other.ways):
        return False
    if not (first.family or second.family):
        return (first.marking, first.ranges) == (second.marking, second.ranges) and _are_twins(one, other)
    if (first.family, first.columns, first.dice) != (
        second.family,
        second.columns,
        second.dice,
    ):
        return False
    if chart.is_rangeless(one.gun) and chart.is_rangeless(other.gun):
        return all(
            chart.by_mode(one.gun, [a]) == chart.by_mode(other.gun, [b])
            for a in one.ways
            for b in other.ways
            if a.key == b.key
        )
    return has_family_rows(one) and has_family_rows(other)


@lru_cache(maxsize=1024)
def _are_twins(one: FamilyMember, other: FamilyMember) -> bool:
    """Whether their tables would print alike."""

    def printed(each: FamilyMember) -> tuple[object, ...]:
        names = [wording.mode_name(way) for way in each.ways]
        reminders = [fact.text for fact in reminder_facts(each.gun.weapon)]
        return names, reminders, each.refitted, list(compact_tables(each.gun, each.ways))

    return bool(one.gun.weapon.ranges) and printed(one) == printed(other)


def has_family_rows(member: FamilyMember) -> bool:
    weapon = member.gun.weapon
    has_grid = any(row.rolls or row.energy is not None for mode in weapon.modes.values() for row in mode.rows)
    return bool(weapon.family and weapon.ranges and member.ways) and not has_grid


def family_table(members: Sequence[FamilyMember]) -> Table:
    """A row for each weapon. A mode based on another has only its roll to hit, once for all that agree."""
    edges = {edge for member in members for band in bands(member.gun) for edge in (band.low, band.high + 1)}
    ends = {
        band.high + 1 for member in members for way in member.ways for band, _ in _far_hits(member.gun, way)
    }
    edges |= {end for end in ends if end > max(edges)}
    columns = [Band(low, after - 1) for low, after in pairwise(sorted(edges))]
    lines: list[Line] = []
    hits: list[tuple[str, list[str], Cells]] = []
    for member in members:
        cost = "" if members[MOST_IN_A_SENTENCE:] else wording.cost(member.gun, _usual(member, members))
        for way, row, cells in _rows(member, columns):
            name = wording.short_name(way) if way != member.ways[0] else ""
            if row.kind == "hit":
                name = joined([name, "hit"], " ").capitalize()
                _add_hit_row(hits, name, member.label, cells)
            elif not way.mode.borrows("damage"):
                label = joined([member.label, name.lower(), row.label])
                lines.append(chart.line(label, cells, chart.KINDS.get(row.kind, "plain"))._replace(rule=cost))
                cost = ""
    for name, labels, cells in hits:
        is_for_all = len(members) == 1 or sum(other == name for other, _, _ in hits) == 1
        line = chart.line(name if is_for_all else joined([name, *labels]), cells, "hit")
        # Its own bands are far fewer than those of all the warheads.
        lines.append(line._replace(merged=True))
    guessed = any(cell.provisional for member in members for cell in band_headings(member.gun))
    head = chart.line(chart.axis(members[0].gun), [ChartCell(str(band), guessed) for band in columns])
    if members[0].gun.weapon.seeking and head.cells == ("0",):
        head = Line("Type", (AT_LAUNCH,))
    return Table(head.label, head.cells, tuple(lines), aside=wording.COST_HEADING)


def _usual(member: FamilyMember, members: Sequence[FamilyMember]) -> WayToFire:
    """One that is not aboard is held at the cost for the weapon that fires as it."""
    as_lesser = (way for each in members for way in lesser_ways(each.gun) if way.name == member.label)
    return member.ways[0] if member.is_aboard else next(as_lesser, member.ways[0])


def with_costs(
    table: Table, members: Sequence[FamilyMember], figures: Figures, repairs: Mapping[str, str]
) -> list[Table]:
    """The family's table, and under it what each weapon costs. Warheads with no ranges join their costs."""
    usual = [(member, _usual(member, members)) for member in members]
    armed = [(member, way) for member, way in usual if wording.arming(way)]
    holds = {m.label: wording.holding(way) for m, way in armed if wording.held(m.gun, way)}
    columns = {"Arming": {member.label: wording.arming(way) for member, way in armed}, "Hold": holds}
    used = {name: values for name, values in {**columns, **figures, "Repair": repairs}.items() if values}
    lines = [
        Line(
            m.label if m.is_aboard else f"As {m.label}",
            tuple(each.get(m.label, DASH) for each in used.values()),
        )
        for m in members
    ]
    if table.head == (AT_LAUNCH,) and len(table.lines) == len(lines):
        whole = (a._replace(cells=a.cells + b.cells) for a, b in zip(table.lines, lines, strict=True))
        return [table._replace(head=(AT_LAUNCH, *used), lines=tuple(whole))]
    return [table, Table("Type", tuple(used), tuple(lines))] if used else [table]


def _rows(member: FamilyMember, columns: Sequence[Band]) -> Iterator[tuple[WayToFire, ChartRow, Cells]]:
    own = bands(member.gun)
    places = [next((n for n, band in enumerate(own) if column.low in band), None) for column in columns]
    for way in member.ways:
        for row in chart.rows_of(member.gun, way):
            far = list(_far_hits(member.gun, way)) if row.kind == "hit" else []
            past = (
                next((c for band, c in far if each.low in band and each.high in band), NO_SHOT)
                for each in columns
            )
            yield (
                way,
                row,
                tuple(cell if n is None else row.cells[n] for n, cell in zip(places, past, strict=True)),
            )


def _far_hits(gun: Mounted, way: WayToFire) -> Iterator[tuple[Band, ChartCell]]:
    """The rolls to hit at effective ranges past the weapon's chart, whose damage is read at true range."""
    if (hit := way.mode.hit) and gun.game.fire.effective_range and gun.weapon.damage_by_true_range:
        for band, cell in zip(hit.bands, hit.cells, strict=False):
            if cell and band.high > bands(gun)[-1].high:
                roll = str(Band(gun.weapon.dice.rolls[0], cell.high))
                yield band, ChartCell(roll, wording.is_guessed(way, "hit", band.typed))


def _add_hit_row(hits: list[tuple[str, list[str], Cells]], name: str, label: str, cells: Cells) -> None:
    for number, (other_name, labels, other) in enumerate(hits):
        if name == other_name and (both := chart.merged(other, cells)):
            hits[number] = (name, [*labels, label], both)
            return
    hits.append((name, [label], cells))


def all_modes(members: Sequence[FamilyMember]) -> tuple[Mounted, list[WayToFire]]:
    """Where range makes no difference: the fullest weapon, and each mode that any of them has."""
    fullest = sorted(members, key=lambda member: -len(member.ways))
    ways: dict[str, WayToFire] = {}
    for member in fullest:
        ways |= {way.key: way for way in member.ways if way.key not in ways}
    return fullest[0].gun, list(ways.values())
