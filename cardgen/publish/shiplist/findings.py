"""What reading a row turns up besides the ship. It is thrown away if the row proves bad."""

from dataclasses import dataclass, field

from cardgen.definitions.problems import Problem
from cardgen.publish.shiplist.codes import WeaponCode
from cardgen.publish.shiplist.table import Row


@dataclass
class Findings:
    row: Row
    provisional: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    # These three are uncharted, so the library must declare them.
    weapons: set[WeaponCode] = field(default_factory=set)
    arcs: set[str] = field(default_factory=set)
    turn_modes: set[str] = field(default_factory=set)

    def warn(self, code: str, message: str, fix: str) -> None:
        message = f"{self.row.text('Class')}: {message}"
        self.warnings.append(Problem(self.row.place, code, message, fix, severity="warning"))
