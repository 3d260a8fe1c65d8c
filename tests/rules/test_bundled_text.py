"""The bundled book's text against the definitions that it describes."""

import re

import pytest

from cardgen.build.open_library import open_library
from tests.rules.test_weapon_docs import CLAUSES


@pytest.fixture(scope="module")
def library():
    return open_library("@bundled").library


def weapon_and_clauses(library, label):
    weapon = library.armoury["fc" if label == "SRC" else "sfb"][label]
    return weapon, {clause.number: clause.markdown for clause in library.texts[weapon.text].clauses}


@pytest.mark.parametrize("label", CLAUSES)
def test_a_weapons_text_has_every_clause_its_table_and_its_credit(library, label):
    weapon, clauses = weapon_and_clauses(library, label)
    prefix, numbers = CLAUSES[label]
    assert {prefix + number for number in numbers.split()} <= set(clauses)
    assert f"{{{{ table {label} }}}}" in clauses[weapon.rule]
    assert "Another designer's weapon" in clauses[weapon.rule]


@pytest.mark.parametrize("label", CLAUSES)
def test_a_clause_that_we_ruled_on_says_so(library, label):
    weapon, clauses = weapon_and_clauses(library, label)
    for ruling in weapon.rulings:
        is_of_one_clause = ruling.rule in clauses and ruling.rule != weapon.rule
        text = "".join(words for number, words in clauses.items() if number.startswith(ruling.rule))
        assert "Our reading" in (text if is_of_one_clause else "".join(clauses.values())), ruling.rule


def test_each_history_says_what_is_invented_and_quotes_the_year_of_each_ship(library):
    for name, empire in library.empires.items():
        text = "".join(passage.markdown for passage in library.texts[empire.text].passages)
        ships = [design.ship for design in library.designs.values() if design.ship.empire.casefold() == name]
        assert "our invention" in text
        dated = set(re.findall(r"\{\{ ([\w-]+)\.year", text))
        assert dated == {ship.id for ship in ships} - {"wicasa-pod"}
