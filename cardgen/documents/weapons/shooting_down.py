"""What other weapons do to a seeking weapon in flight, where their charts name it as a target."""

from collections.abc import Iterator
from functools import partial
from math import ceil, comb

from cardgen.documents.model import Panel
from cardgen.documents.numbers import average, percent
from cardgen.documents.weapons import lines as chart
from cardgen.documents.weapons.page_chart import FULL_SPAN, chart_panel, under_modes
from cardgen.documents.weapons.table import Line, Table
from cardgen.documents.weapons.wording import mode_name, title_of
from cardgen.library.edition import Library
from cardgen.library.weapons.cells import Damage
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.weapons.charts import NO_SHOT, ChartCell, odds_by_band, own_ways
from cardgen.rules.weapons.mounted import Mounted, WayToFire, mounted
from cardgen.rules.weapons.shots import Aimed, Shot

SHOTS = range(1, 9)


def defenders(seeker: Weapon, library: Library) -> list[Weapon]:
    if not seeker.as_target:
        return []
    by_label = {weapon.label: weapon for weapon in library.armoury[seeker.game].values()}
    return [
        weapon
        for _, weapon in sorted(by_label.items())
        if any(seeker.as_target in row.targets for mode in weapon.modes.values() for row in mode.rows)
    ]


def defence_panels(seeker: Weapon, library: Library) -> Iterator[Panel]:
    for weapon in defenders(seeker, library):
        gun = mounted(weapon, library)
        table = under_modes(gun, partial(_lines, seeker, gun))
        if table.lines:
            yield chart_panel(f"Against it: {title_of(weapon)}", "with no EW", table, FULL_SPAN, roomy=True)
        if lines := [line for way in own_ways(gun) for line in _kill_chances(seeker, gun, way)]:
            shots = Table("Shots", tuple(map(str, SHOTS)), tuple(lines))
            title = f"Chance that {weapon.label} shots destroy it"
            yield chart_panel(title, "at the nearest range, with no EW", shots, FULL_SPAN, roomy=True)


def _odds(seeker: Weapon, gun: Mounted, way: WayToFire) -> list[Aimed | None]:
    odds = odds_by_band(gun, way, Shot(0, target=seeker.as_target or ""))
    return [aimed if aimed and aimed.hit_chance else None for aimed in odds]


def _hits_to_kill(seeker: Weapon, aimed: Aimed) -> int:
    """0 if that is not known, as when hits differ."""
    damage, *others = {result for result in aimed.results.values() if result is not None}
    is_known = damage.fixed and damage == Damage(damage.fixed) and not others
    return ceil(seeker.to_kill / damage.fixed) if seeker.to_kill and is_known else 0


def _kill_chances(seeker: Weapon, gun: Mounted, way: WayToFire) -> Iterator[Line]:
    aimed = next(filter(None, _odds(seeker, gun, way)), None)
    if aimed and 0 < (needed := _hits_to_kill(seeker, aimed)) <= SHOTS[-1]:
        hit, guessed = aimed.hit_chance, aimed.provisional or seeker.is_provisional("to_kill")
        chances = (
            sum(comb(shots, n) * hit**n * (1 - hit) ** (shots - n) for n in range(needed, shots + 1))
            for shots in SHOTS
        )
        yield chart.line(mode_name(way), [ChartCell(percent(each), guessed) for each in chances])


def _lines(seeker: Weapon, gun: Mounted, way: WayToFire) -> list[Line]:
    columns = [_figures(seeker, aimed) if aimed else {} for aimed in _odds(seeker, gun, way)]
    labels = dict.fromkeys(label for column in columns for label in column)
    return [chart.line(label, [column.get(label, NO_SHOT) for column in columns]) for label in labels]


def _figures(seeker: Weapon, aimed: Aimed) -> dict[str, ChartCell]:
    figures = {"Hit chance": ChartCell(percent(aimed.hit_chance), aimed.hit_is_provisional)}
    damage, *others = {result for result in aimed.results.values() if result is not None}
    if others:
        return figures | {"Average damage": ChartCell(average(aimed.average), aimed.provisional)}
    figures["Damage"] = ChartCell(str(damage), aimed.provisional)
    if hits := _hits_to_kill(seeker, aimed):
        guessed = aimed.provisional or seeker.is_provisional("to_kill")
        figures["Hits to kill"] = ChartCell(str(hits), guessed)
        figures["Shots, on average"] = ChartCell(average(hits / aimed.hit_chance), guessed)
    return figures
