"""What a ship's energy allocation form says on each line."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from cardgen.diagram.refit_history import history_of
from cardgen.documents.forms.weapons import armed_boxes, arming_costs, gathered, shot_costs, usual_cost
from cardgen.documents.numbers import DASH, amount, daggered
from cardgen.documents.phrases import capital, joined
from cardgen.documents.reference.costs import stated
from cardgen.library.edition import Design, Library
from cardgen.library.game import FormLine, FormPart
from cardgen.library.ship import Ship
from cardgen.library.system import System
from cardgen.rules import movement, ship_figures
from cardgen.rules.figure import Figure
from cardgen.rules.firepower import phaser_capacitor
from cardgen.rules.ship_figures import power_kinds, ratings_of

MOST_CROWDING = 3
# The colour of each line that is not for a kind of power or a system. Any other line takes the one before.
FAMILIES = {
    "total": "power",
    **dict.fromkeys(("life_support", "fire_control"), "control"),
    **dict.fromkeys(("phasers", "heavy_weapons"), "weapon"),
    **dict.fromkeys(("shields", "general_reinforcement", "specific_reinforcement"), "shield"),
    **dict.fromkeys(("other", "spent"), "system"),
    "movement": "track",
}


class FormRow(NamedTuple):
    name: str = ""
    figure: str = ""
    remark: str = ""
    kind: str = "line"
    """A "line", a "total", a "part" of the line above, or a "caption", which has no cells to write in."""
    unit: str = ""
    caption: str = ""
    number: str = ""
    family: str = "heading"


def _text(figure: Figure | None) -> str:
    return daggered(amount(figure.value), figure.provisional) if figure and figure.value else DASH


class FormLines:
    """`crowding` runs from 0, a line for each shield and weapon, to 3, a line for each type of weapon."""

    def __init__(self, design: Design, library: Library) -> None:
        self._history, self._library = history_of(design, library), library
        self._stages, self._rules = self._history.stages, library.games[design.ship.game]
        self._boxes = armed_boxes(self._history, library)
        self._shots = shot_costs(design, library)
        keys = dict.fromkeys(key for stage in self._stages for key in stage.systems)
        self._aboard = [self._rules.systems[key] for key in keys]
        self._held = {each.holds for line in self._rules.energy_form for each in (line, *line.parts)}

    def lines(self, crowding: int) -> Iterator[FormRow]:
        return (row for _, _, row in self.sourced_lines(crowding))

    def sourced_lines(self, crowding: int) -> Iterator[tuple[FormLine | None, str, FormRow]]:
        """Each row, after the game's line that it belongs to and what the row itself holds."""
        family, rules = "heading", self._rules
        families = {key: system.family for key, system in rules.systems.items()} | power_kinds(rules)
        families = dict.fromkeys(rules.tracks, "system") | families | FAMILIES
        for number, stated_line in enumerate(self._rules.energy_form, 1):
            family = families.get(stated_line.holds, family)
            first, *others = self._filled_in(stated_line, crowding)
            name = daggered(stated_line.name, self._rules.is_provisional("energy_form", number - 1))
            rows = [(stated_line.holds, first._replace(name=name, number=str(number)))]
            rows += [*(("", row) for row in others), *self._power_systems(stated_line)]
            for part in stated_line.parts:
                line, *captions = self._filled_in(part, crowding)
                rows.append((part.holds, line._replace(name=part.name, kind="part")))
                rows += (("", caption) for caption in captions)
            yield from ((stated_line, holds, row._replace(family=family)) for holds, row in rows)
        # These are no part of the sum.
        records = {
            "Speed": any(stage.move_cost for stage in self._stages),
            "Left in the capacitor": self._shots,
        }
        yield from ((None, "", FormRow(name)) for name, is_needed in records.items() if is_needed)

    def _staged(self, read: Callable[[Ship], str], unit: str = "") -> FormRow:
        return self._over_time([read(stage) for stage in self._stages], unit)

    def _over_time(self, values: list[str], unit: str = "") -> FormRow:
        """The figure as built, with each refit that changes it."""
        changes = [
            self._history.remark(stage, after)
            for stage, (before, after) in enumerate(pairwise(values), 1)
            if after != before
        ]
        return FormRow(figure=values[0], remark=" · ".join(changes), unit="" if values[0] == DASH else unit)

    def _filled_in(self, line: FormLine | FormPart, crowding: int) -> Iterator[FormRow]:
        rules, holds = self._rules, line.holds
        match holds:
            case "total":
                yield self._staged(lambda ship: _text(ship_figures.power(ship, rules)))._replace(kind="total")
            case _ if holds in power_kinds(rules):
                yield self._staged(lambda ship: _text(ship_figures.power(ship, rules, holds)))
            case "life_support":
                yield self._staged(lambda ship: _text(ship_figures.life_support(ship, rules)))
            case "fire_control":
                low = self._price("low_power_fire_control")
                cost = ship_figures.fire_control(rules, self._stages[0])
                yield FormRow(figure=_text(cost), remark=f"low power: {low}" if low and cost.value else "")
            case "phasers":
                capacitor = self._staged(self._capacitor)
                yield capacitor._replace(unit="" if capacitor.figure in ("", DASH) else "at most")
                yield from _captions(self._shots)
            case "heavy_weapons":
                yield from self._heavy_weapons(crowding)
            case "shields":
                yield self._staged(self._shield_cost, "min + full")
            case "general_reinforcement" | "specific_reinforcement":
                yield from self._reinforcement(holds, by_shield=holds.startswith("specific") and not crowding)
            case "movement":
                yield self._staged(lambda ship: _own(ship, "move_cost"), "a hex")
                yield from _captions(self._manoeuvres())
            case _ if holds in rules.tracks:
                yield self._staged(lambda ship: _rating(ship, holds), "rating")
            case "electronic_warfare":
                yield self._staged(lambda ship: _rating(ship, rules.card.ew_limit), "for both")
            case _ if holds in rules.systems:
                yield self._system(rules.systems[holds])
            case "other":
                yield FormRow()
                yield from self._cloak()
                for system in self._aboard:
                    uses_energy = system.energy is not None or (system.form_line and not system.power)
                    if uses_energy and system.key not in self._held:
                        yield self._system(system)._replace(name=_heading(system), kind="part")
            case _:
                yield FormRow(kind="total" if holds == "spent" else "line")

    def _cloak(self) -> Iterator[FormRow]:
        if any(stage.cloak_cost for stage in self._stages):
            yield self._staged(lambda ship: _cloak(ship, "cost"))._replace(name="Cloak", kind="part")
            if (warp_off := self._staged(lambda ship: _cloak(ship, "warp_off"))) != FormRow(figure=DASH):
                yield from _captions(
                    joined([f"With the warp off: {warp_off.figure}", warp_off.remark], " · ")
                )

    def _system(self, system: System) -> FormRow:
        """Its boxes or, if they have a price, that."""
        boxes = self._staged(lambda ship: _boxes(ship, system.key), "aboard")
        if system.energy is None or boxes == FormRow(figure=DASH):
            return boxes
        price = daggered(amount(system.energy), system.is_provisional("energy"))
        aboard = "" if boxes.figure == DASH else f"{boxes.figure} aboard"
        return FormRow(figure=price, unit="a box", remark=joined([aboard, boxes.remark], " · "))

    def _power_systems(self, line: FormLine) -> Iterator[tuple[str, FormRow]]:
        """Under a line for their kind of power, those with a heading of their own. A kind that has no line
        goes under the last that is like it, so that the total adds up."""
        kinds = power_kinds(self._rules)
        for system in self._aboard:
            if not system.power or system.key in self._held:
                continue
            is_counted = system.power in self._held
            alike = [
                each.holds
                for each in self._rules.energy_form
                if each.holds in kinds and (kinds[each.holds] == "battery") == system.is_battery
            ]
            under = [system.power] if is_counted else alike[-1:]
            if line.holds in under and (not is_counted or (system.form_line and system.energy is None)):
                boxes = [_boxes(stage, system.key) for stage in self._stages]
                row = self._over_time(boxes, "of these" if is_counted else "more")
                yield system.key, row._replace(name=_heading(system), kind="part")

    def _capacitor(self, ship: Ship) -> str:
        """Left for the player to fill in if a phaser's share is not known."""
        capacitor = phaser_capacitor(ship, self._library)
        return _text(capacitor) if capacitor else ""

    def _price(self, key: str) -> str:
        quantity = self._rules.quantities.get(key)
        return stated(self._rules, quantity.value, "quantities", key, "value") if quantity else ""

    def _shield_cost(self, ship: Ship) -> str:
        cost = ship_figures.shield_cost(ship, self._rules)
        if not cost or not any(ship.shields):
            return DASH
        return daggered(f"{amount(cost.minimum)}+{amount(cost.full)}", cost.provisional)

    def _reinforcement(self, key: str, by_shield: bool) -> Iterator[FormRow]:
        price = self._price(key)
        if not any(any(stage.shields) for stage in self._stages):
            yield FormRow(figure=DASH)
            return
        if not by_shield:
            yield FormRow(figure=price, unit=price and "a point")
            return
        yield FormRow(figure=price, unit=price and "a point", kind="caption")
        for n in range(len(self._stages[0].shields)):
            boxes = [
                daggered(str(ship.shields[n]), ship.is_provisional("shields", n)) for ship in self._stages
            ]
            yield self._over_time(boxes, "boxes")._replace(name=f"Shield #{n + 1}", kind="part")

    def _manoeuvres(self) -> str:
        costs = [movement.manoeuvre_costs(stage, self._rules) for stage in self._stages]
        phrases = []
        for key in (key for key in self._rules.card.manoeuvres if any(key in each for each in costs)):
            line = self._over_time([_text(each.get(key)) for each in costs])
            refits = line.remark and f" ({line.remark})"
            phrases.append(f"{self._rules.manoeuvres[key].name} {line.figure}{refits}")
        return " · ".join(phrases)

    def _heavy_weapons(self, crowding: int) -> Iterator[FormRow]:
        if not self._boxes:
            yield FormRow(figure=DASH)
        for weapon in dict.fromkeys(weapon for box in self._boxes for weapon in box.weapons):
            yield from _captions(arming_costs(weapon, self._library))
        for box in self._boxes if crowding < 2 else gathered(self._boxes, by_arc=crowding == 2):
            cost, unit = usual_cost(box.weapons[0], self._library)
            yield FormRow(box.name, cost, box.remark, "part", unit, number=box.mark)


def _captions(text: str) -> Iterator[FormRow]:
    if text:
        yield FormRow(kind="caption", caption=text)


def _heading(system: System) -> str:
    return daggered(system.form_line or capital(system.title), system.is_provisional("form_line"))


def _own(ship: Ship, key: str) -> str:
    return _text(Figure(Fraction(getattr(ship, key) or 0), ship.is_provisional(key)))


def _boxes(ship: Ship, key: str) -> str:
    return (
        daggered(str(ship.systems[key]), ship.is_provisional("systems", key)) if key in ship.systems else DASH
    )


def _cloak(ship: Ship, part: str) -> str:
    cost = getattr(ship.cloak_cost, part, None) or Fraction()
    return _text(Figure(cost, ship.is_provisional("cloak_cost", part)))


def _rating(ship: Ship, key: str) -> str:
    track = ratings_of(ship, key)
    return daggered(str(track[0]), ship.is_provisional(key, 0)) if track else DASH
