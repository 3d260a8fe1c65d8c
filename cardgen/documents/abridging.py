"""Cuts short a name that must stay on one line, and is too long for any page."""

from bisect import bisect_right

from cardgen.fonts import Font

LONGEST_LABEL = 40
"""In ems. In the largest type, it takes up about two thirds of an upright page."""


def abridged(text: str, font: Font, ems: float = LONGEST_LABEL) -> str:
    """It loses its middle, since names that start alike often differ at the end."""
    if font.ems(text) <= ems:
        return text

    def keeping(letters: int) -> str:
        return f"{text[: letters - letters // 3].rstrip()}…{text[len(text) - letters // 3 :].lstrip()}"

    return keeping(bisect_right(range(1, len(text)), ems, key=lambda letters: font.ems(keeping(letters))))
