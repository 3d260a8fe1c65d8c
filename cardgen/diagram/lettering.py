"""How much room a label needs, in Roboto Condensed Bold."""

from functools import lru_cache

TYPE_SIZE = 0.66
LINE_HEIGHT = 0.8

# Advance widths in ems, rounded up.
_WIDTHS = {
    0.30: " !',.:;Iijl·",
    0.37: '"()-/frt',
    0.52: "0123456789+−†EFJLabcdeghknopqsuvxyz",
    0.58: "#BCDKPRSTUVXYZ",
    0.62: "AGHNOQ",
    0.77: "MWmw",
}
_EMS = {character: ems for ems, characters in _WIDTHS.items() for character in characters}
_OTHER_EMS = 0.9


@lru_cache(maxsize=4096)
def text_width(text: str) -> float:
    return round(TYPE_SIZE * sum(_EMS.get(character, _OTHER_EMS) for character in text), 2)
