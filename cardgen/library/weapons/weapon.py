"""A weapon as data."""

from fractions import Fraction
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    Field,
    ModelWrapValidatorHandler,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_core import InitErrorDetails

from cardgen.library import limits
from cardgen.library.base import Definition
from cardgen.library.problems import Invalid, SeveralInvalid, did_you_mean
from cardgen.library.scalars import (
    Cost,
    Count,
    FileName,
    Flag,
    Folded,
    Game,
    Label,
    Name,
    ParsedBy,
    Signed,
    Text,
    Word,
    parse_flag,
    snake,
)
from cardgen.library.typed_table import TypedTables
from cardgen.library.vocabulary import OTHER_HITS, WEAPON_HITS, find_system
from cardgen.library.weapons.cells import Band, Dice
from cardgen.library.weapons.chart_shape import chart_faults
from cardgen.library.weapons.examples import Example
from cardgen.library.weapons.mode import CHART_ROWS, ROW_KEYS, Mode
from cardgen.library.weapons.nested_keys import (
    Ammunition,
    Burst,
    Capacitor,
    Reminder,
    Ruling,
    SpeedUpgrade,
    TargetEcm,
)
from cardgen.library.weapons.rows import BandCell, DiceCell, Listed
from cardgen.library.weapons.targets import Target, TargetGroup

Marking = Literal["numbered", "lettered", "rack"]
Labels = Annotated[tuple[Label, ...], Listed]


def _damage_class(word: str) -> str:
    word = next((hit for hit in WEAPON_HITS if word == snake(OTHER_HITS[hit].label)), word)
    if word not in WEAPON_HITS and find_system(word) != word:
        fix = did_you_mean(word, WEAPON_HITS, f"use one of {', '.join(WEAPON_HITS)}")
        raise Invalid(
            "unknown-damage-class", f"{word} is not a weapon hit on the damage allocation chart", fix
        )
    return word


def _flag_or_warn(text: object) -> bool | str:
    return "warn" if str(text).lower() == "warn" else parse_flag(text)


class Weapon(Definition):
    label: Label = Field(alias="weapon")
    """The label on its box, unique within its game."""
    name: Name = ""
    """Its name in full."""
    game: Game
    """`sfb` or `fc`."""
    rule: str = ""
    """The weapon's rule number."""
    aliases: Labels = ()
    """Other labels that ships may call it by."""
    description: Text = ""
    """A few words for its sheet."""
    text: FileName | None = None
    """A Markdown file with its rules, for the book."""
    family: Name = ""
    """The title of a table that it shares on a card with the others of its family: `Plasma torpedoes`."""
    chart: Folded | None = None
    """A spreadsheet with its chart, or `none` for a system with boxes and no table."""
    compare_with: Label | None = None
    """The weapon that its sheet plots it against."""

    destroyed_on: Annotated[Word, AfterValidator(_damage_class)] | None = None
    """The damage allocation result that destroys it: `phaser`, `torpedo`, `drone` or a system's key."""
    repair: Cost | None = None
    """Repair points for a box."""
    repair_by_range: dict[Count, Cost] = Field(default_factory=dict)
    """Repair points for mounts of these ranges."""
    repair_by_rounds: dict[Count, Cost] = Field(default_factory=dict)
    """Repair points for mounts with these numbers of rounds."""
    repair_as: Labels = ()
    """Lesser weapons that a box may be repaired as, for their own cost."""

    boxes: Marking | None = None
    """How a card marks its boxes. By default: phasers numbered, racks for ammunition, the rest lettered."""
    arcs: Labels | None = None
    """The only arcs that a mount may have, or `none` if it fires all round and takes no arc."""
    mount_ranges: Annotated[tuple[Count, ...], Listed] = ()
    """The maximum ranges that mounts come in. By default, any."""
    equipment: Labels = ()
    """Fire control that a mount may have, such as UIM."""
    bases_only: Annotated[bool | str, ParsedBy(_flag_or_warn)] = False
    """No ship may carry it. With `warn`, a ship that does gets a warning, which it can accept."""
    ammunition: Ammunition | None = None
    """Each shot uses a round."""
    pseudo: Flag = False
    """Each box may launch one harmless decoy in a scenario, and its card has a box for that."""
    option_mount: Flag = False
    """It is an empty mount, for the player to fill with another weapon."""
    impulse_track: Flag = False
    """Its card has an Impulse Used track for each box."""

    power: Word | None = None
    """The only kind of power that arms it, such as `warp`."""
    unknown_energy: Flag = False
    """It needs energy, but the amount is not given here."""
    any_power_holds: Flag = False
    """`power` is needed only to arm it, and not to hold it."""
    capacitor: Capacitor | None = None
    """Energy is stored, and each shot draws its mode's `arm` from the store."""
    paid_on_firing: Flag = False
    """Nothing is allocated ahead: each shot pays its mode's `arm` as it fires."""
    rolling_delay: Cost | None = None
    """Energy that puts off the last turn of arming by a turn."""
    cooling: Count = 0
    """Turns after firing in which it cannot be armed."""
    shots: Count | None = None
    """Shots a turn. By default, one."""
    refire: Count | None = None
    """Impulses from one shot to the next, across turns too. By default, the game's."""

    burst: Burst | None = None
    """A further limit on shots that come close together."""
    seeking: Flag = False
    """It is launched and flies to its target. Range is then the hexes flown."""
    as_target: Target | None = None
    """What other weapons' charts call it while it is in flight."""
    to_kill: Count | None = None
    """The damage that destroys it in flight."""
    speed_upgrades: tuple[SpeedUpgrade, ...] = Field(default=(), max_length=limits.MODES)
    """Faster speeds that any of its seekers can be bought at."""
    dice: DiceCell = Dice()
    """What is rolled for a shot, such as `2d6`."""
    damage_by_true_range: Flag = False
    """It rolls to hit at effective range but reads its damage at true range."""
    ignores_ew: Flag = False
    """ECM does not shift its roll."""
    target_ecm: TargetEcm | None = None
    """Natural ECM that a target gains against this weapon for its size."""
    ecm_for: dict[Target, Count] = Field(default_factory=dict)
    """By kind of target: the ECM that it gains against this weapon at any range, like {drone: 4}."""
    hit_modifier: dict[TargetGroup, Signed] = Field(default_factory=dict)
    """By target or size class: added to the highest roll that hits, like {size_class_5: -1}."""
    narrow_salvo: Flag = True
    """Whether it may fire in a narrow salvo, in a game that has them."""
    salvo_group: Word | None = None
    """Different weapons of one group may share a narrow salvo."""
    fires_as: Labels = ()
    """Lesser weapons that it may fire as, for their energy and on their chart."""
    barred_modes: Annotated[tuple[Folded, ...], Listed] = ()
    """Modes that its rules deny it, such as `overload`, so that a refusal can name the rule."""

    columns: Name = ""
    """What the bands in `ranges` measure, if it is not range: `target speed`."""
    ranges: tuple[BandCell, ...] = ()
    """The chart's range bands, in order: `[0, 1, 2, 3-4, 5-8]`. Leave out if range makes no difference."""
    modes: dict[Folded, Mode] = Field(default_factory=dict)
    """Each way of firing it, the usual one first."""
    tables: TypedTables = ()
    """Tables that are printed as typed and not modelled. A weapon may have these and no modes."""

    notes: Annotated[tuple[Text, ...], Listed] = ()
    """Rules that are printed and not modelled."""
    reminders: tuple[Reminder, ...] = Field(default=(), max_length=limits.NOTES)
    """Clauses that a player must not miss. They print on its page, and under its table on each card."""
    rulings: tuple[Ruling, ...] = ()
    """How gaps and contradictions in its rules are read. They print on its sheet."""
    examples: tuple[Example, ...] = Field(default=(), max_length=limits.EXAMPLES)
    """Clauses and worked examples as short plays, which `check` runs."""
    accept: Annotated[tuple[Folded, ...], Listed] = ()
    """Codes of warnings that are intended on this weapon."""

    @model_validator(mode="wrap")
    @classmethod
    def _with_chart_faults(cls, data: Any, read: ModelWrapValidatorHandler[Self]) -> Self:
        faults = list(chart_faults(data)) if isinstance(data, dict) else []
        if not faults:
            return read(data)
        errors: list[Any] = [
            InitErrorDetails(type="value_error", input=data, ctx={"error": SeveralInvalid(faults)})
        ]
        try:
            read(data)
        except ValidationError as error:
            errors += error.errors()
        raise ValidationError.from_exception_data(cls.__name__, errors)

    @field_validator("modes")
    @classmethod
    def _with_borrowed_values(cls, modes: dict[str, Mode]) -> dict[str, Mode]:
        whole: dict[str, Mode] = {}
        for key, mode in modes.items():
            if mode.based_on and mode.based_on not in whole:
                fix = did_you_mean(mode.based_on, whole, "name a mode that comes before this one")
                raise Invalid(
                    "bad-base-mode", f"there is no earlier mode {mode.based_on}", fix, (key, "based_on")
                )
            whole[key] = mode.built_on(whole[mode.based_on]) if mode.based_on else mode.armed_for_its_grid()
        return whole

    def __hash__(self) -> int:
        return hash((self.game, self.label))

    @property
    def has_chart(self) -> bool:
        return bool(self.modes) and self.chart != "none"

    @property
    def bands(self) -> tuple[Band, ...]:
        """The chart's columns. With no `ranges` there is one, for every range."""
        return self.ranges or (Band(0, limits.RANGE),)

    @property
    def marking(self) -> Marking:
        is_numbered = self.destroyed_on in OTHER_HITS and OTHER_HITS[self.destroyed_on].boxes == "numbered"
        return self.boxes or ("numbered" if is_numbered else "rack" if self.ammunition else "lettered")

    def is_seeking(self, mode: Mode) -> bool:
        return self.seeking if mode.seeking is None else mode.seeking

    @property
    def cells_per_space(self) -> int:
        """Two if any of its loads takes half a space."""
        return 2 if any(mode.uses % 1 == Fraction(1, 2) for mode in self.modes.values()) else 1

    @property
    def has_choice_of_load(self) -> bool:
        """Its boxes hold loads of several kinds, or of part of a space, for the player to write in."""
        loads = [mode for mode in self.modes.values() if self.is_seeking(mode) and not mode.based_on]
        return bool(self.ammunition) and (len(loads) > 1 or self.cells_per_space > 1)

    @property
    def needs_arc(self) -> bool:
        return (
            any(mode.rows for mode in self.modes.values()) and self.has_chart
            if self.arcs is None
            else bool(self.arcs)
        )

    @property
    def all_rulings(self) -> tuple[Ruling, ...]:
        overruled = [Ruling(rule=each.rule, why=each.overruled) for each in self.examples if each.overruled]
        return (*overruled, *self.rulings)

    def _as_typed(self, path: tuple[str | int, ...]) -> tuple[str | int, ...]:
        """A value that one mode borrows has the rule and the dagger of the mode that gives it."""
        mode = self.modes.get(str(path[1])) if len(path) > 2 and path[0] == "modes" else None
        if mode and mode.based_on and mode.borrows(str(path[2])):
            return self._as_typed(("modes", mode.based_on, *path[2:]))
        return path

    def rule_for(self, *path: str | int) -> str:
        return super().rule_for(*self._as_typed(path))

    def has_provisional(self, *path: str | int) -> bool:
        return self.is_provisional(*path) or super().has_provisional(*self._as_typed(path))

    def is_provisional(self, *path: str | int) -> bool:
        """A cell that cites its own rule comes from the text, whoever drew up the rest of its row."""
        if not self.provisional:
            return False
        if (typed := self._as_typed(path)) != path:
            is_scaled = path[2] in ROW_KEYS and super().is_provisional(*path[:2], "times")
            return is_scaled or self.is_provisional(*typed)
        if not super().is_provisional(*path):
            return False
        in_row = len(path) > 3 and path[0] == "modes" and path[2] in CHART_ROWS
        return not (in_row and path in self.source.rules) or ".".join(map(str, path)) in self.provisional
