"""What is wrong with a library, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal, NamedTuple

from cardgen.errors import CardgenError

KeyPath = tuple[str | int, ...]
Severity = Literal["error", "warning", "note"]


class Place(NamedTuple):
    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@dataclass(frozen=True, order=True)
class Problem:
    place: Place
    code: str
    message: str
    fix: str = ""
    rule: str = ""
    severity: Severity = "error"

    def __str__(self) -> str:
        rule = f" ({self.rule})" if self.rule else ""
        fix = f"; {self.fix}" if self.fix else ""
        return f"{self.place}: {self.severity} [{self.code}] {self.message}{rule}{fix}"

    def as_json(self) -> dict[str, str | int]:
        return {**self.place._asdict(), **{key: text for key, text in vars(self).items() if key != "place"}}


class ProblemsError(CardgenError):
    """Stops a command that cannot go on with these problems."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Invalid(ValueError):
    """Raised by a field's parser or a model's validator. `at` leads from there to the value at fault."""

    def __init__(self, code: str, message: str, fix: str = "", at: KeyPath = ()) -> None:
        super().__init__(message)
        self.code, self.message, self.fix, self.at = code, message, fix, at

    def within(self, *path: str | int) -> "Invalid":
        """The same fault, seen from further out."""
        return Invalid(self.code, self.message, self.fix, (*path, *self.at))

    def placed(self, place: Place) -> Problem:
        return Problem(place, self.code, self.message, self.fix)


class SeveralInvalid(ValueError):
    """Raised by a validator that found more than one fault."""

    def __init__(self, faults: Iterable[Invalid]) -> None:
        self.faults = tuple(faults)
        super().__init__("; ".join(fault.message for fault in self.faults))


def closest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_folded = {name.casefold(): name for name in known}
    folded = word.casefold()
    # Swapped letters are the commonest slip, yet difflib ranks them no higher than a wrong letter.
    swapped = [name for name in by_folded if len(name) == len(folded) and sorted(name) == sorted(folded)]
    close = get_close_matches(folded, swapped, 1, cutoff) or get_close_matches(folded, by_folded, 1, cutoff)
    return by_folded[close[0]] if close else None


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    close = closest(word, known)
    return f"did you mean {close}?" if close else otherwise
