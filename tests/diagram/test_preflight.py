"""Each kind of damage to a sound diagram is found."""

import pytest
from fontTools.ttLib import TTFont

from cardgen.diagram.label_sizes import TYPE_SIZE, label_width
from cardgen.diagram.preflight import preflight
from cardgen.fonts import font_from
from tests.diagram.ships import design, drawn, groups, with_systems

CRUISER = design(layout={"hull": "saucer"})


def faults_with(key, **changes):
    diagram = drawn(CRUISER)
    changed = tuple(group._replace(**changes) if group.key == key else group for group in diagram.groups)
    return preflight(diagram._replace(groups=changed), CRUISER)


def group(key):
    return groups(drawn(CRUISER), key)[0]


def test_a_lost_box():
    assert faults_with("lab", cells=group("lab").cells[1:]) == ["lab has 4 boxes, but 3 are drawn"]


def test_a_refit_that_is_not_drawn():
    refitted = design(with_systems(lab=6), layout={"hull": "saucer"})
    assert preflight(drawn(CRUISER), refitted) == ["lab has 6 boxes after refit 1, but 4 are drawn"]


def test_boxes_on_top_of_each_other():
    assert faults_with("lab", cells=group("lab").cells[:1] * 4) == [
        "boxes of the group lab overlap or lie outside it"
    ]
    assert "the group bridge overlaps the group probe" in faults_with(
        "probe", x=group("bridge").x + 0.5, y=group("bridge").y + 0.5
    )


@pytest.mark.parametrize("nudge", [0.7, 3])
def test_a_group_over_or_past_the_edge_of_its_engine(nudge):
    faults = faults_with("left_warp", x=group("left_warp").x - nudge)
    assert "the group left_warp is not wholly inside the hull" in faults


def test_a_shield_on_the_hull():
    assert "the group 1 touches the hull" in faults_with("1", y=group("1").y + 3)


def test_a_diagram_larger_than_it_says():
    diagram = drawn(CRUISER)
    assert "the group 4 crosses the diagram's edge" in preflight(
        diagram._replace(height=diagram.height - 2), CRUISER
    )


@pytest.mark.parametrize("text", ["LAB", "WWWW", "ЖШЩЮ", "ΩΦΨ", "iil"])
def test_a_label_has_the_room_that_the_font_needs(request, text):
    file = request.config.rootpath / "templates/fonts/RobotoCondensed-Bold.ttf"
    font = TTFont(file)
    ems = sum(font["hmtx"][font.getBestCmap()[ord(letter)]][0] for letter in text) / font["head"].unitsPerEm
    assert ems * TYPE_SIZE <= label_width(text, font_from(file.read_bytes())) <= ems * TYPE_SIZE + 0.6
