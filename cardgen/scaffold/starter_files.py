"""Fills the starting files, and finds the library that they are for."""

import re
import sys
from pathlib import Path

import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cardgen.build.inputs import BUNDLED
from cardgen.errors import CardgenError
from cardgen.output.template_files import templates_folder

STARTER = templates_folder() / "starter"
SETTINGS = "cardgen.yaml"
SCHEMA = ".cardgen.schema.json"


def _as_yaml(text: str) -> str:
    """One value on one line, in quotes if YAML could take it for anything else."""
    one_line = " ".join(text.split())
    if re.fullmatch("[1-9][0-9]{0,8}", one_line):
        return one_line
    return yaml.safe_dump([one_line], default_flow_style=True, allow_unicode=True, width=sys.maxsize)[1:-2]


_STARTERS = Environment(
    loader=FileSystemLoader(STARTER),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_STARTERS.filters["yaml"] = _as_yaml


def starter(template: str, path: str, /, **data: object) -> dict[str, bytes]:
    """A file's content by its path within the library."""
    heading = f"# yaml-language-server: $schema={'../' * path.count('/') or './'}{SCHEMA}\n"
    return {path: heading.encode() + filled(f"{template}.yaml", **data)}


def filled(template: str, /, **data: object) -> bytes:
    return _STARTERS.get_template(f"{template}.jinja").render(data).encode()


def require_library(folder: Path) -> None:
    if folder.as_posix() == BUNDLED:
        raise CardgenError(f"{BUNDLED} cannot be changed. Start your own library with `cardgen new DIR`.")
    if not folder.is_dir():
        raise CardgenError(f"The library {folder} does not exist. Start one with `cardgen new DIR`.")
    if not (folder / SETTINGS).exists():
        inner = (path.parent for path in sorted(folder.glob(f"[!.]*/{SETTINGS}")))
        if meant := next(inner, None) or enclosing_library(folder):
            raise CardgenError(f"The library seems to be {meant}. Go into it, or give it as --library.")


def enclosing_library(folder: Path) -> Path | None:
    return next((parent for parent in folder.resolve().parents if (parent / SETTINGS).exists()), None)
