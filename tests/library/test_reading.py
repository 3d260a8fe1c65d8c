from fractions import Fraction

import pytest

from tests.library.samples import BEAM, FLEET, LANCE, LANCER, found, line_of
from tests.support import CRUISER, codes, library_of, opened


def ship_from(folder, text):
    return library_of(folder, text, LANCE, BEAM).designs["test-ca"].ship


def test_a_ship_is_read_into_typed_values(tmp_path):
    text = LANCER.replace("125", "100/80").replace("move_cost: 1", "move_cost: ⅔")
    ship = ship_from(tmp_path, text + "year: Y168\n")
    assert (ship.points.economic, ship.points.combat, ship.move_cost) == (100, 80, Fraction(2, 3))
    assert (ship.shields, ship.breakdown, ship.year) == ((30, 24, 20, 18, 20, 24), 5, 168)
    assert [(m.count, m.weapon, m.arc) for m in ship.weapons] == [(2, "LNC", "FA"), (2, "BM", "360")]


def test_values_know_their_place_and_rule(tmp_path):
    lance = library_of(tmp_path, LANCE).armoury["sfb"]["LANCE"]
    assert lance.name == "Lance (heavy)"
    assert (lance.repair, lance.rule_for("repair")) == (10, "X1.13")
    assert lance.place("modes", "overload", "hold") == (f"{tmp_path.as_posix()}/1.yaml", 18, 11)


def test_scalars_stay_as_typed(tmp_path):
    ship = ship_from(tmp_path, LANCER.replace("Heavy Cruiser", "NO").replace("type: CA", "type: 010"))
    assert (ship.name, ship.type) == ("NO", "010")


def test_free_text_is_composed_and_keeps_its_brackets(tmp_path):
    text = LANCER.replace("Heavy Cruiser", '"Cafe\u0301\\t\\n<b>"') + 'notes: ["One\\ttwo – (R2.4)\\nthree"]'
    ship = ship_from(tmp_path, text)
    assert (ship.name, ship.notes) == ("Café <b>", ("One two – (R2.4)\nthree",))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "\r\n"),
        ("ship: test", "\ufeffShip: test"),
        ("size_class", "Size Class"),
        ("battery", "BTTY"),
        ("forward_hull", "F HULL"),
        ("lab", "Labs"),
        ("game: sfb", "GAME: SFB"),
        ("5-6", "5 – 6"),
        ("2 LNC FA", "2x  lnc fa"),
        ("2 BM 360", "{mount: 2 × BM 360°}"),
        ("  bridge", "\u00a0\u00a0bridge"),
        ("[30, 24, 20, 18]", "[30,24,20,18,20,24]"),
    ],
)
def test_other_spellings_give_the_same_ship(tmp_path, clean, typed):
    expected = ship_from(tmp_path / "clean", LANCER)
    assert dict(ship_from(tmp_path / "typed", LANCER.replace(clean, typed))) == dict(expected)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_each_usual_encoding_is_read(tmp_path, encoding):
    text = LANCER.replace("Heavy", "Évité ½")
    library = library_of(tmp_path, LANCE, BEAM, files={"s.yml": text.encode(encoding)})
    assert library.designs["test-ca"].ship.name == "Évité ½ Cruiser"


def test_a_spaced_dash_in_a_row_is_a_cell(tmp_path):
    spaced = LANCE.replace("[-,", "[ - ,").replace("-]", "- ]")
    one, other = (library_of(tmp_path / n, t).armoury["sfb"]["LNC"] for n, t in (("a", LANCE), ("b", spaced)))
    assert one.digest == other.digest


def test_anchors_and_merge_keys(tmp_path):
    text = BEAM.replace("standard:", "standard: &usual") + "  double: {<<: *usual, arm: 2}\n"
    modes = library_of(tmp_path, text).armoury["sfb"]["BM"].modes
    assert modes["double"].rolls == modes["standard"].rolls
    assert modes["double"].arm[0].least == 2


def test_the_digest_follows_content_not_position(tmp_path):
    texts = [LANCER, "# moved\n\n" + LANCER, LANCER.replace("lab: 4", "lab: 4 (G4.0)")]
    texts += [LANCER.replace("lab: 4", "lab: 5"), LANCER + "provisional: [crew]"]
    first, moved, *others = (ship_from(tmp_path / str(n), text).digest for n, text in enumerate(texts))
    assert first == moved
    assert len({first, *others}) == 4


@pytest.mark.parametrize(
    ("clean", "typed", "code", "fix"),
    [
        ("crew: 40", "crwe: 40", "unknown-key", "did you mean crew?"),
        ("shields:", "sheilds:", "unknown-key", "did you mean shields?"),
        ("bridge: 2", "brigde: 2", "unknown-system", "did you mean bridge?"),
        ("lab: 4", "BTTY: 4", "repeated-key", "keep one"),
        ("points: 125", "name: Again", "repeated-key", "keep one"),
        ("left_warp: 15", "left_warp: -15", "bad-count", "0 to 999"),
        ("lab: 4", "lab: 4000000", "bad-count", "0 to 999"),
        ("lab: 4", "lab: [4]", "bad-value", ""),
        ("2 LNC FA", "2 LNC FA please", "bad-mount", "2 PH-1"),
        ("2 LNC FA", "2 LCN FA", "unknown-weapon", "did you mean LNC?"),
        ("[30, 24, 20, 18]", "[30, 24, 20]", "bad-shields", "all six"),
        ("[30, 24, 20, 18]", "[30, 500, 20, 18]", "over-limit", ""),
        ("game: sfb", "game: chess", "unknown-game", "sfb or fc"),
        ("5-6", "6-5", "bad-breakdown", "5-6"),
        ("  lab", "\tlab", "yaml-syntax", "not tabs"),
        ("Heavy Cruiser", "Cruiser: Heavy", "yaml-syntax", "quotes"),
        ("ship: test", "shp: test", "unknown-document", "did you mean ship?"),
        ("crew: 40", "provisional: [crw]", "bad-path", "did you mean crew?"),
        ("crew: 40", "provisional: [cloak_cost]", "bad-path", "give it a value"),
        ("crew: 40", "like: nobody", "unknown-ship", ""),
    ],
)
def test_one_mistake_is_one_problem_at_its_line(tmp_path, clean, typed, code, fix):
    result = opened(tmp_path, LANCER.replace(clean, typed), LANCE, BEAM)
    assert found(result) == [(code, "1.yaml", line_of(LANCER, clean))]
    assert fix in result.problems[0].fix


def test_every_mistake_in_a_ship_is_reported_in_one_run(tmp_path):
    text = LANCER.replace("crew", "crwe").replace("lab: 4", "lab: -4").replace("impulse", "impluse")
    text = text.replace("2 LNC FA", "2 NOPE FA").replace("2 BM 360", "2 BM XX").replace("name: Heavy", "#")
    assert codes(tmp_path, text, LANCE, BEAM) == [
        *("missing-key", "unknown-key", "unknown-system", "bad-count", "unknown-weapon", "unknown-arc"),
    ]


@pytest.mark.parametrize("typed", ["5-2, 1-3]", "1-4, 1-3", "1-4]"])
def test_a_faulty_weapon_does_not_fault_those_that_use_it(tmp_path, typed):
    users = ("{weapon: LN2, like: LNC, game: sfb}", "{empire: Testers, always_carries: [LNC]}")
    result = opened(tmp_path, LANCER, LANCE.replace("1-4, 1-3]", typed), BEAM, *users)
    assert [file for _, file, _ in found(result)] == ["2.yaml"]


@pytest.mark.parametrize("name", ["../up", "a/b", "a\\b", "CON", "nul.x", "a:b", "dot.", "-x", "x" * 81])
def test_an_id_must_be_a_safe_file_name(tmp_path, name):
    assert codes(tmp_path, LANCER.replace("test-ca", name), LANCE, BEAM) == ["bad-id"]


def test_a_label_must_be_a_safe_file_name(tmp_path):
    assert codes(tmp_path, BEAM.replace("BM", "../BM")) == ["bad-label"]


@pytest.mark.parametrize(
    "again", [LANCER.replace("test-ca", "Test-CA"), BEAM.replace("BM", "bm"), BEAM.replace("BM", "LANCE")]
)
def test_repeated_ids(tmp_path, again):
    assert codes(tmp_path, *FLEET, again) == ["repeated-id"]


def test_settings_and_empires(tmp_path):
    files = {"cardgen.yaml": "title: Mine\npaper: A4\ntheme: Low ink\n"}
    library = library_of(tmp_path, *FLEET, "{empire: TESTERS, color: '#F80', hull: Wedge}", files=files)
    assert (library.settings.paper, library.settings.theme) == ("a4", "low-ink")
    empire = library.empire_of(library.designs["test-ca"].ship)
    assert (empire.colour, empire.hull) == ("#ff8800", "wedge")


@pytest.mark.parametrize("fault", ["paper: a5", "title: [Mine"])
def test_faulty_settings_do_not_fault_the_ships(tmp_path, fault):
    files = {"cardgen.yaml": f"uncharted: {{arcs: [QQ]}}\n{fault}\n"}
    result = opened(tmp_path, LANCER.replace("360", "QQ"), LANCE, BEAM, files=files)
    assert [file for _, file, _ in found(result)] == ["cardgen.yaml"]


def test_ships_are_checked_while_the_games_charts_are_faulty(tmp_path):
    texts = (LANCER.replace("360", "QQ"), LANCE, BEAM, "{rules: sfb, fire_control: x}")
    assert codes(tmp_path, *texts) == ["unknown-arc", "bad-number"]


def test_opening_again_sees_each_change_and_reuses_the_rest(tmp_path):
    variant = "{ship: cc, like: test-ca}"
    first = library_of(tmp_path, *FLEET, variant)
    second = library_of(tmp_path, LANCER.replace("lab: 4", "lab: 5"))
    assert second.designs["cc"].ship.systems["lab"] == 5
    assert second.armoury["sfb"]["LNC"] is first.armoury["sfb"]["LNC"]


def test_a_rule_number_after_a_list_says_where_it_goes(tmp_path):
    (problem,) = opened(tmp_path, "ship: a\nshields: [1, 1, 1, 1] (D3.1)\n").problems
    assert (problem.code, "on its key" in problem.fix) == ("yaml-syntax", True)


def test_one_uncharted_list_serves_for_arcs_and_turn_modes(tmp_path):
    ship = CRUISER.replace("PH-3 360", "PH-3 QQ").replace("turn_mode: C", "turn_mode: X")
    assert codes(tmp_path, ship, files={"cardgen.yaml": "uncharted: [qq, X]"}) == []


def test_a_faulty_weapon_hides_no_problem_that_merely_has_its_label_as_a_word(tmp_path):
    weapon = "{weapon: NO, game: sfb, modes: {standard: {damage: lots}}}"
    ship = CRUISER.replace("  bridge: 2\n", "").replace("PH-3 360", "NO 360")
    assert codes(tmp_path, weapon, ship) == ["bad-damage", "no-control-space"]
