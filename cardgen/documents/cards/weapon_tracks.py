"""The tracks that a ship's weapons need: ammunition, arming, capacitors and use."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import chain
from math import ceil

from cardgen.diagram.model import Cell
from cardgen.diagram.refit_history import RefitHistory
from cardgen.documents.cards.track import (
    LONGEST_ROW,
    MOST_ROWS,
    Track,
    TrackRow,
    drawn,
    drawn_in_parts,
    row_length,
    staged_cells,
)
from cardgen.documents.cards.weapon_boxes import WeaponBox, by_weapon, is_stand_in
from cardgen.documents.model import DAGGER, Drawing
from cardgen.documents.numbers import amount, daggered
from cardgen.documents.phrases import spaced
from cardgen.documents.rows import in_even_parts
from cardgen.fonts import Font
from cardgen.library.edition import Library
from cardgen.library.game import GameRules
from cardgen.library.mount import Mount
from cardgen.library.weapons.mode import Mode
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.firepower import phaser_capacitor
from cardgen.rules.weapons.figures import turns_to_arm
from cardgen.rules.weapons.mounted import mounted, rounds_per_box

LONGEST_STRIP, LONGEST_LOAD_ROW, MOST_PSEUDOS_IN_A_ROW = 16, 12, 8
# More sets of reloads than this are only noted.
MOST_RELOADS = 6
NARROW_RELOAD_ROW = 3
# Boxes to write in, where a weapon's capacity or its arming is not known.
BLANK_TALLY, BLANK_ARMING, BLANK_CAPACITOR = 2, 3, 8
WRITE_IN = "(WRITE IN)"
MOST_OVERLOAD_STEPS = 3


def weapon_tracks(guns: Sequence[WeaponBox], history: RefitHistory, library: Library) -> Iterator[Drawing]:
    """The weapons of a family share each track, whose rows then say which weapon each is."""
    shared: dict[tuple[str, str], list[tuple[str, Track]]] = {}
    for alike in by_weapon(_with_racks_whole(guns)):
        weapon = alike[0].weapon
        for each in _tracks_of(alike, library):
            if rows := tuple(row for row in each.rows if row[1]):
                key = weapon.family or weapon.label, each.id.rpartition(".")[2]
                shared.setdefault(key, []).append((weapon.label, each._replace(rows=rows)))
    for tracks in shared.values():
        yield from drawn_in_parts(_merged(tracks) if tracks[1:] else tracks[0][1], history.font)
    if launchers := [gun for gun in guns if gun.weapon.pseudo]:
        yield drawn(
            Track("pseudo", "PSEUDO", (("", _a_box_each(launchers, MOST_PSEUDOS_IN_A_ROW)),)), history.font
        )


def _with_racks_whole(guns: Sequence[WeaponBox]) -> list[WeaponBox]:
    """A rack that a refit changes to another of its family keeps its one record."""
    whole: list[WeaponBox] = []
    for gun in guns:
        old = whole[-1] if whole and whole[-1].mark == gun.mark else None
        is_rack = gun.weapon.has_choice_of_load and gun.weapon.family
        if old and is_rack and _kind(old.weapon) == _kind(gun.weapon) and old.lost_by == gun.mounts[0][0]:
            mounts = (
                (n, m.model_copy(update={"rounds": rounds_per_box(gun.weapon, m)})) for n, m in gun.mounts
            )
            provisional = old.rounds_are_provisional or gun.rounds_are_provisional
            whole[-1] = WeaponBox(old.mark, old.weapon, (*old.mounts, *mounts), gun.lost_by, provisional)
        else:
            whole.append(gun)
    return whole


def _kind(weapon: Weapon) -> tuple[object, ...]:
    return weapon.family, weapon.cells_per_space, weapon.has_choice_of_load


def _merged(tracks: Sequence[tuple[str, Track]]) -> Track:
    first_label, first = tracks[0]
    title = first.title.removeprefix(first_label).strip().rstrip(DAGGER)
    named = (
        (f"{name} · {label}" if name else f"{label} ", cells)
        for label, track in tracks
        for name, cells in track.rows
    )
    rows = tuple(sorted(named, key=lambda row: (row[0].index(" "), row[0].split()[0])))
    return first._replace(title=daggered(title, any(DAGGER in track.title for _, track in tracks)), rows=rows)


def _a_box_each(guns: Sequence[WeaponBox], longest_row: int) -> tuple[Cell, ...]:
    """With its letter or number. A box that a refit gives another weapon is still one box."""
    in_box: dict[str, list[WeaponBox]] = {}
    for gun in guns:
        in_box.setdefault(gun.mark, []).append(gun)
    return tuple(
        Cell(column, row, held[0].mark, held[0].mounts[0][0], held[-1].lost_by)
        for row, in_row in enumerate(in_even_parts(list(in_box.values()), longest_row))
        for column, held in enumerate(in_row)
    )


def capacitor_tracks(history: RefitHistory, library: Library, row: int = 0) -> Iterator[Drawing]:
    """With a `row` length, its title stands at the left of it."""
    stages = history.stages
    capacities = [capacity for stage in stages if (capacity := phaser_capacitor(stage, library))]
    if len(capacities) < len(stages):
        if history.rules.card.layout == "whole_page":
            title, cells = (
                f"CAPACITOR {WRITE_IN}",
                staged_cells([""] * BLANK_CAPACITOR, [BLANK_CAPACITOR], BLANK_CAPACITOR),
            )
            rows = ((title if row else "", cells),)
            yield drawn(
                Track("capacitor", "" if row else title, rows, ("paper",), written_in=True), history.font
            )
    elif most := max(capacity.value for capacity in capacities):
        counts = tuple(ceil(capacity.value) for capacity in capacities)
        sizes = " / ".join(dict.fromkeys(amount(capacity.value) for capacity in capacities))
        title = daggered(f"CAPACITOR {sizes}", any(capacity.provisional for capacity in capacities))
        cells = staged_cells(_points(most), counts, row or row_length(ceil(most)))
        track = Track("capacitor", "" if row else title, ((title if row else "", cells),), ("used",))
        yield drawn(track, history.font)


def _tracks_of(guns: Sequence[WeaponBox], library: Library) -> Iterator[Track]:
    weapon = guns[0].weapon
    label, rules = weapon.label, library.games[weapon.game]
    title = daggered(f"{label} AMMO", any(gun.rounds_are_provisional for gun in guns))
    # 4ΩM1a and 4ΩM1b: a mount with an Impulse Used track also shows its arc.
    names = [_mark_and_arcs(gun) if weapon.impulse_track else gun.mark for gun in guns]
    if weapon.has_choice_of_load and rules.card.layout == "whole_page":
        loads = tuple(zip(names, map(_spaces, guns), strict=True))
        title = title.replace(" AMMO", " LOAD")
        yield Track(f"{label}.ammunition", title, loads, ("track", "track"), written_in=True)
    else:
        yield Track(f"{label}.ammunition", title, tuple(zip(names, map(_rounds, guns), strict=True)))
    if weapon.ammunition and (unknown := [gun for gun in guns if not _rounds(gun)]):
        rows = tuple(_row(gun, [""] * BLANK_TALLY) for gun in unknown)
        yield Track(f"{label}.tally", f"{label} ROUNDS {WRITE_IN}", rows, ("paper",), written_in=True)
    if is_stand_in(weapon) and weapon.marking == "lettered" and rules.card.layout == "whole_page":
        rows = tuple(_row(gun, [""] * BLANK_ARMING) for gun in guns)
        yield Track(f"{label}.arming", f"{label} ARMING", rows, ("paper",), written_in=True)
    if reloads := _reloads(guns):
        yield Track(f"{label}.reloads", "RELOADS", (("", reloads),))
    if weapon.impulse_track:
        impulses = tuple(map(str, range(1, rules.movement.impulses + 1)))
        yield Track(
            f"{label}.impulse", f"{label} IMPULSE USED", tuple(_row(gun, impulses) for gun in guns), ("used",)
        )
    if _has_own_capacitor(weapon):
        marks = _points(mounted(weapon, library).capacitor)
        title = daggered(f"{label} CAPACITOR", weapon.is_provisional("capacitor", "holds"))
        yield Track(f"{label}.capacitor", title, tuple(_row(gun, marks) for gun in guns))
    elif marks := tuple(letter for letter, _ in arming_marks(weapon, rules)):
        title = daggered(
            f"{label} ARMING", any(weapon.is_provisional("modes", key, "arm") for key in weapon.modes)
        )
        yield Track(f"{label}.arming", title, tuple(_row(gun, marks) for gun in guns), ("used",))


def weapons_used(guns: Sequence[WeaponBox], font: Font) -> Iterator[Drawing]:
    """A box for each weapon that has no Impulse Used track of its own."""
    if untracked := [gun for gun in guns if not gun.weapon.impulse_track]:
        yield drawn(
            Track("used", "WEAPONS USED", (("", _a_box_each(untracked, LONGEST_STRIP)),), ("used",)), font
        )


def _points(capacity: Fraction) -> tuple[str, ...]:
    whole, part = divmod(capacity, 1)
    return (*map(str, range(1, whole + 1)), *([amount(part)] if part else []))


def _row(gun: WeaponBox, marks: Sequence[str]) -> TrackRow:
    return gun.mark, staged_cells(marks, _by_stage(gun, lambda mount: len(marks)), row_length(len(marks)))


def _by_stage(gun: WeaponBox, boxes: Callable[[Mount], int]) -> list[int]:
    """How many boxes its track has as built, and after each refit up to the last that affects it."""
    changes = {stage: boxes(mount) for stage, mount in gun.mounts} | ({gun.lost_by: 0} if gun.lost_by else {})
    counts = [changes.get(0, 0)]
    for stage in range(1, max(changes) + 1):
        counts.append(changes.get(stage, counts[-1]))
    return counts


def _rounds(gun: WeaponBox) -> tuple[Cell, ...]:
    counts = _by_stage(gun, lambda mount: rounds_per_box(gun.weapon, mount) or 0)
    return staged_cells([""] * max(counts), counts, row_length(max(counts)))


def _spaces(gun: WeaponBox) -> tuple[Cell, ...]:
    """A box for each part of a space, to write its load in. A second half has the second shade."""
    parts = gun.weapon.cells_per_space
    counts = _by_stage(gun, lambda mount: parts * (rounds_per_box(gun.weapon, mount) or 0))
    cells = staged_cells([""] * max(counts), counts, LONGEST_LOAD_ROW)
    return tuple(cell._replace(shade=cell.column % parts) for cell in cells)


def reload_boxes(mount: Mount) -> int:
    return mount.reloads if mount.reloads and mount.reloads <= MOST_RELOADS else 0


def _reloads(guns: Sequence[WeaponBox]) -> tuple[Cell, ...]:
    """A box for each set, with its rack's letter. A rack's boxes stay in one row."""
    stages = ((gun.mark, _by_stage(gun, reload_boxes)) for gun in guns)
    racks = [staged_cells([letter] * max(counts), counts, 1) for letter, counts in stages if any(counts)]
    # Those of one or two racks go under their loads, and those of more stand beside them.
    each = max(map(len, racks), default=1)
    most = max(NARROW_RELOAD_ROW // each, ceil(len(racks) / MOST_ROWS)) if racks[2:] else LONGEST_ROW // each
    rows = in_even_parts(racks, most)
    return tuple(
        cell._replace(column=n, row=row, number=0)
        for row, in_row in enumerate(rows)
        for n, cell in enumerate(chain(*in_row))
    )


def _mark_and_arcs(gun: WeaponBox) -> str:
    arcs = dict.fromkeys(mount.arc for _, mount in gun.mounts if mount.arc)
    return " · ".join(filter(None, [gun.mark, " / ".join(arcs)]))


def _has_own_capacitor(weapon: Weapon) -> bool:
    return bool(weapon.capacitor and not weapon.capacitor.shared)


def arming_marks(weapon: Weapon, rules: GameRules) -> list[tuple[str, str]]:
    """A box for each turn of arming, H for held, the heavier loads, and C for each turn of cooling.

    A letter comes with its meaning. The list is empty if the weapon can fire every turn.
    """
    cools = weapon.cooling and weapon.modes and not rules.card.arming_marks
    if _has_own_capacitor(weapon) or (turns_to_arm(weapon) < 2 and not cools):
        return []
    (_, usual), *others = weapon.modes.items()
    turns = [str(turn) if turn.least == turn.most else "" for turn in usual.arm]
    if words := rules.card.arming_marks:
        turns = [words[0]] * (len(turns) - 1) + [words[1]]
    marks = [(turn, "") for turn in turns] + [("H", "held")] * (usual.hold is not None)
    charges = [usual.charge]
    for key, mode in others:
        if mode.charge not in charges:
            charges.append(mode.charge)
            letter = "OL" if key == "overload" else key[0].upper()
            marks += [(step, "") for step in _overload_steps(mode)] or [
                (letter, (mode.name or spaced(key)).lower())
            ]
    return marks + ([] if words else [("C", "cooling")] * weapon.cooling)


def _overload_steps(mode: Mode) -> list[str]:
    """The damage that each step of extra energy adds, if the steps are few enough for a box each."""
    damage = mode.damage[0].at(0) if mode.damage and mode.damage[0].single else None
    if not (mode.extra and mode.step and damage and damage.per_energy):
        return []
    steps = (mode.extra.most - mode.extra.least) // mode.step + 1
    extras = [mode.extra.least + n * mode.step for n in range(steps if steps <= MOST_OVERLOAD_STEPS else 0)]
    return [f"+{amount(extra * damage.per_energy)}" for extra in extras]
