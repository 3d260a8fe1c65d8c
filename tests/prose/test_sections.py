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
