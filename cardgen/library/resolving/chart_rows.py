"""`chart: FILE`: a table as a rulebook prints it becomes a weapon's ranges and rows."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from cardgen.library import limits
from cardgen.library.nodes import Node
from cardgen.library.problems import Invalid, KeyPath, Problem, ProblemsError
from cardgen.library.reading.assets import spreadsheet_named
from cardgen.library.reading.chart_cells import usual_damage, usual_hit, without_mark
from cardgen.library.reading.chart_labels import ENERGY, RANGE, ROLL, VOCABULARY, dice_in, words_of
from cardgen.library.reading.chart_table import (
    SPLASH,
    SpreadsheetTable,
    band_ends,
    read_table,
)
from cardgen.library.reading.files import CHART_SUFFIXES, Folder
from cardgen.library.resolving.chart_bands import (
    band_text,
    bare_band,
    cells_under,
    common_bands,
    rolls_in,
    same_bands,
)
from cardgen.library.resolving.chart_meaning import Meaning, first_mode, meanings, modes_of
from cardgen.library.resolving.inheriting import for_new_bands, merged
from cardgen.library.resolving.to_model import or_print_as_typed
from cardgen.library.vocabulary import USUAL_TARGET
from cardgen.library.weapons.cells import Dice, is_blank, parse_dice
from cardgen.library.weapons.mode import ROW_KEYS


def with_chart(tree: Node, name: Node, folder: Folder, remarks: list[Problem]) -> Node:
    """Raises ProblemsError. What was read in a way that the designer should know of goes into `remarks`."""
    content, file = spreadsheet_named(folder, name)
    try:
        table = read_table(content, file.file, tree.text_of("weapon"))
    except Invalid as fault:
        raise ProblemsError([_with_way_out(file.explain(fault))]) from None
    chart = _ChartReader(tree, table, file, list(table.problems))
    chart.read()
    if errors := [problem for problem in chart.problems if problem.severity == "error"]:
        raise ProblemsError(map(_with_way_out, errors))
    remarks += (problem for problem in chart.problems if problem not in remarks)
    charted = tree.holding(merged(tree, chart.patch, keep_rules=True).value)
    old, new = tree.find("ranges"), chart.patch.find("ranges")
    if old and not same_bands(old.items, new.items if new else []):
        return for_new_bands(charted.put(("ranges",), new or old.holding([])), tree)
    return charted


def _with_way_out(problem: Problem) -> Problem:
    is_misfit = problem.code in ("bad-chart", "row-length")
    return replace(problem, fix=or_print_as_typed(problem.fix, problem.place.file)) if is_misfit else problem


@dataclass
class _ChartReader:
    weapon: Node
    table: SpreadsheetTable
    patch: Node
    problems: list[Problem]
    rows: list[Meaning] = field(default_factory=list)
    bands: list[Node] = field(default_factory=list)
    notes: list[Node] = field(default_factory=list)

    def read(self) -> None:
        header = self.table.header
        self.rows = meanings(self.table, self.weapon)
        try:
            self.bands = common_bands([header.cells, *(row.row.bands for row in self.rows if row.row.cells)])
        except ProblemsError as error:
            self.problems += error.problems
            return
        for label in (header.label, *(row.row.label for row in self.rows if row.kind in ("hit", "aided"))):
            self._read_dice(label)
        hits = [cell for row in self.rows if row.kind == "hit" for cell in row.row.cells]
        starts = {cell.text.partition("-")[0].strip() for cell in hits if "-" in cell.text.strip("-")}
        if (
            starts == {"2"}
            and not self._stated_dice()
            and any((band_ends(c.text) or (0, 0))[1] > Dice().sides for c in hits)
        ):
            # Only two dice roll from 2 to more than one die shows.
            self._read_dice(hits[0].holding(str(Dice(2))))
        self._turn_lone_rows()
        # Damage comes first, since a row that serves several modes needs to know where each can fire.
        for row in sorted(self.rows, key=lambda row: row.kind not in ("damage", "numbered")):
            try:
                self._place(row)
            except Invalid as fault:
                self.problems.append(row.row.label.explain(fault))
        if "modes" not in self.patch.entries and not self.problems:
            self.problems.append(header.label.problem("bad-chart", "there are no rows under the ranges"))
        self._finish_bands()
        self._finish_modes()
        self._keep_the_rest()

    def _read_dice(self, label: Node) -> None:
        if not (dice := dice_in(label.text)):
            return
        stated = self.patch.find("dice") or self.weapon.find("dice")
        if stated is None:
            self.patch = self.patch.put(("dice",), label.holding(dice))
        elif stated.text.lower().removeprefix("1") != dice.removeprefix("1"):
            message = f"the chart rolls {dice}, and the weapon {stated.text}"
            self.problems.append(label.problem("bad-chart", message, f"give the weapon `dice: {dice}`"))

    def _stated_dice(self) -> Dice | None:
        with suppress(Invalid):
            return parse_dice(self.patch.text_of("dice") or self.weapon.text_of("dice"))
        return None

    def _dice(self) -> Dice:
        return self._stated_dice() or Dice()

    def _dice_for(self, rolls: list[str]) -> Dice | None:
        """The weapon's dice, or else one or two of the usual kind, if these are all their rolls."""
        choices = [stated] if (stated := self._stated_dice()) else [Dice(), Dice(2)]
        for dice in choices:
            runs = [rolls_in(text, dice) for text in rolls]
            if sorted(roll for run in runs for roll in run) == list(dice.rolls) and all(runs):
                return dice
        return None

    def _turn_lone_rows(self) -> None:
        """Damage under a row of rolls, or of amounts of energy, is a grid with no ranges."""
        measure, texts = self.table.measure, [band.text for band in self.bands]
        kinds = {row.kind for row in self.rows} - {"note"}
        if measure == ROLL and kinds & {"numbered", "hit", "aided"}:
            self.table.measure = RANGE
        elif measure == ENERGY and "numbered" in kinds and not any(row.measure for row in self.rows):
            # Either the rows or the columns may be the energy, unless the columns are plainly ranges.
            is_range = not all(text.isdigit() for text in texts) and not any(t[0].isalpha() for t in texts)
            self.table.measure = RANGE if is_range else ENERGY
            self.rows = [
                replace(row, kind=row.kind if is_range else "", measure=ENERGY)
                if row.kind == "numbered"
                else row
                for row in self.rows
            ]
        elif (
            kinds == {"damage"}
            and len(self.rows) * len(texts) <= limits.CHART_ROWS
            and (
                (measure == ROLL and self._dice_for(texts))
                or (measure == ENERGY and "-" not in "".join(texts))
            )
        ):
            turned = [
                replace(
                    row, kind="numbered", row=row.row._replace(cells=[cell]), number=text, measure=measure
                )
                for row in self.rows
                if row.kind == "damage"
                for text, cell in zip(texts, cells_under(self.bands, row.row), strict=True)
            ]
            self.rows, self.bands = [*turned, *(row for row in self.rows if row.kind == "note")], []

    def _place(self, row: Meaning) -> None:
        label, kind = row.row.label, row.kind
        if kind == "note":
            said = f": {row.row.cells[0].text}" if row.row.cells else ""
            self._note(label.holding(label.text + said))
            return
        if not kind:
            raise self._unknown(row)
        cells, modes = label.holding(cells_under(self.bands, row.row)), self._modes_for(row)
        is_splash = kind == "splash" and any(SPLASH.fullmatch(cell.text) for cell in cells.items)
        for mode in modes:
            at = ("modes", mode)
            if kind in ("hit", "aided"):
                hits = cells.holding([usual_hit(cell, self._dice()) for cell in self._unmarked(row, cells)])
                if kind == "aided":
                    self._put_aided(at, row.label.equipment, hits)
                else:
                    self._put((*at, "hit"), self._where_it_scores(hits, mode) if modes[1:] else hits)
            elif kind in ("damage", "numbered") or (is_splash and not self._scores(mode)):
                self._put_damage(at, row, cells.holding(self._unmarked(row, cells)))
            else:
                words = label.text if kind == "unmodelled" else " ".join(_own_words(row)).capitalize()
                printed = [cell.holding("-") if is_blank(cell.text) else cell for cell in cells.items]
                self._put((*at, "printed_rows", words), cells.holding(printed))
        if kind == "unmodelled":
            self._remark(label, f"the row {label.text}", "if it is a mode, name it under `modes`")

    def _unmarked(self, row: Meaning, cells: Node) -> list[Node]:
        """The model takes no mark in a cell, so a note says where each was."""
        for band, cell in zip([band.text for band in self.bands] or [row.number], cells.items, strict=True):
            if without_mark(cell) is not cell:
                where = f"{self.table.measure} {band}"
                self._note(cell.holding(f"{row.row.label.text} at {where} is {cell.text}."))
        return list(map(without_mark, cells.items))

    def _note(self, text: Node) -> None:
        # A footnote must not stop a chart from printing, as a sign that the font lacks would.
        if text.text.encode("cp1252", "ignore").decode("cp1252") == text.text:
            self.notes.append(text)
        else:
            message, fix = "this note has unusual signs, so it is left out", "type it under `notes`"
            self.problems.append(Problem(text.place, "note-left-out", message, fix, severity="note"))

    def _unknown(self, row: Meaning) -> Invalid:
        modes = modes_of(self.weapon)
        which = f", with the mode ({', '.join(modes)}) if need be" if len(modes) > 1 else ""
        message = f"cannot tell what the row {row.row.label.text or 'with no label'} is"
        return Invalid(
            "bad-chart", message, f"label it Hit, Damage, a die roll or an amount of energy{which}"
        )

    def _modes_for(self, row: Meaning) -> tuple[str, ...]:
        """A bare Hit serves each mode that has none. So does a bare Damage under several modes' hit rows."""
        if row.kind == "damage" and row.modes and not row.label.modes:
            above = self.rows[: self.rows.index(row)]
            waiting = [mode for other in above if other.kind == "hit" for mode in other.modes]
            scored = {
                m for other in self.rows if other.kind == "damage" and other is not row for m in other.modes
            }
            return tuple(dict.fromkeys([*(mode for mode in waiting if mode not in scored), *row.modes]))
        if row.kind == "hit" and not row.modes:
            taken = {mode for other in self.rows if other.kind == "hit" for mode in other.modes}
            lacking = [mode for mode in modes_of(self.patch) if mode not in taken]
            usual = first_mode(self.weapon)
            is_known = usual in modes_of(self.weapon) or not lacking
            return tuple(dict.fromkeys([*[usual] * is_known, *lacking]))
        is_extra = row.kind not in ("damage", "numbered") and not modes_of(self.weapon)
        usual = first_mode(self.patch if is_extra else self.weapon)
        return row.modes or (usual,)

    def _scores(self, mode: str) -> bool:
        return any(self.patch.find("modes", mode, key) for key in ROW_KEYS)

    def _where_it_scores(self, hits: Node, mode: str) -> Node:
        damage = self.patch.find("modes", mode, "damage")
        if not (damage and damage.items):
            return hits
        pairs = zip(hits.items, damage.items, strict=True)
        return hits.holding([points if is_blank(points.text) else hit for hit, points in pairs])

    def _put_aided(self, at: KeyPath, equipment: str, cells: Node) -> None:
        pairs = zip(self.bands, cells.items, strict=True)
        aided = {bare_band(band).text: cell for band, cell in pairs if not is_blank(cell.text)}
        self._put((*at, "with", equipment), cells.holding(aided))
        stated = self.patch.find("equipment") or self.weapon.find("equipment") or cells.holding([])
        listed = [each for each in stated.listed if each.text.lower() != "none"]
        if equipment not in (each.text.upper() for each in listed):
            self.patch = self.patch.put(("equipment",), stated.holding([*listed, cells.holding(equipment)]))

    def _put_damage(self, at: KeyPath, row: Meaning, typed: Node) -> None:
        items, unit = usual_damage(typed.items)
        cells = typed.holding(items) if self.bands else items[0]
        if (stated := self.patch.find(*at, "scores")) and unit and words_of(stated.text) != words_of(unit):
            if not {f"{unit}s", unit.removesuffix("s")} & {stated.text}:
                raise Invalid("bad-chart", f"this row counts {unit}, and another {stated.text}")
        elif unit and not self.weapon.find(*at, "scores"):
            self.patch = self.patch.put((*at, "scores"), typed.holding(unit))
        key, number = self._grid_key(row) if row.kind == "numbered" else ("damage", "")
        aimed = [other for other in self.rows if other.kind == row.kind and other.targets]
        by_target = self.weapon.find(*at, key, USUAL_TARGET) or any(
            at[1] in self._modes_for(o) for o in aimed
        )
        for target in (row.targets or (USUAL_TARGET,)) if by_target else ("",):
            self._put((*at, *filter(None, (key, target, number))), cells)

    def _grid_key(self, row: Meaning) -> tuple[str, str]:
        grid = [
            each
            for each in self.rows
            if (each.kind, each.modes, each.targets) == (row.kind, row.modes, row.targets)
        ]
        dice = self._dice_for([each.number for each in grid])
        arm = self.weapon.find("modes", self._modes_for(row)[0], "arm")
        is_variable = arm and ("-" in arm.text or arm.text.lower() == "any")
        marked = [each.number for each in grid if each.number[0].isalpha()]
        if row.measure == ENERGY or (not row.measure and (marked or (is_variable and not dice))):
            if row.number not in marked:
                return "by_energy", row.number
            mark, amount = row.number[0].lower(), row.number[1:]
            self.notes.append(
                row.row.label.holding(f"{amount} energy is {VOCABULARY['energy_marks'][mark]}.")
            )
            return "by_energy", amount
        if dice is None:
            return "rolls", row.number
        if dice != Dice():
            self._read_dice(row.row.label.holding(str(dice)))
        rolls = rolls_in(row.number, dice)
        return "rolls", band_text(rolls[0], rolls[-1])

    def _put(self, path: KeyPath, cells: Node) -> None:
        if first := self.patch.find(*path):
            message = (
                f"this is a second {' '.join(map(str, path[1:]))} row; the first is on line {first.line}"
            )
            raise Invalid("bad-chart", message, "name each row's mode, like Hit (overload)")
        self.patch = self.patch.put(path, cells)

    def _finish_bands(self) -> None:
        label, measure = self.table.header.label, self.table.measure
        if not self.bands:
            return
        self.patch = self.patch.put(("ranges",), label.holding(list(map(bare_band, self.bands))))
        if measure != RANGE and not self.weapon.find("columns"):
            self.patch = self.patch.put(("columns",), label.holding(measure))
        if marked := [band.text for band in self.bands if bare_band(band) is not band]:
            self.notes.insert(0, label.holding(f"The chart heads {measure} as {', '.join(marked)}."))

    def _finish_modes(self) -> None:
        typed = modes_of(self.weapon)
        barred = self.weapon.under("barred_modes").listed
        for key, mode in modes_of(self.patch).items():
            at, known = ("modes", key), typed.get(key) or mode.holding({})
            row = next(iter(mode.entries.values()))
            if key in (each.text.lower() for each in barred):
                self.problems.append(row.problem("bad-chart", f"the weapon's rules bar the mode {key}"))
            elif typed and key not in typed:
                message, fix = (
                    f"only the chart names the mode {key}, so it costs nothing",
                    "add it to `modes`",
                )
                self.problems.append(
                    Problem(row.place, "mode-only-in-chart", message, fix, severity="warning")
                )
            elif not typed and key not in VOCABULARY["modes"]:
                message, fix = (
                    f"{key} is read as a way of firing the weapon",
                    "name it under `modes` to say so",
                )
                self.problems.append(Problem(row.place, "mode-only-in-chart", message, fix, severity="note"))
            if not known.entries.keys() & {"arm", "based_on"} and any(
                "x energy" in cell.text for _, cell in mode.walk()
            ):
                self.patch = self.patch.put((*at, "arm"), row.holding("any"))
            if not (
                self._scores(key) or known.entries.keys() & {*ROW_KEYS, "effect", "based_on", "launches"}
            ):
                self._read_outcome(at)
        if not typed and (modes := self.patch.find("modes")):
            usual_first = sorted(modes.entries.items(), key=lambda entry: entry[0] != first_mode(self.weapon))
            self.patch = self.patch.put(("modes",), modes.holding(dict(usual_first)))

    def _read_outcome(self, mode: KeyPath) -> None:
        for label in (row.row.label for row in self.rows if row.kind == "hit"):
            for word in VOCABULARY["outcomes"].keys() & set(words_of(label.text)):
                self.patch = self.patch.put((*mode, "effect"), label.holding(VOCABULARY["outcomes"][word]))

    def _keep_the_rest(self) -> None:
        """Notes and side tables join the weapon's own, in place of those of any earlier chart file."""
        tables = []
        for lines in self.table.side_tables:
            corner = lines[0][0]
            is_column = corner.line == self.table.header.label.line
            title = ", ".join(cell.text for cell in lines[0][1:]) if is_column else corner.text
            rows = corner.holding([line[0].holding(line) for line in lines])
            tables.append(
                corner.holding({"title": corner.holding(title[: limits.NAME_LENGTH]), "rows": rows})
            )
            self._remark(lines[0][is_column], f"the {'column' if is_column else 'table'} {title}")
        for key, added in (("notes", self.notes), ("tables", tables)):
            old = self.weapon.under(key).listed
            kept = [each for each in old if not each.file.lower().endswith(CHART_SUFFIXES)]
            if added or kept != old:
                distinct = {each.spelled(): each for each in (*kept, *added)}
                self.patch = self.patch.put((key,), self.patch.holding(list(distinct.values())))

    def _remark(self, at: Node, what: str, fix: str = "") -> None:
        message = f"{what} is printed as typed, and takes no part in the odds"
        self.problems.append(Problem(at.place, "printed-only", message, fix, severity="note"))


def _own_words(row: Meaning) -> list[str]:
    """Its label without the name of its mode."""
    kept = {*row.label.rest, *VOCABULARY["rows"][row.kind]}
    words = words_of(row.row.label.text)
    return [word for word in words if word in kept] if row.label.modes else words
