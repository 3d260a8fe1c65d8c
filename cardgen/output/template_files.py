"""The files under templates/ that ship with cardgen, and those that a library has in their place."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from cardgen.digests import digest, digest_bytes
from cardgen.library.reading.files import TEMPLATES, Folder

# For `new`, `serve` and `play`. They put nothing on paper, and no library can replace them.
NOT_PRINTED = ("starter", "preview", "play")
THEMES = ("colour", "low-ink", "large")
STYLESHEETS = "styles/"


def templates_folder() -> Path:
    return Path(str(files("cardgen.templates").joinpath("sheet.css"))).parent


@cache
def original_templates() -> dict[str, bytes]:
    root = templates_folder()
    found = (path for path in root.rglob("*") if path.is_file() and path.suffix not in (".py", ".pyc"))
    named = sorted((path.relative_to(root).as_posix(), path) for path in found)
    return {name: path.read_bytes() for name, path in named if name.partition("/")[0] not in NOT_PRINTED}


def originals_digest() -> str:
    return digest({name: digest_bytes(content) for name, content in original_templates().items()})


def own_templates(folder: Folder) -> dict[str, bytes]:
    """The library's files under templates/."""
    return {
        name.removeprefix(TEMPLATES): folder.files[name]
        for name in folder.files
        if name.startswith(TEMPLATES)
    }
