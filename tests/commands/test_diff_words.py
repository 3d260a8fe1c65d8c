"""Errata to words: what the terminal, the bulletin and the book's errata say of them."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.documents.errata.redline import redline
from tests.reading import build, run, text_of
from tests.support import CRUISER, write_library

PIKE = """\
weapon: PK
name: Ion pike
game: sfb
rule: E9.0
text: pike.md
destroyed_on: torpedo
ranges: [0-2, 3-8]
modes:
  standard: {arm: 2+2 (E9.21), hold: 1 (E9.22), hit: [1-5, 1-3], damage: [9, 5]}
"""
RULES = """\
# (E9.0) Ion pike

**(E9.21) Arming:** It takes 2+2 points.

**(E9.22) Holding:** It is held for {{ PK.modes.standard.hold }} point a turn.

**(E9.3) Firing:** It cannot fire at drones, shuttles or mines.

**(E9.4) Feedback:** There is none.

# History

It was first built in Y150.
"""
SCENARIO = """\
scenario: S1
name: Duel
game: sfb
sides:
  - {name: Blue, ships: [{ship: test-ca, hex: "0101", facing: B}]}
  - {name: Red, ships: [test-ca]}
"""
ERRATA = """\
erratum: E-1
date: 2027-01-01
why: Several things.
changes:
  - {clause: E9.4, remove: text}
  - {clause: E9.3, replace: text, from: "drones, shuttles", to: <b>shuttles</b>}
  - {clause: E9.35, add: text, value: "**Webs:** It fires through them."}
  - {weapon: PK, set: modes.standard.hold, from: 1, to: 1/2}
---
erratum: E-2
date: 2027-02-01
rule: E9.21
why: Reserve power may be used.
"""
IN_ORDER = [
    "(E9.21) Ion pike: clarification, erratum E-2. Reserve power may be used.",
    "(E9.22) Ion pike: quoted value changed, erratum E-1. Holding: It is held for [-1-] {+½+} point a turn.",
    "(E9.3) Ion pike: clause changed, erratum E-1. "
    "Firing: It cannot fire at [-drones, shuttles-] {+<b>shuttles</b>+} or mines.",
    "(E9.35) Ion pike: clause added, erratum E-1. {+Webs: It fires through them.+}",
    "(E9.4) Ion pike: clause struck, erratum E-1. [-Feedback: There is none.-]",
]


def supplement(folder, *texts, rules=RULES, pike=PIKE, scenario=SCENARIO):
    return write_library(folder / "library", CRUISER, pike, scenario, *texts, files={"pike.md": rules})


def diff(library, since, *options):
    result = run("diff", library, "--since", since, "--no-book", "--json", "--jobs", "1", *options)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def words(report):
    return [change["text"] for change in report["changes"] if change["kind"] != "value"]


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    build(supplement(folder), folder / "old", "--sheets", "cards,tables,text,scenarios")
    return folder / "old"


def test_every_way_to_name_the_older_edition_gives_the_same_words_in_rule_order(tmp_path, published):
    library = supplement(tmp_path, ERRATA)
    build(library, tmp_path / "part", "--only", "test-ca", "--sheets", "cards", "--as-of", "2026-01-01")
    for since in ("2026-01-01", published, published / "manifest.json"):
        assert words(diff(library, since)) == IN_ORDER
    # That build knew nothing of the weapon's values.
    assert words(diff(library, tmp_path / "part", "--sheets", "tables,text")) == [IN_ORDER[0], *IN_ORDER[2:]]
    assert words(diff(library, "E-1")) == IN_ORDER[:1]


def test_a_build_that_has_the_errata_has_nothing_to_hear(tmp_path):
    library = supplement(tmp_path, ERRATA)
    build(library, tmp_path / "new", "--sheets", "cards,tables,text")
    report = diff(library, tmp_path / "new")
    assert (report["changes"], report["errata"]) == ([], [])


def test_the_bulletin_and_the_book_list_them_in_rule_order(tmp_path):
    library = supplement(tmp_path, ERRATA)
    diff(library, "2026-01-01", "--sheets", "tables,text", "-o", tmp_path)
    assert run("book", library, "-o", tmp_path / "book.pdf", "--jobs", "1").exit_code == 0
    for file in ("bulletin.pdf", "book.pdf"):
        text = text_of(tmp_path / file).rpartition("in order of rule number")[2]
        assert re.findall(r"(E9\.\d+) Ion pike", text)[:5] == ["E9.21", "E9.22", "E9.3", "E9.35", "E9.4"]
        assert "fire at drones, shuttles <b>shuttles</b> or mines" in text
        assert text.count("Reserve power may be used.") == 1


def test_edits_without_an_erratum_are_found_against_a_build(tmp_path, published):
    rules = RULES.replace("Y150", "Y152").replace("There is none", "There\nis *none*")
    scenario = SCENARIO.replace("0101", "0203").replace("[test-ca]", "[test-ca, test-ca=Spare]")
    report = diff(supplement(tmp_path, rules=rules, scenario=scenario), published)
    assert [change["text"] for change in report["changes"]] == [
        "Duel (S1): hex of test-ca (Blue) 0101 → 0203",
        "Duel (S1): ship of Red added: test-ca=Spare",
        "Ion pike: text changed. History It was first built in [-Y150-] {+Y152+}.",
    ]
    assert "scenarios/S1.pdf" in report["reprint"] and "ships/test-ca.pdf" not in report["reprint"]


def test_a_renamed_file_changes_no_clause_and_a_dropped_one_is_one_change(tmp_path, published):
    library = supplement(tmp_path, pike=PIKE.replace("pike.md", "e9.md"))
    (library / "pike.md").rename(library / "e9.md")
    assert words(diff(library, published)) == []
    library = supplement(tmp_path, pike=PIKE.replace("text: pike.md\n", ""))
    (library / "pike.md").unlink()
    assert words(diff(library, published)) == ["Ion pike: text struck."]


def test_a_clause_with_the_old_value_typed_into_it_is_named(tmp_path, published):
    library = supplement(tmp_path, pike=PIKE.replace("2+2 (", "3+3 (").replace("hold: 1", "hold: 2"))
    (stale,) = diff(library, published)["stale_clauses"]
    assert (stale["number"], stale["was"], stale["now"]) == ("E9.21", "2+2", "3+3")
    assert "(E9.21) at" in run("diff", library, "--since", published, "--no-book").stdout


def test_a_description_is_compared_clause_by_clause(tmp_path):
    description = "description: |\n  (X1.1) It is slow.\n\n  (X1.2) It has two squads, and no more.\n"
    errata = [
        f"{{erratum: E-{n}, date: 2027-01-0{n}, changes: [{{ship: test-ca, replace: description, {c}}}]}}"
        for n, c in enumerate(["from: two squads, to: three squads", "from: slow, to: very slow"], 1)
    ]
    library = write_library(tmp_path, CRUISER + description, *errata)
    ship = "Testers Heavy Cruiser (CA): description changed"
    assert words(diff(library, "2026-01-01")) == [
        f"(X1.1) {ship}, erratum E-2. It is {{+very+}} slow.",
        f"(X1.2) {ship}, erratum E-1. It has [-two-] {{+three+}} squads, and no more.",
    ]


def test_nothing_is_told_of_what_only_leaves_out(tmp_path):
    library = supplement(tmp_path, ERRATA)
    assert diff(library, "2026-01-01", "--only", "test-ca")["changes"] == []
    build(library, tmp_path / "part", "--only", "test-ca", "--sheets", "cards")
    assert not re.search("Y150|Duel|E-2", (tmp_path / "part" / "manifest.json").read_text())


def test_a_long_text_is_cut_to_the_sentence_that_changed():
    old = " ".join(f"This is the sentence that has the number {n} in it." for n in range(200))
    (runs,) = redline(old, old.replace("number 77 ", "figure 77 "))
    assert "".join(run.text for run in runs) == (
        "… This is the sentence that has the number figure 77 in it. "
        "This is the sentence that has the number 78 in it. …"
    )


TEXTS = st.lists(st.sampled_from(["a", "hit", "web,", "turn.", "(G1.0)", "1.5", "!", "x-y"]), max_size=25)


@given(TEXTS.map(" ".join), TEXTS.map(" ".join))
def test_each_wording_can_be_read_back_from_a_redline(old, new):
    runs = [run for paragraph in redline(old, new) for run in paragraph]
    for text, other in ((old, "inserted"), (new, "struck")):
        assert "".join(run.text for run in runs if run.mark != other).replace(" ", "") == text.replace(
            " ", ""
        )


def test_the_reason_for_an_erratum_to_a_hidden_ships_text_is_kept_back(tmp_path):
    secret = "{ship: secret, like: test-ca, text: secret.md}"
    changes = "{clause: R1.1, set: text, to: Slow.}, {ship: test-ca, set: crew, to: 41}"
    erratum = f"{{erratum: E-1, date: 2027-01-01, why: Hush., changes: [{changes}]}}"
    library = write_library(tmp_path, CRUISER, secret, erratum, files={"secret.md": "(R1.1) Fast."})
    told = json.dumps(diff(library, "2026-01-01", "--only", "test-ca"))
    assert "crew" in told and not re.search("Hush|Slow|secret", told)


def test_a_text_with_no_title_is_called_as_in_the_book_and_not_by_its_file(tmp_path):
    erratum = """\
erratum: E-1
date: 2027-01-01
why: Miscounted.
changes:
  - {empire: Testers, replace: text, from: two, to: three}
  - {clause: S1.1, replace: text, from: Red, to: Blue}
"""
    files = {"draft.md": "They hold two worlds.", "s1.md": "## (S1.1) Victory\n\nRed wins.\n\n## Notes"}
    empire = "{empire: Testers, text: draft.md}"
    library = write_library(tmp_path, CRUISER, empire, SCENARIO + "text: s1.md", erratum, files=files)
    subjects = [line.partition(":")[0] for line in words(diff(library, "2026-01-01"))]
    assert subjects == ["(S1.1) Duel", "Testers history"]


def test_the_reason_for_an_erratum_to_a_chapter_is_left_out_with_the_chapter(tmp_path):
    erratum = """\
erratum: E-1
date: 2027-01-01
why: The traitor was Vell.
changes:
  - {chapter: plot, replace: text, from: Orr, to: Vell}
  - {ship: test-ca, add: notes, value: Captured.}
"""
    files = {"cardgen.yaml": "chapters: [plot.md]", "plot.md": "It was Orr."}
    library = write_library(tmp_path / "library", CRUISER, erratum, files=files)
    for only, is_told in [(["test-ca"], False), (["test-ca", "plot"], True)]:
        options = [word for each in only for word in ("--only", each)]
        assert run("book", library, "-o", tmp_path / "book.pdf", "--jobs", "1", *options).exit_code == 0
        assert ("traitor" in text_of(tmp_path / "book.pdf")) == is_told
