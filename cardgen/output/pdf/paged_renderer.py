"""Sets prose with WeasyPrint's paged layout, in which each page is one column of ours.

A fragment is set whole, unless its data has `cuts`: the room that it has in each column. WeasyPrint then
chooses where it breaks, minding widows and repeating a table's head, and `part` says which piece is wanted.
"""

import io
import re
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any

from markupsafe import Markup

from cardgen.bundled_fonts import BUNDLED_ITALICS
from cardgen.documents.model import Fragment
from cardgen.layout.renderer import Rectangle, RenderedFragment
from cardgen.output.pdf.batch_renderer import BatchRenderer, measured
from cardgen.output.pdf.operators import (
    FONT,
    as_document,
    fonts_in,
    needs_its_document,
    rendered_of,
    slanted,
    split_fragments,
)
from cardgen.output.pdf.weasyprint_setup import Printed, RenderWarning

# In the order of prose/columns.html.
FACES = ("regular", "bold", "italic", "bold-italic")
# If a run of text fills its line but for a last space, WeasyPrint ends that line after one word.
_LAST_SPACE = re.compile(r"(?<=[^>\s]) (?=</?(?:strong|em|b|cite|code|span)\b)")


class PagedRenderer(BatchRenderer):
    STYLESHEET = "prose/columns.css"

    def _set_together(self, fragments: Sequence[Fragment]) -> list[RenderedFragment]:
        # The heights of a document's pages suit only one fragment that is cut.
        groups: dict[Fragment | None, list[Fragment]] = {}
        for fragment in fragments:
            groups.setdefault(_piece(fragment, 0) if "cuts" in fragment.data else None, []).append(fragment)
        done: dict[Fragment, RenderedFragment] = {}
        for first, group in groups.items():
            pieces = self._pieces([first] if first else group)
            for number, fragment in enumerate(group):
                part: Any = fragment.data.get("part", 0)
                done[fragment] = pieces.get((0 if first else number, part), _NOTHING)
        return [done[fragment] for fragment in fragments]

    def _pieces(self, fragments: Sequence[Fragment]) -> dict[tuple[int, int], RenderedFragment]:
        """By the fragment's position, and its own."""
        document, page_operators, pages = self._pages_of(fragments)
        try:
            primers, *drawn = (
                split_fragments(each) if pages[number] or not number else []
                for number, each in enumerate(page_operators)
            )
            faces = {FONT.findall(each)[0][0]: face for each, face in zip(primers, FACES, strict=True)}
        except (ValueError, IndexError):
            raise RenderWarning("the elements that prose/columns.html adds are missing") from None
        pieces, is_cut = {}, "cuts" in fragments[0].data
        if not is_cut and len(drawn) != len(fragments):
            raise RenderWarning("its tags do not balance, or it is too tall")
        for page, contents, corners in zip(count(1), drawn, pages[1:], strict=False):
            number, part = (0, page - 1) if is_cut else (page - 1, 0)
            if f"{number}:" not in corners:
                continue
            operators = b"\n".join(contents)
            if fonts_in(operators) - faces.keys():
                raise RenderWarning("it asks for a font other than the regular, the bold and their italics")
            rendered = self._rendered(operators, faces, measured(corners)[str(number)])
            if needs_its_document(operators):
                rendered = (
                    self._pieces([fragments[number]])[0, 0]
                    if len(fragments) > 1
                    else as_document(rendered, operators, _only_page(document, page))
                )
            pieces[number, part] = rendered
        return pieces

    def _pages_of(self, fragments: Sequence[Fragment]) -> Printed:
        markups, primer = self._markups_and_primer(fragments, also="-")
        items = [
            (each.width, Markup(_LAST_SPACE.sub("<span> </span>", markup)))
            for each, markup in zip(fragments, markups, strict=True)
        ]
        cuts = fragments[0].data.get("cuts", ())
        return self._weasyprint.print_pages(
            self._templates.fill("prose/columns.html", primer=primer, items=items, cuts=cuts),
            self._templates.fill("prose/cuts.css", cuts=cuts),
        )

    def _rendered(
        self, operators: bytes, faces: Mapping[bytes, str], slots: dict[str, Rectangle]
    ) -> RenderedFragment:
        x, y, width, height = slots.pop("")
        # A table that cannot be so narrow sticks out.
        width = max(width, slots.get("table", (0, 0, 0, 0))[2])
        lacking = BUNDLED_ITALICS.keys() - self._style.italics.keys()
        uprights = {name: BUNDLED_ITALICS[face][0] for name, face in faces.items() if face in lacking}
        if uprights:
            operators = slanted(operators, set(uprights))
        return rendered_of(operators, {**faces, **uprights}, (x, y, width, height), slots)


_NOTHING = RenderedFragment(0, 0, {}, b"", {}, frozenset(), {})


def _piece(fragment: Fragment, part: int) -> Fragment:
    return Fragment(fragment.template, {**fragment.data, "part": part}, fragment.width)


def _only_page(document: bytes, number: int) -> bytes:
    import pikepdf

    with pikepdf.open(io.BytesIO(document)) as pdf:
        del pdf.pages[number + 1 :], pdf.pages[:number]
        pdf.save(alone := io.BytesIO(), deterministic_id=True)
    return alone.getvalue()
