"""An empire's colour and emblem, for the header of its cards."""

from functools import lru_cache
from typing import NamedTuple

from cardgen.diagram.emblems import EMBLEMS
from cardgen.documents.model import Fragment, fragment
from cardgen.library.empire import Empire

PLAIN_COLOUR = "#3d5670"
GREY = (128, 134, 142)
# Above this brightness, white lettering is hard to read.
LIGHTEST = 130


class EmpireColours(NamedTuple):
    colour: str
    paints: tuple[tuple[str, str], ...]
    """The fill for each role of shape in a hull."""
    emblem: Fragment | None


def _hex(channels: list[float]) -> str:
    return "#" + "".join(f"{round(channel):02x}" for channel in channels)


def empire_colours_of(empire: Empire | None) -> EmpireColours:
    return _empire_colours((empire and empire.colour) or PLAIN_COLOUR, empire.emblem if empire else None)


@lru_cache(maxsize=256)
def _empire_colours(colour: str, emblem: str | None) -> EmpireColours:
    channels = bytes.fromhex(colour[1:])
    brightness = 0.299 * channels[0] + 0.587 * channels[1] + 0.114 * channels[2]
    strong = _hex([channel * min(1, LIGHTEST / max(brightness, 1)) for channel in channels])

    def tint(strength: float) -> str:
        greyed = ((channel + grey) / 2 for channel, grey in zip(channels, GREY, strict=True))
        return _hex([255 - (255 - channel) * strength for channel in greyed])

    paints = {
        "accent": colour,
        "strut": tint(0.42),
        "hull": tint(0.22),
        "engine": tint(0.22),
        "deck": tint(0.04),
    }
    badge = None
    if emblem:
        paths = EMBLEMS.get(emblem)
        badge = fragment("cards/emblem", paths=paths, colour=paths and strong, file=None if paths else emblem)
    return EmpireColours(strong, tuple(paints.items()), badge)
