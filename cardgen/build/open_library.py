"""Opens a library: reads it, and checks it against the rules."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Self

from cardgen.build.inputs import Inputs, read_inputs
from cardgen.build.prose_checks import check_pictures
from cardgen.diagram.checks import check_empire, check_layout
from cardgen.garbage_collection import without_collection
from cardgen.library.edition import Library
from cardgen.library.erratum import Erratum
from cardgen.library.loader import Editions, read_library
from cardgen.library.problems import Problem, ProblemsError
from cardgen.output.house_style.checks import check_house_style
from cardgen.plurals import counted
from cardgen.rules.checks.library import check_library
from cardgen.rules.prose.checks import check_prose


@dataclass(frozen=True)
class OpenLibrary:
    library: Library
    """The wanted edition. If there are errors, it holds only what could be read."""
    problems: tuple[Problem, ...]
    """In order of file and line."""
    errata: tuple[Erratum, ...]
    """Those applied, in order."""
    edition: Callable[[int], Library]
    """The library after that many of the errata."""
    inputs: Inputs

    def failures(self, strict: bool = False) -> list[Problem]:
        failing = ("error", "warning") if strict else ("error",)
        return [problem for problem in self.problems if problem.severity in failing]

    def or_raise(self, strict: bool = False) -> Self:
        if self.failures(strict):
            raise ProblemsError(self.problems)
        return self

    def counts(self) -> dict[str, int]:
        library = self.library
        return {
            "ships": len(library.designs),
            "weapons": len(library.own_weapons),
            "errata": len(self.errata),
        }

    def summary(self) -> str:
        ships, weapons, errata = self.counts().values()
        checked = counted(ships, "ship"), counted(weapons, "weapon"), counted(errata, "erratum", "errata")
        severities = Counter(problem.severity for problem in self.problems)
        found = ", ".join(counted(count, severity) for severity, count in severities.items())
        return f"Checked {', '.join(checked)}: {found or 'no problems'}."


@without_collection()
def open_library(
    location: str, as_of: date | None = None, inputs: Inputs | None = None, *, check_rules: bool = True
) -> OpenLibrary:
    """`location` is a folder or @bundled. Give `inputs` if its files have been read already."""
    inputs = inputs or read_inputs(location)
    editions = read_library(inputs.own, inputs.bases, as_of)
    library = editions.latest
    found = _checked(library, editions, inputs, as_of) if check_rules else ()
    problems = {*editions.problems, *(each for each in found if not editions.knock_on_errors.explains(each))}
    return OpenLibrary(library, tuple(sorted(problems)), editions.errata, editions.edition, inputs)


def _checked(library: Library, editions: Editions, inputs: Inputs, as_of: date | None) -> Iterator[Problem]:
    earlier = [(erratum.id, partial(editions.edition, n)) for n, erratum in enumerate(editions.errata)]
    yield from check_library(library, earlier)
    yield from check_prose(library, editions.errata, editions.edition, is_latest=as_of is None)
    yield from check_pictures(library, inputs.own)
    if library.scenarios:
        from cardgen.rules.checks.scenarios import check_scenarios

        yield from check_scenarios(library)
    yield from check_house_style(library, inputs.own, editions.errata)
    for empire in library.empires.values():
        yield from check_empire(empire, library)
    for design in library.designs.values():
        yield from check_layout(design, library)
