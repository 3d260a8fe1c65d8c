"""Spaces to write a ship's name and counter in, where it has no header with room for them."""

from cardgen.diagram.model import Rect
from cardgen.documents.cards.box_fragments import blanks, mark, text
from cardgen.documents.model import BOX_PITCH, Drawing, Mark

# In boxes.
SHIP, SHORTEST_SHIP, COUNTER, TITLE = 7, 4, 3, 2


def name_blanks(with_ship: bool, room: int = SHIP + COUNTER) -> Drawing:
    """The room is in boxes."""
    marks, left, ship = [], 0, max(SHORTEST_SHIP, min(SHIP, room - COUNTER))
    for title, width in [("SHIP", ship)] * with_ship + [("COUNTER", COUNTER)]:
        heading = mark(text(title, "track-title"), Rect(left, 0.22, width, 0.78), "start", title.lower())
        marks += [heading, blanks(Rect(left, 1, width, 1))]
        left += width
    return Drawing(left * BOX_PITCH, 2 * BOX_PITCH, tuple(marks))


def name_line(room: float) -> tuple[Mark, ...]:
    """One box high, with its title at the left. The room is in boxes."""
    if (width := min(SHIP, int(room - TITLE))) < COUNTER:
        return ()
    title = mark(text("SHIP", "track-title"), Rect(0, 0.11, TITLE, 0.78), "start")
    return title, blanks(Rect(TITLE, 0, width, 1))
