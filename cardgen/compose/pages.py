"""Lays a sheet out on as many pages as it needs."""

from collections.abc import Iterator, Sequence

from cardgen.compose.blocks import block_of, sized
from cardgen.compose.body import figure_body, plain_body
from cardgen.compose.grid import GAP, Grid, span_width
from cardgen.compose.page import Page, PlacedPanel, live_area, page_size
from cardgen.compose.preflight import page_faults
from cardgen.definitions.problems import ProblemsError
from cardgen.render.ink import RenderError
from cardgen.render.press import Press
from cardgen.sheets.blame import problem_with
from cardgen.sheets.footer import Footer
from cardgen.sheets.model import Face, Piece, Sheet, pieces_of

SHORTEN = "shorten its text, or take something off it"


def first_pieces(sheet: Sheet) -> Iterator[Piece]:
    """What laying the sheet out will ask for first, so that a press can render it in batches."""
    for face in sheet.faces:
        for edge in filter(None, (face.header, face.strip, face.figure)):
            yield from pieces_of(sized(edge.content, live_area(face.size)[0]))
        for panel in face.panels:
            yield from pieces_of(sized(panel.content, span_width(panel.span)))


def pages_of(sheet: Sheet, footer: Footer, paper: str, press: Press) -> list[Page]:
    try:
        press.prepare(first_pieces(sheet))
        bodies = [
            (n, body) for n, face in enumerate(sheet.faces) for body in _bodies(sheet, face, footer, press)
        ]
        pages = []
        for number, (face_number, panels) in enumerate(bodies, 1):
            size = sheet.faces[face_number].size
            width, height = live_area(size)
            daggered = any(placed.piece.daggered for panel in panels for placed in panel.block.pieces)
            foot = footer.panel(daggered, number, len(bodies))
            block = block_of(foot.content, width, press)
            whole = (*panels, PlacedPanel(foot.name, block, 0, height - block.height))
            pages.append(Page(width, height, whole, face_number).centred_on(*page_size(paper, size)))
    except RenderError as error:
        problem = problem_with(sheet, error.code, error.message, error.fix, error.text, footer.settings)
        raise ProblemsError([problem]) from None
    if faults := [fault for page in pages for fault in page_faults(page, press)]:
        raise ProblemsError(problem_with(sheet, "does-not-fit", fault, SHORTEN) for fault in faults)
    return pages


def _bodies(sheet: Sheet, face: Face, footer: Footer, press: Press) -> Iterator[Sequence[PlacedPanel]]:
    """Each page of a face, without its footer."""
    width, height = live_area(face.size)
    # Room for the tallest footer, so that the body does not depend on what the footer says of it.
    bottom = height - block_of(footer.frame(daggered=True), width, press).height - GAP
    top, heading = 0.0, []
    if face.header:
        heading = [PlacedPanel(face.header.name, block_of(face.header.content, width, press), 0, 0)]
        top = heading[0].block.height + GAP
    first_bottom, strip = bottom, []
    if face.strip:
        block = block_of(face.strip.content, width, press)
        strip = [PlacedPanel(face.strip.name, block, 0, bottom - block.height)]
        first_bottom -= block.height + GAP

    grid, zoom = Grid(press, face.ordered), press.style.theme["least_zoom"]
    if face.figure:
        body = figure_body(grid, face, face.figure, width, first_bottom - top, zoom)
    else:
        body = plain_body(grid, face, face.panels, width, first_bottom - top, zoom)
    yield [*heading, *(panel.moved(0, top) for panel in body.panels), *strip]
    while waiting := body.left_over:
        body = plain_body(grid, face, waiting, width, bottom - top, zoom)
        if not body.panels:
            message = f"the {waiting[0].name} is larger than a page"
            raise ProblemsError([problem_with(sheet, "does-not-fit", message, SHORTEN)])
        yield [*heading, *(panel.moved(0, top) for panel in body.panels)]
