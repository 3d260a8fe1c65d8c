"""Puts the pages of many sheets in order on paper: half pages in pairs, and backs behind their fronts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, zip_longest
from typing import NamedTuple

from cardgen.layout.page import Page, page_size


class SheetPages(NamedTuple):
    """The pages of one sheet."""

    name: str
    pages: Sequence[Page]
    loose: bool = False
    """It is taken to the table, so nothing else may be printed on its back."""
    is_cut_up: bool = False

    @classmethod
    def cut_up(cls, name: str, pages: Sequence[Page]) -> "SheetPages":
        """Not even another of its own faces goes on the back of a page."""
        return cls(name, [replace(page, face=0) for page in pages], loose=True, is_cut_up=True)


class Side(NamedTuple):
    """One side of a sheet of paper."""

    page: Page
    parts: tuple[str, ...]
    """The names of those that it shows."""


class Leaf(NamedTuple):
    name: str
    front: Page | None
    back: Page | None


def as_they_are(parts: Iterable[SheetPages]) -> list[Side]:
    return [Side(page, (part.name,)) for part in parts for page in part.pages]


def one_sided(parts: Iterable[SheetPages], paper: str) -> list[Side]:
    """Half pages go two to a side, and a card with several starts at the top of one."""
    sides = []
    for are_halves, run in groupby(parts, lambda part: is_half(part, paper)):
        if not are_halves:
            sides += as_they_are(part._replace(pages=_of_one_size(part.pages)) for part in run)
            continue
        halves: list[tuple[str, Page | None]] = []
        for part in run:
            if len(part.pages) > 1 and len(halves) % 2:
                halves.append(("", None))
            halves += [(part.name, page) for page in part.pages]
        sides += [_stacked(halves[i : i + 2], paper) for i in range(0, len(halves), 2)]
    return sides


def two_sided(parts: Iterable[SheetPages], paper: str) -> list[Side]:
    """For flipping on the long edge, which keeps the top card of an upright sheet at the top."""
    sides: list[Side] = []
    for (are_loose, are_halves), run in groupby(parts, lambda part: (part.loose, is_half(part, paper))):
        if not are_loose:
            sides += one_sided(run, paper)
            continue
        if len(sides) % 2:
            sides.append(_blank_like(sides[-1].page))
        leaves = [leaf for part in run for leaf in _leaves(part)]
        if are_halves:
            for pair in (leaves[i : i + 2] for i in range(0, len(leaves), 2)):
                sides.append(_stacked([(leaf.name, leaf.front) for leaf in pair], paper))
                sides.append(_stacked([(leaf.name, leaf.back) for leaf in pair], paper))
            continue
        for name, *faces in leaves:
            blank = _blank_like(next(filter(None, faces)))
            sides += [Side(page, (name,)) if page else blank for page in faces]
    if sides and not sides[-1].parts:
        sides.pop()
    return sides


def is_half(part: SheetPages, paper: str) -> bool:
    return all((page.width, page.height) == page_size(paper, "half") for page in part.pages)


def _leaves(part: SheetPages) -> Iterator[Leaf]:
    """A face that runs on does so on another leaf, since a player needs all of it in view at once."""
    pages = _of_one_size(part.pages)
    fronts, backs = ([page for page in pages if bool(page.face) == is_back] for is_back in (False, True))
    return (Leaf(part.name, front, back) for front, back in zip_longest(fronts, backs))


def _of_one_size(pages: Sequence[Page]) -> list[Page]:
    """A card may need a whole page at one scale and half a page at the other."""
    whole = max(pages, key=lambda page: page.width * page.height)
    area = whole.width * whole.height
    return [p.centred_on(whole.width, whole.height) if p.width * p.height < area else p for p in pages]


def _blank_like(page: Page) -> Side:
    return Side(Page(page.width, page.height, ()), ())


def _stacked(halves: Sequence[tuple[str, Page | None]], paper: str) -> Side:
    width, height = page_size(paper, "portrait")
    shown = [(name, page, slot * height / 2) for slot, (name, page) in enumerate(halves) if page]
    panels = tuple(panel.moved(0, top) for _, page, top in shown for panel in page.panels)
    return Side(Page(width, height, panels, cuts=(height / 2,)), tuple(name for name, _, _ in shown))
