"""A ship's own damage chart, without the results for systems that it lacks."""

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from math import ceil

from cardgen.diagram.label_sizes import bold_font, label_width
from cardgen.documents.model import (
    BOX_PITCH,
    Column,
    Fragment,
    Panel,
    fragment,
    span_for,
)
from cardgen.documents.numbers import daggered
from cardgen.documents.phrases import joined, lost_to
from cardgen.documents.result_grid import TYPE_SCALE, Result, ResultGrid
from cardgen.documents.small_print import note_parts
from cardgen.fonts import Font
from cardgen.library.edition import Design, Library
from cardgen.library.game import GameRules
from cardgen.library.game_charts import DamageAllocation
from cardgen.library.vocabulary import OTHER_HITS, WEAPON_HITS
from cardgen.rules.damage import ANY_WEAPON, BoxRun, ChartStep, chart_key, chart_of, damage_boxes, own_chart

# In points.
CELL_PADDING, TITLE_HEIGHT, NOTE_HEIGHT = 3.0, 11.0, 8.0
WIDEST_SPAN = 6


def ship_damage_panel(design: Design, library: Library, noted: Container[str] = ()) -> Panel | None:
    """It serves every refit. None if the game's chart is known only in part, or is too wide for a card.

    The card's own notes say what hits the systems that are `noted`.
    """
    rules = library.games[design.ship.game]
    if not (chart := chart_of(design.ship, rules)).complete or chart.has_alternates:
        return None
    boxes = [run for ship in (design.ship, *design.refitted) for run in damage_boxes(ship, library)]
    aboard = tuple(sorted({result for run in boxes for result in run.results}))
    if not (parts := _titled_grid(rules, chart_key(design.ship, rules), aboard, bold_font(library))):
        return None
    others = [run for run in boxes if run.key not in noted]
    notes, (title, grid, span) = " ".join(_stand_ins(others, chart, rules)), parts
    content = Column((title, grid, *note_parts(notes)))
    height = TITLE_HEIGHT + grid.height + NOTE_HEIGHT * bool(notes)
    return Panel("damage chart", content, span, needs_spare=height)


@lru_cache(maxsize=512)
def _titled_grid(
    rules: GameRules, key: str, aboard: tuple[str, ...], font: Font
) -> tuple[Fragment, ResultGrid, int] | None:
    """With the span that it needs. Ships that have boxes for the same results share it."""
    chart: DamageAllocation = getattr(rules, key)
    rows = own_chart(chart, [BoxRun("", (), aboard)])
    ends = {steps[-1].hit.target for steps in rows.values()}
    # A result that ends every row is said once.
    last = rules.hit_label(ends.pop()) if len(ends) == 1 else ""
    all_provisional = rules.is_provisional(key, "rows")

    def cell(roll: int, step: ChartStep) -> Result:
        provisional = not all_provisional and rules.is_provisional(key, "rows", roll, step.column)
        label = daggered(rules.hit_label(target := step.hit.target), provisional)
        width = ceil(label_width(label, font) * BOX_PITCH * TYPE_SCALE + CELL_PADDING)
        return Result(chart.columns[step.column], label, rules.hit_family(target), step.hit.once, width)

    cells = {
        roll: tuple(cell(roll, step) for step in (steps[:-1] if last else steps))
        for roll, steps in rows.items()
    }
    if not any(cells.values()):
        return None
    grid, has_once = ResultGrid(tuple(cells.items())), any(r.once for row in cells.values() for r in row)
    # The key to underlining needs room beside the title.
    if (span := max(span_for(grid.narrowest), 4 if has_once else 3)) > WIDEST_SPAN:
        return None
    remarks = [
        "left to right" + (last and f", then {last}"),
        "underlined: once a volley" if has_once else "",
        chart.rule,
    ]
    title = fragment(
        "reference/own_damage_title",
        title=daggered("Damage chart", all_provisional),
        remark=joined(remarks, " · "),
    )
    return title, grid, span


def _stand_ins(boxes: Sequence[BoxRun], chart: DamageAllocation, rules: GameRules) -> Iterator[str]:
    """Which boxes fall on a result that does not name them."""
    by_results: dict[tuple[str, ...], dict[str, None]] = {}
    for run in boxes:
        if results := tuple(result for result in run.results if not _is_plain(result, run, chart)):
            name = run.key if run.mount is not None else rules.hit_label(run.key)
            # The diagram says which of them, where a system's boxes differ.
            some = any(each.key == run.key and each.results != run.results for each in boxes)
            by_results.setdefault(results, {})[
                daggered(f"some {name}" if some else name, run.provisional)
            ] = None
    for results, names in by_results.items():
        yield lost_to(names, map(rules.hit_label, results))


def _is_plain(result: str, run: BoxRun, chart: DamageAllocation) -> bool:
    """Whether a player needs no telling that this result takes these boxes."""
    if result == run.key or result in chart.takes_any_box:
        return True
    if run.mount is None:
        return result in OTHER_HITS and run.key in chart.also_takes.get(result, ())
    # A weapon's table names its usual hit.
    return result in ANY_WEAPON or (result in WEAPON_HITS and not run.stated)
