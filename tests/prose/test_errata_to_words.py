"""An erratum rewords, adds, strikes or clarifies a clause."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.library.problems import Invalid
from cardgen.library.rewording import reworded
from cardgen.rules.prose.live_values import plain_words
from tests.prose.samples import RULES, erratum, found, supplement
from tests.support import CRUISER

MAY = "clause: EV1.22, replace: text, from: is held, to: may be held"


def clauses(result):
    return {passage.number: passage for passage in result.or_raise().library.texts["lance.md"].clauses}


def test_words_are_replaced_across_a_line_break_from_the_erratums_date(tmp_path):
    now, before = (supplement(tmp_path, erratum(MAY), as_of=day) for day in (None, date(2027, 2, 28)))
    assert "A charge may be held for ½ a turn" in plain_words(clauses(now)["EV1.22"], now.library)
    assert "A charge is held for ½ a turn" in plain_words(clauses(before)["EV1.22"], before.library)
    assert [number for number, clause in clauses(now).items() if clause.errata] == ["EV1.22"]
    assert now.edition(0).texts["lance.md"].digest == before.library.texts["lance.md"].digest


@pytest.mark.parametrize(
    ("text", "old", "new", "result"),
    [
        ("Not 18, 8.5 or (E1.8), but 8.", "8", "7", "Not 18, 8.5 or (E1.8), but 7."),
        ("An overload: {{ A.overload }}", "overload", "extra", "An extra: {{ A.overload }}"),
        ("Pay {{A.hold}} now", "{{ A.hold }} now", "nothing", "Pay nothing"),
        ("the ship’s 1–4", "ship's 1-4", "base's 1-3", "the base's 1-3"),
        ("> one\n> two", "one two", "three", "> three"),
        ("a web or an ESG.", "or an ESG", "", "a web."),
        ("a very big gun", "very", "", "a big gun"),
        ("One.\n\nTwo words.", "Two", "", "One.\n\nwords."),
        ("It costs 1", "1", r"\1 $0", r"It costs \1 $0"),
    ],
)
def test_just_the_words_are_replaced(text, old, new, result):
    assert reworded(text, old, new, "it") == result


@given(st.lists(st.sampled_from(["a", "b", "ab", "8", "18"]), min_size=1, max_size=8), st.data())
def test_replacing_agrees_with_a_search_of_the_words(words, data):
    old = data.draw(st.lists(st.sampled_from(words), min_size=1, max_size=3))
    text = "".join(word + data.draw(st.sampled_from([" ", "\n", "  \n "])) for word in words)
    starts = [n for n in range(len(words)) if words[n : n + len(old)] == old]
    if len(starts) == 1:
        expected = [*words[: starts[0]], "new", *words[starts[0] + len(old) :]]
        assert reworded(text, " ".join(old), "new", "it").split() == expected
    else:
        with pytest.raises(Invalid) as refusal:
            reworded(text, " ".join(old), "new", "it")
        assert refusal.value.code == ("ambiguous-words" if starts else "stale-change")


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ("clause: EV1.22, replace: text, from: is kept, to: x", "stale-change"),
        ("clause: EV1.31, replace: text, from: '**', to: x", "ambiguous-words"),
        ("clause: EV1.23, replace: text, from: a, to: b", "unknown-clause"),
        ("clause: EV2.1, add: text, value: New.", "unknown-clause"),
        ("clause: EV1.22, add: text, value: New.", "stale-change"),
        ("clause: EV1.23, add: text, value: (EV1.24) New.", "bad-change"),
        ("clause: EV1.23, add: text, value: [a, b]", "bad-value"),
        ("clause: EV1.22, replace: text, from: (EV1.22), to: (EV1.23)", "bad-change"),
        ("clause: EV1.22, replace: words, from: a, to: b", "bad-path"),
        ("clause: EV1.22, remove: text, value: a turn", "bad-change"),
        ("clause: Holding, remove: text", "bad-change"),
        ("clause: EV1.22, replace: text, from: a turn, to: '{{ GL.nothing }}'", "bad-path"),
        ("clause: EV1.23, add: text, value: See (EV1.9).", "unknown-clause"),
    ],
)
def test_a_change_that_cannot_be_made_is_refused_at_its_line(tmp_path, change, code):
    assert found(supplement(tmp_path, erratum(change))) == [("1.yaml", 5, code)]


def test_a_fault_in_the_file_keeps_its_line_after_an_erratum(tmp_path):
    result = supplement(tmp_path, erratum(MAY), rules=RULES.replace("(G10.0)", "(EV1.9)"))
    assert found(result) == [("lance.md", 10, "unknown-clause")]


def test_an_added_clause_is_placed_by_its_number(tmp_path):
    changes = (
        "clause: EV1.211, add: text, value: '**Delay:** None.'",
        "clause: EV1.11, add: text, value: Or not.",
    )
    added = clauses(supplement(tmp_path, erratum(*changes)))
    assert " ".join(added) == "EV1.0 EV1.1 EV1.11 EV1.2 EV1.21 EV1.211 EV1.22 EV1.3 EV1.31"
    assert added["EV1.211"].markdown == "**(EV1.211) Delay:** None."
    assert (added["EV1.11"].markdown, added["EV1.11"].errata) == ("**(EV1.11)** Or not.", ("E-1",))


def test_a_heading_that_is_set_anew_stays_one(tmp_path):
    result = supplement(tmp_path, erratum("clause: EV1.2, set: text, to: Charging"))
    assert clauses(result)["EV1.2"].markdown == "## (EV1.2) Charging"


def test_a_struck_clause_keeps_its_place_and_what_cites_it_is_named(tmp_path):
    strike = erratum("clause: EV1.21, remove: text")
    result = supplement(tmp_path, strike)
    assert clauses(result)["EV1.21"].struck
    assert found(result) == [("lance.md", 10, "struck-clause"), ("lance.yaml", 11, "struck-clause")]
    back = erratum("clause: EV1.21, add: text, value: Again.", name="E-2", date="2027-04-01")
    assert clauses(supplement(tmp_path, strike, back))["EV1.21"][3:5] == (("E-1", "E-2"), False)


def test_a_clarification_marks_its_clause_and_changes_no_word(tmp_path):
    clause = clauses(supplement(tmp_path, erratum(rule="EV1.31")))["EV1.31"]
    assert (clause.errata, clause.markdown) == (("E-1",), clause.typed)
    assert found(supplement(tmp_path, erratum(rule="G13.0"))) == []
    assert found(supplement(tmp_path, erratum(rule="EV1.39"))) == [("1.yaml", 4, "unknown-clause")]
    assert found(supplement(tmp_path, "erratum: E-1\ndate: 2027-03-01")) == [("1.yaml", 1, "missing-key")]


def test_errata_of_one_date_must_agree(tmp_path):
    assert found(supplement(tmp_path, erratum(MAY), erratum(MAY, name="E-2"))) == []
    other = erratum("clause: EV1.22, set: text, to: Never.", name="E-2")
    assert found(supplement(tmp_path, erratum(MAY), other)) == [("2.yaml", 5, "errata-conflict")]


@pytest.mark.parametrize(
    ("change", "result"),
    [
        ("from: two squads, to: three squads", "It had three squads."),
        ("from: It has, to: It keeps", "It had two squads."),
        ("from: It has two squads., to: It is empty.", "It is empty."),
    ],
)
def test_a_variants_description_follows_a_later_erratum_to_its_original(tmp_path, change, result):
    texts = (
        CRUISER.replace("test-ca", "a") + "description: |\n  It has two\n  squads.",
        "ship: b\nlike: a",
        erratum(f"ship: b, replace: description, {change}"),
        erratum("ship: a, replace: description, from: has, to: had", name="E-2", date="2027-04-01"),
    )
    description = supplement(tmp_path, *texts).or_raise().library.designs["b"].ship.description
    assert " ".join(description.split()) == result


def test_words_outside_any_clause_go_by_their_definition(tmp_path):
    empire, files = "empire: Testers\ntext: past.md", {"past.md": "# Dawn\n\nA war.\n\n# Dusk\n\nA long war."}
    change = "empire: Testers, replace: text, from: long war, to: short peace"
    passages = supplement(tmp_path, erratum(change), empire, files=files).library.texts["past.md"].passages
    assert [(each.markdown, each.errata) for each in passages] == [
        ("# Dawn\n\nA war.", ()),
        ("# Dusk\n\nA short peace.", ("E-1",)),
    ]
    for faulty, code in (
        (change.replace("long ", ""), "ambiguous-words"),
        (change.replace("Testers", "Others"), "unknown-empire"),
        (change.replace("empire: Testers", "ship: test-ca"), "bad-path"),
    ):
        assert [p.code for p in supplement(tmp_path, erratum(faulty), empire, files=files).failures()] == [
            code
        ]


@pytest.mark.parametrize(("words", "sign"), [("held, or not", "a comma"), ("held {{ GL.repair }}", "{{ }}")])
def test_words_that_yaml_cannot_read_bare_ask_for_quotes(tmp_path, words, sign):
    [problem] = supplement(
        tmp_path, erratum(f"clause: EV1.22, replace: text, from: held, to: {words}")
    ).failures()
    assert problem.fix == f"put quotes around text that holds {sign}"


@pytest.mark.parametrize(
    ("words", "printed"),
    [("It always hits.", "It always hits. [GL table]"), ("{{ table PH-1 }}", "[PH-1 table]")],
)
def test_a_reworded_clause_keeps_its_table_unless_it_places_another(tmp_path, words, printed):
    result = supplement(tmp_path, erratum(f'clause: EV1.31, set: text, to: "Now.\\n\\n{words}"'))
    assert plain_words(clauses(result)["EV1.31"], result.library) == f"(EV1.31) Now. {printed}"


def with_chapter(folder, change, **options):
    files = {"cardgen.yaml": "chapters: [War.md]", "War.md": "# The war\n\nIt ended in Y170."}
    return supplement(folder, erratum(change), files=files, **options)


@pytest.mark.parametrize("name", ["War.md", "war"])
def test_words_are_replaced_in_a_chapter(tmp_path, name):
    result = with_chapter(tmp_path, f"chapter: {name}, replace: text, from: Y170, to: Y171").or_raise()
    (was,), (now,) = (each.texts["War.md"].passages for each in (result.edition(0), result.library))
    assert (was.markdown[-5:], now.markdown[-5:], now.errata) == ("Y170.", "Y171.", ("E-1",))


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ("chapter: Peace.md, replace: text, from: Y170, to: Y171", "unknown-chapter"),
        ("chapter: lance.md, replace: text, from: eight, to: nine", "unknown-chapter"),
        ("chapter: War.md, replace: text, from: Y160, to: Y171", "stale-change"),
        ("chapter: War.md, remove: text", "bad-change"),
        ("chapter: [War.md], replace: text, from: Y170, to: Y171", "bad-value"),
    ],
)
def test_a_faulty_change_to_a_chapter(tmp_path, change, code):
    assert [problem[1:] for problem in found(with_chapter(tmp_path, change))] == [(5, code)]
