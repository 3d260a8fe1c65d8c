"""Charts laid out as rulebooks and players lay them out. The numbers are invented."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.library.nodes import Node
from cardgen.library.problems import ProblemsError
from cardgen.library.reading.files import Folder
from cardgen.library.resolving.chart_rows import with_chart
from tests.library.samples import erratum
from tests.support import library_of, opened

GUN = "weapon: X-R\ngame: sfb\ndestroyed_on: torpedo\nchart: c.csv\n"
TWO_MODES = "modes: {standard: {arm: 1}, overload: {arm: 2}}"


def open_chart(folder, lines, keys="", *texts):
    return opened(folder, GUN + keys, *texts, files={"c.csv": lines.replace(" | ", "\n")})


def rows_of(folder, lines, keys=""):
    """Each value that the file gave, by its path."""
    tree = open_chart(folder, lines, keys).or_raise().library.armoury["sfb"]["X-R"].source.tree
    return {
        ".".join(map(str, path)).removeprefix("modes."): ",".join(cell.text for cell in node.listed)
        for path, node in tree.walk()
        if node.file.endswith(".csv") and not node.entries and path and isinstance(path[-1], str)
    }


BANDS = {"ranges": "0-1,2-5"}
ENERGY_GRID = BANDS | {"standard.by_energy.2": "4,3", "standard.by_energy.3": "6,5"}
HIT = {"standard.hit": "1-5,1-3"}
TARGET_GRIDS = BANDS | {
    "standard.rolls.ship.1-3": "5,4",
    "standard.rolls.ship.4-6": "3,2",
    "standard.rolls.size_class_6-7.1-3": "9,8",
    "standard.rolls.size_class_6-7.4-6": "7,6",
}
BOTH = BANDS | HIT | {"standard.damage": "4,3", "overload.hit": "1-6,-", "overload.damage": "8,-"}


@pytest.mark.parametrize(
    ("lines", "keys", "expected"),
    [
        ("RANGE,0-1,2-5 | STD,1-5,1-3 | OVLD,1-6,- | DMG-STD,4,3 | DMG-OVLD,8,-", "", BOTH),
        ("RANGE,0-1,2-5 | STD,1-5,1-3 | DMG,4,3 | O/L,1-6,- | DMG,8,-", TWO_MODES, BOTH),
        ("RANGE,0-1,2-5 | HIT(STD),1-5,1-3 | HIT(OLVD),1-6,0 | DMG(STD),4,3 | DMG(OL),8,-", TWO_MODES, BOTH),
        (
            "Range,0-1,2-5 | Hit,1-5,1-3 | Dmg,4,3 | Gun overload chart | Range,0-1 | Hit,1-6 | Dmg,8",
            "",
            BOTH,
        ),
        ("Range,Hit,Damage,Hit OVLD,Damage OVLD | 0-1,1-5,4,1-6,8 | 2-5,1-3,3,-,-", TWO_MODES, BOTH),
        (
            "RANGE,0-1,2-5 | STD/OVLD,10,8 | DMG-STD,4,3 | DMG-OVLD,8,NA",
            "dice: 2d6",
            BANDS
            | {"standard.hit": "10,8", "standard.damage": "4,3"}
            | {"overload.hit": "10,NA", "overload.damage": "8,NA"},
        ),
        (
            "RANGE,0-1,2-5 | STD,1-5,1-3 | PROX,-,1-4 | DAMAGE,4,3",
            "",
            BANDS | HIT | {"standard.damage": "4,3", "proximity.hit": "-,1-4", "proximity.damage": "4,3"},
        ),
        (
            "RANGE,0-1,2-5 | STD,1-5,1-3 | UIM,1-5,1-4 | OVLD,1-6,- | OVLD/UIM,1-7,-"
            " | DMG-STD,4,3 | DMG-OVLD,8,-",
            "",
            BOTH
            | {"standard.with.UIM.0-1": "1-5", "standard.with.UIM.2-5": "1-4", "overload.with.UIM.0-1": "1-7"}
            | {"equipment": "UIM"},
        ),
        (
            "RANGE,0-1,2-5 | HIT,1-5,1-3 | DMG-AP,4,3 | DMG-HE,6,2",
            "",
            BANDS | {"ap.hit": "1-5,1-3", "ap.damage": "4,3", "he.hit": "1-5,1-3", "he.damage": "6,2"},
        ),
        ("RANGE,0-1,2-5 | HIT,1-5,1-3 | DMG,4,3 | OVLD,8,-", "", BOTH | {"overload.hit": "1-5,-"}),
        (
            "RANGE,0-1,2-5 | DMG,4,3 | OVLD,8,-",
            "",
            BANDS | {"standard.damage": "4,3", "overload.damage": "8,-"},
        ),
        (
            "RANGE,0-1,2-5 | STD,10,8 | PROX,9,7 | DMG,4,3",
            "dice: 2d6",
            BANDS
            | {"standard.hit": "10,8", "standard.damage": "4,3"}
            | {"proximity.hit": "9,7", "proximity.damage": "4,3"},
        ),
        (
            "RANGE,0-1,2-5 | TO HIT | STD,≤5,3 or less | OVLD,AUTO,- | DAMAGE | STD,4,3 | OVLD,8,-",
            "",
            BOTH | {"standard.hit": "5,3"},
        ),
        (
            "Range,0-1,2 or more | Hit,2-9,2-5 | Drones take half | Dmg,4*,3 | Overloads cost 4",
            "",
            {"ranges": "0-1,2+", "dice": "2d6", "standard.hit": "2-9,2-5", "standard.damage": "4,3"}
            | {"notes": "Dmg at range 0-1 is 4*.,Drones take half,Overloads cost 4"},
        ),
        ("RANGE,0-1,2-5 | Type R,9,8 | Type S,5,4", "", BANDS | {"standard.damage": "9,8"}),
        ("RANGE,0-1,2-5 | LT,9,8 | HV,5,4", "", BANDS | {"lt.damage": "9,8", "hv.damage": "5,4"}),
        ("RANGE,0-1,2-5 | 2 ENERGY,4,3 | 3 ENERGY,6,5", "", ENERGY_GRID),
        ("RANGE,0-1,2-5 | DMG (2 pts),4,3 | Damage (3 points of power),6,5", "", ENERGY_GRID),
        ("RANGE,0-1,2-5 | DMG-2 PWR,4,3 | Energy=3,6,5", "", ENERGY_GRID),
        (",0-1,2-5 | 2 ENERGY,4,3 | 3 ENERGY,6,5", "", ENERGY_GRID),
        ("ENERGY/RANGE,0-1,2-5 | 2,4,3 | 3,6,5", "", ENERGY_GRID),
        ("Power,Range, | ,0-1,2-5 | 2,4,3 | 3,6,5", "", ENERGY_GRID),
        ("RANGE,0-1,2-5 | 2,4,3 | 3,6,5", "modes: {standard: {arm: 2-3}}", ENERGY_GRID),
        ("RANGE,0-1,2-5 | TO HIT,1-5,1-3 | ENERGY,DAMAGE, | 2,4,3 | 3,6,5", "", ENERGY_GRID | HIT),
        ("Range,2 energy,3 energy | 0-1,4,6 | 2-5,3,5", "", ENERGY_GRID),
        (
            "RANGE,0-1,2-5 | 0.5 energy,4,3 | x6,6,5",
            "",
            BANDS
            | {"standard.by_energy.0.5": "4,3", "standard.by_energy.6": "6,5"}
            | {"notes": "6 energy is for X-ships only."},
        ),
        (
            "RADIUS,1,2 | 0,5,9 | 1,4,8",
            "modes: {standard: {arm: 1-2}}",
            {
                "ranges": "0,1",
                "columns": "radius",
                "standard.by_energy.1": "5,4",
                "standard.by_energy.2": "9,8",
            },
        ),
        ("DIE,0-1,2-5 | 1-3,5,4 | 4-6,3,2 | VS SIZE CLASS 6-7 | 1-3,9,8 | 4-6,7,6", "", TARGET_GRIDS),
        (
            "vs ships | Range,0-1,2-5 | 1-3,5,4 | 4-6,3,2 | Range (SC6+),0-1,2-5 | 1-3,9,8 | 4+,7,6",
            "",
            TARGET_GRIDS,
        ),
        (",Roll,0-1,2-5 | Ships,1-3,5,4 | ,4-6,3,2 | SC 6-7,1-3,9,8 | ,4-6,7,6", "", TARGET_GRIDS),
        (
            "Range,0-1,2-5 | Damage,5,4 | Damage vs drones/shuttles,2,1 | SC1 & 2,9,8",
            "",
            BANDS
            | {
                "standard.damage.ship": "5,4",
                "standard.damage.drone": "2,1",
                "standard.damage.shuttle": "2,1",
            }
            | {"standard.damage.size_class_1": "9,8", "standard.damage.size_class_2": "9,8"},
        ),
        (
            "Range,0-1,2-5 | 6 or less,5,4 | 7+,3,2",
            "",
            BANDS | {"dice": "2d6", "standard.rolls.2-6": "5,4", "standard.rolls.7-12": "3,2"},
        ),
        (
            "Power,2 | Die,1,2 | Roll 1-3,5,4 | Roll 4-6,1,2",
            "",
            {"ranges": "1,2", "standard.rolls.1-3": "5,4", "standard.rolls.4-6": "1,2"},
        ),
        (
            "Range,1,2 | 1 energy,1,2 | Pulses,3,4 | 2 energy dmg,5,4",
            "",
            {"ranges": "1,2", "standard.by_energy.1": "1,2", "standard.by_energy.2": "5,4"}
            | {"standard.printed_rows.Pulses": "3,4"},
        ),
        ("ROLL,1-2,3-6 | DMG,30,10", "", {"standard.rolls.1-2": "30", "standard.rolls.3-6": "10"}),
        ("Die roll,Damage | 1-2,30 | 3-6,10", "", {"standard.rolls.1-2": "30", "standard.rolls.3-6": "10"}),
        (
            "ROLL,1-8,9+ | DMG,5,2",
            "dice: 1d6",
            {"ranges": "1-8,9+", "columns": "roll", "standard.damage": "5,2"},
        ),
        (
            "ENERGY,EFFECT | 1,1 point of heat | 2,3 point of heat",
            "",
            {"standard.scores": "point of heat", "standard.by_energy.1": "1", "standard.by_energy.2": "3"},
        ),
        (
            "TARGET SPEED,HIT,MISS,DAMAGE | 0-1,1-5,6,4 | 2-5,1-3,4-6,4",
            "",
            BANDS
            | HIT
            | {"columns": "target speed", "standard.damage": "4,4", "standard.printed_rows.Miss": "6,4-6"},
        ),
        ("Range,0-1,2-5 | SUCCESS,1-5,1-3", "", BANDS | HIT | {"standard.effect": "is a success"}),
        (
            "Range,0-1,2-5 | Damage,2 warp,1 warp",
            "",
            BANDS | {"standard.damage": "2,1", "standard.scores": "warp"},
        ),
        ("Range,0-1,2-5 | Damage,2 points,1 point", "", BANDS | {"standard.damage": "2,1"}),
        ("Range,0-1,2-5 | Splash,2-6-2,1+4+1", "", BANDS | {"standard.damage": "2+6+2,1+4+1"}),
        (
            "Range,0-1,2-5 | Damage,3 dmg per 2 power,",
            "",
            BANDS | {"standard.damage": "1 1/2 x energy,1 1/2 x energy", "standard.arm": "any"},
        ),
        (
            "Range,Damage | 0-1,Twice the energy | 2-5,Half of the energy",
            "modes: {standard: {arm: 1-9}}",
            BANDS | {"standard.damage": "2 x energy,1/2 x energy"},
        ),
        (
            "Range,0-1,2-5* | Damage,4,3 | Boost,one more for each point, | * Not from a frigate",
            "",
            BANDS
            | {"standard.damage": "4,3"}
            | {"notes": "The chart heads range as 2-5*.,Boost: one more for each point,* Not from a frigate"},
        ),
        (
            "Range,0,1-4 | Dmg,4,3 | Overload | Range,0,1-2 | Dmg,8,6",
            "",
            {"ranges": "0,1-2,3-4", "standard.damage": "4,3,3", "overload.damage": "8,6,-"},
        ),
    ],
)
def test_every_cell_goes_where_its_labels_say(tmp_path, lines, keys, expected):
    assert rows_of(tmp_path, lines, keys) == expected


def test_what_the_model_cannot_use_is_printed_and_said(tmp_path):
    lines = (
        "Range,0-1,2-5,Bases | Hit,1-5,1-3,1-6 | Dmg,4,3, | Crew lost,2,1, | Target size,1-4,5 | Shift,0,-1"
    )
    result = open_chart(tmp_path, lines).or_raise(strict=True)
    weapon = result.library.armoury["sfb"]["X-R"]
    assert [(p.code, p.place.line) for p in result.problems] == [("printed-only", n) for n in (1, 4, 5)]
    assert weapon.modes["standard"].printed_rows == {"Crew lost": ("2", "1")}
    assert {table.title: table.rows for table in weapon.tables} == {
        "Target size": (("Target size", "1-4", "5"), ("Shift", "0", "-1")),
        "Bases": (("Range", "Bases"), ("Hit", "1-6")),
    }


def test_a_mode_that_only_the_chart_names_is_warned_of(tmp_path):
    result = open_chart(
        tmp_path, "Range,0,1 | Hit,1-5,1-3 | Dmg,4,3 | Dmg OVLD,8,6", "modes: {standard: {arm: 1}}"
    )
    assert [(problem.code, problem.severity) for problem in result.problems] == [
        ("mode-only-in-chart", "warning")
    ]


def test_a_new_chart_takes_the_notes_of_the_old_one_away(tmp_path):
    files = {"c.csv": "Range,0,1\nDmg,4,3\nThe old note", "new.csv": "Range,0,1\n2 energy,5,4\nThe new note"}
    changes = "weapon: X-R, set: chart, to: new.csv", "weapon: X-R, set: modes.standard.by_energy.2.1, to: 9"
    library = library_of(tmp_path, GUN + "notes: [Its own]", erratum(*changes), files=files)
    weapon = library.armoury["sfb"]["X-R"]
    assert weapon.notes == ("Its own", "The new note")
    assert weapon.source.data["modes"] == {"standard": {"by_energy": {"2": ["5", "9"]}}}


@pytest.mark.parametrize(
    "lines",
    [
        "Energy,1,2,3 | 1,4,3,2 | 2,8,6,4",
        "Radius,1,2,3 | 0,4,8,12 | 1,3,7,11",
        "Range,0,1 | Hit,1-5,1-3 | Hit without UIM,1-4,1-2 | Damage,4,3",
        "Range,0,1 | Hit,1-5,1-3 | Hit vs drones,1-4,1-2 | Damage,4,3",
        "Range,0,1 | Hit,1-5,1-3 | Damage,4,3 | Damge,8,6",
        "Range,0,1 | Hit,1-5,1-3 | Shield damage,4,3 | Internal damage,2,1",
        "Range,0,1 | Hit,1-5,1-3 | Damage per pulse,4,3",
        "Range,0,1 | Hit,1-5,1-3 | Damage (SC < 5),4,3",
        "Range,0,1 | Hit,1-5,1-3 | Damage,2 dice,1 die",
        "Range,0,1 | Hit,1-5,1-3 | Damage,2 warp,3",
        "Range,0,1 | Hit,1-5,1-3 | Damage,7(3),5(3)",
        "Range,0,1 | Hit,1-5,1-3 | 1-3,4,3 | 4-6,2,1",
        "Range,0,1 | 1-2 energy,4,3 | 3-4 energy,6,5",
        "Target,Roll,Effect | Drones,1-4,Destroyed | Drones,5-6,Miss",
    ],
)
def test_a_chart_with_no_sure_reading_is_refused_and_prints_as_a_table(tmp_path, lines):
    failures = open_chart(tmp_path, lines).failures()
    assert failures and all("`tables: [c.csv]`" in problem.fix for problem in failures)
    library = library_of(tmp_path, GUN.replace("chart:", "tables:"))
    assert library.armoury["sfb"]["X-R"].tables[0].rows == tuple(
        tuple(r.split(",")) for r in lines.split(" | ")
    )


LABELS = ["Range", "Roll", "Energy", "Radius", "Target size", "Hit", "Dmg", "STD", "OVLD", "UIM", "SC6", "R"]
LABELS += ["", "0", "1", "2", "1-3", "4-6", "x6", "7+", "2 energy", "Splash", "Hit (2d6)", "some more words"]
CELLS = ["", "0", "1", "2", "3", "1-3", "4-6", "3+", "-", "x6", "Damage", "Hit", "2 warp", "1+2+1", "Bases"]
LINES = st.tuples(
    st.sampled_from(LABELS), *[st.sampled_from(CELLS)] * 2, st.sampled_from(["", "", "3", "Bases"])
)


@settings(max_examples=400)
@given(
    st.lists(LINES, max_size=5), st.sampled_from(["Range,0,1", "Roll,1-3,4-6", "Energy,1,2", "Range,Hit,Dmg"])
)
def test_any_arrangement_of_labels_is_read_or_refused(lines, header):
    content = "\n".join([header, *(",".join(line).rstrip(",") for line in lines)]).encode()
    weapon = Node({"weapon": Node("X-R", "w.yaml")}, "w.yaml")
    try:
        read = with_chart(weapon, Node("c.csv", "w.yaml"), Folder("", {"c.csv": content}), [])
    except ProblemsError as error:
        assert all(problem.place.file == "c.csv" for problem in error.problems)
    else:
        assert read.find("modes").entries
