"""Warnings and stand-in values found while reading one row. They are dropped if the row is bad."""

from dataclasses import dataclass, field

from cardgen.importer.codes import WeaponCode
from cardgen.importer.table import ListRow
from cardgen.library.problems import Problem


@dataclass
class Findings:
    row: ListRow
    provisional: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    inferred: set[str] = field(default_factory=set)
    """Readings of codes that no source confirms, such as "RLP as LPR"."""
    fighters: dict[str, str] = field(default_factory=dict)
    """The name of each type that it carries, by its craft's key."""
    # These three are uncharted, so the library must declare them.
    weapons: set[WeaponCode] = field(default_factory=set)
    arcs: set[str] = field(default_factory=set)
    turn_modes: set[str] = field(default_factory=set)

    def warn(self, code: str, message: str, fix: str) -> None:
        message = f"{self.row.text('Class')}: {message}"
        self.warnings.append(Problem(self.row.place, code, message, fix, severity="warning"))
