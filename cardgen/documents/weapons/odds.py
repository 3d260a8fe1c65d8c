"""The chance to hit and the average damage, by range and by EW shift."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import groupby

from cardgen.documents.model import Panel
from cardgen.documents.numbers import amount, average, percent
from cardgen.documents.phrases import capital, joined, sentence
from cardgen.documents.weapons import lines as chart
from cardgen.documents.weapons.lines import is_shifted
from cardgen.documents.weapons.page_chart import FULL_SPAN, HALF_SPAN, chart_panel, chart_span, under_modes
from cardgen.documents.weapons.table import Kind, Line, Note, Table
from cardgen.documents.weapons.wording import cite, is_guessed, mode_name
from cardgen.library.vocabulary import TARGETS, USUAL_TARGET
from cardgen.library.weapons.cells import Band
from cardgen.library.weapons.targets import SIZE_CLASSES
from cardgen.rules.weapons.charts import NO_SHOT, ChartCell, bands, odds_by_band, own_ways, sample_targets
from cardgen.rules.weapons.electronic_warfare import ecm_for, natural_ecm, shift_for
from cardgen.rules.weapons.mounted import Mounted, WayToFire
from cardgen.rules.weapons.shots import Aimed, Shot

SHIFTS = range(4)
# With more damage rows than this, only the usual target has a line for every shift.
FEW_TARGETS = 3
MOST_SHOTS, MOST_TOTALS = 8, 10
# Tables of more bands than this stand side by side only on a fine grid.
MOST_BANDS_IN_A_HALF = 8
DOGFIGHT_RATINGS = range(6)

Odds = Sequence[Aimed | None]


def odds_panels(gun: Mounted) -> Iterator[Panel]:
    """One table, or two side by side if there are shifts to show."""
    ways = own_ways(gun)
    if all(map(chart.is_certain, ways)):
        return
    varies = any(way.mode.charge.least < way.mode.charge.most for way in ways)
    remark = "of one shot, fully charged" if varies else "of one shot"
    if not is_shifted(gun):
        both = under_modes(gun, lambda way: _chances(gun, way) + _averages(gun, way))
        yield chart_panel("Odds", remark, both, chart_span(gun), roomy=True)
        return
    title = "Chance of any damage" if any(way.mode.rolls for way in ways) else "Chance to hit"
    notes = [Note("Net ECM", sentence(f"{ecm_for(shift)} is shift {shift}" for shift in SHIFTS[1:]))]
    if gun.weapon.hit_modifier:
        notes.append(Note("", f"These are against size class {Shot(0).size}."))
    if gun.weapon.target_ecm:
        rule = cite(gun, "target_ecm")
        notes.append(Note("", f"Include the target’s own ECM{rule and f' ({rule})'}."))
    chances, averages = (under_modes(gun, partial(lines, gun)) for lines in (_chances, _averages))
    own_ecm = list(_natural_ecm(gun))
    span = HALF_SPAN + (len(chances.head) > MOST_BANDS_IN_A_HALF)
    yield chart_panel(title, "per cent", chances, span, notes, own_ecm[:1])
    remark += "; per energy is at shift 0" if any(line.kind == "average" for line in averages.lines) else ""
    if not averages.lines:
        return
    scored = next((way.mode.scores for way in ways if way.mode.rows), "") or "damage"
    yield chart_panel(f"Average {scored}", remark, averages, span, annexes=own_ecm[1:])


def at_least_panels(gun: Mounted) -> Iterator[Panel]:
    """For a weapon with one grid of rolls: whether a shot is enough to kill a drone, say."""
    ways = own_ways(gun)
    if len(ways) != 1 or not ways[0].mode.rolls or ways[0].mode.scores or not chart.has_average(ways[0]):
        return
    name, target = chart.usual_target(ways[0])
    odds = odds_by_band(gun, ways[0], target, 0 if is_shifted(gun) else None)
    totals = sorted({damage for each in odds if each for damage in each.spread if damage})
    if name or chart.kills(odds) or not 1 < len(totals) <= MOST_TOTALS:
        return

    def cell(aimed: Aimed | None, least: Fraction) -> ChartCell:
        chance = aimed and sum((p for damage, p in aimed.spread.items() if damage >= least), Fraction())
        return ChartCell(percent(chance), chart.rests_on_a_guess(aimed)) if aimed and chance else NO_SHOT

    lines = [chart.line(f"{amount(n)} or more", [cell(each, n) for each in odds]) for n in totals]
    remark = joined(["of one shot", "at shift 0" * is_shifted(gun)])
    panel = chart_panel(
        "Chance of at least this much damage",
        remark,
        chart.banded(gun, lines).trimmed(),
        FULL_SPAN,
        roomy=True,
    )
    yield panel._replace(optional=True)


def repeated_shot_panels(gun: Mounted) -> Iterator[Panel]:
    """For a weapon that fires often. A mode whose roll to hit changes with range has a line for each."""
    lines, counts = [], range(1, min(max(map(gun.shots, own_ways(gun)), default=0), MOST_SHOTS) + 1)
    for way in (way for way in own_ways(gun) if way.mode.hit and len(counts) > 1):
        odds = zip(bands(gun), odds_by_band(gun, way, chart.usual_target(way)[1]), strict=True)
        runs = groupby(odds, lambda each: each[1] and each[1].hit_chance)
        rolls = [(hit, list(run)) for hit, run in runs if hit is not None]
        for hit, run in rolls:
            where = f"{chart.axis(gun).lower()} {Band(run[0][0].low, run[-1][0].high)}" if rolls[1:] else ""
            name = mode_name(way) if own_ways(gun)[1:] or not where else ""
            guessed = any(aimed and aimed.hit_is_provisional for _, aimed in run)
            chances = (1 - (1 - hit) ** count for count in counts)
            cells = [ChartCell(percent(chance), guessed) for chance in chances]
            lines.append(chart.line(capital(joined([name, where])), cells))
    if lines:
        table = Table("Shots", tuple(map(str, counts)), tuple(lines))
        remark = "with no ECM" if is_shifted(gun) else ""
        yield chart_panel("Chance of at least one hit", remark, table, FULL_SPAN, roomy=True)


def _cases(
    gun: Mounted, way: WayToFire, name: str, target: Shot, shifts: range = SHIFTS
) -> Iterator[tuple[str, Odds]]:
    """Each shift, and then each aid with no shift."""

    def label(case: str) -> str:
        return capital(joined([name, case]))

    if is_shifted(gun) and (way.mode.hit or way.mode.rolls):
        yield from ((label(f"shift {shift}"), odds_by_band(gun, way, target, shift)) for shift in shifts)
    else:
        yield label(""), odds_by_band(gun, way, target)
    for aid in way.mode.aided:
        yield label(aid), odds_by_band(gun._replace(equipment=(aid,)), way, target)


def _chances(gun: Mounted, way: WayToFire) -> list[Line]:
    def cell(aimed: Aimed | None) -> ChartCell:
        if not aimed:
            return NO_SHOT
        text = percent(aimed.hit_chance)
        guessed = aimed.hit_is_provisional or gun.weapon.is_provisional("dice")
        return ChartCell(text.rstrip("%") if is_shifted(gun) else text, guessed)

    if chart.is_certain(way):
        return []
    plain = "Any damage" if way.mode.rolls else "Hit chance"
    cases = _cases(gun, way, "", chart.usual_target(way)[1])
    return [chart.line(label or plain, list(map(cell, odds))) for label, odds in cases]


def _averages(gun: Mounted, way: WayToFire) -> list[Line]:
    if chart.is_certain(way) or not chart.has_average(way):
        return []
    lines, targets, usual = [], sample_targets(way), chart.usual_target(way)[0]
    for name, target in targets.items():
        shifts = SHIFTS if name == usual or len(targets) <= FEW_TARGETS else SHIFTS[:1]
        about = name if is_shifted(gun) else joined(["average", name])
        for label, odds in _cases(gun, way, about, target, shifts):
            kind: Kind = "plain" if is_shifted(gun) else "damage"
            if not chart.kills(odds):
                lines.append(chart.line(label or "Average", chart.average_cells(odds), kind))
    return [*lines, *_per_energy(gun, way)]


def _per_energy(gun: Mounted, way: WayToFire) -> Iterator[Line]:
    """With no shift. One load may pay for several shots."""
    name, target = chart.usual_target(way)
    energy = way.mode.charge.most / (1 if gun.pays_by_shot else gun.shots(way) or 1)
    if energy not in (0, 1) and not name:
        guessed = chart.charge_is_provisional(way)
        cells = [
            ChartCell(average(each.average / energy), guessed or chart.rests_on_a_guess(each))
            if each
            else NO_SHOT
            for each in odds_by_band(gun, way, target)
        ]
        yield chart.line("Per energy", cells, "average")


def _natural_ecm(gun: Mounted) -> Iterator[Table]:
    weapon, bonus = gun.weapon, gun.weapon.target_ecm
    if not bonus:
        return
    guessed = is_guessed(weapon, "target_ecm")

    def table(corner: str, gains: dict[int, int]) -> Table:
        ecm = chart.line("Target’s own ECM", [ChartCell(str(gain), guessed) for gain in gains.values()])
        shifts = chart.line(
            "Shift from that alone", [ChartCell(str(shift_for(g)), guessed) for g in gains.values()]
        )
        return Table(corner, tuple(map(str, gains)), (ecm, shifts))

    yield table("Size class", {size: natural_ecm(weapon, USUAL_TARGET, size) for size in SIZE_CLASSES[1:]})
    if bonus.shuttles_use_dfr:
        name, kind = next((name, kind) for name, kind in TARGETS.items() if kind.has_dfr)
        gains = {dfr: natural_ecm(weapon, name, kind.size_class, dfr) for dfr in DOGFIGHT_RATINGS}
        yield table("Shuttle or fighter DFR", gains)
