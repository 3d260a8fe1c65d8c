"""What is wrong with a library, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal, NamedTuple

from cardgen.errors import CardgenError

KeyPath = tuple[str | int, ...]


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
    severity: Literal["error", "warning", "note"] = "error"

    def __str__(self) -> str:
        rule = f" ({self.rule})" if self.rule else ""
        fix = f"; {self.fix}" if self.fix else ""
        return f"{self.place}: {self.severity} [{self.code}] {self.message}{rule}{fix}"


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


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    by_folded = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold(), by_folded, n=1)
    return f"did you mean {by_folded[close[0]]}?" if close else otherwise
