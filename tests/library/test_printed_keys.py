"""`check` finds a character that the font lacks in a key or an erratum."""

import pytest

from tests.support import CRUISER, opened

CHANGE = "changes: [{ship: test-ca, set: crew, to: 4}]"


@pytest.mark.parametrize(
    ("text", "severity"),
    [
        ("{ship: x, like: test-ca, data: {艦: 2}}", "error"),
        ("{ship: x, like: test-ca, tracks: {艦: 2}}", "error"),
        ("{craft: dart, game: sfb, damage: 9, stores: {艦: 2}}", "error"),
        ("{weapon: GUN, game: sfb, modes: {艦: {damage: 2}}}", "warning"),
        (f"{{erratum: 艦, date: 2020-03-01, {CHANGE}}}", "error"),
        (f"{{erratum: E-1, date: 2020-03-01, why: 艦, {CHANGE}}}", "warning"),
    ],
)
def test_a_character_that_the_font_lacks_is_found_where_it_was_typed(tmp_path, text, severity):
    (problem,) = opened(tmp_path, CRUISER, text).problems
    assert (problem.code, problem.severity) == ("missing-glyph", severity)
    assert problem.place.file.endswith("2.yaml") and problem.place.column == text.index("艦") + 1


def test_an_erratum_may_name_a_ship_whose_id_is_never_printed(tmp_path):
    erratum = "{erratum: E-1, date: 2020-03-01, changes: [{ship: 艦, set: crew, to: 4}]}"
    assert not opened(tmp_path, CRUISER, "{ship: 艦, like: test-ca}", erratum).problems
