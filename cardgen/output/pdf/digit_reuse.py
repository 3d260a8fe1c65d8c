"""Assembles a number from rendered digits, because digits repeat across a fleet and numbers do not."""

import re
from collections.abc import Sequence
from functools import lru_cache

from cardgen.documents.model import Fragment, fragment
from cardgen.layout.renderer import POINTS_PER_PIXEL, RenderedFragment

TEMPLATE = "marks/text"
ROLES = ("stamp", "cell", "fact", "label shield")
# Digits are not kerned, so nothing is lost. A content code, which is hexadecimal, is cut up the same way.
_RUN = re.compile(r"\d|[a-f](?=[0-9a-f]*(?:$| ·))|[^\d·]+·? ?|· ?")


@lru_cache(maxsize=4096)
def _run(text: str, role: str) -> Fragment:
    return fragment(TEMPLATE, text=text, role=f"{role} run")


def runs_of(line: Fragment) -> list[Fragment]:
    """The digits and words that the fragment is set from. Empty if it is rendered whole."""
    if line.template != TEMPLATE or line.width is not None or line.data["role"] not in ROLES:
        return []
    texts = _RUN.findall(" ".join(str(line.data["text"]).split()))
    return [_run(text, str(line.data["role"])) for text in texts] if len(texts) > 1 else []


def joined(renderings: Sequence[RenderedFragment]) -> RenderedFragment:
    steps = [
        b"%s\n1 0 0 1 %.3f 0 cm" % (rendered.operators, rendered.width / POINTS_PER_PIXEL)
        for rendered in renderings
    ]
    weights = sorted({weight for rendered in renderings for weight in rendered.glyphs})
    return RenderedFragment(
        width=round(sum(rendered.width for rendered in renderings), 3),
        height=max(rendered.height for rendered in renderings),
        slots={},
        operators=b"\n".join([b"q", *steps, b"Q"]),
        glyphs={
            w: frozenset().union(*(rendered.glyphs.get(w, ()) for rendered in renderings)) for w in weights
        },
        opacities=frozenset().union(*(rendered.opacities for rendered in renderings)),
        type_sizes={face: glyphs for rendered in renderings for face, glyphs in rendered.type_sizes.items()},
    )
