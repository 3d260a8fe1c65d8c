"""`chart: FILE`: a table as a rulebook prints it becomes a weapon's ranges and rows."""

import re
from dataclasses import dataclass, field

from cardgen.library.nodes import Node
from cardgen.library.problems import Invalid, KeyPath, Problem, ProblemsError
from cardgen.library.reading.assets import find_file
from cardgen.library.reading.chart_table import BAND, SPLASH, SpreadsheetRow, SpreadsheetTable, read_table
from cardgen.library.reading.files import CHART_SUFFIXES, Folder
from cardgen.library.resolving.inheriting import for_new_bands, merged
from cardgen.library.resolving.same_value import comparable
from cardgen.library.weapons.cells import is_blank
from cardgen.library.weapons.targets import parse_target_group

ROW_WORDS = {
    **dict.fromkeys(("hit", "hits"), "hit"),
    **dict.fromkeys(("damage", "dmg", "dmge", "dam", "warhead"), "damage"),
}
FILLER = {
    *("to", "vs", "v", "against", "with", "the", "mode", "table", "chart"),
    *("die", "dice", "roll", "rolls", "number", "probability", "points"),
}
COMPUTED = {"average", "avg", "mean"}
NEGATIONS = {"no", "not", "never", "cannot", "without", "except", "non"}
USUAL_MODES = {
    **dict.fromkeys(("standard", "std", "normal"), "standard"),
    **dict.fromkeys(("overload", "overloaded", "ovld", "ovl", "ol", "o l"), "overload"),
    **dict.fromkeys(("proximity", "prox"), "proximity"),
}


def with_chart(tree: Node, name: Node, folder: Folder) -> Node:
    try:
        path = find_file(folder, name, CHART_SUFFIXES)
    except Invalid as fault:
        raise ProblemsError([name.explain(fault)]) from None
    file = Node({}, folder.prefix + path)
    try:
        table = read_table(folder.files[path], file.file, tree.text_of("weapon"))
    except Invalid as fault:
        raise ProblemsError([file.explain(fault)]) from None
    chart = _Chart(tree, table, file, list(table.problems))
    chart.read_title()
    for row in table.rows:
        try:
            chart.read(row)
        except Invalid as fault:
            chart.problems.append(row.label.explain(fault))
    chart.finish()
    if chart.problems:
        raise ProblemsError(chart.problems)
    charted = tree.holding(merged(tree, chart.patch, keep_rules=True).value)
    old = tree.find("ranges")
    return (
        for_new_bands(charted, tree) if old and _bands(old.items) != _bands(table.header.cells) else charted
    )


def _words(label: str) -> str:
    return " ".join(
        re.findall(r"[^\W_]+(?:(?<=\d)-\d+)?", re.sub(r"(?<=\d) ?(-|to) ?(?=\d)", "-", label.lower()))
    )


@dataclass
class _Chart:
    weapon: Node
    table: SpreadsheetTable
    patch: Node
    problems: list[Problem]
    section: str = ""
    """The mode that the last heading or label named."""
    shared_hit: SpreadsheetRow | None = None
    spellings: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        modes = self.modes
        names = {
            _words(name): key for key, mode in modes.items() for name in (key, mode.text_of("name")) if name
        }
        usual = {word: mode for word, mode in USUAL_MODES.items() if mode in modes or not modes}
        shortened = {name[:end]: key for name, key in names.items() for end in range(3, len(name))}
        self.spellings = shortened | usual | names

    @property
    def modes(self) -> dict[str, Node]:
        modes = self.weapon.find("modes")
        return modes.entries if modes else {}

    def read_title(self) -> None:
        """Above the ranges, only a mode's name with nothing else is a heading."""
        mode, words = self._mode_and_rest(self.table.title.text if self.table.title else "")
        self.section = "" if words else mode
        self._read_dice(self.table.header.label)

    def _read_dice(self, label: Node) -> None:
        if not (found := re.search(r"\b[0-9]*d[0-9]+\b", label.text.lower())):
            return
        stated = self.patch.find("dice") or self.weapon.find("dice")
        if stated is None:
            self.patch = self.patch.put(("dice",), label.holding(found[0]))
        elif stated.text.lower().removeprefix("1") != found[0].removeprefix("1"):
            message = f"the chart rolls {found[0]}, and the weapon {stated.text}"
            self.problems.append(label.problem("bad-chart", message, f"give the weapon `dice: {found[0]}`"))

    def read(self, row: SpreadsheetRow) -> None:
        mode, words = self._mode_and_rest(row.label.text)
        if not row.cells:
            # A heading is little more than a mode's name. Other text is a footnote.
            is_heading = mode and len(words) <= 3 and not NEGATIONS & set(words)
            self.section = mode if is_heading else self.section
            return
        if (words and words[0] in ("range", "ranges")) or (not words and not mode and row.label.text):
            self._check_repeated_header(row)
            self.section = mode or self.section
            return
        if COMPUTED & set(words):
            return
        kind = next((ROW_WORDS[word] for word in words if word in ROW_WORDS), "")
        rest = " ".join(
            word for word in words if word not in ROW_WORDS and not re.fullmatch(r"\d*d\d+", word)
        )
        if kind != "damage":
            self._read_dice(row.label)
        if mode and not words:
            kind = self._kind_by_cells(row, mode)
        if kind == "hit" and not (mode or rest or self.section):
            self.shared_hit = row
        # `Overload | Hit` over a bare `Damage` is one block; `Hit (overload)` is one row.
        if mode and self._mode_and_rest(row.label.text.split()[0])[0]:
            self.section = mode
        mode = mode or self.section or next(iter(self.modes), "standard")
        self._place(row, mode, kind, rest)

    def _kind_by_cells(self, row: SpreadsheetRow, mode: str) -> str:
        """For a row that names only its mode: cells like 1-4 are rolls to hit, and damage follows those."""
        if any(re.fullmatch("[0-9]+ ?- ?[0-9]+", cell.text) for cell in row.cells):
            return "hit"
        return "damage" if self.shared_hit or self.patch.find("modes", mode, "hit") else ""

    def _mode_and_rest(self, label: str) -> tuple[str, list[str]]:
        text, mode = f" {_words(label)} ", ""
        for spelling in sorted(self.spellings, key=len, reverse=True):
            if f" {spelling} " in text:
                text, mode = text.replace(f" {spelling} ", " "), self.spellings[spelling]
                break
        return mode, [word for word in text.split() if word not in FILLER]

    def _check_repeated_header(self, row: SpreadsheetRow) -> None:
        if _bands(row.cells) != _bands(self.table.header.cells):
            fix = "give all modes the same range bands, with - where one cannot fire"
            raise Invalid("bad-chart", "these ranges differ from those at the top", fix)

    def _place(self, row: SpreadsheetRow, mode: str, kind: str, rest: str) -> None:
        cells, at = row.label.holding(row.cells), ("modes", mode)
        equipment = self.weapon.find("equipment")
        if "splash" in rest.split():
            self._put((*at, "printed_rows", rest.capitalize()), _printed(cells))
        elif kind == "damage" and not rest and any(SPLASH.fullmatch(cell.text) for cell in row.cells):
            self._put((*at, "printed_rows", "Splash"), _printed(cells))
            self._put((*at, "damage"), cells.holding([_splash_total(cell) for cell in row.cells]))
        elif kind != "hit" and BAND.fullmatch(rest):
            self._put((*at, "rolls", rest), cells)
        elif kind == "hit" and not rest:
            self._put((*at, "hit"), cells)
        elif (
            kind != "damage"
            and equipment
            and rest.upper() in (each.text.upper() for each in equipment.listed)
        ):
            by_band = zip(self.table.header.cells, row.cells, strict=True)
            aided = {band.text: cell for band, cell in by_band if not is_blank(cell.text)}
            self._put((*at, "with", rest.upper()), cells.holding(aided))
        elif kind == "damage" and not rest:
            by_target = self.weapon.find(*at, "damage", "ship") or self.patch.find(*at, "damage", "shuttle")
            self._put((*at, "damage", "ship") if by_target else (*at, "damage"), cells)
        elif kind != "hit" and (target := _target(rest)):
            if (plain := self.patch.find(*at, "damage")) and plain.items:
                self.patch = self.patch.put((*at, "damage"), plain.holding({"ship": plain}))
            self._put((*at, "damage", target), cells)
        else:
            modes = f", with the mode ({', '.join(self.modes)}) if need be" if len(self.modes) > 1 else ""
            message = f"cannot tell what the row {row.label.text or 'with no label'} is"
            raise Invalid("bad-chart", message, f"label it Hit, Damage or a die roll{modes}")

    def _put(self, path: KeyPath, cells: Node) -> None:
        if first := self.patch.find(*path):
            message = (
                f"this is a second {' '.join(map(str, path[1:]))} row; the first is on line {first.line}"
            )
            raise Invalid("bad-chart", message, "name each row's mode, like Hit (overload)")
        self.patch = self.patch.put(path, cells)

    def finish(self) -> None:
        header = self.table.header
        given = self.patch.entries.get("modes")
        if given is None and not self.problems:
            self.problems.append(header.label.problem("bad-chart", "there are no rows under the ranges"))
        for mode, rows in given.entries.items() if given and self.shared_hit else ():
            damage = rows.find("damage")
            if self.shared_hit and damage and damage.items and not rows.find("hit"):
                pairs = zip(self.shared_hit.cells, damage.items, strict=True)
                cells = [points if is_blank(points.text) else hit for hit, points in pairs]
                self._put(("modes", mode, "hit"), self.shared_hit.label.holding(cells))
        self.patch = self.patch.put(("ranges",), header.label.holding(header.cells))


def _printed(cells: Node) -> Node:
    return cells.holding([cell.holding("-") if is_blank(cell.text) else cell for cell in cells.items])


def _splash_total(cell: Node) -> Node:
    found = SPLASH.fullmatch(cell.text)
    return cell.holding(str(sum(map(int, found.groups())))) if found else cell


def _bands(cells: list[Node]) -> list[object]:
    return [comparable(cell.text) for cell in cells]


def _target(words: str) -> str:
    key = re.sub(r"^(sc|size) ?(?=\d)", "size class ", words).replace(" ", "_")
    for spelling in (key.removesuffix("s"), key):
        try:
            parse_target_group(spelling)
        except Invalid:
            continue
        return spelling
    return ""
