"""A row's weapon columns as a ship's mounts."""

import re
from collections import Counter

from cardgen.importer.codes import UNKNOWN, WeaponCode, arc_for, weapon_for
from cardgen.importer.findings import Findings
from cardgen.importer.table import ListRow
from cardgen.library.arc import ALL_ROUND
from cardgen.library.game import GameRules


def mounts_of(row: ListRow, rules: GameRules, found: Findings) -> list[str | dict[str, str]]:
    # The video game splits a group of weapons between hardpoints, which mean nothing on an SSD.
    groups: Counter[tuple[WeaponCode, str, str]] = Counter()
    inferred = set[tuple[WeaponCode, str, str]]()
    for num, column, arc_column in row.header.mount_columns:
        code, count = row.text(column), row.count(num)
        if code and count:
            weapon, cell = weapon_for(code), row.text(arc_column)
            arc, reloads = _arc_and_reloads(weapon, cell, rules, found)
            groups[weapon, arc, reloads] += count
            readings = [f"{code} as {weapon.label}"] if weapon.inferred else []
            readings += [f"{cell.upper()} as {arc}"] if arc and arc_for(cell)[1] else []
            if readings:
                found.inferred.update(readings)
                inferred.add((weapon, arc, reloads))
        elif count or (code and not row.text(num)):
            message = f"{row.header.cells[column]} has {code or count} but no {'Num' if code else 'code'}"
            found.warn("dropped-cell", message, "add the mount to its weapons if it is real")
    mounts: list[str | dict[str, str]] = []
    for number, ((weapon, arc, reloads), count) in enumerate(groups.items(), 1):
        if weapon.uncharted:
            found.weapons.add(weapon)
        found.provisional += (f"weapons.{number}.{key}" for key in weapon.provisional)
        if (weapon, arc, reloads) in inferred:
            found.provisional.append(f"weapons.{number}")
        mount = f"{count} {weapon.label} {arc}".strip()
        options = {"range": weapon.range, "rounds": weapon.rounds, "reloads": reloads}
        stated = {key: value for key, value in options.items() if value}
        mounts.append({"mount": mount, **stated} if stated else mount)
    return mounts


def _arc_and_reloads(weapon: WeaponCode, cell: str, rules: GameRules, found: Findings) -> tuple[str, str]:
    if weapon.no_arc:
        return "", ""
    if weapon.rack or weapon.uncharted:
        if reloads := re.fullmatch(r"([0-9]{1,2})([.,]0*)?", cell):
            return "", reloads[1]
        if not cell:
            return "", ""
    arc, _ = arc_for(cell)
    if weapon.rack:
        if rules.arc_shapes[arc] != ALL_ROUND:
            found.warn("dropped-cell", f"a {weapon.label} has {arc} for its reloads", "set its reloads")
        return "", ""
    if not rules.arc_shapes[arc]:
        found.arcs.add(arc)
    if arc == UNKNOWN:
        found.warn("blank-cell", f"a {weapon.label} has no arc", f"replace {UNKNOWN} in its weapons")
    return arc, ""
