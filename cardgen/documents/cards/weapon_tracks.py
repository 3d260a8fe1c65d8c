"""The tracks that a ship's weapons need: ammunition, arming, capacitors and use."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import ceil

from cardgen.diagram.arranging.parts import RefitHistory
from cardgen.diagram.model import Cell
from cardgen.documents.cards.track import (
    Track,
    TrackRow,
    drawn,
    drawn_in_parts,
    row_length,
    staged_cells,
)
from cardgen.documents.cards.weapon_boxes import WeaponBox, by_weapon
from cardgen.documents.model import Drawing
from cardgen.documents.numbers import amount, daggered
from cardgen.fonts import Font
from cardgen.library.edition import Library
from cardgen.library.game import GameRules
from cardgen.library.mount import Mount
from cardgen.library.weapons.mode import Mode
from cardgen.library.weapons.weapon import Weapon
from cardgen.rules.firepower import phaser_capacitor
from cardgen.rules.weapons.figures import turns_to_arm
from cardgen.rules.weapons.mounted import mounted, rounds_per_box

LONGEST_STRIP, LONGEST_LOAD_ROW = 16, 12
MOST_OVERLOAD_STEPS = 3


def weapon_tracks(guns: Sequence[WeaponBox], history: RefitHistory, library: Library) -> Iterator[Drawing]:
    for alike in by_weapon(guns):
        for each in _tracks_of(alike, library):
            yield from drawn_in_parts(
                each._replace(rows=tuple(row for row in each.rows if row[1])), history.font
            )


def capacitor_tracks(history: RefitHistory, library: Library, row: int = 0) -> Iterator[Drawing]:
    """With a `row` length, its title stands at the left of it."""
    stages = history.stages
    capacities = [capacity for stage in stages if (capacity := phaser_capacitor(stage, library))]
    if len(capacities) == len(stages) and (most := max(capacity.value for capacity in capacities)):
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
    if weapon.seeking and len(weapon.modes) > 1 and rules.card.layout == "whole_page":
        loads = tuple(zip(names, map(_spaces, guns), strict=True))
        yield Track(f"{label}.ammunition", title.replace(" AMMO", " LOAD"), loads, ("track", "paper"))
    else:
        yield Track(f"{label}.ammunition", title, tuple(zip(names, map(_rounds, guns), strict=True)))
    if weapon.impulse_track:
        impulses = tuple(map(str, range(1, rules.movement.impulses + 1)))
        yield Track(
            f"{label}.impulse", f"{label} IMPULSE USED", tuple(_row(gun, impulses) for gun in guns), ("used",)
        )
    if weapon.capacitor and not weapon.capacitor.shared:
        marks = _points(mounted(weapon, library).capacitor)
        title = daggered(f"{label} CAPACITOR", weapon.is_provisional("capacitor", "holds"))
        yield Track(f"{label}.capacitor", title, tuple(_row(gun, marks) for gun in guns))
    elif marks := _arming_marks(weapon, rules):
        title = daggered(
            f"{label} ARMING", any(weapon.is_provisional("modes", key, "arm") for key in weapon.modes)
        )
        yield Track(f"{label}.arming", title, tuple(_row(gun, marks) for gun in guns), ("used",))


def weapons_used(guns: Sequence[WeaponBox], font: Font) -> Iterator[Drawing]:
    """A box for each weapon that has no Impulse Used track of its own."""
    in_box: dict[str, list[WeaponBox]] = {}
    for gun in guns:
        if not gun.weapon.impulse_track:
            in_box.setdefault(gun.mark, []).append(gun)
    if in_box:
        columns = ceil(len(in_box) / ceil(len(in_box) / LONGEST_STRIP))
        cells = (
            Cell(n % columns, n // columns, mark, held[0].mounts[0][0], held[-1].lost_by)
            for n, (mark, held) in enumerate(in_box.items())
        )
        yield drawn(Track("used", "WEAPONS USED", (("", tuple(cells)),), ("used",)), font)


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
    """Two boxes to a space, to write its load in. The spaces are shaded in turn."""
    counts = _by_stage(gun, lambda mount: 2 * (rounds_per_box(gun.weapon, mount) or 0))
    halves = staged_cells([""] * max(counts), counts, LONGEST_LOAD_ROW)
    return tuple(half._replace(shade=(half.column // 2 + half.row) % 2) for half in halves)


def _mark_and_arcs(gun: WeaponBox) -> str:
    arcs = dict.fromkeys(mount.arc for _, mount in gun.mounts if mount.arc)
    return " · ".join(filter(None, [gun.mark, " / ".join(arcs)]))


def _arming_marks(weapon: Weapon, rules: GameRules) -> tuple[str, ...]:
    """A box for each turn of arming, H for held, then the heavier loads. Empty if it takes one turn."""
    if turns_to_arm(weapon) < 2:
        return ()
    (_, usual), *others = weapon.modes.items()
    marks = [str(turn) if turn.least == turn.most else "" for turn in usual.arm]
    if words := rules.card.arming_marks:
        marks = [words[0]] * (len(marks) - 1) + [words[1]]
    marks += ["H"] if usual.hold is not None else []
    charges = [usual.charge]
    for key, mode in others:
        if mode.charge not in charges:
            charges.append(mode.charge)
            marks += _overload_steps(mode) or ["OL" if key == "overload" else key[0].upper()]
    return tuple(marks)


def _overload_steps(mode: Mode) -> list[str]:
    """The damage that each step of extra energy adds, if the steps are few enough for a box each."""
    damage = mode.damage[0].at(0) if mode.damage and mode.damage[0].single else None
    if not (mode.extra and mode.step and damage and damage.per_energy):
        return []
    steps = (mode.extra.most - mode.extra.least) // mode.step + 1
    extras = [mode.extra.least + n * mode.step for n in range(steps if steps <= MOST_OVERLOAD_STEPS else 0)]
    return [f"+{amount(extra * damage.per_energy)}" for extra in extras]
