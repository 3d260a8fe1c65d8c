"""Makes a table of any width from one rendering of it, since cards give the same table many widths.

It is rendered with columns so wide that each line or word is plainly nearest to one column's edge or middle.
Each then moves with that edge or middle, as the columns are closed up.
"""

from bisect import bisect
from collections.abc import Sequence
from functools import partial
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from cardgen.documents.model import Fragment
from cardgen.layout.renderer import RenderedFragment, Ruler
from cardgen.layout.tables import WIDEST_TEXT, WORD_GAP, Widths
from cardgen.output.pdf.operators import shifted
from cardgen.output.pdf.text_reuse import Assembly, Rendering, drawn_with

FIREPOWER = "cards/firepower"
WIDE_COLUMN = 5.0 * WIDEST_TEXT
# A title and its remark may each be as wide as a page.
WIDE_TITLE = 8 * WIDE_COLUMN
CELLS = ("reference/own_damage_cell", "reference/own_damage_row")
TITLES = ("cards/title", "cards/craft_title")
TITLE_SAMPLE = Fragment(TITLES[0], {"title": "T", "remark": "M", "is_part": True}, WIDE_COLUMN)


class Part(NamedTuple):
    fragment: Fragment
    before: Sequence[float]
    after: Sequence[float]


def closed_up(
    wide: RenderedFragment, before: Sequence[float], after: Sequence[float], down: float = 0
) -> RenderedFragment:
    """`before` and `after` are the widths of its columns."""
    old, new = (
        [0, *accumulate(width / 2 for width in widths for _ in ("middle", "edge"))]
        for widths in (before, after)
    )
    limits = [(left + right) / 2 for left, right in pairwise(old)]

    def place(x: float) -> float:
        nearest = bisect(limits, x)
        return x - old[nearest] + new[nearest]

    slots = {
        name: (round(place(x), 3), y + down, round(place(x + width) - place(x), 3), height)
        for name, (x, y, width, height) in wide.slots.items()
    }
    return wide._replace(
        width=round(sum(after), 3), slots=slots, operators=shifted(wide.operators, place, down)
    )


def chart_frame_assembly(frame: Fragment) -> Assembly | None:
    """From its title and each of its tables, which other charts share too."""
    data: Any = frame.data
    width = frame.width or 0
    # The name of a mode is centred on its columns, which is at an edge or a middle only if they are even.
    if data["breaks_words"] or any(table.abreast and widths.uneven for table, widths in data["tables"]):
        return None
    bare = {"title": None, "remark": "", "tables": (), "notes": (), "roomy": data["roomy"]}
    bare |= {"is_frame": True, "is_part": True}
    title = Fragment(frame.template, bare | {key: data[key] for key in ("title", "remark")}, WIDE_TITLE)
    parts = [Part(title, [WIDE_TITLE], [width])]
    for number, (table, widths) in enumerate(data["tables"]):
        ranges = widths.uneven or [widths.pitch] * len(table.head)
        needs = [need for need in (widths.group, widths.label, *ranges, widths.rule) if need]
        spare = max(0, width - sum(needs)) / len(needs)
        group, label, rule, pitch = (need and WIDE_COLUMN for need in widths[:4])
        wide = Widths(group, label, rule, pitch, False, () if widths.uneven else widths.broken)
        part = bare | {"tables": ((table, wide),), "tables_above": number}
        before, after = [WIDE_COLUMN] * len(needs), [need + spare for need in needs]
        parts.append(Part(Fragment(frame.template, part, sum(before)), before, after))
    return Assembly([part.fragment for part in parts], partial(_stacked, parts, width))


def _stacked(parts: Sequence[Part], width: float, rendered: Rendering) -> RenderedFragment:
    done, height = list[RenderedFragment](), 0.0
    for fragment, before, after in parts:
        done.append(closed_up(rendered(fragment), before, after, down=height))
        height += done[-1].height
    rows = (row for part in done for row in part.slots.values())
    whole = drawn_with(done, b"\n".join(part.operators for part in done), width, height)
    return whole._replace(slots={f"figures-{number}": row for number, row in enumerate(rows)})


def title_assembly(line: Fragment, ruler: Ruler) -> Assembly | None:
    """Unless it would wrap. The ruler is that of `TITLE_SAMPLE`."""
    title, remark, width = str(line.data["title"]), str(line.data.get("remark", "")), line.width or 0
    if not title or ruler(title, "T") + ruler(remark, "M") + 2 * WORD_GAP > width:
        return None
    wide = Fragment(line.template, {**line.data, "is_part": True}, WIDE_TITLE)
    return Assembly([wide], lambda rendered: closed_up(rendered(wide), [WIDE_TITLE], [width]))


def cell_assembly(cell: Fragment) -> Assembly:
    sizes: Any = cell.data["size"]
    wide = Fragment(cell.template, {**cell.data, "size": (WIDE_COLUMN, *sizes[1:]), "is_part": True}, None)
    return Assembly([wide], lambda rendered: closed_up(rendered(wide), [WIDE_COLUMN], sizes[:1]))


def firepower_assembly(table: Fragment) -> Assembly:
    ranges: Any = table.data["ranges"]
    wide = Fragment(table.template, {**table.data, "is_part": True}, WIDE_TITLE)
    return Assembly([wide], partial(_evenly, wide, "0.0", len(ranges), table.width or 0))


def turn_modes_assembly(line: Fragment) -> Assembly:
    speeds: Any = line.data["speeds"]
    wide = Fragment(line.template, {**line.data, "is_part": True}, WIDE_TITLE)
    return Assembly([wide], partial(_evenly, wide, "figures-0", speeds, line.width or 0))


def _evenly(wide: Fragment, first: str, count: int, width: float, rendered: Rendering) -> RenderedFragment:
    """For a column of names, and then `count` even columns that start at the slot `first`."""
    names = rendered(wide).slots[first][0]
    before, after = ([names, *[(total - names) / count] * count] for total in (WIDE_TITLE, width))
    return closed_up(rendered(wide), before, after)
