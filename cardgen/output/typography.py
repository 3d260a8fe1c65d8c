"""Typographic touches, such as raised daggers, that apply to the text of every template."""

import re

ZERO_WIDTH_SPACE = "\u200b"
LONGEST_UNBROKEN = 24

_TAG = re.compile(r"(<style.*?</style>|<svg.*?</svg>|<[^>]*>)", re.DOTALL | re.IGNORECASE)
_LETTER = r"(?:&#?\w+;|[^\s&])"
_LONG_WORD = re.compile(f"{_LETTER}{{{LONGEST_UNBROKEN + 1},}}")
# Whether a line may break after an en dash depends on the version of GLib, so it is never left to Pango.
_DASHED_WORD = re.compile(f"(?<![^\\s{ZERO_WIDTH_SPACE}])[^\\s{ZERO_WIDTH_SPACE}]*–[^\\s{ZERO_WIDTH_SPACE}]+")
_A_FEW_LETTERS = re.compile(f"{_LETTER}{{1,8}}")


def finished(markup: str, dagger: str, dagger_markup: str, wraps: bool) -> str:
    """Sets each dagger apart, since "Die†" reads as "Diet", and lets a word too long for its column break.

    CSS has `overflow-wrap: anywhere` for that, but WeasyPrint's cost for it is quadratic in a paragraph.
    """
    parts = _TAG.split(markup)
    for index in range(0, len(parts), 2):
        text = _LONG_WORD.sub(_breakable, parts[index]) if wraps else parts[index]
        if wraps and "–" in text and " " in text.strip():
            # Not a span, which would take the place and style that a template gives to its own.
            text = _DASHED_WORD.sub(r'<nobr style="white-space:nowrap">\g<0></nobr>', text)
        parts[index] = text.replace(dagger, dagger_markup)
    return "".join(parts)


def _breakable(word: re.Match[str]) -> str:
    return ZERO_WIDTH_SPACE.join(_A_FEW_LETTERS.findall(word[0]))
