"""What opens a clause, what a struck heading takes with it, and where citations are checked."""

import json

import pytest

from cardgen.rules.prose.live_values import plain_words
from tests.prose.samples import erratum, found, supplement

UNCITED = "{weapon: GL, game: sfb, chart: none, text: lance.md}"
RULES = """\
# (EV1.0) Lance

## (EV1.2) Arming

(EV1.21) First.

### Advice

Arm early.

### (EV1.22) Holding

(EV1.221) Second.

(EV1.3) Firing.

(EV1.31) Third.

# History

Long ago.
"""


def left(result):
    passages = result.library.texts["lance.md"].passages
    return " ".join(plain_words(each, result.library).rpartition(") ")[2] for each in passages).split()


@pytest.mark.parametrize(
    ("struck", "words"),
    [
        (["EV1.2"], "Lance Firing. Third. History Long ago."),
        (["EV1.2", "EV1.21"], "Lance Firing. Third. History Long ago."),
        (["EV1.22"], "Lance Arming First. Advice Arm early. Firing. Third. History Long ago."),
        (["EV1.0"], "History Long ago."),
        (["EV1.3"], "Lance Arming First. Advice Arm early. Holding Second. Third. History Long ago."),
    ],
)
def test_a_struck_heading_takes_its_section(tmp_path, struck, words):
    strike = erratum(*(f"clause: {number}, remove: text" for number in struck))
    result = supplement(tmp_path, strike, rules=RULES, lance=UNCITED)
    assert (left(result), found(result)) == (words.split(), [])
    assert all(each.errata == ("E-1",) for each in result.library.texts["lance.md"].passages if each.struck)


def test_a_year_opens_no_clause(tmp_path):
    rules = "(Y172) War.\n\n## (Y172) Truce\n\n**(Y88)** Earlier.\n\n(Y1.2) A rule.\n\n(YD6) Another."
    result = supplement(tmp_path, rules=rules, lance=UNCITED)
    assert [clause.number for clause in result.library.texts["lance.md"].clauses] == ["Y1.2", "YD6"]
    assert found(result) == []


@pytest.mark.parametrize("key", ["objective", "note", "description"])
@pytest.mark.parametrize("words", ["Win by ({}).", "Rule {} applies.", "Win (see {})."])
def test_a_scenario_cites_only_clauses_that_exist(tmp_path, key, words):
    def codes(number):
        ship = {"ship": "test-ca"}
        side = {"name": "A", "ships": [ship]}
        scenario = {"scenario": "SL1", "name": "Raid", "game": "sfb", "sides": [side]}
        {"objective": side, "note": ship, "description": scenario}[key][key] = words.format(number)
        return [code for *_, code in found(supplement(tmp_path, json.dumps(scenario)))]

    assert (codes("EV1.21"), codes("G10.0"), codes("EV1.9")) == ([], [], ["unknown-clause"])


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("2*3*4", "2*3*4"),
        ("2*range + energy*3", "2*range + energy*3"),
        ("2*(1+1)*3 and *2* and **3**", "2*(1+1)*3 and 2 and 3"),
        ("*range 5*, [2*3*4](#a)", "range 5, 2*3*4"),
    ],
)
def test_a_star_between_figures_is_a_times_sign(tmp_path, typed, read):
    library = supplement(tmp_path, rules=typed, lance=UNCITED).library
    assert plain_words(library.texts["lance.md"].passages[0], library) == read


@pytest.mark.parametrize(
    ("numbers", "warns"), [((1, 3, 6), True), ((6, 5), True), ((2, 3, 4), False), ((1, 1, 1), False)]
)
def test_a_list_that_would_print_with_other_numbers_is_named(tmp_path, numbers, warns):
    rules = "Roll a die.\n\n" + "".join(f"{number}. A result.\n" for number in numbers)
    assert found(supplement(tmp_path, rules=rules, lance=UNCITED)) == [("lance.md", 3, "bad-value")] * warns
