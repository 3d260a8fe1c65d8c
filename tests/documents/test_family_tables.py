"""Weapons of one family share a table on a card. Figures are from the published plasma and drone tables."""

from cardgen.documents.carried_weapons import with_fired_as
from cardgen.documents.weapons.card_table import card_tables
from cardgen.library.mount import Mount
from tests.documents.test_weapon_tables import notes, rows
from tests.rules import armoury
from tests.support import library_of


def tables(*labels, library=None):
    library = library or armoury.library()
    weapons = with_fired_as([library.armoury["sfb"][label] for label in labels], library)
    mounts = {label: [Mount.model_validate(f"1 {label} FA")] for label in labels}
    return dict(card_tables(mounts, weapons, library))


def test_all_plasma_types_share_one_table_with_a_bolt_row():
    ((panel,),) = tables("PL-F", "PL-S").values()
    assert rows(panel, 0) == {
        "Hexes": "0–5 6–10 11–12 13–14 15 16–18 19 20 21–23 24 25 26–30",
        "PL-S": "30 30 22 22 22 15 15 15 10 5 1 –",
        "PL-G": "20 20 15 15 15 10 5 1 – – – –",
        "PL-F": "20 15 10 5 1 – – – – – – –",
        "Bolt hit": "1–4 1–3 1–2 1–2 1–2 1–2 1–2 1–2 1 1 1 1",
    }
    assert rows(panel, 1) == {
        "Type": "Arming Hold Rolling delay Bolt feedback Enveloping Shotgun Shotgun PL-F Repair",
        "PL-S": "2+2+4 2 2 7½ 2+2+8 2+2+8 3† 15",
        "As PL-G": "2+2+3 1 2 5 – – – –",
        "PL-F": "1+1+3 free 1 5 – – – 5",
    }
    assert "PL-S enveloping Twice the warhead, split evenly among the shields. It cannot be held." in notes(
        panel
    )
    assert "2+2" not in notes(panel)
    assert notes(panel).startswith("Each can fire as any type below it; PL-F then holds for 1.")


def test_two_types_keep_their_costs_in_their_rows_and_sentences():
    ((panel,),) = tables("PL-G").values()
    # No launcher aboard is a type F, so its row has the cost of holding one in a larger launcher.
    assert [line.rule for line in panel.content.tables[0].lines] == ["2+2+3, hold 1", "1+1+3, hold 1", ""]
    assert "A rolling delay costs 2 (PL-G) or 1 (PL-F) a turn." in notes(panel)
    assert "PL-G shotgun 2+2+6, no hold, for 2† PL-F at separate targets." in notes(panel)


def test_warheads_with_no_ranges_join_their_costs_from_the_strongest():
    library = armoury.library()
    weapons = [library.armoury["fc"][f"PL-{kind}"] for kind in "FGRS"]
    ((_, (panel,)),) = card_tables({}, weapons, library)
    assert [(label, cells.split()[0]) for label, cells in rows(panel).items()][1:] == [
        ("PL-R", "50"),
        ("PL-S", "30"),
        ("PL-G", "20"),
        ("PL-F", "20"),
    ]
    assert rows(panel)["Type"] == "Warhead at launch Arming Hold Repair"


def test_a_type_that_cannot_fire_as_all_below_it_names_those_that_it_can():
    ((panel,),) = tables("PL-G", "PL-D").values()
    assert "any type" not in notes(panel) and "PL-G can fire as PL-F" in notes(panel)


def test_a_phaser_needs_no_line_under_its_table():
    (panel,) = tables("PH-1")["PH-1",]
    assert panel.content.remarks[:2] == ("1 energy, or ½ as PH-3", "repair 5") and not notes(panel)


def test_racks_share_one_table_and_keep_their_own_rates():
    ((panel,),) = tables("DRN-E", "DRN-A", "DRN-C").values()
    assert rows(panel)["Warhead"] == "12 12 12 24 24 2 / 4 / 8"
    assert "DRN-C fires 2 shots a turn, at least 12 impulses apart." in notes(panel)


def test_a_rack_whose_drones_differ_keeps_its_own_table(tmp_path):
    library = library_of(tmp_path, "weapon: BIG\nlike: DRN-A\ngame: sfb\nmodes: {type-i: {damage: 13}}")
    assert list(tables("DRN-A", "BIG", "DRN-B", library=library)) == [("DRN-A", "DRN-B"), ("BIG",)]


def test_typed_tables_print_and_an_empty_mount_does_not(tmp_path):
    library = library_of(
        tmp_path, "weapon: ODD\ngame: sfb\ntables: [{title: Odd, rows: [[Roll, 1], [Does, x]]}]"
    )
    assert list(tables("OPT", "ODD", library=library)) == [("ODD",)]


def test_weapons_whose_tables_are_alike_share_one_and_keep_their_own_costs():
    found = tables("PH-1", "PH-G")
    assert list(found) == [("PH-1",), ("PH-G", "PH-3")]
    (panel,) = found["PH-G", "PH-3"]
    assert panel.content.title == "PH-3 / PH-G" and rows(panel)["6"] == "3 3 1 0 0 0"
    assert panel.content.remarks[:2] == ("½ / ¼ energy", "repair 2 / 6")
    assert notes(panel) == "PH-G fires 4 shots a turn, and at most 4† in any 8† impulses, even across turns."


def test_what_only_a_refit_brings_is_starred():
    library = armoury.library()
    built, refitted = (
        Mount.model_validate({"mount": "2 DISR FA", **more})
        for more in ({"range": "15"}, {"range": "30", "with": ["UIM"]})
    )
    weapons = [library.armoury["sfb"]["DISR"]]
    ((_, (panel,)),) = card_tables({"DISR": [built, refitted]}, weapons, library, as_built=[built])
    assert rows(panel)["Range"] == "0 1 2 3–4 5–8 9–15 16–22* 23–30*"
    assert {"UIM*", "UIM*, overload"} <= set(rows(panel))
    assert "It needs a refit (*) for UIM and range past 15." in notes(panel)


def test_a_rule_that_two_modes_share_is_said_once():
    ((panel,),) = tables("HB").values()
    assert notes(panel).count("weakest shield") == 1
    assert "Standard and overload Each weakest shield" in notes(panel)
