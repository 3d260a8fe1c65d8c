"""Places the planned units of one body of a hull on the grid, as tightly as they go."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, groupby, zip_longest

from cardgen.diagram.arranging.labelled_groups import GroupSize, LabelledGroup, fewer_columns, size_of
from cardgen.diagram.arranging.row_assignment import RowAssignment, deck_heights, inner_edge, outer_reach
from cardgen.diagram.arranging.symmetry import Unit, largest
from cardgen.diagram.hulls.spreading import Slot, spare_room, spread
from cardgen.diagram.profiles import Frame, Profile, spans_of


class BodyGrid:
    """A body's decks, packed as tightly as they go. The first starts at y = 0."""

    def __init__(self, assignments: Sequence[RowAssignment], title_width: float = 0) -> None:
        """A title has the last line."""
        self._assignments, self._title_width = assignments, title_width
        self._decks, lines = _packed(assignments)
        reaches = [0.0] * lines + ([title_width / 2] if title_width else [])
        self.lines = len(reaches)
        for slot in chain.from_iterable(self._decks):
            for line, reach in enumerate(slot.reaches, slot.top):
                if reach > reaches[line]:
                    reaches[line] = reach
        self.spans = spans_of((reach, len(list(run))) for reach, run in groupby(reaches))

    def narrowed(self, profile: Profile, frame: Frame) -> "BodyGrid | None":
        """With another row of boxes for the broad groups on the deck that sets that hull's width."""
        rooms = {line: profile.room(frame, line, line + 1) for line in range(self.lines)}
        tightest = min(self._decks, key=lambda deck: spare_room(deck[-1], 0, rooms))
        units = {id(slot.unit): unit for slot in tightest if (unit := _narrowed(slot))}
        if not units:
            return None
        assignments = [RowAssignment(units.get(id(unit), unit), deck) for unit, deck in self._assignments]
        return BodyGrid(assignments, self._title_width)

    def spread(self, profile: Profile, frame: Frame, top: int, lines: range) -> list[LabelledGroup]:
        """Its blocks, which fit that hull from `top` down, moved apart to fill it between those lines."""
        rooms = {line - top: profile.room(frame, line, line + 1) for line in lines}
        return [block._replace(y=block.y + top) for block in spread(self._decks, rooms)]


def _packed(assignments: Sequence[RowAssignment]) -> tuple[list[list[Slot]], int]:
    """The slots that start on each deck, from the keel outwards; and the number of lines."""
    sizes = [
        [size_of(m.part, len(m.part.boxes), unit.on_keel, unit.size) for m in unit.members if m]
        for unit, _ in assignments
    ]
    wholes = list(map(largest, sizes))
    tops = [0, *accumulate(deck_heights(assignments, [size.height for size in wholes]))]
    reaches = [0.0] * len(tops)
    decks: list[list[Slot]] = [[] for _ in tops]
    for (unit, deck), own, size in zip(assignments, sizes, wholes, strict=True):
        reach = max(reaches[deck : deck + unit.decks])
        reaches[deck : deck + unit.decks] = [outer_reach(reach, size, unit.on_keel)] * unit.decks
        blocks = list(_blocks(unit, own, inner_edge(reach, size, unit.on_keel), size.columns, tops[deck]))
        by_line = zip_longest(*(block.reaches() for block in blocks), fillvalue=0)
        if unit.decks > 1:
            for passed in decks[deck : deck + unit.decks]:
                passed[:] = [slot._replace(free=False) for slot in passed]
        free = unit.decks == 1 and not unit.on_keel
        decks[deck].append(Slot(unit, blocks, list(map(max, by_line)), free))
    return [deck for deck in decks if deck], tops[-1]


def _blocks(
    unit: Unit, sizes: Sequence[GroupSize], inner: float, columns: int, top: int
) -> Iterator[LabelledGroup]:
    """The wider member has so many columns, and starts that far from the keel."""
    present = [(n, member) for n, member in enumerate(unit.members) if member]
    for (starboard, member), size in zip(present, sizes, strict=True):
        x = inner + (columns - size.columns) // 2
        yield LabelledGroup(member.part, size, x if starboard or unit.on_keel else -x - size.columns, top)


def _narrowed(slot: Slot) -> Unit | None:
    widest = max(block.size.columns for block in slot.blocks)
    narrower = {
        id(part): part._replace(columns=columns)
        for part, size, _, _ in slot.blocks
        if size.columns == widest and (columns := fewer_columns(part, widest))
    }
    members = (m and m._replace(part=narrower.get(id(m.part), m.part)) for m in slot.unit.members)
    return slot.unit._replace(members=tuple(members)) if narrower else None
