"""What the refit table says."""

import pytest

from cardgen.documents.cards.card import card_sheet
from cardgen.library.ship import Ship
from tests.support import CRUISER, library_of

DART = "{craft: dart, name: Dart, game: sfb, damage: 9}"
POD = "{ship: pod, name: Pod, game: sfb, unit: pod, size_class: 4, shields: none, systems: {cargo: 4}}"


def rows_of(folder, *refits):
    ship = CRUISER + "refits:\n" + "".join(f"  - {{{refit}}}\n" for refit in refits)
    library = library_of(folder, ship, DART, POD)
    face = card_sheet(library.designs["test-ca"], library).faces[0]
    return next(panel for panel in face.panels if panel.name == "refit table").content.whole.data["rows"]


WORDS = {
    "set: shields.1, to: 32": "shield #1 +2",
    "set: shields, to: [30, 26, 24, 22]": "shields #2/6 +2, #3/4/5 +4",
    "set: shields, to: [31, 25, 21, 19]": "each shield +1",
    "remove: systems.lab, value: 1": "−1 LAB",
    "replace: weapons, from: 4 PH-1 FA, to: 4 PH-1 FH": "4 PH-1 FA become PH-1 FH",
    "replace: weapons, from: 2 PH-3 360, to: [1 PH-3 360, 1 PH-G 360]": "1 PH-3 360 becomes PH-G",
    "add: weapons, value: {mount: 1 ADD, rounds: 6}": "+1 ADD (6 rounds)",
    "add: boarding_parties, value: 2": "+2 boarding parties",
    "add: carries, value: 2 dart": "+2 Dart",
    "set: deck_crews, to: 1": "+1 deck crew",
    "set: tracks.Mines, to: 4": "+4 Mines",
    "set: data.Stealth, to: +2 ECM": "Stealth +2 ECM",
    "add: tables, value: {title: Shock, rows: [[Roll, 1], [Hit, 2]]}": "uses the Shock table",
    "set: parts.Boom, to: {systems: {bridge: 1}}": "in the Boom: +1 BRIDGE",
    "set: destroyed_on.lab, to: cargo": "LAB destroyed on cargo hits",
    "add: hit_and_run, value: Aegis": "gains Aegis",
    "add: pods, value: pod": "carries 1 pod",
    "set: bays, to: [2, 2]": "shuttle bays of 2/2",
    "set: nimble, to: yes": "becomes nimble",
    "set: het_boxes, to: 2": "HET bonuses 2",
    "set: seeking_control, to: double": "seeking control double",
    "set: cloak_cost, to: 15/4": "cloak cost 15/4",
    "set: explosion, to: 16": "explosion strength 16",
    "remove: breakdown": "no breakdown",
    "add: notes, value: Plasma moves at speed 40.": "Plasma moves at speed 40.",
}


@pytest.mark.parametrize(("change", "words"), WORDS.items())
def test_a_change_is_put_in_a_players_words(tmp_path, change, words):
    (row,) = rows_of(tmp_path, f"name: B, changes: [{{{change}}}]")
    assert " ".join(row.changes.split()) == words


def test_every_key_that_holds_several_values_has_words_of_its_own():
    tried = {change.split()[1].strip(",").split(".")[0] for change in WORDS}
    unprinted = {"refits", "provisional", "accept", "sensor", "scanner", "damage_control"}
    several = {
        k
        for k, field in Ship.model_fields.items()
        if field.get_default(call_default_factory=True) in ((), {})
    }
    assert several - unprinted <= tried


def test_each_row_is_true_of_its_refit_alone(tmp_path):
    rows = rows_of(
        tmp_path,
        "name: B, year: 165, points: +7, changes: [{add: weapons.1.count, value: 2}]",
        "name: K, needs: none, points: -1, changes: [{set: weapons.1.arc, to: FH}]",
        "name: U, needs: [B, K], changes: [{add: systems.lab, value: 1}]",
    )
    assert rows[0] == ("B", "Y165", "+2 PH-1 FA", "", "+7 points", 0)
    assert rows[1][2:5] == ("4 PH-1 FA become PH-1 FH; with B, 6 PH-1 FA become PH-1 FH", "", "−1 point")
    assert rows[2] == ("U", "", "+1 LAB", "needs B and K", "", 2)


def test_a_mounts_new_range_takes_the_place_of_the_old(tmp_path):
    mount = "{mount: 2 DISR FA, range: 15, with: [UIM]}"
    rows = rows_of(
        tmp_path,
        f"name: A, changes: [{{add: weapons, value: {mount}}}]",
        "name: B, changes: [{set: weapons.3.range, to: 22}, {set: weapons.3.with, to: [DERFACS]}]",
    )
    assert rows[1].changes == "2 DISR FA get range 22 and DERFACS but lose UIM"
