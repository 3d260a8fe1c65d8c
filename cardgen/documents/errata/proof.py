"""What a proof adds to a sheet: highlights, and a caption that explains them."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from cardgen.diagram.model import Rect
from cardgen.documents.model import Fragment, fragment
from cardgen.plurals import counted

Kind = Literal["text", "box", "area", "loss", "unseen"]
"""What is unseen was lost from a place that something else has taken."""

# How far each kind of highlight stands off from what it marks: across, then up and down.
CLEARANCE = {"text": (0.6, 0.0), "box": (0.0, 0.0), "area": (1.5, 1.5), "loss": (1.2, 1.2)}
BAR_INSET = 9.0
# A card's tables reach a little past the middle of its page.
LEFT_SHARE = 0.55
REMARKS = {
    "new": "A new sheet.",
    "revision": "A change was made and undone, so only the revision differs.",
    "look": "No value differs. The templates, fonts, pictures, notice, paper or theme do.",
}


class Highlight(NamedTuple):
    rect: Rect
    kind: Kind = "text"
    lost: tuple[str, int] | None = None
    """The name of a group, and how many boxes it has lost."""


def highlights_fragment(highlights: Sequence[Highlight], width: float, height: float) -> Fragment:
    """A bar in the nearer margin leads the eye to each."""
    marks, bars = [], []
    for (x, y, across, down), kind, _ in (each for each in highlights if each.kind != "unseen"):
        wider, taller = CLEARANCE[kind]
        sides = (x - wider, y - taller, across + 2 * wider, down + 2 * taller)
        marks.append((kind, *(round(side, 2) for side in sides)))
        bars.append((round(BAR_INSET if x < LEFT_SHARE * width else width - BAR_INSET, 2), *marks[-1][2::2]))
    size = (round(width, 2), round(height, 2))
    return fragment("errata/highlights", size=size, marks=tuple(marks), bars=tuple(dict.fromkeys(bars)))


def proof_caption(
    path: str,
    reason: str,
    old_stamp: str,
    is_compared: bool,
    lost_panels: Sequence[str],
    marks: Sequence[Highlight],
) -> Fragment:
    boxes: Counter[str] = Counter()
    for name, count in (mark.lost for mark in marks if mark.lost):
        boxes[name] += count
    lost = [f"{counted(count, 'box', 'boxes')} from {name}" for name, count in boxes.items()]
    lost += [f"the {name}" for name in lost_panels]
    remark = REMARKS.get(reason, "" if is_compared else "The earlier sheet cannot be made again to compare.")
    remark = f"Removed: {', '.join(lost)}." if lost else remark
    return fragment("errata/proof_caption", path=path, old_stamp=old_stamp, remark=remark)
