"""Verifies a finished diagram against its ship, using nothing that the layout worked out."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from cardgen.diagram.curves import flattened
from cardgen.diagram.model import Cell, Diagram, Path, Point, Rect
from cardgen.library.edition import Design

# Coordinates are rounded to hundredths.
_SLACK = 0.02
_FLOORS = ("hull", "engine")

_Thing = tuple[str, Rect, bool]
"""Its name, its room, and whether it belongs inside the hull."""


def preflight(diagram: Diagram, design: Design) -> list[str]:
    """Everything wrong with the diagram; nothing if it is fit to print."""
    things = _things(diagram)
    # A deck lies within a hull.
    outlines = [(role, _Outline(path)) for role, paths in diagram.shapes if role != "deck" for path in paths]
    faults = [*_miscounts(diagram, design), *_overlaps(things), *_strays(things, outlines)]
    extents = [(name, rect) for name, rect, _ in things] + [(f"the {role}", o.rect) for role, o in outlines]
    right, bottom = diagram.width + _SLACK, diagram.height + _SLACK
    return faults + [
        f"{name} crosses the diagram's edge"
        for name, (x, y, width, height) in extents
        if x < -_SLACK or y < -_SLACK or x + width > right or y + height > bottom
    ]


def _things(diagram: Diagram) -> list[_Thing]:
    things = [(f"the group {group.key}", group.rect, group.family != "shield") for group in diagram.groups]
    inside = True
    for label in diagram.labels:
        # A refit's remark follows the label that it qualifies.
        inside = inside if label.role == "refit" else label.role != "shield"
        things.append((f"the label {label.text}", label.rect, inside))
    return things + [("an arc's rose", rose.rect, True) for rose in diagram.roses]


@lru_cache(maxsize=2048)
def _tally(cells: tuple[Cell, ...], stages: int) -> tuple[bool, list[int]]:
    """Whether each box has a place of its own in the group, and how many are aboard at each stage."""
    places = {(cell.column, cell.row) for cell in cells if cell.column >= 0 <= cell.row}
    return len(places) == len(cells), [
        sum(cell.is_aboard(stage) for cell in cells) for stage in range(stages)
    ]


def _miscounts(diagram: Diagram, design: Design) -> Iterator[str]:
    stages = (design.fleet,) if diagram.fleet_scale and design.fleet else (design.ship, *design.refitted)
    drawn_by_stage = [Counter[str]() for _ in stages]
    for group in diagram.groups:
        is_sound, counts = _tally(group.cells, len(stages))
        if not is_sound:
            yield f"boxes of the group {group.key} overlap or lie outside it"
        is_weapon = bool(group.cells) and group.id == "weapon"
        name = f"{group.family} {group.key}" if is_weapon or group.family == "shield" else group.key
        for stage, count in enumerate(counts):
            # A refit may put another weapon in a box, so after one only their total can be compared.
            drawn_by_stage[stage]["weapons" if stage and is_weapon else name] += count
    for stage, (ship, drawn) in enumerate(zip(stages, drawn_by_stage, strict=True)):
        defined = Counter(ship.systems | {f"shield {n}": boxes for n, boxes in enumerate(ship.shields, 1)})
        for mount in ship.weapons:
            defined["weapons" if stage else f"weapon {mount.weapon}"] += mount.count
        when = f" after refit {stage}" if stage else ""
        for name in sorted(defined.keys() | drawn.keys()):
            if defined[name] != drawn[name]:
                yield f"{name} has {defined[name]} boxes{when}, but {drawn[name]} are drawn"


def _overlaps(things: Sequence[_Thing]) -> Iterator[str]:
    edges = sorted((y, y + height, x, x + width, name) for name, (x, y, width, height), _ in things)
    for n, (_, bottom, left, right, name) in enumerate(edges, 1):
        for other_top, _, other_left, other_right, other in edges[n:]:
            if other_top > bottom - _SLACK:
                break
            if other_left < right - _SLACK and left < other_right - _SLACK:
                yield f"{name} overlaps {other}"


class _Outline:
    def __init__(self, path: Path) -> None:
        points = flattened(path)
        xs, ys = zip(*points, strict=True)
        self.left, self.top, self.right, self.bottom = min(xs), min(ys), max(xs), max(ys)
        self.rect = Rect(self.left, self.top, self.right - self.left, self.bottom - self.top)
        self._points = [*points, points[0]]
        self._edges_by_line: dict[int, list[tuple[Point, Point]]] = defaultdict(list)

    def _edges(self, line: int) -> list[tuple[Point, Point]]:
        if not self._edges_by_line:
            for start, end in pairwise(self._points):
                edge = (start, end) if start[1] <= end[1] else (end, start)
                for crossed in range(int(edge[0][1]), int(edge[1][1]) + 1):
                    self._edges_by_line[crossed].append(edge)
        return self._edges_by_line[line]

    def crosses(self, left: float, top: float, right: float, bottom: float) -> bool:
        for line in range(int(top), int(bottom) + 1):
            for (x0, y0), (x1, y1) in self._edges(line):
                if y1 < top or y0 > bottom or (x0 < left and x1 < left) or (x0 > right and x1 > right):
                    continue
                slope = (x1 - x0) / (y1 - y0) if y1 > y0 else 0
                enters, leaves = x0 + slope * max(0, top - y0), x1 - slope * max(0, y1 - bottom)
                if min(enters, leaves) <= right and max(enters, leaves) >= left:
                    return True
        return False

    def surrounds(self, x: float, y: float) -> bool:
        edges = self._edges(int(y))
        return (
            sum(y0 <= y < y1 and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0) for (x0, y0), (x1, y1) in edges)
            % 2
            == 1
        )


def _strays(things: Sequence[_Thing], outlines: Sequence[tuple[str, _Outline]]) -> Iterator[str]:
    """The topmost shape under each thing must be a floor that holds all of it; under a shield, nothing."""
    uppermost_first = [(role, o, o.left, o.top, o.right, o.bottom) for role, o in reversed(outlines)]
    for name, (x, y, width, height), inside in things:
        left, top, right, bottom = x + _SLACK, y + _SLACK, x + width - _SLACK, y + height - _SLACK
        beneath = None
        for role, outline, its_left, its_top, its_right, its_bottom in uppermost_first:
            if its_top < bottom and top < its_bottom and its_left < right and left < its_right:
                if outline.crosses(left, top, right, bottom):
                    beneath = "an edge"
                elif outline.surrounds(left, top):
                    beneath = role
                if beneath:
                    break
        if inside and beneath not in _FLOORS:
            yield f"{name} is not wholly inside the hull"
        elif beneath and not inside:
            yield f"{name} touches the hull"
