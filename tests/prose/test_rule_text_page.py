"""The examples in the page on rule text work as printed."""

import re

import pytest

from cardgen.rules.prose.live_values import live_value
from tests.library.test_manual import blocks, page
from tests.prose.samples import erratum
from tests.support import opened

PAGE = "rule-text.md"
WEAPON, ERRATA = blocks(PAGE)
FILES = {"lance.md": blocks(PAGE, "markdown")[0]}


def test_the_values_print_as_shown(tmp_path):
    library = opened(tmp_path, WEAPON, files=FILES).or_raise(strict=True).library
    shown = dict(re.findall(r"^\| `\{\{ (.*?) \}\}` \| (.*?) \|", page(PAGE), re.MULTILINE))
    assert shown and shown == {path: live_value(library, path).text for path in shown}


def test_the_errata_leave_nothing_behind(tmp_path):
    library = opened(tmp_path, WEAPON, ERRATA, files=FILES).or_raise(strict=True).library
    assert "nine points" in library.texts["lance.md"].clauses[1].markdown


@pytest.mark.parametrize("change", re.findall(r"`\{(clause: .*?)\}`", page("errata-format.md")))
def test_each_change_marks_one_clause(tmp_path, change):
    library = opened(tmp_path, WEAPON, erratum(change), files=FILES).or_raise(strict=True).library
    assert [clause.number for clause in library.texts["lance.md"].clauses if clause.errata] == [
        re.findall(r"EV[\d.]+", change)[0]
    ]
