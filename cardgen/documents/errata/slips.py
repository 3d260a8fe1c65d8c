"""The captions and cut marks around a paste-over slip."""

from cardgen.documents.model import Fragment, fragment

# A slip has a white border, to cover the edge of the old ink. It is under half the gap between two panels.
BORDER = 2.0
MARKS_GAP, MARKS_REACH = 1.5, 8.0


def slips_heading(number: int) -> Fragment:
    return fragment("errata/slips_heading", number=number)


def slip_caption(card: str, panel: str, where: str) -> Fragment:
    return fragment("errata/slip_caption", card=card, panel=panel, where=where)


def cut_marks(width: float, height: float) -> Fragment:
    """For a panel of this size."""
    across, down = round(width + 2 * BORDER, 2), round(height + 2 * BORDER, 2)
    length = MARKS_REACH - MARKS_GAP
    return fragment(
        "errata/cut_marks",
        origin=-MARKS_REACH,
        size=(round(across + 2 * MARKS_REACH, 2), round(down + 2 * MARKS_REACH, 2)),
        slip=(across, down),
        level=tuple((x, y) for x in (-MARKS_REACH, across + MARKS_GAP) for y in (0, down)),
        upright=tuple((x, y) for x in (0, across) for y in (-MARKS_REACH, down + MARKS_GAP)),
        length=length,
    )
