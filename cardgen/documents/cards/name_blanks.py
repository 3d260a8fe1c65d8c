"""Spaces to write a ship's name and counter in, where it has no header with room for them."""

from cardgen.diagram.model import Rect
from cardgen.documents.cards.box_fragments import mark, text
from cardgen.documents.model import BOX_PITCH, Drawing, fragment

# In boxes.
SHIP, SHORTEST_SHIP, COUNTER = 7, 4, 3


def name_blanks(with_ship: bool, room: int = SHIP + COUNTER) -> Drawing:
    """The room is in boxes."""
    marks, left, ship = [], 0, max(SHORTEST_SHIP, min(SHIP, room - COUNTER))
    for title, width in [("SHIP", ship)] * with_ship + [("COUNTER", COUNTER)]:
        blank = fragment("marks/blanks", size=(width, 1), points=(width * BOX_PITCH, BOX_PITCH))
        heading = mark(text(title, "track-title"), Rect(left, 0.22, width, 0.78), "start", title.lower())
        marks += [heading, mark(blank, Rect(left, 1, width, 1))]
        left += width
    return Drawing(left * BOX_PITCH, 2 * BOX_PITCH, tuple(marks))
