"""Renders short texts of one style as the lines of one block, which takes WeasyPrint a third of the time."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from cardgen.documents.model import Fragment
from cardgen.documents.rows import in_even_parts
from cardgen.fonts import Font
from cardgen.layout.renderer import RenderedFragment
from cardgen.output.pdf.figure_reuse import FIGURE
from cardgen.output.pdf.operators import split_lines
from cardgen.output.pdf.text_reuse import LINE

# Latin letters, figures and punctuation, which WeasyPrint sets in one piece. A dagger is set apart.
_WORD = "[!-~\xa1-\xac\xae-\u024f\u2010-\u201f\u2150-\u215f]+"
PLAIN = re.compile(f"{_WORD}( {_WORD})*")
# These have no background, border or size of their own, and nor has a `run`.
PLAIN_ROLES = {
    *("badge", "ship-name", "label", "in-box", "row-name", "summary", "track-title", "panel-title"),
    *("impulse-head", "impulse-move", "form-number", "form-name", "form-figure", "run"),
}
# So that even a block of one text shows the distance between lines.
FIRST_LINE = "0"
# A block must fit the page of its batch.
MOST_LINES = 200


def _is_plain(fragment: Fragment) -> bool:
    if fragment.template not in (LINE, FIGURE) or fragment.width is not None or "with_ids" in fragment.data:
        return False
    roles = str(fragment.data.get("role", "run")).split()
    has_letter_spacing = "long" in roles
    return not (has_letter_spacing or PLAIN_ROLES.isdisjoint(roles)) and bool(
        PLAIN.fullmatch(str(fragment.data["text"]))
    )


def stacks_of(fragments: Iterable[Fragment]) -> dict[Fragment, Sequence[Fragment]]:
    """Each block to render, with the fragments that are its lines. It has no width to measure."""
    by_style: dict[tuple[str, object], list[Fragment]] = {}
    for each in filter(_is_plain, fragments):
        by_style.setdefault((each.template, each.data.get("role") or each.data["classes"]), []).append(each)
    stacks: dict[Fragment, Sequence[Fragment]] = {}
    for lines in (part for alike in by_style.values() for part in in_even_parts(alike, MOST_LINES)):
        text = "\n".join([FIRST_LINE, *(str(line.data["text"]) for line in lines)])
        stacks[Fragment(lines[0].template, {**lines[0].data, "text": text}, 0)] = lines
    return stacks


def unstacked(stack: RenderedFragment, fonts: Mapping[str, Font]) -> Iterator[RenderedFragment]:
    """Each line but the first, as if it had been rendered alone."""
    ((weight, size),) = stack.type_sizes
    first, *lines = split_lines(stack.operators)
    height = round(stack.height - (lines[-1].baseline - first.baseline), 2)
    for line in lines:
        thousandths = sum(map(fonts[weight].width, line.glyphs)) - line.kerning
        width, used = round(first.left + thousandths * size / 1000, 3), frozenset(line.glyphs)
        yield RenderedFragment(
            width, height, {}, line.operators, {weight: used}, stack.opacities, {(weight, size): used}
        )
