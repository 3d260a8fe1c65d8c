"""Finds a rendered fragment in memory or in the cache, or else has WeasyPrint render it."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import chain
from random import Random
from typing import TYPE_CHECKING

from cardgen.cache import Cache
from cardgen.documents.article import is_prose
from cardgen.documents.model import Fragment
from cardgen.fonts import Font, font_from
from cardgen.garbage_collection import collecting_afterwards
from cardgen.layout.renderer import Rectangle, RenderedFragment, Ruler
from cardgen.output.limited_worker import suspects, within_limits
from cardgen.output.pdf.box_reuse import BOXES, boxes_assembly
from cardgen.output.pdf.figure_reuse import CHART, FIGURE, MOVEMENT_LINE, chart_assembly, movement_assembly
from cardgen.output.pdf.list_reuse import LISTS, list_assembly
from cardgen.output.pdf.stacked_lines import stacks_of, unstacked
from cardgen.output.pdf.text_reuse import LINE, PARAGRAPH, Assembly, line_assembly, paragraph_assembly
from cardgen.output.pdf.width_reuse import (
    CELLS,
    FIREPOWER,
    TITLE_SAMPLE,
    TITLES,
    cell_assembly,
    firepower_assembly,
    title_assembly,
)
from cardgen.output.style import HouseStyle
from cardgen.worker import Worker

if TYPE_CHECKING:
    from cardgen.output.pdf.batch_renderer import BatchRenderer
    from cardgen.output.templates import Templates

# Roughly the characters of data in a batch: large enough to spread WeasyPrint's cost for a document,
# small enough for workers to pick up each other's results.
BATCH_SIZE = 60_000
# Where a batch has a limit on its time, even a slow computer must stay well within it.
LIMITED_BATCH_SIZE = 20_000
MOST_IN_MEMORY = 20_000
MOST_RENDERERS = 4
ASSEMBLIES = {PARAGRAPH: paragraph_assembly, CHART: chart_assembly, MOVEMENT_LINE: movement_assembly}
ASSEMBLIES |= {BOXES: boxes_assembly, FIREPOWER: firepower_assembly, **dict.fromkeys(LISTS, list_assembly)}
ASSEMBLIES |= dict.fromkeys(CELLS, cell_assembly)


class PdfRenderer:
    def __init__(self, style: HouseStyle) -> None:
        self.style = style
        self._cache = Cache("fragments", style.digest)
        self._renderings: dict[str, RenderedFragment] = {}
        self._rulers: dict[str, Ruler] = {}
        self._helper: tuple[Worker, Callable[[], None]] | None = None

    @property
    def least_zoom(self) -> float:
        return float(self.style.theme["least_zoom"])

    @property
    def breadth(self) -> float:
        return self.style.breadth

    @cached_property
    def templates(self) -> "Templates":
        from cardgen.output.templates import Templates

        return Templates(self.style)

    @cached_property
    def batch_renderer(self) -> "BatchRenderer":
        from cardgen.output.pdf.batch_renderer import BatchRenderer

        return BatchRenderer(self.style)

    @cached_property
    def paged_renderer(self) -> "BatchRenderer":
        from cardgen.output.pdf.paged_renderer import PagedRenderer

        return PagedRenderer(self.style)

    @contextmanager
    def helped_by(self, helper: Worker, wait_until_idle: Callable[[], None]) -> Iterator[None]:
        self._helper = helper, wait_until_idle
        try:
            yield
        finally:
            self._helper = None

    def render(self, fragment: Fragment) -> RenderedFragment:
        if fragment.key not in self._renderings:
            self.prepare([fragment])
        return self._renderings[fragment.key]

    def places(self, fragment: Fragment) -> dict[str, Rectangle]:
        """Where each element that has an id is."""
        return self.render(with_ids(fragment)).slots

    def texts(self, fragment: Fragment) -> dict[str, str]:
        """The text of each element that has an id."""
        import tinyhtml5

        page = tinyhtml5.parse(within_limits(filled_fragment, self.style, with_ids(fragment), ":"))
        found = ((element.get("id", ""), element) for element in page.iter())
        return {
            name[1:]: "".join("".join(each.itertext()).split()) for name, each in found if name[:1] == ":"
        }

    def ruler(self, sample: Fragment) -> Ruler:
        if sample.key not in self._rulers:
            faces: dict[str | None, tuple[Font, float]] = {}
            for (weight, size), glyphs in self.render(sample).type_sizes.items():
                font = font_from(self.style.fonts[weight])
                faces |= {font.characters.get(glyph): (font, size) for glyph in glyphs}
            # A house template may leave some text out, which then takes no room.
            self._rulers[sample.key] = lambda text, like: (
                faces[like][0].ems(text) * faces[like][1] if like in faces else 0
            )
        return self._rulers[sample.key]

    def measure_like(self, zero: Fragment) -> Callable[[str], float]:
        """For text that is set as this fragment's 0 is."""
        ruler = self.ruler(zero)
        return lambda text: ruler(text, "0")

    def prepare(self, fragments: Iterable[Fragment], spares: bool = False) -> None:
        """Renders in batches what would otherwise be rendered one at a time."""
        if len(self._renderings) > MOST_IN_MEMORY:
            self._renderings.clear()
        wanted, assemblies = set[Fragment](), dict[Fragment, Assembly]()

        def plan(needed: Iterable[Fragment]) -> None:
            """Lists each assembly after those that it is made from."""
            for each in needed:
                if each.key in self._renderings or each in assemblies:
                    continue
                if assembly := self._assembly_of(each):
                    plan(assembly.parts)
                    assemblies[each] = assembly
                else:
                    wanted.add(each)

        plan({fragment.key: fragment for fragment in fragments}.values())
        for assembly in assemblies.values() if spares else ():
            if not all(part in assemblies or self._is_at_hand(part) for part in assembly.parts):
                wanted.update(assembly.spares)
        self._fetch(wanted)
        for fragment, assembly in assemblies.items():
            self._renderings[fragment.key] = assembly.make(lambda part: self._renderings[part.key])

    def _assembly_of(self, fragment: Fragment) -> Assembly | None:
        if fragment.template == LINE:
            return line_assembly(fragment)
        # A library's own CSS may style a cell by its position, and an id belongs to a whole cell.
        if (
            (fragment.template not in ASSEMBLIES and fragment.template not in TITLES)
            or not fragment.data.keys().isdisjoint(("with_ids", "is_part"))
            or self.restyles(fragment.template)
        ):
            return None
        if fragment.template in TITLES:
            return title_assembly(fragment, self.ruler(TITLE_SAMPLE))
        # In a wider font, its title may take a second line.
        if fragment.template == FIREPOWER and self.style.has_own_fonts:
            return None
        # Without fills, heavy lines are drawn across a group of boxes.
        if fragment.data.get("dividers") and not self.style.theme["fills"]:
            return None
        return ASSEMBLIES[fragment.template](fragment)

    def restyles(self, template: str) -> bool:
        bearing = (f"{template}.html", f"{LINE}.html", f"{FIGURE}.html", "macros.html", "batch.html")
        return any(name.endswith(".css") or name in bearing for name in self.style.own)

    def _is_at_hand(self, fragment: Fragment) -> bool:
        if fragment.key not in self._renderings and (stored := self._cache.get(fragment.key)):
            self._renderings[fragment.key] = RenderedFragment(*stored)
        return fragment.key in self._renderings

    def _fetch(self, fragments: set[Fragment]) -> None:
        wanted = [fragment for fragment in fragments if fragment.key not in self._renderings]
        # Workers want much the same fragments at the same time. In different orders they share the work.
        Random(os.getpid()).shuffle(wanted)
        batch: list[Fragment] = []
        size, most = 0, LIMITED_BATCH_SIZE if wanted and suspects(self.style) else BATCH_SIZE
        for fragment in wanted:
            if self._is_at_hand(fragment):
                continue
            batch.append(fragment)
            size += len(repr(fragment.data))
            if size > most:
                self._render(batch)
                batch, size = [], 0
        if batch:
            self._render(batch)

    def _render(self, batch: list[Fragment]) -> None:
        if self._helper and not suspects(self.style):
            helper, wait_until_idle = self._helper
            wait_until_idle()
            renderings = helper.call(_render_batch, self.style, batch)
        else:
            renderings = within_limits(_render_batch, self.style, batch)
        for fragment, rendered in zip(batch, renderings, strict=True):
            self._renderings[fragment.key] = rendered
            self._cache.put(fragment.key, tuple(rendered))


def with_ids(fragment: Fragment) -> Fragment:
    """Ids make WeasyPrint a quarter slower, so a template writes them only when they are asked for."""
    return Fragment(fragment.template, {**fragment.data, "with_ids": True}, fragment.width)


def filled_fragment(style: HouseStyle, fragment: Fragment, slots: str = "") -> str:
    return renderer_for(style).templates.markup(fragment, slots)


@collecting_afterwards()
def _render_batch(style: HouseStyle, fragments: list[Fragment]) -> list[RenderedFragment]:
    renderer, renderings = renderer_for(style), dict[Fragment, RenderedFragment]()
    if prose := [fragment for fragment in fragments if is_prose(fragment)]:
        renderings.update(zip(prose, renderer.paged_renderer.set(prose), strict=True))
    # Another font may raise or lower single letters, which breaks a line into pieces.
    stacks = {} if renderer.restyles(LINE) or style.has_own_fonts else stacks_of(fragments)
    apart = {*renderings, *chain(*stacks.values())}
    if others := [*stacks, *(fragment for fragment in fragments if fragment not in apart)]:
        renderings.update(zip(others, renderer.batch_renderer.set(others), strict=True))
    fonts = {weight: font_from(content) for weight, content in style.fonts.items()}
    for stack, lines in stacks.items():
        renderings.update(zip(lines, unstacked(renderings[stack], fonts), strict=True))
    return [renderings[fragment] for fragment in fragments]


_renderers: dict[str, PdfRenderer] = {}


def renderer_for(style: HouseStyle) -> PdfRenderer:
    """One for each style, so that a long-lived process keeps its fonts, templates and fragments."""
    if style.digest not in _renderers or _renderers[style.digest].style.prefix != style.prefix:
        if len(_renderers) >= MOST_RENDERERS:
            del _renderers[next(iter(_renderers))]
        _renderers[style.digest] = PdfRenderer(style)
    return _renderers[style.digest]
