"""Sets a line of a book's contents or roster as an empty frame and its words, since words repeat."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from cardgen.documents.model import Fragment
from cardgen.layout.renderer import RenderedFragment
from cardgen.output.pdf.figure_reuse import figure_runs, run_within
from cardgen.output.pdf.text_reuse import (
    SPACING,
    Assembly,
    Part,
    Rendering,
    assembled,
    side_by_side,
    wrapped,
)


class ListColumn(NamedTuple):
    role: str
    """Its class in batch.css."""
    longest_word: int
    """A longer one may have to break, which is left to WeasyPrint."""
    is_figure: bool = False


CODE, NAME, FIGURE = ListColumn("code", 7), ListColumn("name", 16), ListColumn("name", 8, is_figure=True)
LISTS = {
    "book/contents_line": {"code": ListColumn("small code", 7), "title": NAME},
    "book/roster_line": {
        "type": CODE,
        "name": NAME,
        "weapons": ListColumn("detail", 16),
        "year": FIGURE,
        "points": FIGURE,
    },
}


def list_assembly(line: Fragment) -> Assembly | None:
    columns, runs = LISTS[line.template], dict[str, Sequence[Fragment]]()
    for key, column in columns.items():
        words = [word for word in str(line.data[key]).split(" ") if word]
        if any(len(word) > column.longest_word for word in words):
            return None
        classes = (f"list-word {column.role}",)
        if words and column.is_figure:
            runs[key] = figure_runs(" ".join(words), classes)
        elif words:
            runs[key] = [run_within(text, classes) for text in (SPACING, *words)]
    frame = Fragment("book/list_frame", {"line": line.template}, line.width)
    parts = [frame, *(run for each in runs.values() for run in each)]
    return Assembly(parts, partial(_filled, frame, columns, runs))


def _filled(
    frame: Fragment,
    columns: Mapping[str, ListColumn],
    runs: Mapping[str, Sequence[Fragment]],
    rendered: Rendering,
) -> RenderedFragment:
    ground, cells, growth = rendered(frame), list[Part](), 0.0
    for key, words in runs.items():
        x, y, width, height = ground.slots[key]
        cell = side_by_side(words, rendered) if columns[key].is_figure else wrapped(words, width, rendered)
        cells.append((cell, x + width - cell.width if columns[key].is_figure else x, y))
        growth = max(growth, cell.height - height)
    # The frame's only ink is the rule under it.
    filled = assembled([*cells, (ground, 0, growth)], ground.width, ground.height + growth)
    return filled._replace(slots=ground.slots)
