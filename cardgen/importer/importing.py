"""Imports a ship list into a folder, keeping every file that is already there."""

from dataclasses import dataclass, replace
from pathlib import Path

from cardgen.build.atomic_write import write_new
from cardgen.build.inputs import Inputs, built_in_folders, read_inputs
from cardgen.build.open_library import open_library
from cardgen.importer.convert import Conversion, convert
from cardgen.importer.ship_row import SOURCE_NOTE
from cardgen.library.edition import Library
from cardgen.library.problems import Place, Problem, ProblemsError
from cardgen.library.reading.document_index import SETTINGS_FILES
from cardgen.library.reading.files import Folder
from cardgen.plurals import counted


@dataclass(frozen=True)
class Imported:
    conversion: Conversion
    folder: Path
    kept: list[str]
    """Paths within the folder of the files that were already there."""
    problems: list[Problem]

    @property
    def bad_rows(self) -> int:
        return sum(problem.severity == "error" for problem in self.problems)

    def summary(self) -> str:
        conversion = self.conversion
        new = len(conversion.ship_files.difference(self.kept))
        details = {
            "Files already there, and kept": len(self.kept),
            "Rows with no SSD, such as planets": conversion.without_ssd,
            "Bad rows, left out": self.bad_rows,
            "Weapons with no chart": ", ".join(sorted(conversion.weapons)),
            "Fighters with stand-in figures, to fill in under craft/": ", ".join(
                sorted(conversion.fighters.values())
            ),
            "Codes whose meaning is inferred": ", ".join(sorted(conversion.inferred)),
            "Arcs printed by their code": ", ".join(conversion.uncharted.arcs),
            "Turn modes printed by their code": ", ".join(conversion.uncharted.turn_modes),
            "Columns with values that were not used": ", ".join(conversion.unused_columns),
        }
        lines = [f"  {what}: {value}" for what, value in details.items() if value]
        caution = f"{SOURCE_NOTE} They may differ from the board game's."
        return "\n".join([f"Imported {counted(new, 'ship')} into {self.folder}.", *lines, caution])


def import_list(file: Path, folder: Path) -> Imported:
    inputs = read_inputs(str(folder)) if folder.is_dir() else Inputs(Folder("", {}), built_in_folders())
    before = open_library("", inputs=inputs, check_rules=False)
    conversion = convert(
        file, before.edition(0), any(path.lower() in SETTINGS_FILES for path in inputs.own.files)
    )
    problems = list(conversion.problems)
    if not conversion.ships:
        raise ProblemsError([*problems, Problem(Place(str(file)), "no-ships", "no row is a ship to import")])
    files, kept = _new_files(conversion, inputs.own, before.library, problems)
    if inputs.own.yaml_paths():
        files = _that_pass(files, conversion, inputs, problems)
    for name, content in files.items():
        if not write_new(folder, name, content):
            kept.append(name)
    return Imported(conversion, folder, kept, problems)


def _new_files(
    conversion: Conversion, own: Folder, library: Library, problems: list[Problem]
) -> tuple[dict[str, bytes], list[str]]:
    """The files to write, and those whose ships the library has already, in whatever file."""
    ships = {name.casefold(): design.ship for name, design in library.designs.items()}
    taken = {path.casefold() for path in own.files}
    files, kept = {}, []
    for name, text in conversion.files.items():
        is_ship = name in conversion.ship_files
        if is_ship and ((ship := ships.get(Path(name).stem)) or name.casefold() in taken):
            kept.append(name)
            if own.files.get(name, b"").replace(b"\r\n", b"\n") != text.encode():
                place = ship.place() if ship else Place(own.prefix + name)
                message, fix = "this file differs from the list, and is kept", "delete it to import it afresh"
                problems.append(Problem(place, "file-kept", message, fix, severity="note"))
        elif name.casefold() in taken:
            files[name.replace(".yaml", "-imported.yaml")] = text.encode()
        else:
            files[name] = text.encode()
    return files, kept


def _that_pass(
    files: dict[str, bytes], conversion: Conversion, inputs: Inputs, problems: list[Problem]
) -> dict[str, bytes]:
    """Leaves out each ship that breaks a rule of the library, such as its empire's `never_carries`."""
    own = inputs.own
    after = open_library("", inputs=replace(inputs, own=replace(own, files={**files, **own.files})))
    for failure in after.failures():
        name = failure.place.file.removeprefix(own.prefix)
        # Another font mends a missing glyph, so that is no reason to lose the ship.
        if failure.code != "missing-glyph" and name in conversion.ship_files and files.pop(name, b""):
            conversion.ship_files.remove(name)
            problems.append(replace(failure, message=f"{Path(name).stem} is not imported: {failure.message}"))
    return files
