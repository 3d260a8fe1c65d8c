"""A ship's energy allocation form. It is made of ruled rows and words that a whole fleet shares."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import floor

from cardgen.definitions.library import Design, Library
from cardgen.sheets.cards.header import header_panel, sfb_facts
from cardgen.sheets.cards.livery import livery_of
from cardgen.sheets.cards.marks import text
from cardgen.sheets.forms.lines import MOST_CROWDING, FormLines, Line
from cardgen.sheets.measures import grouped_runs, runs, span_width, width_of, wrapped
from cardgen.sheets.model import Align, Drawing, Face, Mark, Panel, Piece, Sheet, piece
from cardgen.sheets.phrases import continued, joined

SPAN = 8
WIDTH = span_width(SPAN)
TURNS = 10
# Where each column starts: the line's name, the ship's own figure, that figure's unit, and the first turn.
NAME, FIGURE, UNIT, CELLS = 15, 128, 161, 198
TURN_WIDTH = (WIDTH - CELLS) / TURNS
HEAD_HEIGHT = 41
UPRIGHT_BODY, SIDEWAYS_BODY = 603, 296
LOST_AT_A_BREAK = 100
CAPTION_HEIGHT = 11
LEAST_ROW, TALLEST_ROW = 13.5, 25.0
# Words that are a little too wide for their place are shrunk.
SQUEEZE, WIDEST_FIGURE = 1.1, 46
JOINT = " · "
NAME_TYPE, FIGURE_TYPE, REMARK_TYPE, CAPTION_TYPE = 8.4, 9, 7, 7.4
IN_THE_HEADER = ("size class", "move cost", "turn mode", "breakdown")


def energy_form_sheet(design: Design, library: Library, ship_name: str = "") -> Sheet:
    ship, source = design.ship, FormLines(design, library)
    for crowding in range(MOST_CROWDING + 1):
        lines = [fitted for line in source.lines(crowding) for fitted in _fitted(line)]
        if _row_height(lines, UPRIGHT_BODY) >= LEAST_ROW:
            break
    facts = [fact for fact in sfb_facts(ship, library.games[ship.game]) if fact.name in IN_THE_HEADER]
    header = header_panel(ship, facts, livery_of(library.empire_of(ship)), "")
    title = joined([ship.empire, ship_name or ship.name, "energy allocation form"], " ")
    usual = Face("portrait", header, _panels(lines, UPRIGHT_BODY, 1, ship_name), (SPAN,), ordered=True)
    # On its side, the page enlarges the same ten turns.
    large = Face("landscape", header, _panels(lines, SIDEWAYS_BODY, 2, ship_name), (SPAN,), ordered=True)
    return Sheet(title, (usual,), large=(large,))


def _panels(lines: Sequence[Line], body: float, pages: int, ship_name: str) -> tuple[Panel, ...]:
    """One for each page. There are more than `pages` if the rows would be too low to write in."""
    row = max(LEAST_ROW, _row_height(lines, pages * body - (pages - 1) * LOST_AT_A_BREAK))
    # A numbered line keeps its parts and captions with it, if one page can hold them.
    starts = [n for n, line in enumerate(lines) if not n or (line.number.isdigit() and line.kind != "part")]
    groups = (lines[start:end] for start, end in pairwise([*starts, len(lines)]))
    return tuple(
        Panel(continued("energy allocation form", number), _drawing(page, row, ship_name), SPAN)
        for number, page in enumerate(grouped_runs(groups, lambda line: _height(line, row), body))
    )


def _fitted(line: Line) -> Iterator[Line]:
    """What has no room on its line goes in a caption under it."""
    name, *rest = wrapped(line.name, (FIGURE - NAME) * SQUEEZE, NAME_TYPE) or [""]
    caption, *under = _captions(line.caption) or [""]
    line, under = line._replace(name=name, caption=caption), [*_captions(" ".join(rest)), *under]
    if width_of(line.figure, FIGURE_TYPE) > WIDEST_FIGURE:
        line, under = line._replace(figure=""), [*_captions(line.figure), *under]
    if line.remark and width_of(line.remark, REMARK_TYPE) > FIGURE - _name_end(line):
        line, under = line._replace(remark=""), [*under, *_captions(line.remark)]
    yield line
    yield from (Line(kind="caption", caption=words, family=line.family) for words in under)


@lru_cache(maxsize=1024)
def _captions(words: str) -> list[str]:
    """Broken between phrases, unless one is too long by itself."""
    room = (WIDTH - CELLS) * SQUEEZE
    lines = runs(words.split(JOINT), lambda phrase: width_of(phrase + JOINT, CAPTION_TYPE, bold=False), room)
    return [
        part for phrases in lines for part in wrapped(JOINT.join(phrases), room, CAPTION_TYPE, bold=False)
    ]


def _name_end(line: Line) -> float:
    return NAME + 6 + width_of(line.name, NAME_TYPE) * 0.92


def _height(line: Line, row: float) -> float:
    return CAPTION_HEIGHT if line.kind == "caption" else row


def _row_height(lines: Sequence[Line], room: float) -> float:
    """In half points, so that few different rows are ever drawn."""
    captions = sum(line.kind == "caption" for line in lines)
    share = (room - captions * CAPTION_HEIGHT) / max(1, len(lines) - captions)
    return min(TALLEST_ROW, floor(share * 2) / 2)


def _drawing(lines: Iterable[Line], row: float, ship_name: str) -> Drawing:
    marks = [Mark(_head(), 0, 0, WIDTH, HEAD_HEIGHT, "start")]
    if ship_name:
        marks.append(Mark(text(ship_name, "form-ship"), CELLS + 22, 5, 178, 14, "start"))
    top: float = HEAD_HEIGHT
    for line in lines:
        marks += (mark._replace(y=top) for mark in _marks(line, _height(line, row)))
        top += _height(line, row)
    return Drawing(WIDTH, top + 1, tuple(marks))


@lru_cache(maxsize=4096)
def _marks(line: Line, height: float) -> tuple[Mark, ...]:
    places: tuple[tuple[str, str, float, float, Align], ...] = (
        (line.number, "form-mark" if line.kind == "part" else "form-number", 0, NAME, "middle"),
        (line.name, f"form-name {line.kind}", NAME + 3, FIGURE - 1, "start"),
        (line.remark, "form-remark", _name_end(line) - 3, FIGURE - 2, "end"),
        (line.figure, "form-figure", FIGURE + 1, UNIT - 1, "end"),
        (line.unit, "form-unit", UNIT + 1.5, CELLS - 1, "start"),
        (line.caption, "form-caption", CELLS + 3, WIDTH - 2, "start"),
    )
    written = (
        Mark(text(words, role), round(left, 1), 0, round(right - left, 1), height, align)
        for words, role, left, right, align in places
        if words
    )
    return (Mark(_ruling(line.kind, line.family, height), 0, 0, WIDTH, height), *written)


@cache
def _ruling(kind: str, family: str, height: float) -> Piece:
    return piece(
        "reference/form_row",
        kind=kind,
        family=family,
        size=(WIDTH, height),
        edges=(NAME, FIGURE, CELLS, WIDTH - 0.2),
        turns=tuple(CELLS + turn * TURN_WIDTH for turn in range(TURNS)),
    )


@cache
def _head() -> Piece:
    return piece(
        "reference/form_head",
        size=(WIDTH, HEAD_HEIGHT),
        widths=(FIGURE, CELLS - FIGURE, TURN_WIDTH),
        turns=tuple(range(1, TURNS + 1)),
    )
