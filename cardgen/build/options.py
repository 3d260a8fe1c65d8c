"""The options that say which sheets to print and how."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from fnmatch import fnmatchcase

from cardgen.documents.kinds import KINDS, USUAL_KINDS


@dataclass(frozen=True)
class Options:
    """Paper and theme default to those in cardgen.yaml."""

    paper: str | None = None
    theme: str | None = None
    as_of: date | None = None
    format: str = "pdf"
    dpi: int = 150
    duplex: bool = False
    bleed: float = 0.0
    """In points."""
    crop_marks: bool = False

    def finish(self) -> "Options":
        """Those that shape a file beyond its edition, paper and theme."""
        return replace(self, paper=None, theme=None, as_of=None)


@dataclass(frozen=True)
class Selection:
    kinds: tuple[str, ...] = USUAL_KINDS
    only: tuple[str, ...] = ()
    """Glob patterns on ids."""

    def takes(self, kind: str, sheet_id: str) -> bool:
        """A weapon goes by `sfb-hdr` or `hdr`, an empire's sheet by `empire-lan` or `lan`."""
        name = sheet_id.partition("/")[2].casefold()
        names = (name, name.partition("-")[2]) if kind in KINDS and not KINDS[kind].of_each_ship else (name,)
        wanted = not self.only or any(fnmatchcase(n, glob.casefold()) for n in names for glob in self.only)
        return kind in self.kinds and wanted


def simplified(selections: Sequence[Selection]) -> tuple[Selection, ...]:
    """As few as take the same sheets, spelled one way whatever their order."""
    kinds: dict[tuple[str, ...], list[str]] = {}
    for kind in KINDS:
        if filters := [selection.only for selection in selections if kind in selection.kinds]:
            globs = sorted({glob for only in filters for glob in only}) if all(filters) else []
            kinds.setdefault(tuple(globs), []).append(kind)
    return tuple(Selection(tuple(names), only) for only, names in kinds.items())


LARGEST_CHUNK = 48
"""The most sheets that are printed together."""
