from dataclasses import replace

from cardgen.library.edition import Design
from tests.diagram.ships import bundled, design, drawn, groups, lay_out, ship, with_systems


def fates(diagram, key):
    return sorted((cell.added_by, cell.removed_by) for group in groups(diagram, key) for cell in group.cells)


def remarks(diagram):
    return sorted(label.text for label in diagram.labels if label.role == "refit")


def test_added_boxes_name_their_refit():
    diagram = drawn(design(with_systems(apr=3), with_systems(apr=3, cargo=2)))
    assert fates(diagram, "apr") == [(0, 0), (0, 0), (1, 0)]
    assert fates(diagram, "cargo") == [(2, 0), (2, 0)]
    assert remarks(diagram) == ["R1: +1", "R2: +2"]


def test_removed_boxes_are_still_drawn():
    diagram = drawn(design(with_systems(lab=3) | {"shields": [32, 24, 20, 18]}))
    assert fates(diagram, "lab") == [(0, 0)] * 3 + [(0, 1)]
    assert fates(diagram, "1") == [(0, 0)] * 30 + [(1, 0)] * 2
    assert fates(diagram, "4") == [(0, 0)] * 18 + [(0, 1)] * 2
    assert remarks(diagram) == ["Refit: 18", "Refit: 32", "Refit: −1"]


def test_a_replaced_weapon_or_arc_keeps_its_box_and_mark():
    refit = {"weapons": ["2 PH-1 FA", "1 PHOT FX", "1 PH-3 RA"]}
    diagram = drawn(design(refit, weapons=["2 PH-2 FA", "1 PHOT FA"]))
    assert fates(diagram, "PH-2") == [(0, 0), (0, 0)]
    assert fates(diagram, "PH-3") == [(1, 0)]
    assert remarks(diagram) == ["Refit: FX", "Refit: PH-1"]
    assert [(mount.stage, mount.weapon, "".join(mount.marks)) for mount in diagram.mounts] == [
        (0, "PH-2", "12"),
        (0, "PHOT", "A"),
        (1, "PH-1", "12"),
        (1, "PHOT", "A"),
        (1, "PH-3", "3"),
    ]


def test_long_refit_names_give_way_to_years():
    refits = [{"name": "Ж" * 60, "year": "168"}, {"name": "Plus", "year": "175"}]
    stages = ship(**with_systems(apr=3)), ship(**with_systems(apr=5))
    assert remarks(drawn(Design(ship(refits=refits), stages))) == ["Y168: +1", "Y175: +2"]


def test_fleet_scale_draws_the_fleet_ship():
    both = Design(ship(game="fc"), fleet=ship(game="fc", **with_systems(lab=2)))
    assert len(fates(lay_out(both, bundled(), fleet_scale=True), "lab")) == 2
    assert len(fates(lay_out(both, bundled()), "lab")) == 4


def independent(*refits, **changes):
    """The last refit needs none of the others."""
    series = design(*refits, **changes)
    listed = [{"name": f"R{n}"} for n in range(1, len(refits))] + [{"name": "K", "needs": ["none"]}]
    return replace(series, ship=ship(**changes, refits=listed))


def test_a_refit_removes_no_box_of_a_refit_that_it_does_not_need():
    more = {"weapons": ["3 PHOT FA"], **with_systems(lab=6)}
    fewer = {"weapons": ["2 PHOT FA"], **with_systems(lab=5)}
    diagram = drawn(independent(more, fewer, weapons=["2 PHOT FA"]))
    removed = {cell.id_within(g.id) for g in diagram.groups for cell in g.cells if cell.removed_by}
    assert removed == {"lab.4", "weapon.B"}


def test_a_shields_remark_is_a_difference_after_a_refit_that_may_be_absent():
    diagram = drawn(independent({"shields": [32, 24, 20, 20]}, {"shields": [36, 24, 20, 22]}))
    assert [label.text for label in diagram.labels if label.role == "refit"] == ["R1: 32", "K: +4", "K: 22"]
