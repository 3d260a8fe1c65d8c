"""The refit table: a row for each refit to tick, or for each that a ship in a pack has."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.diagram.model import Cell
from cardgen.documents.cards.refit_words import craft_of, refit_changes, signed
from cardgen.documents.model import Boxes, Divisible, Panel, fragment
from cardgen.documents.numbers import daggered
from cardgen.documents.phrases import LONGEST_PARAGRAPH, continued, listed, paragraphs, with_unit
from cardgen.documents.small_print import RULED_LINE
from cardgen.library.edition import Design
from cardgen.library.game import GameRules
from cardgen.library.refit import named_needs


class RefitRow(NamedTuple):
    name: str
    year: str
    changes: str
    needs: str
    points: str
    hatch: int | None = None
    """Which hatching its boxes have, if it brings any."""


def refit_panels(design: Design, rules: GameRules, boxed: Sequence[Panel]) -> Iterator[Panel]:
    """`boxed` are the panels whose hatching and black corners it explains."""
    if design.fitting and design.fitting.design.refitted:
        whole, chosen = design.fitting
        rows = [_row(whole, index, rules, chosen)._replace(needs="") for index in chosen]
        priced = design.ship.points and any(row.points for row in rows)
        remark = "fitted, and counted in the points" if priced else "fitted" if rows else "none fitted"
    elif design.refitted:
        cells = [cell for panel in boxed for cell in _cells(panel.content)]
        hatched = {cell.added_by - 1 for cell in cells if cell.added_by}
        # The records of craft are not among those panels.
        hatched |= {
            n for n, (old, new) in enumerate(design.alone) if craft_of(new, rules) - craft_of(old, rules)
        }
        rows = [
            _row(design, index, rules, range(index))._replace(hatch=index if index in hatched else None)
            for index in range(len(design.refitted))
        ]
        loses_boxes = any(cell.removed_by for cell in cells)
        remark = "tick those fitted" + " · black corners are lost" * loses_boxes
    else:
        return
    table = fragment(
        "cards/refit_table",
        title="Refits",
        remark=remark,
        rows=tuple(part for row in rows for part in _divided(row)),
        ticked=bool(design.fitting),
    )
    yield Panel("refit table", Divisible(table, "rows"), span=3, filler=RULED_LINE)


def _row(design: Design, index: int, rules: GameRules, beside: Sequence[int]) -> RefitRow:
    """`beside` are the refits that may be fitted with it."""
    ship, refit = design.ship, design.ship.refits[index]
    phrases = refit_changes(*design.alone[index], rules)
    # A refit that converts a mount also converts the boxes that another adds to it.
    others = [n for n in range(index) if n not in design.needs(index)]
    if others and set(others) <= set(beside):
        in_series = refit_changes(design.refitted[index - 1], design.refitted[index], rules)
        if differing := [phrase for phrase in in_series if phrase not in phrases]:
            phrases.append(f"with {listed(ship.refits[n].name for n in others)}, {'; '.join(differing)}")
    needs = listed(ship.refits[n].name for n in dict.fromkeys(named_needs(ship.refits, index)))
    cells = {
        "name": refit.name,
        "year": "" if refit.year is None else f"Y{refit.year}",
        "changes": "; ".join(phrases),
        "needs": needs and f"needs {needs}",
        "points": "" if refit.points is None else signed(refit.points) if refit.points else "0",
    }
    name, year, changes, needs, points = (
        daggered(cell, bool(cell) and ship.has_provisional("refits", index, key))
        for key, cell in cells.items()
    )
    return RefitRow(name, year, changes, needs, points and with_unit(points, "point"))


def _divided(row: RefitRow) -> Iterator[RefitRow]:
    """No page may end within a row, so a refit with very long notes has several."""
    first, *rest = list(paragraphs(row.changes)) if len(row.changes) > LONGEST_PARAGRAPH else [row.changes]
    yield row._replace(changes=first)
    yield from (RefitRow(continued(row.name), "", changes, "", "") for changes in rest)


def _cells(content: object) -> Iterator[Cell]:
    if isinstance(content, Boxes):
        yield from content.cells
    elif isinstance(content, tuple):
        for part in content:
            if isinstance(part, tuple):
                yield from _cells(part)
