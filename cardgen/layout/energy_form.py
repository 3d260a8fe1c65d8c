"""Lays out an energy allocation form, from rows and words that a whole fleet shares."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import ceil, floor

from cardgen.documents.cards.box_fragments import text
from cardgen.documents.forms.form import SPAN, EnergyForm
from cardgen.documents.forms.lines import FormRow
from cardgen.documents.model import Align, Drawing, Fragment, Mark, fragment, span_width
from cardgen.documents.rows import runs, wrapped
from cardgen.layout.renderer import Renderer

# Where each column starts: the line's name, the ship's own figure, that figure's unit, and the first turn.
NAME, FIGURE, UNIT, CELLS = 15, 128, 161, 198
# Of the room for turns, that which the line for the ship's name takes.
SHIP_SHARE = 0.63
HEAD_HEIGHT, CAPTION_HEIGHT = 41, 11
# On the usual grid. A coarser one is enlarged more, so less comes to the same on paper.
PAGE_HEIGHT, LEAST_ROW = 644, 13.5
TALLEST_ROW = 25.0
# Words that are a little too wide for their place are shrunk.
SQUEEZE, WIDEST_FIGURE = 1.08, 44
JOINT = " · "


def form_pages(form: EnergyForm, renderer: Renderer) -> Iterator[Drawing]:
    """The fullest choice that fits one page. It runs on if rows would be too low to write in."""
    width = span_width(form.span)
    share = width / span_width(SPAN)
    body, least = PAGE_HEIGHT * share - HEAD_HEIGHT, ceil(2 * LEAST_ROW * share) / 2
    for choice in form.choices:
        lines = [fitted for line in choice for fitted in _fitted(line, width, renderer)]
        if _row_height(lines, body) >= least:
            break
    row = max(least, _row_height(lines, body))
    # A numbered line keeps its parts and captions with it, if one page can hold them.
    is_continued = [not (line.number.isdigit() and line.kind != "part") for line in lines[1:]]
    paired = zip(lines, [*is_continued, False], strict=True)
    parts = runs(paired, lambda pair: _height(pair[0], row), body, lambda pair: pair[1])
    divided = [[line for line, _ in part] for part in parts]
    # Once the breaks are known, the rows grow until the fullest page is full.
    tallest = max(row, min(_row_height(page, body) for page in divided))
    for page in divided:
        yield _drawing(page, tallest, form, renderer)


@lru_cache(maxsize=4096)
def _fitted(line: FormRow, width: float, renderer: Renderer) -> tuple[FormRow, ...]:
    """What has no room on its line goes in a caption under it."""
    name_width, figure_width, remark_width, caption_width = (
        renderer.measure_like(text("0", f"form-{role}")) for role in ("name", "figure", "remark", "caption")
    )

    def captions(words: str) -> list[str]:
        return wrapped(words, (width - CELLS) * SQUEEZE - 5, caption_width, JOINT)

    name, *rest = wrapped(line.name, (FIGURE - NAME) * SQUEEZE - 9, name_width) or [""]
    caption, *under = captions(line.caption) or [""]
    line, under = line._replace(name=name, caption=caption), [*captions(" ".join(rest)), *under]
    if figure_width(line.figure) > WIDEST_FIGURE - 4:
        line, under = line._replace(figure=""), [*captions(line.figure), *under]
    if line.remark and remark_width(line.remark) > FIGURE - _name_end(line, renderer):
        line, under = line._replace(remark=""), [*under, *captions(line.remark)]
    return line, *(FormRow(kind="caption", caption=words, family=line.family) for words in under)


def _name_end(line: FormRow, renderer: Renderer) -> float:
    return NAME + 10 + renderer.measure_like(text("0", f"form-name {line.kind}"))(line.name)


def _height(line: FormRow, row: float) -> float:
    return CAPTION_HEIGHT if line.kind == "caption" else row


def _row_height(lines: Sequence[FormRow], room: float) -> float:
    """In half points, so that few different rows are ever drawn."""
    captions = sum(line.kind == "caption" for line in lines)
    share = (room - captions * CAPTION_HEIGHT) / max(1, len(lines) - captions)
    return min(TALLEST_ROW, floor(share * 2) / 2)


def _drawing(lines: Sequence[FormRow], row: float, form: EnergyForm, renderer: Renderer) -> Drawing:
    width = span_width(form.span)
    marks = [Mark(_head(width, form.turns), 0, 0, width, HEAD_HEIGHT, "start")]
    if form.ship_name:
        room = round((width - CELLS) * SHIP_SHARE) - 24
        marks.append(Mark(text(form.ship_name, "form-ship"), CELLS + 22, 5, room, 14, "start"))
    top: float = HEAD_HEIGHT
    # Captions that follow one another share one box, since each may run on into the next.
    is_box_top = (
        line.kind != "caption" or line.name or above.kind != "caption" for above, line in pairwise(lines)
    )
    starts = [0, *(n for n, is_top in enumerate(is_box_top, 1) if is_top)]
    for boxed in (lines[start:end] for start, end in pairwise([*starts, len(lines)])):
        height = _height(boxed[0], row)
        ruling = _ruling(boxed[0].kind, boxed[0].family, width, height * len(boxed), form.turns)
        marks.append(Mark(ruling, 0, top, width, height * len(boxed)))
        for line in boxed:
            marks += (mark._replace(y=top) for mark in _words(line, width, height, renderer))
            top += height
    return Drawing(width, top + 1, tuple(marks))


@lru_cache(maxsize=4096)
def _words(line: FormRow, width: float, height: float, renderer: Renderer) -> tuple[Mark, ...]:
    places: tuple[tuple[str, str, float, float, Align], ...] = (
        (line.number, "form-mark" if line.kind == "part" else "form-number", 0, NAME, "middle"),
        (line.name, f"form-name {line.kind}", NAME + 3, FIGURE - 1, "start"),
        (line.remark, "form-remark", _name_end(line, renderer) - 2, FIGURE - 2, "end"),
        (line.figure, "form-figure", FIGURE + 1, UNIT - 1, "end"),
        (line.unit, "form-unit", UNIT + 1.5, CELLS - 1, "start"),
        (line.caption, "form-caption", CELLS + 3, width - 2, "start"),
    )
    name = line.number or line.name or line.family
    return tuple(
        Mark(text(words, role), round(left, 1), 0, round(right - left, 1), height, align, f"{name}.{role}")
        for words, role, left, right, align in places
        if words
    )


@cache
def _ruling(kind: str, family: str, width: float, height: float, turns: int) -> Fragment:
    return fragment(
        "reference/form_row",
        kind=kind,
        family=family,
        size=(width, height),
        edges=(NAME, FIGURE, CELLS, width - 0.2),
        turns=tuple(CELLS + turn * (width - CELLS) / turns for turn in range(turns)),
    )


@cache
def _head(width: float, turns: int) -> Fragment:
    return fragment(
        "reference/form_head",
        size=(width, HEAD_HEIGHT),
        widths=(FIGURE, CELLS - FIGURE, (width - CELLS) / turns),
        ship_width=round((width - CELLS) * SHIP_SHARE),
        turns=tuple(range(1, turns + 1)),
    )
