"""A card's notes: the designer's own, after those on mounts that the diagram cannot show."""

from collections.abc import Iterator, Sequence

from cardgen.definitions.ship import Ship
from cardgen.diagram.model import Diagram
from cardgen.sheets.cards.refits import mount_details
from cardgen.sheets.model import Panel, piece
from cardgen.sheets.numbers import daggered

# Longer notes are split, so that they can run on to another page.
CHARACTERS_A_PANEL = 700
CHARACTERS_A_NARROW_PANEL = 90


def _mount_notes(ship: Ship, diagram: Diagram) -> Iterator[str]:
    marks: dict[str, dict[str, list[str]]] = {}
    for marked in (marked for marked in diagram.mounts if not marked.stage):
        mount = ship.weapons[marked.index]
        provisional = any(path.startswith(f"weapons.{marked.index}.") for path in ship.provisional)
        details = daggered(", ".join(mount_details(mount)), provisional)
        marks.setdefault(mount.weapon, {}).setdefault(details, []).extend(marked.marks)
    for label, by_details in marks.items():
        for details, letters in by_details.items():
            if details:
                yield f"{label}{' ' + ', '.join(letters) if len(by_details) > 1 else ''}: {details}."


def notes_panels(ship: Ship, diagram: Diagram, not_averaged: Sequence[str] = ()) -> Iterator[Panel]:
    generated = list(_mount_notes(ship, diagram))
    if not_averaged:
        generated.append(
            f"Average damage omits mounts with no known chart or arc: {', '.join(not_averaged)}."
        )
    notes = list(filter(None, [" ".join(generated), *ship.notes]))
    for number, part in enumerate(_parts(notes), 1):
        span = 2 if sum(map(len, part)) <= CHARACTERS_A_NARROW_PANEL else 3
        yield Panel(
            "notes" if number == 1 else f"notes, part {number}", piece("cards/notes", notes=part), span
        )


def _parts(notes: Sequence[str]) -> Iterator[tuple[str, ...]]:
    part: tuple[str, ...] = ()
    for note in notes:
        # Each note takes a line, however short it is.
        if part and sum(max(len(each), 50) for each in (*part, note)) > CHARACTERS_A_PANEL:
            yield part
            part = ()
        part += (note,)
    if part:
        yield part
