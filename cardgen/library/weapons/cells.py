"""The cells of a weapon's chart, read as players type them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache, wraps
from math import ceil, floor
from typing import Literal, NamedTuple, TypeVar

from cardgen.library import limits
from cardgen.library.numbers import amount_text, parse_amount, parse_cost
from cardgen.library.problems import Invalid
from cardgen.library.scalars import AS_HYPHEN

_EVEN = AS_HYPHEN | dict.fromkeys(map(ord, "×*"), "x")
SECOND_ROW = (
    "give each value its own row: in another mode, under damage by target, "
    "or under printed_rows, like `printed_rows: {Splash: [2, 2]}`"
)
_BLANK = re.compile(r"-*|n ?/? ?a|n\.a\.?")
_SPAN = re.compile(r"([0-9]{1,6})(?: ?(?:-|to) ?([0-9]{1,6}))?")
_DICE = re.compile(r"([0-9]{0,6}) ?d ?([0-9]{1,6})")
_SPLASH = re.compile(r"[0-9]{1,3}(?:(?: ?\+ ?[0-9]{1,3}){2}){1,2}")
_ENERGY = re.compile(r"(?:([^x]+?) ?(?:x|per)? ?)?energy")

Parsed = TypeVar("Parsed")


def _cell_parser(parse: Callable[[object], Parsed]) -> Callable[[object], Parsed]:
    """Refuses all but a single value, and reads each once: charts repeat the same few cells."""
    remembered = lru_cache(maxsize=1024, typed=True)(parse)

    @wraps(parse)
    def parser(text: object) -> Parsed:
        if isinstance(text, (list, dict)):
            raise Invalid("bad-cell", "one value belongs here, not a list or a map")
        return remembered(text)

    return parser


@_cell_parser
def _even(text: object) -> str:
    return " ".join(str(text).lower().translate(_EVEN).split())


def is_blank(text: object) -> bool:
    """A dash, NA or nothing: the weapon cannot fire there."""
    return bool(_BLANK.fullmatch(_even(text)))


def _refuse_two_values(text: str) -> None:
    if re.search(r"[0-9½] ?[(\[]|[0-9]/0$", text):
        raise Invalid("two-values", f"the cell {text} holds two values", SECOND_ROW)


@dataclass(frozen=True, order=True)
class Band:
    """A run of ranges or of rolls, both ends included."""

    low: int
    high: int
    typed: str = field(default="", compare=False)
    """As it was written, which is its name in a key path."""

    def __contains__(self, number: int) -> bool:
        return self.low <= number <= self.high

    def overlaps(self, other: "Band") -> bool:
        return self.low <= other.high and other.low <= self.high

    def __str__(self) -> str:
        if self.low == self.high:
            return str(self.low)
        return f"{self.low}+" if self.high == limits.RANGE else f"{self.low}–{self.high}"


@_cell_parser
def parse_band(text: object) -> Band:
    if not (found := _SPAN.fullmatch(re.sub(r" ?\+$", f"-{limits.RANGE}", _even(text)))):
        raise Invalid("bad-band", f"{text} is not a number or a run of numbers", "write it like 2, 3-4 or 9+")
    low, high = int(found[1]), int(found[2] or found[1])
    if low > high:
        raise Invalid("bad-band", f"{text} runs backwards", f"did you mean {high}-{low}?")
    if high > limits.RANGE:
        raise Invalid("over-limit", f"{text} is past the limit of {limits.RANGE}")
    return Band(low, high, str(text))


class Dice(NamedTuple):
    number: int = 1
    sides: int = 6

    @property
    def rolls(self) -> range:
        return range(self.number, self.number * self.sides + 1)

    def __str__(self) -> str:
        return f"{self.number}d{self.sides}"


@_cell_parser
def parse_dice(text: object) -> Dice:
    found = _DICE.fullmatch(_even(text))
    if not found or int(found[1] or 1) < 1 or int(found[2]) < 2:
        raise Invalid("bad-dice", f"{text} is not a throw of dice", "write it like 1d6 or 2d6")
    dice = Dice(int(found[1] or 1), int(found[2]))
    if dice.number > limits.DICE or dice.rolls[-1] > limits.DICE_TOTAL:
        fix = f"use up to {limits.DICE} dice, with a highest total of {limits.DICE_TOTAL}"
        raise Invalid("over-limit", f"{text} is past the limit on dice", fix)
    return dice


@_cell_parser
def parse_hit_rolls(text: object) -> Band | None:
    """The rolls that hit. A lone number is the highest of them."""
    if is_blank(text):
        return None
    _refuse_two_values(_even(text))
    if not (found := _SPAN.fullmatch(_even(text))):
        fix = "write the rolls that hit, like 1-4, or - where the weapon cannot fire"
        raise Invalid("bad-hit", f"{text} is not a roll to hit", fix)
    low, high = (int(found[1]), int(found[2])) if found[2] else (0, int(found[1]))
    if low > high:
        raise Invalid("bad-hit", f"the roll to hit {text} runs backwards", f"write it like 1-{low}")
    return Band(low, high, str(text))


Rounding = Literal["down", "up", "nearest"]


def _rounded(points: Fraction, rounding: Rounding | None) -> Fraction:
    if rounding is None:
        return points
    half = Fraction(1, 2) if rounding == "nearest" else 0
    return Fraction(ceil(points) if rounding == "up" else floor(points + half))


class Damage(NamedTuple):
    """Points scored: a number, plus any dice, plus so much for each point of energy in the charge."""

    fixed: Fraction = Fraction()
    dice: Dice | None = None
    per_energy: Fraction = Fraction()
    kills: bool = False
    splash: tuple[Fraction, ...] = ()
    """How the points fall on neighbouring shields. The middle share is the facing shield's."""

    def rounded(self, rounding: Rounding | None) -> "Damage":
        """What depends on the charge is rounded once that is known."""
        return self if self.per_energy else self._replace(fixed=_rounded(self.fixed, rounding))

    def scaled(self, factor: Fraction, rounding: Rounding | None) -> "Damage | None":
        """None for dice, which no cell can multiply."""
        if self.dice and factor != 1:
            return None
        if splash := tuple(_rounded(share * factor, rounding) for share in self.splash):
            return Damage(sum(splash, Fraction()), splash=splash)
        return self._replace(fixed=self.fixed * factor, per_energy=self.per_energy * factor).rounded(rounding)

    def charged(self, energy: Fraction) -> "Damage":
        if not self.per_energy:
            return self
        points = self.fixed + self.per_energy * energy
        return Damage(points if self.dice else max(points, Fraction()), self.dice)

    def __str__(self) -> str:
        if self.kills:
            return "kill"
        if self.splash:
            return "+".join(map(amount_text, self.splash))
        rate = "energy" if self.per_energy == 1 else f"{amount_text(self.per_energy)} × energy"
        varying = "+".join(filter(None, [str(self.dice or ""), rate if self.per_energy else ""]))
        if not varying:
            return amount_text(self.fixed)
        return (
            f"{varying}{'+' if self.fixed > 0 else '–'}{amount_text(abs(self.fixed))}"
            if self.fixed
            else varying
        )


@_cell_parser
def parse_damage(text: object) -> Damage | None:
    """Reads 8, ½, 2d6+3, 2 x energy, energy-4, 1+4+1 and kill."""
    return None if is_blank(text) else _damage(_even(text))


def _damage(text: str) -> Damage:
    if text in ("kill", "kills"):
        return Damage(kills=True)
    _refuse_two_values(text)
    if _SPLASH.fullmatch(text):
        shares = tuple(map(Fraction, text.replace(" ", "").split("+")))
        return Damage(sum(shares, Fraction()), splash=shares)
    fix = "write it like 8, 1/2, 2d6+3, 1+4+1 or 2 x energy, or - where the weapon cannot fire"
    if found := re.fullmatch(r"([0-9]+) ([a-z][a-z ]{2,})", text):
        fix = f"write {found[1]}, and give the mode `scores: {found[2]}`"
    fault = Invalid("bad-damage", f"{text} is not an amount of damage", fix)
    damage, numbers = Damage(), 0
    parts = re.split(r" ?([-+]) ?", text)
    try:
        for sign, term in zip(["+", *parts[1::2]], parts[::2], strict=True):
            if sign == "+" and not damage.dice and _DICE.fullmatch(term):
                damage = damage._replace(dice=parse_dice(term))
            elif sign == "+" and not damage.per_energy and (found := _ENERGY.fullmatch(term)):
                damage = damage._replace(per_energy=parse_amount(found[1] or 1))
            else:
                damage = damage._replace(fixed=parse_amount(term) * int(f"{sign}1"))
                numbers += 1
    except Invalid as cause:
        if cause.code == "two-values":
            raise Invalid(cause.code, cause.message, SECOND_ROW) from None
        raise (cause if cause.code == "over-limit" else fault) from None
    # Two plain numbers, such as 1-5, are a hit cell in the wrong row.
    if numbers > 1:
        raise fault
    return damage


class Energy(NamedTuple):
    """An exact amount of energy, or any amount between two."""

    least: Fraction
    most: Fraction

    @property
    def is_open(self) -> bool:
        """Only the ship's power limits it."""
        return self.most >= ANY_ENERGY.most

    def __str__(self) -> str:
        return "any" if self == ANY_ENERGY else "–".join(map(amount_text, dict.fromkeys(self)))


ANY_ENERGY = Energy(Fraction(1), Fraction(limits.COUNT))


@_cell_parser
def parse_energy(text: object) -> Energy:
    if _even(text) == "any":
        return ANY_ENERGY
    try:
        amounts = [parse_cost(part) for part in _even(text).split("-")]
    except Invalid:
        amounts = []
    if not 1 <= len(amounts) <= 2 or amounts[0] > amounts[-1]:
        raise Invalid("bad-energy", f"{text} is not an amount of energy", "write it like 2, 1/2 or 1-4")
    return Energy(amounts[0], amounts[-1])


def parse_arming(text: object) -> tuple[Energy, ...]:
    """The energy of each turn, as in 2+2+4."""
    turns = text if isinstance(text, list) else _even(text).split("+")
    if len(turns) > limits.ARMING_TURNS:
        raise Invalid("over-limit", f"arming takes more than {limits.ARMING_TURNS} turns")
    try:
        arming = tuple(map(parse_energy, turns))
    except Invalid:
        raise Invalid(
            "bad-energy", f"{text} is not the energy of each turn", "write it like 2 or 2+2"
        ) from None
    return arming if any(turn.most for turn in arming) else ()
