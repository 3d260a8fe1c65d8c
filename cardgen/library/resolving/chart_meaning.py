"""Works out what each row of a chart file is, from its label, the headings above it and the other rows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import get_close_matches

from cardgen.library.nodes import Node
from cardgen.library.reading.chart_labels import (
    ENERGY,
    NEGATIONS,
    ROLL,
    ROW_WORDS,
    VOCABULARY,
    ChartLabel,
    LabelReader,
    measures_in,
    words_of,
)
from cardgen.library.reading.chart_table import BAND, SpreadsheetRow, SpreadsheetTable
from cardgen.library.weapons.cells import is_blank

USUAL_MODE: str = next(iter(VOCABULARY["modes"]))
# The most letters in a code such as R or SL, which tells one torpedo's row from another's.
CODE_LETTERS = 3
# The most words that a heading has besides a mode's name.
HEADING_WORDS = 3


@dataclass(frozen=True)
class Meaning:
    row: SpreadsheetRow
    label: ChartLabel
    kind: str
    """hit, aided, damage, numbered, splash, printed or note; `unmodelled` for a row that can only be printed;
    nothing for a row that cannot be used."""
    modes: tuple[str, ...]
    """Those that its label or a heading names. None, for a row that may serve several."""
    targets: tuple[str, ...] = ()
    number: str = ""
    """The roll or the energy of a numbered row."""
    measure: str = ""
    """Which of the two that is, if the chart says."""


def modes_of(weapon: Node) -> dict[str, Node]:
    return weapon.under("modes").entries


def first_mode(weapon: Node) -> str:
    return next(iter(modes_of(weapon)), USUAL_MODE)


def meanings(table: SpreadsheetTable, weapon: Node) -> list[Meaning]:
    rows = list(_as_labelled(table, weapon))
    rows = _with_own_row(rows, weapon)
    if not modes_of(weapon):
        rows = _with_new_modes(rows)
    for index, row in enumerate(rows):
        if row.kind == "mode":
            rows[index] = replace(row, kind=_kind_of_mode_row(row, rows, weapon))
    scores = any(row.kind in ("damage", "numbered") for row in rows)
    return [replace(row, kind="unmodelled") if scores and _is_extra(row) else row for row in rows]


@dataclass
class _Headings:
    """What the lines above a row have said of it."""

    measure: str
    modes: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    kind: str = ""
    row_modes: tuple[str, ...] = ()
    """`Overload | Hit` over a bare `Damage` is one block; `Hit (overload)` is one row."""

    def take(self, text: str, label: ChartLabel) -> None:
        if label.modes:
            self.modes, self.row_modes, self.targets, self.kind = label.modes, (), (), ""
        self.targets, self.kind = label.targets or self.targets, label.kind or self.kind
        self.measure = next((each for each in measures_in(text) if each in (ROLL, ENERGY)), self.measure)

    def meaning_of(self, row: SpreadsheetRow, label: ChartLabel) -> Meaning:
        self.row_modes = label.modes if label.starts_with_mode else self.row_modes
        number = label.energy or "".join(word for word in label.rest if BAND.fullmatch(word))
        if number and label.targets:
            self.targets = label.targets
        measure = ENERGY if label.energy else ROLL if ROLL in measures_in(row.label.text) else self.measure
        kind = _kind(row, label)
        if kind == "mode" and self.kind in ("hit", "damage") and not _has_rolls(row):
            kind = self.kind
        modes = label.modes or self.row_modes or self.modes
        return Meaning(row, label, kind, modes, label.targets or self.targets, number, measure)


def _as_labelled(table: SpreadsheetTable, weapon: Node) -> Iterator[Meaning]:
    names = {key: mode.text_of("name") for key, mode in modes_of(weapon).items()}
    reader = LabelReader(names, [each.text.upper() for each in weapon.under("equipment").listed])
    own_words = {*words_of(weapon.text_of("name")), *words_of(weapon.text_of("weapon"))}
    headings = _Headings(table.rows_measure)
    # Above the bands, only a mode or a target with nothing else is a heading.
    for above in filter(None, (table.title, table.header.label)):
        label = reader.read(above.text)
        if all(map(measures_in, label.rest)):
            headings.take("", label._replace(kind=""))
    for index, row in enumerate(table.rows):
        label = reader.read(row.label.text)
        if row.cells:
            yield from [] if label.kind == "computed" else [headings.meaning_of(row, label)]
        elif any(later.cells for later in table.rows[index:]) and _is_heading(
            row.label.text, label, own_words
        ):
            headings.take(row.label.text, label)
        else:
            yield Meaning(row, label, "note", ())


def _is_heading(text: str, label: ChartLabel, own_words: set[str]) -> bool:
    """A heading is little more than the name of a mode or a target. Other text is a note."""
    rest = [word for word in label.rest if not (measures_in(word) or word in own_words)]
    if not rest or not label.modes:
        return not rest
    return (
        len(rest) <= HEADING_WORDS and not NEGATIONS & set(rest) and not re.match(r"(?i)notes?\b|[*†‡]", text)
    )


def _kind(row: SpreadsheetRow, label: ChartLabel) -> str:
    texts = {cell.text for cell in row.cells}
    is_numbered = bool(label.energy) != (len(label.rest) == 1 and bool(BAND.fullmatch(label.rest[0])))
    if label.kind in ("splash", "printed"):
        return label.kind
    if is_numbered and not (label.energy and label.rest):
        return "numbered" if label.kind != "hit" and not label.equipment else ""
    if label.rest:
        return "note" if not label.kind and len(texts) == 1 and len(words_of(min(texts))) > 2 else ""
    if label.equipment:
        return "aided" if label.kind != "damage" and not label.targets else ""
    if label.targets:
        return "damage" if label.kind != "hit" and not _has_rolls(row) else ""
    if not (label.kind or label.modes) and ROLL in measures_in(row.label.text) and _has_rolls(row):
        return "hit"
    return label.kind or ("mode" if label.modes else "")


def _has_rolls(row: SpreadsheetRow) -> bool:
    return any(re.fullmatch("[0-9]+ ?- ?[0-9]+", cell.text) for cell in row.cells)


def _with_own_row(rows: list[Meaning], weapon: Node) -> list[Meaning]:
    """A chart for several weapons has a row for each, such as R for PL-R. The others' rows are left out."""
    names = (weapon.text_of("weapon"), *(alias.text for alias in weapon.under("aliases").listed))
    codes = {word for name in names for word in words_of(name)[-1:]}
    coded = [row for row in rows if _is_coded(row)]
    own = [row for row in coded if row.label.rest[-1] in codes]
    if len(own) != 1:
        return rows
    *prefix, code = own[0].label.rest
    alike = (row for row in coded if [*row.label.rest[:-1]] == prefix and row is not own[0])
    others = [row for row in alike if len(row.label.rest[-1]) <= len(code) + 1]
    return [replace(row, kind="damage") if row is own[0] else row for row in rows if row not in others]


def _is_coded(row: Meaning) -> bool:
    rest = row.label.rest
    is_code = (
        bool(rest) and len(rest[-1]) <= CODE_LETTERS and rest[-1].isalpha() and not NEGATIONS & set(rest)
    )
    return is_code and not row.kind and row.label.kind != "hit" and not _has_rolls(row.row)


def _with_new_modes(rows: list[Meaning]) -> list[Meaning]:
    """With no `modes`, DMG-PEN and DMG-EXP are two. So are Light and Heavy, if nothing else scores."""
    unknown = [row for row in rows if not row.kind and _could_name_a_mode(row.label)]
    named = [row for row in unknown if row.label.kind]
    scoring = [row for row in rows if row.kind in ("damage", "numbered", "mode")]
    if any(not row.label.modes for row in scoring):
        return rows
    if not (named or scoring):
        named = [row for row in unknown if not _has_rolls(row.row)]
    if len([row for row in (*named, *scoring) if row.label.kind != "hit"]) < 2:
        return rows
    return [
        replace(row, kind=row.label.kind or "damage", modes=("_".join(row.label.rest),))
        if row in named
        else row
        for row in rows
    ]


def _could_name_a_mode(label: ChartLabel) -> bool:
    if label.modes or label.energy or label.equipment or label.targets or not 0 < len(label.rest) < 3:
        return False
    barred = {*NEGATIONS, *VOCABULARY["not_modes"]}
    return all(word.isalpha() and word not in barred and not measures_in(word) for word in label.rest)


def _kind_of_mode_row(row: Meaning, rows: list[Meaning], weapon: Node) -> str:
    """For a row that names only its mode: it is whichever of the two that mode lacks."""
    at = rows.index(row)
    own = {
        each.kind
        for each in rows
        if each is not row and set(each.modes) & set(row.modes) and not each.label.targets
    }
    has_hit = "hit" in own or any(each.kind == "hit" and not each.modes for each in rows[:at])
    following = next((each for each in rows[at:] if each.kind != "mode"), row)
    shares_damage = following.kind == "damage" and not (following.label.modes or following.label.targets)
    if _has_rolls(row.row) or own & {"damage", "numbered", "mode"} or (shares_damage and not has_hit):
        return "hit"
    typed = modes_of(weapon).get(row.modes[0])
    may_be_hit = typed and (typed.find("hit") or (typed.find("damage") and not weapon.find("seeking")))
    return "damage" if has_hit or not (may_be_hit or any(each.kind == "hit" for each in rows)) else ""


def _is_extra(row: Meaning) -> bool:
    """Whether a row of no known kind can be printed as it is, being no slip for one that the model needs."""
    label = row.label
    if row.kind or label.kind == "hit" or label.energy or label.equipment or label.targets or not label.rest:
        return False
    known = [*ROW_WORDS, *(word for words in VOCABULARY["modes"].values() for word in words)]
    if not label.rest[0][0].isalpha() or any(get_close_matches(word, known, 1, 0.8) for word in label.rest):
        return False
    return not all(is_blank(cell.text) for cell in row.row.cells)
