"""Decides whether paste-over slips can bring an old sheet up to date, and which are needed."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cardgen.build.folder.manifest import Record
from cardgen.build.folder.records import FOOTER, REVISION, panel_records, patches
from cardgen.errata.editions.older_edition import Reprint
from cardgen.layout.article import is_running_text
from cardgen.layout.page import Page, PlacedPanel
from cardgen.output.pdf.renderer import PdfRenderer
from cardgen.plurals import counted

# Finer than scissors can cut, in points.
TOLERANCE = 0.25


class Slip(NamedTuple):
    panel: PlacedPanel
    rendered: str
    """The same for slips that print the same."""
    card: str
    where: str


class Patch(NamedTuple):
    sheet: Reprint
    title: str
    slips: tuple[Slip, ...] = ()
    obstacle: str = ""
    """Why the whole sheet must be printed instead."""


def patch_for(
    sheet: Reprint, title: str, old: Sequence[Record] | None, new: Sequence[Page], renderer: PdfRenderer
) -> Patch:
    """A sheet is patched completely or not at all, since its revision vouches for all of it."""
    whole = Patch(sheet, title)
    if sheet.reason == "new":
        return whole._replace(obstacle="it is new")
    if old is None:
        return whole._replace(obstacle="its paper or theme is not that of the slips")
    if any(is_running_text(panel) for page in new for panel in page.panels):
        return whole._replace(obstacle="it is running text")
    if len(old) != len(new):
        return whole._replace(obstacle=f"it now has {counted(len(new), 'page')}")
    slips, kept = [], 0
    for number, (was, page) in enumerate(zip(old, new, strict=True), 1):
        now: Record = panel_records(page, renderer)
        if obstacle := _obstacle(was, now):
            return whole._replace(obstacle=obstacle)
        changed = {name for name in now if now[name][0] != was[name][0]}
        kept += len(now.keys() - changed - {FOOTER, REVISION})
        # A new footer brings its revision with it.
        for panel in page.panels if FOOTER in changed else patches(page, renderer):
            if panel.name in changed:
                rendered = now[panel.name][0] + (now.get(REVISION, [""])[0] if panel.name == FOOTER else "")
                where = f"page {number}, {_where(panel, page)}" if len(new) > 1 else _where(panel, page)
                slips.append(Slip(panel, rendered, title, where))
    if not (kept and slips):
        return whole._replace(obstacle="all of it has changed" if slips else "only its file differs")
    return whole._replace(slips=tuple(slips))


def _obstacle(was: dict[str, Any], now: dict[str, Any]) -> str:
    if gained := [name for name in now if name not in was]:
        return f"it gains the {gained[0]}"
    if lost := [name for name in was if name not in now]:
        return f"it loses the {lost[0]}"
    # What changed size is the likelier cause, and what moved the effect.
    for happened, sides in (("changed size", slice(3, 5)), ("moved", slice(1, 3))):
        for name in sorted(now, key=lambda name: now[name][0] == was[name][0]):
            if any(abs(a - b) > TOLERANCE for a, b in zip(was[name][sides], now[name][sides], strict=True)):
                return f"the {name} {happened}"
    return ""


def _where(panel: PlacedPanel, page: Page) -> str:
    x, y, width, height = panel.rectangle
    row = ("top", "middle", "bottom")[int(3 * (y + height / 2) / page.height)]
    column = ("left", "centre", "right")[int(3 * (x + width / 2) / page.width)]
    if width > page.width * 0.8:
        return f"across the {row}"
    return "centre" if (row, column) == ("middle", "centre") else f"{row} {column}"
