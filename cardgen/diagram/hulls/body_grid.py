"""Places the planned units of one body of a hull on the grid, as tightly as they go."""

from collections.abc import Sequence
from itertools import accumulate, chain, groupby

from cardgen.diagram.arranging.labelled_groups import LabelledGroup, fewer_columns, larger, size_of
from cardgen.diagram.arranging.row_assignment import RowAssignment, deck_heights, middle_beyond
from cardgen.diagram.arranging.symmetry import Unit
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
        rooms = profile.rooms(frame, range(self.lines))
        tightest = min(self._decks, key=lambda deck: spare_room(deck[-1], 0, rooms))
        units = {id(slot.unit): unit for slot in tightest if (unit := _narrowed(slot))}
        if not units:
            return None
        assignments = [RowAssignment(units.get(id(unit), unit), deck) for unit, deck in self._assignments]
        return BodyGrid(assignments, self._title_width)

    def spread(self, profile: Profile, frame: Frame, top: int, lines: range) -> list[LabelledGroup]:
        """Its blocks, which fit that hull from `top` down, moved apart to fill it between those lines."""
        rooms = {line - top: room for line, room in profile.rooms(frame, lines).items()}
        return list(spread(self._decks, rooms, top))


def _packed(assignments: Sequence[RowAssignment]) -> tuple[list[list[Slot]], int]:
    """The slots that start on each deck, from the keel outwards; and the number of lines."""
    sizes = [
        [size_of(m.part, len(m.part.boxes), unit.on_keel, unit.size) for m in unit.members if m]
        for unit, _ in assignments
    ]
    wholes = [larger(*own) if own[1:] else own[0] for own in sizes]
    tops = [0, *accumulate(deck_heights(assignments, [size.height for size in wholes]))]
    reaches = [0.0] * len(tops)
    decks: list[list[Slot]] = [[] for _ in tops]
    for (unit, deck), own, size in zip(assignments, sizes, wholes, strict=True):
        span, on_keel = slice(deck, deck + unit.decks), unit.on_keel
        middle = middle_beyond(max(reaches[span]), size, on_keel)
        reaches[span] = [middle + size.half_width] * unit.decks
        if unit.decks > 1:
            for passed in decks[span]:
                passed[:] = [slot._replace(free=False) for slot in passed]
        by_line = [middle + half_width for half_width in size.lines]
        decks[deck].append(Slot(unit, own, middle, tops[deck], by_line, unit.decks == 1 and not on_keel))
    return [deck for deck in decks if deck], tops[-1]


def _narrowed(slot: Slot) -> Unit | None:
    widest = max(size.columns for size in slot.sizes)
    narrower = {
        id(part): part._replace(columns=columns)
        for part, size in zip(slot.unit.parts, slot.sizes, strict=True)
        if size.columns == widest and (columns := fewer_columns(part, widest))
    }
    members = (m and m._replace(part=narrower.get(id(m.part), m.part)) for m in slot.unit.members)
    return slot.unit._replace(members=tuple(members)) if narrower else None
