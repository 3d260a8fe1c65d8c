"""Merges a drawing's many small SVG pieces into few paths, as one would write it by hand."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

LONE_SVG = re.compile(r"<svg\b([^<>]*)>((?:(?!<svg\b).)*)</svg>", re.DOTALL)
ATTRIBUTE = re.compile(r'\s([\w:-]+)="([^"]*)"')
NUMBER = r"-?(?:\d+\.?\d*|\.\d+)"
VIEW_BOX = re.compile(rf"({NUMBER}) ({NUMBER}) ({NUMBER}) {NUMBER}")
SIZING = ("viewBox", "width", "height", "overflow")
# Only its moves are absolute, so shifting those shifts it all.
PORTABLE_PATH = re.compile(
    rf'<path((?: (?!transform)[\w-]+="[^"]*")*) d="((?>M{NUMBER} {NUMBER}[-\d. a-z]*)+)"/>'
)
MOVE = re.compile(rf"M({NUMBER}) ({NUMBER})")


class Svg(NamedTuple):
    origin: tuple[float, float]
    width: float
    """In its own units."""
    paint: str
    """The attributes that its content inherits."""
    content: str
    paths: list[tuple[str, str]]
    """The attributes and data of each, if portable paths are all that it holds."""


class Layer(NamedTuple):
    """Pieces that share a scale and a paint."""

    scale: str
    paint: str
    paths: list[tuple[str, str]]
    others: list[tuple[str, str, str]]
    """The x, y and content of each piece that could not be merged."""


def rounded(number: float, places: int = 2) -> str:
    return f"{round(number, places) + 0:.{places}f}".rstrip("0").rstrip(".")


def lone_svg(markup: str) -> Svg | None:
    """None unless the markup is one SVG element that draws the same inside another."""
    if not (found := LONE_SVG.fullmatch(markup)) or ATTRIBUTE.sub("", found[1]).strip():
        return None
    attributes = dict(ATTRIBUTE.findall(found[1]))
    view = VIEW_BOX.fullmatch(attributes.get("viewBox", ""))
    if not view or not float(view[3]) or attributes.keys() & {"class", "style", "preserveAspectRatio"}:
        return None
    paint = "".join(f' {name}="{value}"' for name, value in attributes.items() if name not in SIZING)
    content = found[2].replace(">\n<", "><").strip()
    paths = [] if PORTABLE_PATH.sub("", content) else PORTABLE_PATH.findall(content)
    return Svg((float(view[1]), float(view[2])), float(view[3]), paint, content, paths)


def layers_of(placed: Iterable[tuple[Svg, float, float, float]]) -> Iterator[Layer]:
    """Each comes with its x, y and width in points."""
    for (scale, paint), run in groupby(placed, lambda p: (round(p[3] / p[0].width, 3), p[0].paint)):
        merged: dict[tuple[int, str], list[str]] = {}
        others = []
        for svg, x, y, _ in run:
            right, down = x / scale - svg.origin[0], y / scale - svg.origin[1]
            for depth, (attributes, data) in enumerate(svg.paths):
                merged.setdefault((depth, attributes), []).append(_shifted(data, right, down))
            if not svg.paths:
                others.append((rounded(right), rounded(down), svg.content))
        # By depth, so that each piece's own paths keep their order.
        paths = [(key[1], "".join(merged[key])) for key in sorted(merged)]
        yield Layer(rounded(scale, 3), paint, paths, others)


def _shifted(data: str, right: float, down: float) -> str:
    return MOVE.sub(lambda m: f"M{rounded(float(m[1]) + right)} {rounded(float(m[2]) + down)}", data)
