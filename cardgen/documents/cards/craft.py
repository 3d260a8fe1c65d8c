"""The fighters and shuttles that a ship carries: their data once, and a record for each."""

from collections.abc import Iterator, Sequence
from math import ceil

from cardgen.diagram.label_sizes import label_width
from cardgen.diagram.model import Cell, Rect
from cardgen.diagram.refit_history import RefitHistory
from cardgen.documents.abridging import abridged
from cardgen.documents.cards.box_fragments import box_marks, mark, moved, text
from cardgen.documents.cards.track import staged_cells
from cardgen.documents.model import (
    BOX_PITCH,
    Boxes,
    Column,
    Content,
    Drawing,
    Fill,
    Filled,
    Panel,
    Tiles,
    fragment,
    span_for,
)
from cardgen.documents.numbers import amount, daggered
from cardgen.documents.phrases import with_unit
from cardgen.documents.small_print import note_parts
from cardgen.fonts import Font
from cardgen.library.craft import Craft
from cardgen.plurals import counted

CRIPPLED = "*"
SILHOUETTE_WIDTH = 1.2
BLANK_FIGURES = {"speed": ("speed", 5), "weapons": ("weapons", 24), "crippled": ("crippled by", 5)}
# In ems.
LONGEST_IN_A_SLOT, LONGEST_STORE = 12, 16
# A record with more boxes than this has three rows of them, and not two.
MOST_IN_TWO_ROWS = 12


def craft_aboard(history: RefitHistory) -> Iterator[tuple[Craft, list[int]]]:
    """Each type, with how many the ship has as built and after each refit."""
    for key in dict.fromkeys(carried.craft for ship in history.stages for carried in ship.carries):
        counts = [sum(each.count for each in ship.carries if each.craft == key) for ship in history.stages]
        yield history.rules.craft[key], counts


def has_own_record(craft: Craft) -> bool:
    """A plain shuttle needs only a row among the record tracks."""
    return craft.kind == "fighter" or bool(craft.stores)


def craft_data(craft: Craft) -> str:
    def said(key: str, words: str) -> list[str]:
        return [daggered(words, craft.has_provisional(key))] if getattr(craft, key) not in (None, ()) else []

    mounts = (" ".join(filter(None, [str(m.count), m.weapon, m.arc])) for m in craft.weapons)
    # Without its speed, a fighter is only a stand-in, so the player has blanks to fill from the rules.
    blanks = BLANK_FIGURES if craft.kind == "fighter" and craft.speed is None else {}
    parts = [
        *(f"{name} {'_' * length}" for key, (name, length) in blanks.items() if not getattr(craft, key)),
        *said("speed", f"speed {craft.speed}"),
        *said("weapons", ", ".join(mounts)),
        *said("dfr", f"DFR {craft.dfr}"),
        *said("damage", f"destroyed by {craft.damage}"),
        *said("crippled", f"crippled by {craft.crippled} ({CRIPPLED})"),
        *said("points", f"{with_unit(amount(craft.points or 0), 'point')} each"),
    ]
    return " · ".join(parts)


def craft_notes(craft: Craft) -> Iterator[str]:
    return (daggered(note, craft.is_provisional("notes", n)) for n, note in enumerate(craft.notes))


def damage_marks(craft: Craft) -> list[str]:
    return [CRIPPLED if box == craft.crippled else "" for box in range(1, craft.damage + 1)]


def craft_panels(history: RefitHistory, colour: str) -> Iterator[Panel]:
    number = 0
    for craft, counts in craft_aboard(history):
        if not has_own_record(craft):
            continue
        cells = staged_cells([""] * max(counts), counts, 1, history.unrelated)
        records = tuple(_record(craft, cell, number + cell.number, history, colour) for cell in cells)
        number += len(records)
        name = craft.title if craft.kind in craft.title.lower() else f"{craft.title} {craft.kind}"
        provisional = history.stages[0].has_provisional("carries") or craft.has_provisional("stores")
        title = _title(daggered(counted(len(records), name), provisional), craft_data(craft), history.font)
        notes = (part for note in craft_notes(craft) for part in note_parts(note))
        content = Column((title, Tiles(records, gap=0), *notes))
        span = max(3, span_for(records[0].width))
        yield Panel(f"{craft.key.replace('_', ' ')} records", content, span, whole_row=True, starts_row=True)


def _title(title: str, remark: str, font: Font) -> Content:
    """Short words are set into a frame that every ship shares. Longer ones may have to wrap."""
    if max(font.ems(title), font.ems(remark)) > LONGEST_IN_A_SLOT:
        return fragment("cards/craft_title", title=title, remark=remark)
    fills = Fill("title", text(title, "panel-title"), "start"), Fill("remark", text(remark, "remark"), "end")
    return Filled(fragment("cards/craft_title", title="", remark=""), fills)


def _record(craft: Craft, aboard: Cell, number: int, history: RefitHistory, colour: str) -> Drawing:
    """`aboard` says which refit brings or removes it."""
    stores = [
        abridged(name, history.font, LONGEST_STORE)
        for name, count in craft.stores.items()
        for _ in range(count)
    ]
    rows = 2 if craft.damage <= MOST_IN_TWO_ROWS and len(stores) in (0, 1, 2, 4) else 3
    name = f"{craft.key}_{aboard.number}"

    def boxes(part: str, marks: Sequence[str], columns: int, family: str, first: int = 0) -> Boxes:
        cells = (
            aboard._replace(column=n % columns, row=n // columns, mark=written, number=first + n + 1)
            for n, written in enumerate(marks)
        )
        return Boxes(f"{name}.{part}", f"{craft.title} {number}", tuple(cells), (family,))

    size = (round(SILHOUETTE_WIDTH * BOX_PITCH, 2), round((rows - 0.8) * BOX_PITCH, 2))
    marks = [
        mark(fragment("cards/craft", points=size, colour=colour), Rect(0, 0, SILHOUETTE_WIDTH, rows - 0.8)),
        mark(
            text(str(number), "row-name"),
            Rect(0, rows - 0.8, SILHOUETTE_WIDTH, 0.8),
            name=f"{name}.number",
        ),
    ]
    columns, left = ceil(craft.damage / rows), SILHOUETTE_WIDTH + 0.2
    marks += moved(box_marks(boxes("damage", damage_marks(craft), columns, "track")), left, 0)
    left += columns
    for first in range(0, len(stores), rows):
        column = stores[first : first + rows]
        width = max(label_width(store, history.font) for store in column)
        marks += moved(box_marks(boxes("stores", [""] * len(column), 1, "used", first)), left + 0.3, 0)
        marks += [
            mark(
                text(store, "store"),
                Rect(left + 1.45, row, width, 1),
                "start",
                f"{name}.store.{first + row}",
            )
            for row, store in enumerate(column)
        ]
        left += 1.45 + width
    return Drawing((left + 0.4) * BOX_PITCH, rows * BOX_PITCH, tuple(marks))
