"""Sets a table as an empty frame and its figures, since cells are slow to render and figures repeat."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from itertools import chain, pairwise
from string import digits
from typing import Any, NamedTuple

from cardgen.documents.model import Fragment, fragment
from cardgen.layout.renderer import RenderedFragment
from cardgen.output.pdf.operators import in_reading_order, moved
from cardgen.output.pdf.text_reuse import (
    DIGITS_AND_WORDS,
    Assembly,
    Rendering,
    assembled,
    drawn_with,
    side_by_side,
    words_assembly,
)
from cardgen.output.pdf.width_reuse import chart_frame_assembly, turn_modes_assembly

CHART, MOVEMENT_LINE, FIGURE = "weapons/chart", "cards/movement_line", "marks/figure"
# The chart's template sets these quietly.
NIL = ("0", "0.0", "–")

Classes = tuple[str, ...]
Figure = tuple[str, Classes]
"""Its text, and the classes of the elements that its template would put around it."""


class FigureRow(NamedTuple):
    figures: Sequence[Figure]
    shares: Sequence[float]
    """The widths of their columns, in any unit."""


def chart_assembly(chart: Fragment) -> Assembly | None:
    sized: Any = chart.data["tables"]
    if "is_frame" in chart.data:
        return chart_frame_assembly(chart)
    if chart.data["notes"]:
        return _notes_assembly(chart) if chart.data["title"] is None else _over_notes(chart)
    if any(widths.wraps for _, widths in sized):
        return None
    rows = []
    for table, widths in sized:
        table_class = "bands" + " roomy" * bool(chart.data["roomy"]) + " open" * table.is_open
        shares = widths.uneven or [1] * len(table.head)
        for line in table.lines:
            classes = table_class, f"{line.kind}-line"
            figures = [(cell, (*classes, "nil") if cell in NIL else classes) for cell in line.cells]
            if line.merged:
                rows += [FigureRow([figures[first]], [1]) for _, first, _ in line.runs]
                continue
            modes = (slice(*ends) for ends in pairwise((*(table.starts or (0,)), len(figures))))
            rows += [FigureRow(figures[mode], shares[mode]) for mode in modes]
    emptied = tuple(
        (table._replace(lines=tuple(n if n.merged else n._replace(cells=()) for n in table.lines)), widths)
        for table, widths in sized
    )
    return _in_frame(Fragment(CHART, {**chart.data, "tables": emptied, "is_frame": True}, chart.width), rows)


def _over_notes(chart: Fragment) -> Assembly:
    tables = Fragment(CHART, {**chart.data, "notes": ()}, chart.width)
    kept = {key: chart.data[key] for key in ("notes", "roomy")}
    notes = Fragment(CHART, {"title": None, "tables": (), **kept}, chart.width)

    def make(rendered: Rendering) -> RenderedFragment:
        above, below = rendered(tables), rendered(notes)
        return assembled([(above, 0, 0), (below, 0, above.height)], above.width, above.height + below.height)

    return Assembly([tables, notes], make)


def _notes_assembly(chart: Fragment) -> Assembly | None:
    """On a card, they run on as one paragraph."""
    notes: Any = chart.data["notes"]
    texts = [
        (text, role)
        for lead, rest in notes
        for text, role in ((lead and f"{lead}:", "note lead"), (rest, "note"))
    ]
    return None if chart.data["roomy"] else words_assembly(texts, chart.width)


def movement_assembly(line: Fragment) -> Assembly | None:
    data: Any = line.data
    if "is_frame" in data:
        return None
    if (role := data["role"]) == "turns":
        return turn_modes_assembly(line)
    texts = [text for text, _ in data["cells"]] + [""] * (data["speeds"] - len(data["cells"]))
    row = FigureRow([(text, (f"movement-line figure {role}",)) for text in texts], [1] * len(texts))
    return _in_frame(Fragment(MOVEMENT_LINE, {"role": role, "is_frame": True}, line.width), [row])


@lru_cache(maxsize=4096)
def run_within(text: str, classes: Classes) -> Fragment:
    return fragment(FIGURE, text=text, classes=classes)


@lru_cache(maxsize=4096)
def figure_runs(text: str, classes: Classes) -> tuple[Fragment, ...]:
    return tuple(run_within(part, classes) for part in DIGITS_AND_WORDS.findall(" ".join(text.split())))


def _in_frame(frame: Fragment, rows: Sequence[FigureRow]) -> Assembly:
    """The frame has a slot for each row, from `figures-0`."""
    runs = {figure: figure_runs(*figure) for row in rows for figure in row.figures}
    spares = [run for classes in {classes for _, classes in runs} for run in figure_runs(digits, classes)]
    return Assembly([frame, *{*chain(*runs.values())}], partial(_filled, frame, rows, runs), spares)


def _filled(
    frame: Fragment, rows: Sequence[FigureRow], runs: Mapping[Figure, Sequence[Fragment]], rendered: Rendering
) -> RenderedFragment:
    ground = rendered(frame)
    figures = {figure: side_by_side(its_runs, rendered) for figure, its_runs in runs.items() if its_runs}
    drawn_rows = []
    for number, row in enumerate(rows):
        x, y, width, height = ground.slots[f"figures-{number}"]
        unit, drawn = width / sum(row.shares), []
        for figure, share in zip(map(figures.get, row.figures), row.shares, strict=True):
            if figure:
                left, top = x + (share * unit - figure.width) / 2, y + (height - figure.height) / 2
                drawn.append(moved(figure.operators, left, top))
            x += share * unit
        drawn_rows.append((y + height, b"\n".join(drawn)))
    operators = in_reading_order(ground.operators, drawn_rows)
    filled = drawn_with([ground, *figures.values()], operators, ground.width, ground.height)
    return filled._replace(slots=ground.slots)
