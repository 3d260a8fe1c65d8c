"""What other weapons do to a seeking weapon in flight, where their charts name it as a target."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from cardgen.documents.model import Panel
from cardgen.documents.numbers import average, percent
from cardgen.documents.weapons import lines as chart
from cardgen.documents.weapons.page_chart import FULL_SPAN, chart_panel, under_modes
from cardgen.documents.weapons.table import Line
from cardgen.documents.weapons.wording import title_of
from cardgen.library.edition import Library
from cardgen.library.weapons.cells import Damage
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.weapons.charts import NO_SHOT, ChartCell, odds_by_band
from cardgen.rules.weapons.mounted import Mounted, Option, mounted
from cardgen.rules.weapons.shots import Aimed, Shot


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


def _lines(seeker: Weapon, gun: Mounted, option: Option) -> list[Line]:
    odds = odds_by_band(gun, option, Shot(0, target=seeker.as_target or ""))
    columns = [_figures(seeker, aimed) if aimed and aimed.hit_chance else {} for aimed in odds]
    labels = dict.fromkeys(label for column in columns for label in column)
    return [chart.line(label, [column.get(label, NO_SHOT) for column in columns]) for label in labels]


def _figures(seeker: Weapon, aimed: Aimed) -> dict[str, ChartCell]:
    """The hits that it takes are known only if every hit does the same."""
    figures = {"Hit chance": ChartCell(percent(aimed.hit_chance), aimed.hit_is_provisional)}
    damage, *others = {result for result in aimed.results.values() if result is not None}
    if others:
        return figures | {"Average damage": ChartCell(average(aimed.average), aimed.provisional)}
    figures["Damage"] = ChartCell(str(damage), aimed.provisional)
    if seeker.to_kill and damage.fixed and damage == Damage(damage.fixed):
        hits = ceil(seeker.to_kill / damage.fixed)
        guessed = aimed.provisional or seeker.is_provisional("to_kill")
        figures["Hits to kill"] = ChartCell(str(hits), guessed)
        figures["Shots, on average"] = ChartCell(average(hits / aimed.hit_chance), guessed)
    return figures
