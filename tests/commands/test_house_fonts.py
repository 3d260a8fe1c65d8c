"""`check` names the signs of cardgen's own that a library's font lacks."""

import pytest

from tests.commands.test_house_style import block_font
from tests.support import CRUISER, opened


@pytest.mark.parametrize(
    ("without", "move_cost", "said"),
    [("", "1", []), ("†·", "1", ["† (U+2020) and · (U+00B7)"]), ("⅜", "1", []), ("⅜", "1/8", ["⅜ (U+215C)"])],
)
def test_a_font_without_a_sign_is_named(tmp_path, without, move_cost, said):
    files = {"cardgen.yaml": "fonts:\n  bold: a.ttf", "a.ttf": block_font(without=without)}
    problems = opened(tmp_path, CRUISER.replace("cost: 1", f"cost: {move_cost}"), files=files).problems
    assert [(each.code, each.severity, each.place.line) for each in problems] == [
        ("missing-glyph", "warning", 2)
    ] * len(said)
    assert all(f"a.ttf lacks {signs}," in each.message for each, signs in zip(problems, said, strict=True))
