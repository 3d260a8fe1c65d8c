"""A weapon's table as small as it can be, for ship cards and reference sheets."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache

from cardgen.documents.model import DAGGER, Panel
from cardgen.documents.numbers import DASH, amount, daggered
from cardgen.documents.phrases import capital, joined, listed, paragraphs, spaced
from cardgen.documents.typed_tables import typed_table_panels
from cardgen.documents.weapons import lines as chart
from cardgen.documents.weapons.card_lines import compact_tables, usual_odds
from cardgen.documents.weapons.card_notes import (
    REFIT_MARK,
    SLASH,
    FamilyMember,
    Refitted,
    by_weapon,
    card_notes,
)
from cardgen.documents.weapons.card_sentences import lesser_ways
from cardgen.documents.weapons.family_table import (
    MOST_IN_A_SENTENCE,
    all_modes,
    can_share,
    family_table,
    has_family_rows,
    with_costs,
)
from cardgen.documents.weapons.table import Chart, Note, Table
from cardgen.documents.weapons.wording import arming, is_guessed, said, shots, title_of
from cardgen.library.edition import Library
from cardgen.library.mount import Mount
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.figure import Figure
from cardgen.rules.weapons.charts import bands, own_ways
from cardgen.rules.weapons.figures import repair_cost
from cardgen.rules.weapons.mounted import mounted, rounds_per_box
from cardgen.rules.weapons.shots import Shot

WIDEST_SPAN = 5
OF_AVERAGES = f"Averages are against size class {Shot(0).size}"

Entry = tuple[FamilyMember, frozenset[Figure]]
"""A weapon in a table, and what its mounts cost to repair."""


def card_tables(
    mounts_by_label: Mapping[str, Sequence[Mount]],
    weapons: Sequence[Weapon],
    library: Library,
    span: int = 2,
    as_built: Sequence[Mount] = (),
) -> list[tuple[tuple[str, ...], list[Panel]]]:
    """The labels that share each table, with its panels. What has nothing to print is left out.

    `as_built` holds those of the mounts that need no refit. A weapon is said to fire as another only if that
    is among the `weapons`.
    """
    families: list[list[Entry]] = []
    for weapon in weapons:
        member, costs = _entry(weapon, library, mounts_by_label.get(weapon.label, ()), as_built)
        ways = tuple(way for way in member.gun.ways if any(way.weapon is each for each in weapons))
        entry = member._replace(gun=member.gun._replace(ways=ways)), costs
        kin = (family for family in families if all(can_share(each, entry[0]) for each, _ in family))
        if family := next(kin, None):
            family.append(entry)
        else:
            families.append([entry])
    found = []
    for family in families:
        if any(member.gun.weapon.family and mounts_by_label.get(member.label) for member, _ in family):
            family[:] = [e if mounts_by_label.get(e[0].label) else _as_lesser(e[0]) for e in family]
        kinds = [member.gun.weapon for member, _ in family]
        panels = [_card_table(tuple(family), span)] if kinds[0].has_chart else []
        panels += (panel for weapon in kinds for panel in typed_table_panels(weapon, weapon.tables))
        if panels:
            found.append((tuple(weapon.label for weapon in kinds), panels))
    return found


def card_table(weapon: Weapon, library: Library, mounts: Sequence[Mount] = (), span: int = 2) -> Panel:
    """Cut to what these mounts can do. With no mounts, it shows everything. It may need more than `span`."""
    return _card_table((_entry(weapon, library, mounts),), span)


def without_rules(table: Panel) -> Panel:
    """For a sheet that gives them in full."""
    if not isinstance(content := table.content, Chart):
        return table
    notes = tuple(note for note in content.notes if note.text.startswith(OF_AVERAGES))
    return table._replace(content=content._replace(notes=notes))


def opened(table: Panel) -> Panel:
    """For a page with height to spare."""
    if not isinstance(content := table.content, Chart) or content.roomy:
        return table
    tables = tuple(each._replace(is_open=True) for each in content.tables)
    return table._replace(content=content._replace(tables=tables))


def _reach(weapon: Weapon, mounts: Sequence[Mount]) -> tuple[int | None, tuple[str, ...]]:
    """Their longest range, if each states one, and their aids."""
    ranges = [mount.range for mount in mounts]
    aids = tuple(aid for aid in weapon.equipment if not mounts or any(aid in m.equipment for m in mounts))
    return max(filter(None, ranges)) if ranges and all(ranges) else None, aids


def _entry(
    weapon: Weapon, library: Library, mounts: Sequence[Mount], as_built: Sequence[Mount] = ()
) -> Entry:
    reach, aids = _reach(weapon, mounts)
    first_reach, first_aids = _reach(weapon, [mount for mount in mounts if mount in as_built] or mounts)
    refitted = Refitted(
        first_reach if first_reach != reach else None, tuple(aid for aid in aids if aid not in first_aids)
    )
    kinds = [(mount.range, rounds_per_box(weapon, mount)) for mount in mounts] or [
        (None, None),
        *((distance, None) for distance in weapon.repair_by_range),
        *((None, rounds) for rounds in weapon.repair_by_rounds),
    ]
    costs = frozenset(filter(None, (repair_cost(weapon, *kind) for kind in kinds)))
    gun = mounted(weapon, library)._replace(range=reach, equipment=aids)
    return FamilyMember(gun, own_ways(gun), refitted=refitted), costs


def _as_lesser(member: FamilyMember) -> Entry:
    """Only its usual load, in whichever way that is fired."""
    ways = (*member.ways[:1], *(each for each in member.ways[1:] if each.mode.borrows("arm")))
    return FamilyMember(member.gun, ways, is_aboard=False), frozenset()


@lru_cache(maxsize=1024)
def _card_table(entries: tuple[Entry, ...], span: int) -> Panel:
    members = [member for member, _ in entries]
    weapon, is_shared = members[0].gun.weapon, has_family_rows(members[0])
    if is_shared:
        members.sort(key=_strength, reverse=True)
    twins = sorted(member.label for member in members) if members[1:] and not weapon.family else []
    prices = [] if is_shared else list(_shot_prices(members, twins))
    repairs, has_costs = _repairs(entries), is_shared and len(members) > MOST_IN_A_SENTENCE
    title, (notes, figures) = title_of(weapon), card_notes(members, is_shared, bool(prices), has_costs)
    if is_shared:
        tables = [family_table(members)]
        if has_costs:
            tables, repairs = with_costs(tables[0], members, figures, repairs), {}
        title = weapon.family if len(members) > 1 else title
    else:
        gun, ways = all_modes(members)
        tables = list(compact_tables(gun, ways))
        if len(members) > 1:
            labels = [member.label for member in members]
            title = f"{weapon.family} ({joined(labels)})" if weapon.family else SLASH.join(twins)
        if not ways:
            notes.insert(
                0, Note("", "See its own tables." if weapon.tables else "No chart: see its own rules.")
            )
        shifts = {each.shift for way in ways for each in usual_odds(gun, way) if each and each.shift}
        if weapon.hit_modifier or shifts:
            shift = said(weapon, min(shifts), "target_ecm") if len(shifts) == 1 else ""
            notes.insert(0, Note("", OF_AVERAGES + (f", at a shift of {shift}." if shift else ".")))
    title, tables = chart.under_one_dagger(title, [_with_refit_marks(table, members[0]) for table in tables])
    remarks = dict([*prices, *_remarks(entries, is_shared, (repairs and by_weapon(repairs, twins)) or "")])
    parts = tuple(Note(lead, part) for lead, text in notes for part in paragraphs(text))
    content = Chart(title, tuple(remarks), tuple(tables), parts, WIDEST_SPAN, in_full=tuple(remarks.values()))
    return Panel(f"{weapon.label} table", content, span)


def _strength(member: FamilyMember) -> tuple[int, Fraction, Fraction]:
    """Its reach, then its best average damage, and then its energy."""
    averages = [each.average for each in usual_odds(member.gun, member.ways[0]) if each]
    return bands(member.gun)[-1].high, max(averages, default=Fraction(0)), member.ways[0].mode.charge.most


def _with_refit_marks(table: Table, member: FamilyMember) -> Table:
    """On the columns and the rows that only a refit brings."""
    past, aids = member.refitted
    far = [str(band) for band in bands(member.gun) if past and band.high > past]

    def marked(text: str, among: Sequence[str]) -> str:
        name = text.removesuffix(DAGGER).partition(",")[0]
        return text.replace(name, name + REFIT_MARK, 1) if name in among else text

    return table._replace(
        head=tuple(marked(text, far) for text in table.head),
        lines=tuple(line._replace(label=marked(line.label, aids)) for line in table.lines),
        otherwise=tuple(_with_refit_marks(each, member) for each in table.otherwise),
    )


def _shot_prices(members: Sequence[FamilyMember], twins: Sequence[str]) -> Iterator[tuple[str, str]]:
    """A remark, for weapons that have one mode and pay for each shot."""
    if not all(len(member.ways) == 1 and member.gun.pays_by_shot for member in members):
        return
    lesser = {
        tuple(f"{arming(way)} as {said(m.gun.weapon, way.name, 'fires_as')}" for way in lesser_ways(m.gun))
        for m in members
    }
    ways = [way for member in members for way in member.gun.ways]
    if len(lesser) == 1 and all(each.mode.arm and not each.mode.charge.is_open for each in ways):
        energy = by_weapon({member.label: arming(member.ways[0]) for member in members}, twins)
        price = joined([f"{energy} energy", listed(lesser.pop(), "or")], ", or ")
        yield price, f"A shot costs {price}."


def _goes_without_saying(weapon: Weapon) -> bool:
    """Nobody needs telling that a phaser hit takes a phaser."""
    is_named = spaced(weapon.destroyed_on or "") in weapon.name.lower()
    return is_named and weapon.marking == "numbered" and not is_guessed(weapon, "destroyed_on")


def _repairs(entries: Sequence[Entry]) -> dict[str, str]:
    """For each weapon aboard, unless none has a known cost."""
    costs = {member.label: _from_least_to_most(costs) for member, costs in entries if costs}
    return costs and {member.label: "unknown" for member, _ in entries if member.is_aboard} | costs


def _remarks(entries: Sequence[Entry], is_shared: bool, repair: str) -> Iterator[tuple[str, str]]:
    """Each as it stands beside the title, and as a sentence for when there is no room there."""
    aboard = [member for member, _ in entries if member.is_aboard]
    weapons = [member.gun.weapon for member in aboard]
    speeds = {
        member.label: said(usual, usual.mode.flight.speed, "flight", "speed")
        for member, _ in entries
        for usual in member.ways[:1]
        if is_shared and usual.mode.flight
    }
    if speeds:
        yield f"speed {by_weapon(speeds)}", f"It flies at speed {by_weapon(speeds)}."
    rates = {shots(m.gun, way) for m in aboard for way in m.ways if m.gun.weapon.has_choice_of_load}
    if rates == {"1"}:
        yield "1 launch a turn each", "Each launches once a turn."
    hits = {w.label: said(w, spaced(w.destroyed_on), "destroyed_on") for w in weapons if w.destroyed_on}
    if hits and not all(map(_goes_without_saying, weapons)):
        yield f"{by_weapon(hits)} hit", f"{capital(by_weapon(hits))} hits destroy it."
    if repair:
        yield f"repair {repair}", f"Repair costs {repair}."
    if rule := joined(dict.fromkeys(weapon.rule for weapon in weapons)):
        yield rule, ""  # It is not worth a line of its own.


def _from_least_to_most(costs: frozenset[Figure]) -> str:
    ends = dict.fromkeys([min(costs), max(costs)])
    return DASH.join(daggered(amount(cost.value), cost.provisional) for cost in ends)
