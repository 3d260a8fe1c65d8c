"""The examples in the format's pages work as printed."""

import ast
import re
from pathlib import Path
from textwrap import dedent

import pytest

from tests.library.samples import erratum
from tests.support import codes, library_of, opened

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    """By its file's name, whichever part of the manual it is in."""
    (path,) = DOCS.rglob(name)
    return path.read_text(encoding="utf-8")


def blocks(name, language="yaml"):
    return [dedent(block).strip() for block in re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)]


CHART = blocks("real-charts.md", "csv")[0]


def test_the_ships_and_their_erratum(tmp_path):
    examples = (*blocks("ships.md"), *blocks("library.md"), *blocks("errata-format.md"))
    result = opened(tmp_path, *examples).or_raise(strict=True)
    assert result.library.designs["example-cc"].ship.systems["lab"] == 6


@pytest.mark.parametrize("change", re.findall(r"`\{((?:weapon|ship): .*?)\}`", page("errata-format.md")))
def test_each_common_change_changes_something(tmp_path, change):
    result = opened(tmp_path, *blocks("ships.md"), erratum(change), files={"hdr-2027.csv": CHART}).or_raise()
    digests = [
        (edition.armoury["sfb"]["HDR"].digest, edition.designs["example-ca"].ship.digest)
        for edition in map(result.edition, (0, 1))
    ]
    assert digests[0] != digests[1]


def test_a_change_to_a_built_in_weapon_reaches_its_variants(tmp_path):
    library = library_of(tmp_path, blocks("library.md")[1])
    assert [library.armoury["sfb"][label].repair for label in ("DRN-A", "DRN-B")] == [4, 4]


CRUISER = blocks("ships.md")[0].partition("refits:")[0]


@pytest.mark.parametrize(
    "change", re.findall(r"^\| `(\{(?:set|add|remove|replace): .*?)` ", page("library.md"), re.MULTILINE)
)
def test_each_kind_of_change_changes_the_cruiser(tmp_path, change):
    before = library_of(tmp_path / "before", CRUISER, "{ship: a, like: example-ca}")
    after = library_of(tmp_path / "after", CRUISER, f"{{ship: a, like: example-ca, changes: [{change}]}}")
    assert before.designs["a"].ship.digest != after.designs["a"].ship.digest


@pytest.mark.parametrize(
    "example", [*blocks("refits.md"), *blocks("chart-files.md"), blocks("ship-checks.md")[0]]
)
def test_the_lines_to_add_to_a_ship(tmp_path, example):
    assert codes(tmp_path, CRUISER + example) == []


@pytest.mark.parametrize("example", [*blocks("game-charts.md"), *blocks("reference-sheets.md")])
def test_the_changes_to_a_games_charts(tmp_path, example):
    assert codes(tmp_path, CRUISER, example) == []


def test_the_warning_is_shown_as_check_words_it(tmp_path):
    (problem,) = opened(tmp_path, CRUISER.replace("L WARP: 15", "L WARP: 14")).problems
    assert str(problem).partition(" ")[2] == blocks("ship-checks.md", "text")[0].partition(" ")[2]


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
    pages = {"problems.md", *re.findall(r"[(/]([\w-]+\.md)", page("problems.md"))}
    first_cells = re.findall(r"^\| (`.*?) \|", "".join(map(page, pages)), re.MULTILINE)
    used = set(codes_in_the_source())
    assert {"unknown-weapon", "stale-change", "outside-library", "half-blank-column"} <= used
    assert used - set(re.findall(r"`(.*?)`", " ".join(first_cells))) == set()
