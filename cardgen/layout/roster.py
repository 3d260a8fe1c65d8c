"""Sets a roster in frames of ruled lines. Hundreds of ships share one frame and most of their words."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest

from cardgen.documents.model import Fill, Filled, Fragment, fragment
from cardgen.documents.reference.roster import COLUMNS, Roster, RosterLine
from cardgen.documents.rows import runs, wrapped
from cardgen.layout.renderer import Renderer

# Three such frames fill a page.
LINES_IN_A_FRAME = 19
CELL_MARGINS = 3


def roster_frames(roster: Roster, width: float, renderer: Renderer) -> Iterator[Filled]:
    columns = {
        key: column for key, column in COLUMNS.items() if any(each.cells[key] for each in roster.lines)
    }

    def wrapped_lines(entry: RosterLine) -> Iterator[tuple[RosterLine, bool]]:
        """Each with whether another follows."""
        cells = []
        for key, column in columns.items():
            measure = renderer.measure_like(_cell("0", key, entry.is_refit, ""))
            cells.append(wrapped(entry.cells[key], width * column.percent / 100 - CELL_MARGINS, measure))
        lines = list(zip_longest(*cells, fillvalue=""))
        for number, words in enumerate(lines, 1):
            yield entry._replace(cells=dict(zip(columns, words, strict=True))), number < len(lines)

    every = (line for entry in roster.lines for line in wrapped_lines(entry))
    for number, lines in enumerate(runs(every, lambda _: 1, LINES_IN_A_FRAME, lambda line: line[1])):
        frame = fragment(
            "reference/roster",
            title="" if number else "Ships",
            remark=roster.remark,
            columns=tuple((key, *column) for key, column in columns.items()),
            lines=len(lines),
        )
        fills = (
            Fill(
                f"{key}{row}",
                _cell(words, key, line.is_refit, roster.colour),
                columns[key].align,
                f"{line.id}.{key}",
            )
            for row, (line, _) in enumerate(lines)
            for key, words in line.cells.items()
            if words
        )
        yield Filled(frame, tuple(fills))


@lru_cache(maxsize=8192)
def _cell(words: str, key: str, is_refit: bool, colour: str) -> Fragment:
    role = f"{key if key in ('type', 'name') else ''}{' refit' if is_refit else ''}"
    return fragment("reference/roster_cell", text=words, role=role, colour=colour if key == "type" else "")
