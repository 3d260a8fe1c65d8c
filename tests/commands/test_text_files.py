"""What only `build` and `pack` could lose of a book's prose."""

import pytest

from tests.commands.test_book_looks import drawing
from tests.commands.test_book_prose import TEXT, library, places
from tests.commands.volumes import made, picture
from tests.prose.samples import RULES, erratum


def test_a_text_on_its_own_marks_the_clause_whose_value_changed(tmp_path):
    change = erratum("weapon: GL, set: modes.standard.hold, from: 0.5, to: 2")
    file = made("build", library(tmp_path / "library", change), tmp_path / "out", *TEXT) / "text/sfb-gl.pdf"
    assert places(file, 0, "E-1")[0][1] == pytest.approx(places(file, 0, "(EV1.22)")[0][1], abs=5)


def test_centred_lettering_in_a_picture_is_whole(tmp_path):
    def ink(name, anchor, x):
        art = drawing(
            f'<g text-anchor="{anchor}"><text x="{x}" y="50" font-size="30">HHHHHH</text></g>', 300, 80
        )
        folder = library(tmp_path / name, rules=RULES + "\n![](p.svg)", p_svg=art)
        file = made("build", folder, tmp_path / f"{name}-out", *TEXT) / "text/sfb-gl.pdf"
        return sum(picture(file, 0, 3).histogram()[:128])

    assert ink("middle", "middle", 150) == pytest.approx(ink("start", "start", 100), abs=300)
