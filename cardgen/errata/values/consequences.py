"""Works out what follows from the changes, such as average damage before and after."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from cardgen.build.folder.records import definition_name
from cardgen.documents.book.force import craft_costs
from cardgen.documents.numbers import DASH, amount, average, band, percent
from cardgen.errata.values.changes import is_variant, merged
from cardgen.errata.values.reported import ReportedChange, subject_of
from cardgen.library.edition import Library
from cardgen.library.ship import Ship
from cardgen.library.vocabulary import TARGETS, USUAL_TARGET
from cardgen.library.weapons.mode import Mode
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.figure import Figure
from cardgen.rules.firepower import FACINGS, firepower, phaser_capacitor
from cardgen.rules.ship_figures import housekeeping, power, reserve_power
from cardgen.rules.weapons.mounted import Refused, mounted
from cardgen.rules.weapons.shots import Shot, aim, can_target, row_for

MOST_RUNS = 8


class ComparedFigure(NamedTuple):
    text: str
    provisional: bool = False


ByRange = dict[int, ComparedFigure]
NO_SHOT = ComparedFigure(DASH)


def consequences(
    old: Library, new: Library, changed: Collection[str], wanted: Collection[str]
) -> list[ReportedChange]:
    """`changed` and `wanted` name definitions: those that differ, and those to report on."""
    found: list[ReportedChange] = []
    for game, armoury in sorted(new.armoury.items()):
        fires_alike = old.games[game].fire == new.games[game].fire
        for label, weapon in sorted(armoury.items()):
            name, earlier = definition_name(weapon), old.armoury[game].get(label)
            if earlier and label == weapon.label and name in wanted and (name in changed or not fires_alike):
                found += _of_weapon(earlier, weapon, old, new)
    for key, design in sorted(new.designs.items(), key=lambda item: (is_variant(item[1].ship), item[0])):
        ship, armoury = design.ship, new.armoury[design.ship.game]
        sources = [
            ship,
            new.games[ship.game],
            *new.games[ship.game].parts,
            *(armoury[m.weapon] for m in ship.weapons if m.weapon in armoury),
        ]
        is_reached = any(definition_name(source) in changed for source in sources)
        if is_reached and key in old.designs and definition_name(ship) in wanted:
            found += _of_ship(old.designs[key].ship, ship, old, new)
    return merged(found)


def _of_weapon(old: Weapon, new: Weapon, before: Library, after: Library) -> Iterator[ReportedChange]:
    name = definition_name(new)
    for mode in (mode for mode in new.modes if mode in old.modes and old.has_chart and new.has_chart):
        subject = ReportedChange(
            subject_of(name, new.source, after, mode), "", None, None, definitions=(name,)
        )
        yield from _figures(subject, _energy(old, mode), _energy(new, mode))
        # The first target whose odds changed stands for the rest.
        for target in _targets(new.modes[mode]):
            was, now = _odds(old, mode, target, before), _odds(new, mode, target, after)
            if series := [
                found for what in now for found in _series(subject, what, was[what], now[what], new.columns)
            ]:
                yield from series
                break


def _targets(mode: Mode) -> list[str]:
    """One for each damage row."""
    able = [
        (name, kind.size_class) for name, kind in TARGETS.items() if can_target(mode, name, kind.size_class)
    ]
    return [next(alike)[0] for _, alike in groupby(able, lambda each: row_for(mode, *each))]


def _energy(weapon: Weapon, key: str) -> dict[str, ComparedFigure]:
    mode = weapon.modes[key]
    provisional = any(weapon.is_provisional("modes", key, part) for part in ("arm", "hold", "extra"))
    figures = {"energy for a shot": mode.charge.most} if len(mode.arm) > 1 or mode.extra else {}
    if mode.hold is not None:
        figures["energy for a shot held one turn"] = mode.charge.most + mode.hold
    if mode.charge.is_open:
        figures = {}  # It takes any amount, so no total is the one.
    shown = {what: ComparedFigure(amount(value), provisional) for what, value in figures.items()}
    return shown | {"turns to arm": ComparedFigure(str(len(mode.arm)), provisional)}


def _odds(weapon: Weapon, mode: str, target: str, library: Library) -> dict[str, ByRange]:
    gun = mounted(weapon, library)
    chances: ByRange = {}
    averages: ByRange = {}
    for distance in range(weapon.bands[-1].high + 1):
        with suppress(Refused):
            aimed = aim(gun, gun.way(mode), Shot(distance, target=target))
            chances[distance] = ComparedFigure(percent(aimed.hit_chance), aimed.provisional)
            if not aimed.way.mode.charge.is_open:
                averages[distance] = ComparedFigure(average(aimed.average), aimed.provisional)
    whom = "" if target == USUAL_TARGET else f" a {target.replace('_', ' ')}"
    return {f"chance to hit{whom}": chances, f"average damage{whom and ' to'}{whom}": averages}


def _of_ship(old: Ship, new: Ship, before: Library, after: Library) -> Iterator[ReportedChange]:
    name = definition_name(new)
    subject = ReportedChange(subject_of(name, new.source, after), "", None, None, definitions=(name,))
    yield from _figures(subject, _ship_figures(old, before), _ship_figures(new, after))
    was, now = _firepower(old, before), _firepower(new, after)
    if was is None or now is None:
        return
    # The first facing that changed stands for the rest, which the card lists.
    for facing in now | was:
        what = f"average damage {facing}"
        if series := list(_series(subject, what, was.get(facing, {}), now.get(facing, {}), sampled=True)):
            yield from series
            break


def _ship_figures(ship: Ship, library: Library) -> dict[str, ComparedFigure]:
    boxes = sum(ship.systems.values()) + sum(mount.count for mount in ship.weapons)
    figures = {
        "total power": power(ship, library.games[ship.game]),
        "reserve power": reserve_power(ship, library.games[ship.game]),
        "power for life support, shields and fire control": housekeeping(ship, library.games[ship.game]),
        "phaser capacitor": phaser_capacitor(ship, library),
        "internal boxes": Figure(Fraction(boxes)),
        "shield boxes": Figure(Fraction(sum(ship.shields)), ship.has_provisional("shields")),
    }
    figures |= _weapon_power(ship, library)
    costs = list(craft_costs(ship, library.games[ship.game]))
    if costs and ship.points and all(cost.points for cost in costs):
        total = ship.points.combat + sum(cost.points.combat for cost in costs if cost.points)
        is_unsure = ship.has_provisional("points") or any(cost.provisional for cost in costs)
        figures["points with its craft"] = Figure(total, is_unsure)
    return {
        what: ComparedFigure(amount(figure.value), figure.provisional)
        for what, figure in figures.items()
        if figure
    }


def _weapon_power(ship: Ship, library: Library) -> Iterator[tuple[str, Figure]]:
    """A figure's name has the number of weapons in it, so that where that changed only the total compares."""
    total, is_unsure, is_whole = Fraction(), False, True
    for label, count in Counter(mount.weapon for mount in ship.weapons for _ in range(mount.count)).items():
        weapon = library.armoury[ship.game].get(label)
        if not (weapon and weapon.has_chart):
            is_whole &= bool(weapon and weapon.marking == "rack")
            continue
        for number, (key, mode) in enumerate(weapon.modes.items()):
            loads = f"{count} {label} ({key})" if len(weapon.modes) > 1 else f"{count} {label}"
            arming, holding = (weapon.is_provisional("modes", key, part) for part in ("arm", "hold"))
            if mode.charge.is_open:
                is_whole &= number > 0
            elif number:
                yield f"energy to arm {loads}", Figure(count * mode.charge.most, arming)
            else:
                total += count * max((turn.most for turn in mode.arm), default=0)
                is_unsure |= arming
            if mode.hold is not None:
                yield f"power to hold {loads}", Figure(count * mode.hold, holding)
    if is_whole:
        yield "power to arm every weapon in a turn", Figure(total, is_unsure)


def _firepower(ship: Ship, library: Library) -> dict[str, ByRange] | None:
    """Each side by itself, so that a lopsided ship compares with an even one."""
    fire, sides = firepower(ship, library), {}
    if fire is None:
        return None
    for facing in fire.facings:
        shown = [ComparedFigure(average(figure.value), figure.provisional) for figure in facing.damage]
        for side in FACINGS.get(facing.name, [facing.name]):
            sides[side.lower()] = dict(zip(fire.ranges, shown, strict=True))
    return sides


def _figures(
    subject: ReportedChange, old: Mapping[str, ComparedFigure], new: Mapping[str, ComparedFigure]
) -> Iterator[ReportedChange]:
    for what, now in new.items():
        if what in old and old[what].text != now.text:
            change = subject._replace(what=what, old=old[what].text, new=now.text)
            yield change._replace(provisional=now.provisional, was_provisional=old[what].provisional)


def _series(
    subject: ReportedChange, what: str, old: ByRange, new: ByRange, columns: str = "", sampled: bool = False
) -> Iterator[ReportedChange]:
    """One line for all the ranges that changed. Where every range is given, like ones run together.

    `columns` is what a weapon's chart goes by, if that is not range.
    """

    def pair(distance: int) -> tuple[ComparedFigure, ComparedFigure, int]:
        return old.get(distance, NO_SHOT), new.get(distance, NO_SHOT), distance if sampled else 0

    distances = sorted(old | new) if sampled else range(max(old | new, default=-1) + 1)
    runs = [(was, now, list(run)) for (was, now, _), run in groupby(distances, pair) if was.text != now.text]
    for start in range(0, len(runs), MOST_RUNS):
        was, now, ranges = zip(*runs[start : start + MOST_RUNS], strict=True)
        spans = ", ".join(band(run[0], run[-1]) for run in ranges)
        yield subject._replace(
            what=f"{what} at {columns or ('ranges' if ranges[1:] else 'range')} {spans}",
            old=", ".join(shown.text for shown in was),
            new=", ".join(shown.text for shown in now),
            provisional=any(shown.provisional for shown in now),
            was_provisional=any(shown.provisional for shown in was),
        )
