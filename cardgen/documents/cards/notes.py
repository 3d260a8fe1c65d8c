"""A card's notes: the designer's own, after those on mounts that the diagram cannot show."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cardgen.diagram.arranging.systems import FIGHTER_MARK
from cardgen.diagram.label_sizes import TYPE_SIZE, label_width
from cardgen.diagram.model import Diagram
from cardgen.diagram.refit_history import RefitHistory
from cardgen.documents.cards.craft import craft_aboard, craft_data, craft_notes, has_own_record
from cardgen.documents.cards.header import HeaderFact
from cardgen.documents.cards.refit_words import mount_details
from cardgen.documents.cards.weapon_boxes import WeaponBox, is_uncharted
from cardgen.documents.cards.weapon_tracks import arming_marks, reload_boxes
from cardgen.documents.model import DAGGER, Column, Panel, fragment
from cardgen.documents.numbers import daggered
from cardgen.documents.phrases import capital, listed, lost_to
from cardgen.documents.small_print import RULED_LINE, note_parts
from cardgen.documents.typed_tables import typed_table_panels
from cardgen.library.edition import Library
from cardgen.library.game import GameRules
from cardgen.library.ship import Ship
from cardgen.library.system import System
from cardgen.plurals import counted

# In ems. Notes that are longer in all get a wider panel.
LONGEST_IN_A_NARROW_PANEL = 110
# In characters: the most of a designer's notes that are set as one paragraph with the rest.
LONGEST_RUN_ON = 240
MOST_APART = 8
BLANK = "_" * 14
DETAIL_KEYS = ("range", "reloads", "with")
TITLE = fragment("cards/title", title="Notes")


def _mount_notes(ship: Ship, diagram: Diagram) -> Iterator[str]:
    marks: dict[str, dict[str, list[str]]] = {}
    for marked in (marked for marked in diagram.mounts if not marked.stage):
        mount = ship.weapons[marked.index]
        # Reloads that have their boxes need no words, unless they need a dagger.
        boxed = reload_boxes(mount) and not ship.has_provisional("weapons", marked.index, "reloads")
        details = ", ".join(mount_details(mount, with_reloads=not boxed))
        if details and any(ship.has_provisional("weapons", marked.index, key) for key in DETAIL_KEYS):
            details += DAGGER
        marks.setdefault(mount.weapon, {}).setdefault(details, []).extend(marked.marks)
    for label, by_details in marks.items():
        for details, letters in by_details.items():
            if details:
                yield f"{label}{' ' + ', '.join(letters) if len(by_details) > 1 else ''}: {details}."


def alias_notes(guns: Sequence[WeaponBox]) -> list[str]:
    """A box is labelled as its mount was written, and a table or track by its weapon's own label."""
    labels = {mount.weapon: gun.weapon.label for gun in guns for _, mount in gun.mounts}
    return [f"{written} is {own}." for written, own in labels.items() if written != own]


def systems_aboard(history: RefitHistory) -> list[System]:
    keys = [key for ship in history.stages for key in ship.systems]
    keys += [system.key for system in _systems_without_boxes(history)]
    return [history.rules.systems[key] for key in dict.fromkeys(keys)]


def _systems_without_boxes(history: RefitHistory) -> Iterator[System]:
    """Such as the cloak, which a ship has by stating its cost."""
    for system in history.rules.systems.values():
        if system.comes_with and any(getattr(ship, system.comes_with, None) for ship in history.stages):
            yield system


def own_tables(history: RefitHistory) -> Iterator[Panel]:
    """Those of its systems, its own, and any that a refit brings. Panels need distinct names."""
    owners: list[System | Ship] = [
        *systems_aboard(history),
        *(ship for _, ship in history.changing("tables")),
    ]
    panels = {repr(p.content): p for owner in owners for p in typed_table_panels(owner, owner.tables)}
    names: Counter[str] = Counter()
    for panel in panels.values():
        names[panel.name] += 1
        yield panel._replace(name=f"{panel.name} {names[panel.name]}") if names[panel.name] > 1 else panel


def pod_notes(ship: Ship, library: Library) -> list[str]:
    pods = [counted(count, library.designs[name].ship.name) for name, count in Counter(ship.pods).items()]
    whose = ". Each has" if ship.pods[1:] else ", which has"
    return (
        [daggered(f"It carries {listed(pods)}{whose} its own sheet.", ship.has_provisional("pods"))]
        if pods
        else []
    )


def option_notes(guns: Sequence[WeaponBox]) -> list[str]:
    empty = (gun for gun in guns if gun.weapon.option_mount and not gun.weapon.has_chart)
    return [f"Option mount {gun.mark} holds {BLANK}." for gun in empty]


def arming_notes(guns: Sequence[WeaponBox], rules: GameRules) -> list[str]:
    """What the letters in the arming boxes stand for. One letter may have a meaning for each weapon."""
    meanings: dict[str, dict[str, None]] = {}
    for weapon in {gun.weapon.label: gun.weapon for gun in guns}.values():
        for letter, meaning in arming_marks(weapon, rules):
            if meaning:
                meanings.setdefault(letter, {})[meaning] = None
    key = listed(f"{letter} is {listed(words, 'or')}" for letter, words in meanings.items())
    return [f"In the arming boxes, {key}."] if key else []


def uncharted_notes(guns: Sequence[WeaponBox], rules: GameRules) -> list[str]:
    """A player must know what the card cannot tell them."""
    weapons = [gun.weapon for gun in guns if is_uncharted(gun.weapon)]
    arcs = [m.arc for gun in guns for _, m in gun.mounts if m.arc and not rules.arc_shapes[m.arc]]
    missing = [
        *([f"no chart for {listed(dict.fromkeys(weapon.label for weapon in weapons))}"] if weapons else []),
        *([f"no diagram of the arc {listed(dict.fromkeys(arcs), 'or')}"] if arcs else []),
    ]
    return [f"This card has {listed(missing)}: see the rules."] if missing else []


def systems_with_hit_notes(history: RefitHistory) -> dict[str, str]:
    """Those that the damage chart does not name, with their hits. A ship's own choices are on its diagram."""
    keys = (key for ship in history.stages for key in ship.systems)
    usual = (key for key in keys if key not in history.stages[0].destroyed_on)
    return {key: hit for key in usual if (hit := history.rules.systems[key].destroyed_on)}


def _hit_notes(history: RefitHistory) -> Iterator[str]:
    rules, taken = history.rules, dict[str, list[str]]()
    for key, hit in systems_with_hit_notes(history).items():
        system = rules.systems[key]
        taken.setdefault(hit, []).append(daggered(system.printed, system.is_provisional("destroyed_on")))
    return (lost_to(labels, [rules.hit_label(hit)]) for hit, labels in taken.items())


def _craft_notes(history: RefitHistory) -> Iterator[str]:
    for craft, _ in craft_aboard(history):
        if not has_own_record(craft):
            # Its row of boxes shows what destroys it.
            data = [part for part in craft_data(craft).split(" · ") if part != f"destroyed by {craft.damage}"]
            yield " ".join([f"{craft.title}: {', '.join(data)}."] * bool(data) + [*craft_notes(craft)])


def _closed(note: str) -> str:
    return note if note.rstrip(f'{DAGGER})”"').endswith((".", "!", "?")) else f"{note}."


def notes_panels(history: RefitHistory, diagram: Diagram, remarks: Sequence[str]) -> Iterator[Panel]:
    ship = history.stages[0]
    has_fighters = any(cell.mark == FIGHTER_MARK for group in diagram.groups for cell in group.cells)
    key = [f"“{FIGHTER_MARK}” marks a fighter’s box."] if has_fighters else []
    notes = [
        *_mount_notes(ship, diagram),
        *remarks,
        *key,
        *_hit_notes(history),
        *_craft_notes(history),
        *(
            daggered(note, system.is_provisional("notes", index))
            for system in systems_aboard(history)
            for index, note in enumerate(system.notes)
        ),
    ]
    own = [daggered(note, ship.is_provisional("notes", index)) for index, note in enumerate(ship.notes)]
    apart = [part for note in (*notes, *map(_closed, own)) for part in note_parts(note)]
    # Short notes run on, unless there is room for a line for each.
    notes = (
        [" ".join(notes), *own]
        if len(" ".join(own)) > LONGEST_RUN_ON
        else [" ".join([*notes, *map(_closed, own)])]
    )
    if parts := [part for note in notes for part in note_parts(note)]:
        ems = sum(label_width(str(part.data["text"]), history.font) for part in parts) / TYPE_SIZE
        span = 2 if ems <= LONGEST_IN_A_NARROW_PANEL else 3
        looser = Column((TITLE, *apart)) if len(parts) < len(apart) <= MOST_APART else None
        yield Panel("notes", Column((TITLE, *parts)), span, filler=RULED_LINE, looser=looser)


def card_remarks(
    facts: Sequence[HeaderFact], guns: Sequence[WeaponBox], ship: Ship, library: Library
) -> list[str]:
    """`facts` are those that the header has no room for."""
    stated = [f"{capital(fact.name)}: {fact.value}." for fact in facts]
    return [*stated, *alias_notes(guns), *option_notes(guns), *pod_notes(ship, library)]
