"""What a refit changes, in a player's words, found by comparing the ship before and after it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardgen.documents.cards.header import spelled
from cardgen.documents.phrases import joined, listed, spaced
from cardgen.library.game import GameRules
from cardgen.library.mount import Mount
from cardgen.library.ship import Ship
from cardgen.plurals import counted

# These say nothing about the ship in play.
NOT_LISTED = {"year", "refits", "fleet_scale", "layout", "provisional", "accept", "description", "uncharted"}
# Keys that count something, by what they count.
COUNTS = {
    "crew": "crew unit",
    "boarding_parties": ("boarding party", "boarding parties"),
    "marines": "marine squad",
    "frame": ("frame box", "frame boxes"),
    "deck_crews": "deck crew",
    "fighters": "fighter",
    "excess_damage": ("excess damage box", "excess damage boxes"),
}
# Any other key reads well enough as it is typed.
NAMES = {
    "name": "class",
    "het_boxes": "HET bonuses",
    "t_bombs": "T-bombs",
    "docking": "docking points",
    "explosion": "explosion strength",
    "bays": "shuttle bays of",
    "sensor": "sensor track",
    "scanner": "scanner track",
}
# What it means for a refit to take one of these away.
WHEN_DROPPED = {"cloak_cost": "no cloak", "bays": "one shuttle bay"}
HAS_A_USUAL_VALUE = ("het_boxes", "seeking_control", "probes", "t_bombs", "shuttles", "minimum_crew")


class _Fit(NamedTuple):
    weapon: str
    arc: str
    details: tuple[str, ...]

    def __str__(self) -> str:
        return joined([self.weapon, self.arc, f"({', '.join(self.details)})" if self.details else ""], " ")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def mount_details(mount: Mount, with_reloads: bool = True) -> list[str]:
    details = [f"range {mount.range}"] if mount.range is not None else []
    details += [counted(mount.reloads, "reload")] if with_reloads and mount.reloads is not None else []
    return [*details, *mount.equipment]


def refit_changes(before: Ship, after: Ship, rules: GameRules) -> list[str]:
    """Boxes first, and the designer's own notes last."""
    systems = ({rules.systems[key].printed: n for key, n in ship.systems.items()} for ship in (before, after))
    phrases = [joined(_counted(*systems)), *_weapons(before.weapons, after.weapons)]
    for key in Ship.model_fields:
        if key not in {*NOT_LISTED, "systems", "weapons", "notes"} and getattr(before, key) != getattr(
            after, key
        ):
            phrases += _value(key, before, after, rules)
    gone, come = _came_and_went(before.notes, after.notes)
    phrases += (f"“{note.removesuffix('.')}” no longer applies" for note in gone)
    phrases += (note.removesuffix(".") if note != come[-1] else note for note in come)
    return [phrase for phrase in phrases if phrase]


def _counted(old: Mapping[str, int], new: Mapping[str, int]) -> Iterator[str]:
    """Losses first."""
    changes = ((new.get(name, 0) - old.get(name, 0), name) for name in {**old, **new})
    return (f"{signed(n)} {name}" for n, name in sorted(changes, key=lambda each: each[0] > 0) if n)


def _came_and_went(old: tuple[str, ...], new: tuple[str, ...]) -> tuple[list[str], list[str]]:
    return [each for each in old if each not in new], [each for each in new if each not in old]


def _fits(mounts: tuple[Mount, ...]) -> Counter[_Fit]:
    fits = Counter[_Fit]()
    for mount in mounts:
        rounds = [counted(mount.rounds, "round")] if mount.rounds is not None else []
        fits[_Fit(mount.weapon, mount.arc or "", (*mount_details(mount), *rounds))] += mount.count
    return fits


def _weapons(old: tuple[Mount, ...], new: tuple[Mount, ...]) -> Iterator[str]:
    gone, come = _fits(old) - _fits(new), _fits(new) - _fits(old)
    for shared in (("weapon", "arc"), ("arc",), ("weapon",)):
        for was, now in [(was, now) for was in gone for now in come]:
            count = gone[was]
            if count and count == come[now] and all(getattr(was, k) == getattr(now, k) for k in shared):
                gone[was] = come[now] = 0
                yield _converted(count, was, now)
    yield joined(_counted(*({str(fit): count for fit, count in each.items()} for each in (gone, come))))


def _converted(count: int, was: _Fit, now: _Fit) -> str:
    subject, ending = joined([str(count), was.weapon, was.arc], " "), "s" * (count == 1)
    if was[:2] != now[:2]:
        arc = now.arc if now.arc != was.arc else ""
        details = now.details if now.details != was.details else ()
        return f"{subject} become{ending} {_Fit(now.weapon, arc, details)}"
    lost, gained = _came_and_went(was.details, now.details)
    # "Range 22" takes the place of "range 15" without saying so.
    lost = [detail for detail in lost if _without_number(detail) not in map(_without_number, gained)]
    changes = [f"{verb}{ending} {listed(each)}" for verb, each in (("get", gained), ("lose", lost)) if each]
    return f"{subject} {' but '.join(changes)}" if changes else ""


def _without_number(detail: str) -> str:
    return " ".join(word.removesuffix("s") for word in detail.split() if not word.isdigit())


def _value(key: str, before: Ship, after: Ship, rules: GameRules) -> Iterator[str]:
    old, new, name = getattr(before, key), getattr(after, key), NAMES.get(key, spaced(key))
    if unit := COUNTS.get(key):
        yield signed(new - old)[0] + counted(abs(new - old), *([unit] if isinstance(unit, str) else unit))
    elif key == "shields":
        yield _shields(before, after)
    elif key == "carries":
        yield joined(_counted(craft_of(before, rules), craft_of(after, rules)))
    elif key == "tracks":
        yield joined(_counted(old, new))
    elif key == "pods":
        yield f"carries {listed(f'{n} {pod}' for pod, n in Counter(new).items()) or 'no pods'}"
    elif key == "data":
        yield from (f"{fact} {new[fact]}" for fact in new if old.get(fact) != new[fact])
        yield from (f"no {fact}" for fact in old if fact not in new)
    elif key == "tables":
        titles = {table.title for table in new}
        yield from (f"uses the {table.title} table" for table in new if table not in old)
        yield from (f"no {table.title} table" for table in old if table.title not in titles)
    elif key == "hit_and_run":
        gone, come = _came_and_went(old, new)
        yield joined([*(f"loses {each}" for each in gone), *(f"gains {each}" for each in come)])
    elif key == "parts":
        yield from _parts(before, after, rules)
    elif key == "destroyed_on":
        for system in (system for system in {**old, **new} if old.get(system) != new.get(system)):
            hits = listed(map(spaced, dict.fromkeys(new.get(system, ["the usual"]))), "or")
            yield f"{rules.systems[system].printed} destroyed on {hits} hits"
    elif isinstance(new, bool):
        yield f"{'becomes' if new else 'no longer'} {'a base' if key == 'base' else name}"
    elif new in (None, (), ""):
        yield WHEN_DROPPED.get(key, f"the usual {name}" if key in HAS_A_USUAL_VALUE else f"no {name}")
    else:
        yield f"{name} {spelled(key, new)}"


def _shields(before: Ship, after: Ship) -> str:
    """Only those that change, since another refit may change the rest."""
    by_gain: dict[int, list[str]] = {}
    for number, (old, new) in enumerate(zip(before.shields, after.shields, strict=True), 1):
        by_gain.setdefault(new - old, []).append(str(number))
    if len(by_gain) == 1:
        return f"each shield {signed(next(iter(by_gain)))}"
    changed = {gain: which for gain, which in by_gain.items() if gain}
    gains = joined(f"#{'/'.join(which)}\N{NO-BREAK SPACE}{signed(gain)}" for gain, which in changed.items())
    return f"shield{'s' * (sum(map(len, changed.values())) > 1)} {gains}"


def craft_of(ship: Ship, rules: GameRules) -> Counter[str]:
    return Counter(rules.craft[each.craft].title for each in ship.carries for _ in range(each.count))


def _parts(before: Ship, after: Ship, rules: GameRules) -> Iterator[str]:
    def boxes(ship: Ship, name: str) -> dict[str, int]:
        if not (part := ship.parts.get(name)):
            return {}
        weapons = {str(fit): count for fit, count in _fits(part.weapons).items()}
        return {rules.systems[key].printed: count for key, count in part.systems.items()} | weapons

    for name in {**before.parts, **after.parts}:
        if name not in after.parts:
            yield f"no {name}"
        elif moved := joined(_counted(boxes(before, name), boxes(after, name))):
            yield f"in the {name}: {moved}"
