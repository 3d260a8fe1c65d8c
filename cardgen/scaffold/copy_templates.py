"""Copies original templates into a library."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from cardgen.build.atomic_write import write_new
from cardgen.errors import CardgenError
from cardgen.library.problems import did_you_mean
from cardgen.library.reading.files import TEMPLATES
from cardgen.output.template_files import original_templates
from cardgen.scaffold.starter_files import require_library


def templates_named(names: Sequence[str]) -> list[str]:
    """A name is any run of a template's path, with or without its file type, or a pattern."""
    found: set[str] = set()
    for name in names or ["*"]:
        part = name.replace("\\", "/").lower().removeprefix(TEMPLATES).strip("/")
        patterns = (f"*/{part}", f"*/{part}.*", f"*/{part}/*")
        matches = [t for t in original_templates() if any(fnmatchcase(f"/{t.lower()}", p) for p in patterns)]
        if not matches:
            fix = did_you_mean(part, original_templates(), "`cardgen templates --list` names them all.")
            raise CardgenError(f"There is no template {name}; {fix}")
        found.update(matches)
    return sorted(found)


def copy_templates(folder: Path, names: Sequence[str]) -> Iterator[tuple[Path, bool]]:
    """Each template's path, and whether it was written."""
    require_library(folder)
    for name in templates_named(names):
        yield folder / TEMPLATES / name, write_new(folder, TEMPLATES + name, original_templates()[name])
