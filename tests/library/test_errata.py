from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.library.dates import parse_date
from cardgen.library.problems import Invalid
from tests.library.samples import FLEET, erratum, found
from tests.support import codes, library_of, opened

HOLD = "weapon: LNC, set: modes.overload.hold, from: {}, to: {}"
LABS = "ship: {}, set: systems.lab, from: {}, to: {}"
VARIANT = "{ship: cc, like: test-ca}"


def test_errata_change_weapons_ships_and_empires(tmp_path):
    text = erratum(
        HOLD.format(2, 3),
        "weapon: lance, set: modes.standard.damage.3–4, from: 7, to: 6",
        "weapon: BM, game: sfb, set: modes.standard.rolls.1.0, from: 6, to: 7",
        "weapon: LNC, set: repair, to: 10 (X1.14)",
        LABS.format("test-ca", 4, 6),
        "ship: test-ca, remove: weapons, value: 2 BM 360",
        "ship: test-ca, add: notes, value: Rare (R1.2)",
        "empire: testers, set: colour, to: '#123456'",
    )
    library = library_of(tmp_path, *FLEET, "empire: Testers", text)
    lance, ship = library.armoury["sfb"]["LNC"], library.designs["test-ca"].ship
    assert (lance.modes["overload"].hold, lance.rule_for("modes", "overload", "hold")) == (3, "X1.45")
    assert lance.source.data["modes"]["standard"]["damage"] == ["-", "9", "8", "6", "6"]
    assert lance.is_provisional("modes", "standard", "damage", 3)
    assert lance.rule_for("repair") == "X1.14"
    assert library.armoury["sfb"]["BM"].source.data["modes"]["standard"]["rolls"]["1"] == ["7", "5", "4"]
    assert (ship.systems["lab"], len(ship.weapons), ship.notes) == (6, 1, ("Rare (R1.2)",))
    assert library.empires["testers"].colour == "#123456"


def test_errata_apply_in_date_order_and_each_edition_stays(tmp_path):
    texts = (*FLEET, erratum(HOLD.format(3, 4), date="2027-05-01"), erratum(HOLD.format(2, 3), number="E-2"))
    result = opened(tmp_path, *texts).or_raise()
    assert [(each.id, each.why) for each in result.errata] == [
        (f"E-{n}", "Playtests (2027).") for n in (2, 1)
    ]
    assert [result.edition(n).armoury["sfb"]["LNC"].modes["overload"].hold for n in range(3)] == [2, 3, 4]
    assert result.edition(0).designs["test-ca"] is result.library.designs["test-ca"]
    earlier = opened(tmp_path, as_of=date(2027, 3, 1))
    assert (len(earlier.errata), earlier.library.armoury["sfb"]["LNC"].modes["overload"].hold) == (1, 3)


def test_errata_flow_through_like_unless_overridden(tmp_path):
    others = (VARIANT, "{ship: cx, like: cc}", "{ship: sc, like: cc, systems: {lab: 8}}")
    designs = library_of(tmp_path, *FLEET, *others, erratum(LABS.format("test-ca", 4, 6))).designs
    ships = [designs[name].ship for name in ("cx", "sc")]
    assert [ship.systems["lab"] for ship in ships] == [6, 8]


def test_a_variants_erratum_outlasts_a_later_one_on_its_original(tmp_path):
    first = erratum(LABS.format("cc", 4, 6), "ship: cc, add: weapons, value: 1 BM RA")
    changes = (LABS.format("test-ca", 4, 5), "ship: test-ca, remove: weapons, value: 2 BM 360")
    later = erratum(*changes, number="E-2", date="2028-01-01")
    ship = library_of(tmp_path, *FLEET, VARIANT, first, later).designs["cc"].ship
    assert (ship.systems["lab"], [mount.arc for mount in ship.weapons]) == (6, ["FA", "RA"])


def test_an_erratum_reaches_a_standard_weapon(tmp_path):
    result = opened(
        tmp_path, erratum("weapon: PH-2, game: sfb, set: modes.standard.rolls.1.0, from: 6, to: 7")
    )
    assert not result.failures()
    rolls = result.library.armoury["sfb"]["PH-2"].source.data["modes"]["standard"]["rolls"]
    assert [row[:2] for row in rolls.values()][:2] == [["7", "5"], ["6", "5"]]


def test_an_erratum_can_confirm_a_provisional_value(tmp_path):
    text = erratum("weapon: LNC, remove: provisional, value: modes.standard.hit.1")
    lance = library_of(tmp_path, *FLEET, text).armoury["sfb"]["LNC"]
    assert [lance.is_provisional("modes", "standard", "hit", column) for column in (1, 2)] == [False, True]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (HOLD.format(1, 3), "stale-change"),
        (HOLD.format("2 (X9.9)", 3), "stale-change"),
        ("weapon: LNC, set: modes.overlod.hold, to: 3", "bad-path"),
        ("weapon: LNC, set: modes.overload.hld, to: 3", "bad-path"),
        ("weapon: LNC, set: modes.standard.damage.3, to: 3", "bad-path"),
        ("weapon: LNC, set: modes.standard.hit.1, to: 5-2", "bad-hit"),
        ("weapon: LNC, set: modes.standard.hit, to: [1-5]", "row-length"),
        ("weapon: LNC, game: fc, set: repair, to: 3", "unknown-weapon"),
        ("weapon: PH-1, set: repair, to: 3", "ambiguous-weapon"),
        ("ship: test-cb, set: crew, to: 3", "unknown-ship"),
        ("ship: test-ca, set: systems.lab, to: -1", "bad-count"),
        ("ship: test-ca, add: weapons, value: 1 LNC QQ", "unknown-arc"),
        ("set: crew, to: 3", "bad-change"),
    ],
)
def test_a_wrong_erratum_is_an_error_at_its_line(tmp_path, change, code):
    assert found(opened(tmp_path, *FLEET, erratum(change))) == [(code, "4.yaml", 5)]


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        (HOLD.format(2, 4), ["errata-conflict"]),
        (HOLD.format(3, 4), ["errata-conflict"]),
        ("weapon: LNC, remove: modes.overload", ["errata-conflict"]),
        (HOLD.format(2, "3.0"), []),
        ("weapon: LNC, set: repair, to: 9", []),
    ],
)
def test_errata_of_one_date_must_agree(tmp_path, second, expected):
    assert codes(tmp_path, *FLEET, erratum(HOLD.format(2, 3)), erratum(second, number="E-2")) == expected


def test_a_faulty_change_does_not_make_later_errata_stale(tmp_path):
    first = erratum(HOLD.format(2, 3), "weapon: LNC, set: repair")
    assert codes(tmp_path, *FLEET, first, erratum(HOLD.format(3, 4), number="E-2", date="2028-01-01")) == [
        "bad-change"
    ]


def test_an_ambiguous_date_is_refused_by_name(tmp_path):
    later = erratum(HOLD.format(3, 4), number="E-2", date="2028-01-01")
    (problem,) = opened(tmp_path, *FLEET, erratum(HOLD.format(2, 3), date="01/03/2027"), later).problems
    assert (problem.code, problem.fix) == ("ambiguous-date", "write 2027-01-03 or 2027-03-01")


@given(
    st.dates(date(1900, 1, 1), date(2999, 1, 1)),
    st.sampled_from(["%Y-%m-%d", "%Y/%m/%d", "%d %B %Y", "%b %d, %Y"]),
)
def test_unambiguous_dates_are_read(day, style):
    assert parse_date(day.strftime(style)) == day


@given(st.dates(date(1900, 1, 1), date(2999, 1, 1)), st.sampled_from(["%d.%m.%Y", "%m/%d/%Y"]))
def test_day_and_month_are_never_guessed(day, style):
    if day.day > 12 or day.day == day.month:
        assert parse_date(day.strftime(style)) == day
    else:
        with pytest.raises(Invalid, match="ambiguous"):
            parse_date(day.strftime(style))


def test_a_variant_that_overrides_the_value_is_the_same_object_in_both_editions(tmp_path):
    variant = "{ship: sc, like: test-ca, systems: {lab: 8}}"
    result = opened(tmp_path, *FLEET, variant, erratum(LABS.format("test-ca", 4, 6))).or_raise()
    assert result.edition(0).designs["sc"] is result.library.designs["sc"]


def test_an_erratum_on_a_patched_weapon_is_made_once(tmp_path):
    text = erratum("weapon: BLH, add: repair, value: 1", "weapon: PH-1, game: sfb, add: notes, value: Hot")
    result = opened(tmp_path, "{weapon: BLH, like: BLH}", text).or_raise()
    before, after = (result.edition(n).armoury["sfb"]["BLH"].repair for n in (0, 1))
    assert after == before + 1


def test_an_example_that_an_erratum_makes_false_is_a_note(tmp_path):
    result = opened(tmp_path, erratum("weapon: HDR, set: modes.overload.hold, from: 2, to: 3"))
    assert {problem.severity for problem in result.problems} == {"note"}
    assert all("E-1" in problem.message for problem in result.problems)


def test_a_key_can_be_removed_by_value(tmp_path):
    text = erratum(
        "weapon: LNC, remove: modes, value: Overload", "ship: test-ca, remove: systems, value: BTTY"
    )
    library = library_of(tmp_path, *FLEET, text)
    assert list(library.armoury["sfb"]["LNC"].modes) == ["standard"]
    assert "battery" not in library.designs["test-ca"].ship.systems


@pytest.mark.parametrize(
    ("value", "code"), [("cargo", "bad-path"), ("labb", "bad-path"), ("{lab: 2}", "bad-change")]
)
def test_only_a_key_that_is_there_can_be_removed(tmp_path, value, code):
    result = opened(tmp_path, *FLEET, erratum(f"ship: test-ca, remove: systems, value: {value}"))
    assert [problem.code for problem in result.problems] == [code]
