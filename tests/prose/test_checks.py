"""`check` reports the faults of rule text by file and line."""

from datetime import date

import pytest

from cardgen.rules.prose.stale_clauses import stale_clauses
from tests.prose.samples import LANCE, RULES, erratum, found, supplement

NEXT_LINE = RULES.count("\n") + 2
REPAIR = "weapon: GL, set: repair, to: 9"
MEND = "clause: EV1.1, replace: text, from: eight, to: nine"


def test_a_sound_supplement_has_no_problems(tmp_path):
    assert found(supplement(tmp_path)) == []


@pytest.mark.parametrize(
    ("text", "lines_down", "code"),
    [
        ("One\ntwo {{ GL.repiar }}", 1, "bad-path"),
        ("| A |\n|---|\n| 1 |\n| {{ XX.repair }} |", 3, "unknown-name"),
        ("- a\n\n  > b {{ GL.repair", 2, "bad-path"),
        ("| A | B |\n|---|---|\n| 1 | \\| |\n| 1 | 2 | 3 |", 3, "bad-table"),
        ("|a" * 61 + "\n" + "|-" * 61, 0, "over-limit"),
        ("One\ntwo 漢", 1, "missing-glyph"),
        ("See {{ table GL }}", 0, "bad-path"),
        ("{{ table XX }}", 0, "unknown-weapon"),
        ("{{ table OPT }}", 0, "no-table"),
        ("**(EV1.21) Again**", 0, "repeated-clause"),
        ("# (EV1) Again", 0, "repeated-clause"),
        ("As in\n*rule (EV1.23)*.", 1, "unknown-clause"),
        ("![Map](map.png)", 0, "missing-file"),
        ("![Map](../map.png)", 0, "outside-library"),
        ("![Map](https://example.invalid/map.png)", 0, "outside-library"),
        ("![Map](map.gif)", 0, "bad-file-type"),
        ("Here:\n![Map](broken.png)", 1, "bad-picture"),
    ],
)
def test_a_fault_in_the_text(tmp_path, text, lines_down, code):
    result = supplement(tmp_path, rules=f"{RULES}\n{text}", files={"broken.png": b"\x89PNG cut short"})
    assert found(result) == [("lance.md", NEXT_LINE + lines_down, code)]


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ("chapters: [intro.md]", "missing-file"),
        ("chapters: [../intro.md]", "outside-library"),
        ("chapters: [Tsters]", "unknown-chapter"),
        ("chapters: [Testers, testers]", "repeated-id"),
        ("cover: art.png", "missing-file"),
        ("cover: broken.svg", "bad-picture"),
    ],
)
def test_a_fault_in_the_settings(tmp_path, settings, code):
    files = {"cardgen.yaml": f"title: Lances\n{settings}", "broken.svg": "<svg"}
    assert found(supplement(tmp_path, files=files)) == [("cardgen.yaml", 2, code)]


def test_a_link_out_of_the_library_is_not_read(tmp_path):
    (tmp_path / "private.md").write_text("Private")
    (folder := tmp_path / "library").mkdir()
    try:
        (folder / "intro.md").symlink_to(tmp_path / "private.md")
    except OSError:
        pytest.skip("this disk has no links")
    result = supplement(folder, files={"cardgen.yaml": "chapters: [intro.md]"})
    assert {code for *_, code in found(result)} == {"outside-library"}
    assert "intro.md" not in result.library.texts


@pytest.mark.parametrize(
    "line", ["cooling: 1 (EV1.4)", "notes: [It cools (EV1.4).]", "rulings: [{rule: EV1.4, why: So.}]"]
)
def test_a_citation_of_a_clause_that_does_not_exist(tmp_path, line):
    assert found(supplement(tmp_path, lance=LANCE + line)) == [("lance.yaml", 16, "unknown-clause")]


def test_a_clause_added_to_a_section_of_the_game_does_not_make_that_section_ours(tmp_path):
    rules = f"{RULES}\n(E1.9) Lances follow (E1.24), (E1.0) and (E1.91)."
    problems = supplement(tmp_path, rules=rules).failures()
    assert [problem.message for problem in problems] == ["there is no clause E1.91"]


def test_a_faulty_weapon_is_reported_once(tmp_path):
    result = supplement(
        tmp_path,
        lance=LANCE.replace("repair: 8", "repair: x"),
        files={"cardgen.yaml": "chapters: [lance.md]"},
    )
    assert found(result) == [("lance.yaml", 7, "bad-number")]


def test_an_earlier_edition_may_refer_to_a_later_clause(tmp_path):
    added, rules = erratum("clause: EV1.32, add: text, value: New."), f"{RULES}\nSee (EV1.32)."
    assert found(supplement(tmp_path, added, rules=rules)) == []
    assert supplement(tmp_path, added, rules=rules, as_of=date(2027, 1, 1)).failures() == []


@pytest.mark.parametrize(
    ("errata", "lines"),
    [
        ([erratum(REPAIR)], [3]),
        ([erratum("weapon: GL, set: modes.standard.damage.0-2, to: 9")], [3, 14]),
        ([erratum("weapon: GL, set: modes.standard.damage.3-4, to: 6")], []),
        ([erratum("weapon: GL, set: modes.standard.hold, to: 1"), "weapon: GL2\nlike: GL"], []),
        ([erratum(REPAIR, MEND)], []),
        ([erratum(REPAIR, rule="EV1.1")], []),
        ([erratum(MEND), erratum(REPAIR, name="E-2")], []),
        ([erratum(REPAIR), erratum(MEND, name="E-2", date="2027-04-01")], []),
        ([erratum(MEND), erratum(REPAIR, name="E-2", date="2027-04-01")], [3]),
        ([erratum(REPAIR), erratum("weapon: GL, set: repair, to: 8", name="E-2", date="2027-04-01")], []),
    ],
)
def test_a_clause_that_an_erratum_leaves_behind(tmp_path, errata, lines):
    assert found(supplement(tmp_path, *errata)) == [("lance.md", line, "stale-clause") for line in lines]


def test_two_editions_give_the_clause_with_the_change(tmp_path):
    result = supplement(tmp_path, erratum(REPAIR))
    [stale] = stale_clauses(result.edition(0), result.library)
    assert (stale.number, *stale[2:]) == ("EV1.1", "GL", "repair", "8", "9", "E-1")


def test_a_clause_in_a_plain_description_is_named_too(tmp_path):
    lance = LANCE.replace("text: lance.md", "description: |\n  (EV1.31) It scores 5.\n\n  (EV1.32) Not 15.")
    change = "weapon: GL, set: modes.standard.damage.5-8, to: 4"
    [problem] = [p for p in supplement(tmp_path, erratum(change), lance=lance).problems if "clause" in p.code]
    assert "from 5 to 4, but clause EV1.31" in problem.message and problem.severity == "warning"
    mend = "weapon: GL, replace: description, from: 5, to: 4"
    assert found(supplement(tmp_path, erratum(change, mend), lance=lance)) == []


def test_a_file_that_cannot_be_read_is_reported_once(tmp_path):
    result = supplement(tmp_path, erratum(MEND), rules=RULES + "\n# Deep\n\n" + "> " * 30 + "down")
    assert found(result) == [("lance.md", NEXT_LINE, "over-limit")]
