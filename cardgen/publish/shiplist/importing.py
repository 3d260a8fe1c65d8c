"""Imports a ship list into a folder, keeping every file that is already there."""

from dataclasses import dataclass
from pathlib import Path

from cardgen.definitions.loader import read_library
from cardgen.definitions.problems import Place, Problem, ProblemsError
from cardgen.definitions.reading.files import Folder
from cardgen.definitions.reading.parsing import parse_yaml
from cardgen.definitions.settings import Uncharted
from cardgen.plurals import counted
from cardgen.publish.inputs import BUNDLED, read_inputs
from cardgen.publish.shiplist.convert import SETTINGS_FILE, Conversion, convert
from cardgen.publish.writing import write_new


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
            "Arcs printed by their code": ", ".join(conversion.uncharted.arcs),
            "Turn modes printed by their code": ", ".join(conversion.uncharted.turn_modes),
        }
        lines = [f"  {what}: {value}" for what, value in details.items() if value]
        return "\n".join([f"Imported {counted(new, 'ship')} into {self.folder}.", *lines])


def import_list(file: Path, folder: Path) -> Imported:
    standard = read_library(Folder("", {}), read_inputs(BUNDLED).bases).edition(0)
    conversion = convert(file, standard.games["sfb"])
    problems, kept = list(conversion.problems), []
    if not conversion.ships:
        raise ProblemsError([*problems, Problem(Place(str(file)), "no-ships", "no row is a ship to import")])
    for name, text in conversion.files.items():
        path, content = folder / name, text.encode()
        if write_new(folder, name, content):
            continue
        existing = path.read_bytes() if path.is_file() else b""
        kept.append(name)
        if name == SETTINGS_FILE:
            problems += _undeclared(conversion.uncharted, existing, str(path))
        elif name in conversion.ship_files and existing.replace(b"\r\n", b"\n") != content:
            message, fix = "this file differs from the list, and is kept", "delete it to import it afresh"
            problems.append(Problem(Place(str(path)), "file-kept", message, fix, severity="note"))
    return Imported(conversion, folder, kept, problems)


def _undeclared(needed: Uncharted, settings: bytes, file: str) -> list[Problem]:
    declared = {
        (path[1], str(node.value).upper())
        for document in parse_yaml(settings, file)[0]
        for path, node in document.walk()
        if len(path) > 1 and path[0] == "uncharted"
    }
    problems = []
    for key, codes in needed:
        if missing := [code for code in codes if (key, code) not in declared]:
            message = "this file is kept, but lacks codes that the imported ships use"
            fix = f"add {', '.join(missing)} to {key} under uncharted"
            problems.append(Problem(Place(file), "undeclared-codes", message, fix, severity="warning"))
    return problems
