"""Lays a sheet out on as many pages as it needs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.documents.article import ArticleSheet
from cardgen.documents.error_sources import problem_with
from cardgen.documents.footer import Footer
from cardgen.documents.model import BOX_PITCH, GUTTER, Face, Fragment, Panel, Sheet, span_width
from cardgen.layout.article import blaming, flowed, footed
from cardgen.layout.blocks import block_of, fragments_of
from cardgen.layout.card_zones import CardZones, strip_across
from cardgen.layout.grid import GAP, LARGEST_PITCH, Grid, in_rows, wanted_span
from cardgen.layout.overleaf import Overleaf
from cardgen.layout.page import Page, PlacedPanel, live_area
from cardgen.layout.page_body import ZOOM_LEEWAY, PageBody, plain_body
from cardgen.layout.preflight import page_faults
from cardgen.layout.renderer import Renderer
from cardgen.library.problems import ProblemsError

SHORTEN = "shorten its text, or take something off it"


def _faces(sheet: Sheet, renderer: Renderer) -> tuple[Face, ...]:
    return sheet.large if sheet.large and renderer.least_zoom > 1 else sheet.faces


def first_fragments(sheet: Sheet, renderer: Renderer) -> Iterator[Fragment]:
    """What laying the sheet out will ask for first, so that it can be rendered in batches."""
    for face in _faces(sheet, renderer):
        for panel in filter(None, (face.header, face.figure, face.under_figure, face.edge, *face.above_foot)):
            yield from fragments_of(panel.content, live_area(face.size)[0], renderer)
        if face.foot:
            scale = max(1, renderer.least_zoom * ZOOM_LEEWAY)
            for strip, width in strip_across(face.foot, live_area(face.size)[0], scale):
                yield from fragments_of(strip.content, width, renderer)
        panels = [panel for panel in face.panels if not panel.needs_spare]
        spans = [face.columns[0] if p.whole_row else wanted_span(p, renderer) for p in panels]
        filled = in_rows(panels, spans, face.columns[0], renderer) if face.ordered else spans
        for panel, span in zip(panels, filled, strict=True):
            yield from fragments_of(panel.content, span_width(span), renderer)


def pages_of(
    sheet: Sheet, footer: Footer, paper: str, renderer: Renderer, is_prepared: bool = False
) -> list[Page]:
    if isinstance(sheet, ArticleSheet):
        return flowed(
            sheet.article._replace(rows=sheet.marked_rows or sheet.article.rows), footer, paper, renderer
        )
    with blaming(sheet, footer.settings):
        renderer.prepare(() if is_prepared else first_fragments(sheet, renderer))
        pages, faults = _laid_out(_faces(sheet, renderer), footer, paper, renderer)
        if sheet.roomier and (faults or len(pages) > len(sheet.faces)):
            pages, faults = _laid_out(sheet.roomier, footer, paper, renderer)
    if faults and (shorter := footer.shortened()):
        return pages_of(sheet, shorter, paper, renderer)
    if faults:
        raise ProblemsError(problem_with(sheet, "does-not-fit", fault, SHORTEN) for fault in faults)
    return pages


def _laid_out(
    faces: Sequence[Face], footer: Footer, paper: str, renderer: Renderer
) -> tuple[list[Page], list[str]]:
    """The pages, and what is wrong with them."""
    bodies = [(n, body) for n, face in enumerate(faces) for body in _bodies(face, footer, renderer)]
    pages = []
    faults: list[str] = []
    for number, (face_number, body) in enumerate(bodies, 1):
        size = faces[face_number].size
        page = footed(body.panels, footer, paper, renderer, number, len(bodies), size, numbered=True)
        pages.append(replace(page, face=face_number))
        faults += page_faults(pages[-1], renderer)
        faults += [f"the {panel.name} is larger than a page" for panel in body.left_over[:1]]
    return pages, faults


def _bodies(face: Face, footer: Footer, renderer: Renderer) -> Iterator[PageBody]:
    """Each page of a face, without its footer. Only what no page can hold is left over."""
    width, height = live_area(face.size)
    zoom = renderer.least_zoom
    # Room for the tallest footer, so that the body does not depend on what the footer says of it.
    bottom = height - block_of(footer.frame(daggered=True), width - footer.page_number, renderer).height - GAP
    top, heading = 0.0, []
    if face.header:
        heading = [PlacedPanel(face.header.name, block_of(face.header.content, width, renderer), 0, 0)]
        top = heading[0].block.height + GAP

    first_width, first_height, borders = float(width), bottom - top, []
    if face.edge:
        block = block_of(face.edge.content, width, renderer)
        scale = min(LARGEST_PITCH / BOX_PITCH, first_height / block.height)
        borders.append(PlacedPanel(face.edge.name, block, width - block.width * scale, top, scale))
        first_width -= block.width * scale + GUTTER

    grid = Grid(renderer, face.ordered)
    overleaf = Overleaf(grid, width, bottom - top, zoom)
    # A half page that overflows gives way to a whole one, so its later pages are not worth any care.
    is_card = face.figure and face.size != "half"
    if face.figure:
        zones = CardZones(grid, face, face.figure, first_width, first_height, renderer)
        first = zones.body(overleaf if is_card else None)
    else:
        first = plain_body(grid, face, face.panels, first_width, first_height, zoom)
    later = overleaf.bodies(first.left_over, 1) if is_card and first.left_over else []
    if not later and (later := list(_run_on(grid, face, first.left_over, width, bottom - top, zoom))):
        if is_card:
            later = overleaf.bodies(first.left_over, len(later)) or later
        elif face.spread:
            first, *later = overleaf.bodies(face.spread, 1 + len(later)) or [first, *later]
    yield PageBody([*heading, *(panel.moved(0, top) for panel in first.panels), *borders], [])
    for body in later:
        yield PageBody([*heading, *(p.moved(0, top) for p in body.panels)], []) if body.panels else body


def _run_on(
    grid: Grid, face: Face, panels: Sequence[Panel], width: float, height: float, zoom: float
) -> Iterator[PageBody]:
    """Each page takes all that it can. The last is empty if the next panel fits on none."""
    while panels:
        yield (body := plain_body(grid, face, panels, width, height, zoom))
        panels = body.left_over if body.panels else ()
