"""Sets a figure from the ink of its digits, which repeat across a fleet as whole figures do not."""

import re
from collections.abc import Sequence
from functools import lru_cache

from cardgen.render.ink import POINTS_PER_PIXEL, Ink
from cardgen.sheets.model import Piece, piece

TEMPLATE = "marks/text"
ROLES = ("stamp", "cell", "fact", "label shield")
# Digits are not kerned, so nothing is lost. A content code, which is hexadecimal, is cut up the same way.
_RUN = re.compile(r"\d|[a-f](?=[0-9a-f]*(?:$| ·))|[^\d·]+·? ?|· ?")


@lru_cache(maxsize=4096)
def _run(text: str, role: str) -> Piece:
    return piece(TEMPLATE, text=text, role=f"{role} run")


def runs_of(line: Piece) -> list[Piece]:
    """The digits and words that the piece is set from. Empty if it is rendered whole."""
    if line.template != TEMPLATE or line.width is not None or line.data["role"] not in ROLES:
        return []
    texts = _RUN.findall(" ".join(str(line.data["text"]).split()))
    return [_run(text, str(line.data["role"])) for text in texts] if len(texts) > 1 else []


def joined(inks: Sequence[Ink]) -> Ink:
    steps = [b"%s\n1 0 0 1 %.3f 0 cm" % (ink.operators, ink.width / POINTS_PER_PIXEL) for ink in inks]
    weights = sorted({weight for ink in inks for weight in ink.glyphs})
    return Ink(
        width=round(sum(ink.width for ink in inks), 3),
        height=max(ink.height for ink in inks),
        slots={},
        operators=b"\n".join([b"q", *steps, b"Q"]),
        glyphs={w: frozenset().union(*(ink.glyphs.get(w, ()) for ink in inks)) for w in weights},
        opacities=frozenset().union(*(ink.opacities for ink in inks)),
        type_sizes={face: glyphs for ink in inks for face, glyphs in ink.type_sizes.items()},
    )
