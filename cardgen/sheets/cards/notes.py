"""A card's notes: the designer's own, after those on mounts that the diagram cannot show."""

from collections.abc import Iterator, Sequence

from cardgen.definitions.ship import Ship
from cardgen.diagram.model import Diagram
from cardgen.sheets.cards.guns import Gun
from cardgen.sheets.cards.refits import mount_details
from cardgen.sheets.measures import runs, span_width, width_of
from cardgen.sheets.model import DAGGER, Column, Panel, Piece, piece
from cardgen.sheets.numbers import daggered
from cardgen.sheets.phrases import paragraphs

# Longer notes are split, so that they can run on to another page.
CHARACTERS_A_PANEL = 700
CHARACTERS_A_LINE = 50
CHARACTERS_A_NARROW_PANEL = 90
NOTE_TYPE = 6.5
DETAIL_KEYS = ("range", "reloads", "with")


def _mount_notes(ship: Ship, diagram: Diagram) -> Iterator[str]:
    marks: dict[str, dict[str, list[str]]] = {}
    for marked in (marked for marked in diagram.mounts if not marked.stage):
        mount = ship.weapons[marked.index]
        details = ", ".join(mount_details(mount))
        if details and any(ship.has_provisional("weapons", marked.index, key) for key in DETAIL_KEYS):
            details += DAGGER
        marks.setdefault(mount.weapon, {}).setdefault(details, []).extend(marked.marks)
    for label, by_details in marks.items():
        for details, letters in by_details.items():
            if details:
                yield f"{label}{' ' + ', '.join(letters) if len(by_details) > 1 else ''}: {details}."


def alias_notes(guns: Sequence[Gun]) -> list[str]:
    """A box is labelled as its mount was written, and a table or track by its weapon's own label."""
    labels = {mount.weapon: gun.weapon.label for gun in guns for _, mount in gun.mounts}
    return [f"{written} is {own}." for written, own in labels.items() if written != own]


def notes_panels(ship: Ship, diagram: Diagram, remarks: Sequence[str]) -> Iterator[Panel]:
    notes = [
        " ".join(_mount_notes(ship, diagram)),
        *remarks,
        daggered("Nimble ship.", ship.is_provisional("nimble")) if ship.nimble else "",
        *(daggered(note, ship.is_provisional("notes", index)) for index, note in enumerate(ship.notes)),
    ]
    parts = [part for note in notes if note for part in paragraphs(note)]
    for number, part in enumerate(
        runs(parts, lambda text: max(len(text), CHARACTERS_A_LINE), CHARACTERS_A_PANEL), 1
    ):
        span = 2 if sum(map(len, part)) <= CHARACTERS_A_NARROW_PANEL else 3
        pieces = (piece("cards/title", title="Notes"), *(_note(text, span) for text in part))
        yield Panel("notes" if number == 1 else f"notes, part {number}", Column(pieces), span)


def _note(text: str, span: int) -> Piece:
    """A note of one line would gain nothing from a wider panel."""
    width = span_width(span)
    return Piece(
        "cards/note", {"text": text}, width if width_of(text, NOTE_TYPE, bold=False) < width else None
    )
