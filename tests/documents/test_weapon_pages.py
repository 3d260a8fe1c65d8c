"""Damage table pages, read back from their PDFs."""

import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.documents.weapons.card_table import card_table
from cardgen.documents.weapons.page import weapon_sheet
from cardgen.library.limits import LABEL_LENGTH, NAME_LENGTH, TEXT_LENGTH
from cardgen.library.weapons.weapon import Weapon
from tests.reading import build, page_texts
from tests.rules import armoury
from tests.support import write_library

PHASER_3 = [
    [4, 4, 4, 3, 1, 1],
    [4, 4, 4, 2, 1, 0],
    [4, 4, 4, 1, 0, 0],
    [4, 4, 3, 0, 0, 0],
    [4, 3, 2, 0, 0, 0],
    [3, 3, 1, 0, 0, 0],
]


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    out = tmp_path_factory.mktemp("out")
    only = [option for name in ("svc", "src", "sfb-ph-3") for option in ("--only", name)]
    build("@bundled", out, "--sheets", "tables", *only)
    return {pdf.stem: page_texts(pdf) for pdf in (out / "weapons").glob("*.pdf")}


def tenths(value):
    return f"{int(value * 10 + Fraction(1, 2)) / 10:.1f}"


def test_a_roll_grid_and_its_averages_by_shift(pages):
    (text,) = pages["sfb-ph-3"]
    for roll, row in enumerate(PHASER_3, 1):
        assert f"Roll {roll} {' '.join(map(str, row))}" in text
    for shift in range(4):
        # Down the column to the last row, then along it.
        tracks = [[row[n] for row in PHASER_3] + PHASER_3[-1][n + 1 :] + [0] * 3 for n in range(6)]
        averages = (tenths(Fraction(sum(track[shift : shift + 6]), 6)) for track in tracks)
        assert f"Shift {shift} {' '.join(averages)}" in text
    assert "†" not in text


def test_the_sonic_vacuum_cannon_as_its_rules_give_it(pages):
    (text,) = pages["sfb-svc"]
    for printed in (
        "Standard 2 2 2 6 E02TH.21",
        "held 2 2 2 H 2 8 E02TH.22",
        "Fast load 2 3 5 E02TH.21",
        "Overload 2 2 4 8 E02TH.41",
        "from reserve 2 2 2 R 2 8 E02TH.41",
        "Fast load and overload: cannot be held. E02TH.21, .22",
        "Overload: maximum true range 8. E02TH.43",
        "Fast load: a hit at true range 0 does 1 to your facing shield.",
        "Overload: a hit at true range 0 does 4 to your facing shield.",
        "Size class 1 2 3 4 5 6 7 Target’s own ECM 2 2 3 3 4 4 5",
        "Destroyed on torpedo hits. E02TH.12",
        "10 points a box. E02TH.13",
        "E02TH.45 Overruled.",
        "Chart†",
        "Average damage†",
        "SVC standard†",
        "† Provisional",
    ):
        assert printed in text
    assert re.search("PHOT standard(?!†)", text)


def test_the_short_range_cannon_as_its_rules_give_it(pages):
    (text,) = pages["fc-src"]
    for printed in (
        "Drone 8 – 4ΩM2c",
        "Suicide shuttle 6 – 4ΩM2c",
        "Offensive Hit 1–3 1–3 4ΩM3b",
        "Ship 2 2 4ΩM3b",
        "Average, tachyon missile 5.3 –",
        "Average, ship 1.0 1.0",
        "Only LS, RS, FH or RH. 4ΩM1a",
        "12 rounds in each box. 4ΩM1b",
        "4† repair points",
        "Offensive: suicide shuttles and fighters take damage as shuttles.",
    ):
        assert printed in text
    assert "Shift" not in text


def test_the_plot_puts_each_average_at_its_height():
    library = armoury.library()
    (face,) = weapon_sheet(library.armoury["sfb"]["PL-F"], library).faces
    plot = next(panel for panel in face.panels if panel.name == "damage plot").content.choices[0][1].data
    levels = {float(text): y for text, y in plot["levels"]}
    own, _, rival, _ = plot["series"]  # Each is followed by its bolt.
    assert plot["ticks"] == ("0–5", "6–10", "11–12", "13–14", "15", "16–18", "19", "20")
    for series, warheads in ((own, [20, 15, 10, 5, 1]), (rival, [20, 20, 15, 15, 15, 10, 5, 1])):
        read = [20 * (levels[0] - y) / (levels[0] - levels[20]) for _, y in series.points]
        assert read == pytest.approx(warheads, abs=0.01)
    assert (own.rival, rival.rival) == (False, True)


def test_a_huge_chart_runs_on_and_loses_nothing(tmp_path):
    bands, rolls = range(26), range(1, 33)
    rows = "".join(f"      {roll}: {[1000 + 30 * roll + band for band in bands]}\n" for roll in rolls)
    weapon = (
        f"weapon: BIG\ngame: fc\ndice: 1d32\nranges: {list(bands)}\nmodes:\n  standard:\n    rolls:\n{rows}"
    )
    library = write_library(tmp_path / "library", weapon)
    build(library, tmp_path / "out", "--sheets", "tables")
    texts = page_texts(tmp_path / "out/weapons/fc-big.pdf")
    assert len(texts) > 1
    assert {str(1000 + 30 * roll + band) for roll in rolls for band in bands} <= set(" ".join(texts).split())


def test_a_users_text_stays_text_and_a_long_word_wraps(tmp_path):
    word = "abcdefghij" * 20
    weapon = f"weapon: ODD\nname: <b>Odd</b> & co\ngame: fc\nchart: none\nnotes: [See <i>{word}]\n"
    build(write_library(tmp_path / "library", weapon), tmp_path / "out", "--sheets", "tables")
    (text,) = page_texts(tmp_path / "out/weapons/fc-odd.pdf")
    assert "<b>Odd</b> & co" in text
    assert f"See<i>{word}" in text.replace(" ", "")


@pytest.mark.parametrize(
    "lines",
    [
        "description: {text}\n",
        "notes: [{text}]\n",
        "rulings: [{{rule: {name}, why: {text}}}]\n",
        "modes: {{standard: {{name: {name}, printed_rows: {{ {name}: [{text}] }}}}}}\n",
    ],
    ids=["description", "note", "ruling", "printed row"],
)
def test_the_longest_text_runs_on_and_loses_nothing(tmp_path, lines):
    words = [f"λόγος{n}" for n in range(TEXT_LENGTH // 10)]
    name = ("Очень длинное имя " * 10)[:NAME_LENGTH]
    base = "weapon: BASE\ngame: sfb\nranges: [0-8]\nmodes: {standard: {arm: 2+2, hit: 1-3, damage: 4}}\n"
    weapon = f"weapon: {'W' * LABEL_LENGTH}\ngame: sfb\nlike: BASE\nname: {name}\n"
    library = write_library(
        tmp_path / "library", base, weapon + lines.format(text=" ".join(words), name=name)
    )
    build(library, tmp_path / "out", "--sheets", "tables", "--only", "w*")
    (pdf,) = (tmp_path / "out/weapons").glob("sfb-w*.pdf")
    assert re.findall(r"λόγος\d+", " ".join(page_texts(pdf))) == words


@pytest.mark.parametrize(("label", "has_one"), [("DRN-A", True), ("PL-F", False), ("ADD", False)])
def test_a_seeking_weapon_with_no_plot_has_a_launch_record(label, has_one):
    library = armoury.library()
    (face,) = weapon_sheet(library.armoury["sfb"][label], library).faces
    assert ("launch record" in [panel.name for panel in face.panels]) == has_one


@st.composite
def weapon_data(draw):
    columns = draw(st.integers(0, 4))

    def row(*cells):
        return draw(st.lists(st.sampled_from(cells), min_size=columns, max_size=columns)) or cells[0]

    def mode():
        damage = ("3", "0", "-", "1d6", "2 x energy", "kill")
        charts = [
            {"damage": row(*damage)},
            {"hit": row("1-4", "-"), "damage": {"drone": row(*damage), "size_class_1-2": row(*damage)}},
            {"hit": row("1-2", "-"), "damage": row(*damage), "with": {"UIM": {"1-3": "1-5"}}},
            {"rolls": {"1-2": row(*damage), "3-6": row(*damage)}},
        ]
        extras = {
            "arm": st.sampled_from(["1", "0+2", "1-3+2", "1+1+1+1+1+1+1"]),
            "hold": st.sampled_from(["0", "1"]),
            "shots": st.sampled_from(["1", "3"]),
            "min_true_range": st.sampled_from(["1", "9"]),
            "max_true_range": st.sampled_from(["0", "2"]),
            "targets": st.sampled_from(["ship", "drone", "none"]),
        }
        return draw(st.sampled_from(charts)) | draw(st.fixed_dictionaries({}, optional=extras))

    modes = {name: mode() for name in ("one", "two", "three")[: draw(st.integers(1, 3))]}
    ranges = [f"{2 * n}-{2 * n + 1}" for n in range(columns)]
    game = draw(st.sampled_from(["sfb", "fc"]))
    return {
        "weapon": "ANY",
        "game": game,
        "compare_with": "PHOT",
        "equipment": ["UIM"],
        "ranges": ranges,
        "modes": modes,
    }


@settings(max_examples=40)
@given(weapon_data())
def test_any_weapon_has_whole_tables_and_distinct_panels(data):
    weapon, library = Weapon.model_validate(data), armoury.library()
    (face,) = weapon_sheet(weapon, library).faces
    assert len({panel.name for panel in face.panels}) == len(face.panels)
    for panel in (*face.panels, card_table(weapon, library)):
        for table in getattr(panel.content, "tables", ()):
            assert {len(line.cells) for line in table.lines} == {len(table.head)}
