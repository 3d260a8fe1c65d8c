"""The smallest library that prints a page, for trying house styles on."""

import re

from tests.reading import run
from tests.support import write_library

WEAPON = "{weapon: ZAP, name: Zapper, game: sfb, chart: none}"
FOOTER = "templates/panels/footer.html"
SPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
SVG = f'<svg {SPACES} viewBox="0 0 9 9">{{}}</svg>'


def attempt(tmp_path, files, *options):
    if isinstance(files.get(FOOTER), str):
        files = files | {FOOTER: files[FOOTER] + '<div id="{{ slots }}stamp" style="height:8pt"></div>'}
    library = write_library(tmp_path / "lib", WEAPON, files=files)
    return run("build", library, "-o", tmp_path / "out", "--sheets", "tables", *options)


def printed(tmp_path, files, *options):
    result = attempt(tmp_path, files, *options)
    assert result.exit_code == 0, result.output
    return (tmp_path / "out/weapons/sfb-zap.pdf").read_bytes()


def refusal(tmp_path, files):
    """The first problem's file within the library, its line, its code and its text."""
    result = attempt(tmp_path, files)
    assert result.exit_code == 1, result.output
    assert not list(tmp_path.glob("out/*/*"))
    pattern = rf"{re.escape((tmp_path / 'lib').as_posix())}/(.+?):(\d+):\d+: error \[(\S+)\] (.*)"
    found = re.search(pattern, result.stderr)
    assert found, result.stderr
    return found[1], int(found[2]), found[3], found[4]
