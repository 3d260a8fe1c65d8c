"""The examples in the format's pages work as printed."""

import ast
import re
from pathlib import Path
from textwrap import dedent

import pytest

from tests.library.samples import erratum
from tests.support import library_of, opened

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def blocks(name, language="yaml"):
    return [dedent(block).strip() for block in re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)]


CHART = blocks("real-charts.md", "csv")[0]


def test_the_ships_and_their_erratum(tmp_path):
    result = opened(tmp_path, *blocks("ships.md"), *blocks("errata-format.md")).or_raise(strict=True)
    assert result.library.designs["example-cc"].ship.systems["lab"] == 6


@pytest.mark.parametrize("change", re.findall(r"`\{((?:weapon|ship): .*?)\}`", page("errata-format.md")))
def test_each_common_change_changes_something(tmp_path, change):
    result = opened(tmp_path, *blocks("ships.md"), erratum(change), files={"hdr-2027.csv": CHART}).or_raise()
    digests = [
        (edition.armoury["sfb"]["HDR"].digest, edition.designs["example-ca"].ship.digest)
        for edition in map(result.edition, (0, 1))
    ]
    assert digests[0] != digests[1]


def test_the_real_chart_takes_the_daggers_off(tmp_path):
    library = library_of(tmp_path, *blocks("real-charts.md"), files={"hdr.csv": CHART})
    weapon = library.armoury["sfb"]["HDR"]
    assert weapon.modes["overload"].damage[0].at(0).fixed == 12
    assert not weapon.is_provisional("modes", "overload", "damage")


def codes_in_the_source():
    """The kebab-case texts that are given to whatever makes a problem."""
    makers = re.compile(r"invalid|problem|warning|refus|fault", re.IGNORECASE)
    for path in (DOCS.parent / "cardgen").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and makers.search(ast.unparse(call.func).rpartition(".")[2]):
                texts = (each.value for each in call.args[:3] if isinstance(each, ast.Constant))
                yield from (text for text in texts if re.fullmatch("[a-z]+(-[a-z]+)+", str(text)))


def test_every_problem_code_is_explained_on_the_problems_page_or_one_that_it_links_to():
    pages = {"problems.md", *re.findall(r"\]\(([\w-]+\.md)", page("problems.md"))}
    first_cells = re.findall(r"^\| (`.*?) \|", "".join(map(page, pages)), re.MULTILINE)
    codes = set(codes_in_the_source())
    assert {"unknown-weapon", "stale-change", "outside-library", "half-blank-column"} <= codes
    assert codes - set(re.findall(r"`(.*?)`", " ".join(first_cells))) == set()
