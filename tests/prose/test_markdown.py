"""Markdown files are found, and cut into clauses."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.build.inputs import read_inputs
from cardgen.documents.catalogue import catalogue
from cardgen.library import limits
from cardgen.library.prose.markdown import parsed
from cardgen.library.prose.reading import passages_in
from cardgen.library.prose.rule_numbers import is_within, rule_order
from cardgen.library.schema import json_schema
from cardgen.rules.prose.live_values import plain_words
from tests.prose.samples import LANCE, RULES, found, supplement
from tests.support import CRUISER, library_of

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'


def nodes(markdown, kind):
    return [node.content for node in parsed(markdown).walk() if node.type == kind]


def test_a_clause_runs_to_the_next_clause_or_heading():
    text = (
        "Preface\n\n## (E1.0) Guns\n\n**(E1.1) Use:** So.\n\nMore.\n\n- (E1.0) is listed\n\n## Notes\n\nEnd"
    )
    passages = passages_in(text)
    assert [(each.number, each.line) for each in passages] == [("", 1), ("E1.0", 3), ("E1.1", 5), ("", 11)]
    assert passages[2].markdown.endswith("- (E1.0) is listed")


@pytest.mark.parametrize("number", ["E01TH.45", "E02TH", "4ΩM", "4ΩM1a", "R1.F3", "SL1.0", "1.5", "D3.3412"])
def test_a_rule_number_opens_a_clause(number):
    assert passages_in(f"({number}) Words")[0].number == number


@pytest.mark.parametrize("text", ["(1) One", "(2d6) Roll", "(PH-1) Gun", r"\(E1.1) says", "    (E1.1) Code"])
def test_other_brackets_open_none(text):
    assert passages_in(text)[0].number == ""


def test_rule_numbers_are_ordered_as_a_rulebook_has_them():
    for numbers in (
        ["E1.0", "E1.1", "E1.11", "E1.2", "E2.0", "E10.0", "F1"],
        ["4ΩM", "4ΩM1", "4ΩM1a", "4ΩM1b", "4ΩM2", "4ΩM10", "5A"],
    ):
        assert sorted([*numbers[3:], *numbers[:3]], key=rule_order) == numbers
    assert is_within("E1.21", "E1.2") and is_within("E1.2", "E1.0") and is_within("4M1a", "4M1")
    assert not is_within("E10.2", "E1.0") and not is_within("4M10", "4M1")


def test_references_are_found_in_words_but_not_in_code_or_links():
    text = "See (E1.2, E1.3), 4ΩM1a and (E02TH). Not `E1.4`, [E1.5](https://example.org), 1.5 or Y172."
    assert nodes(text, "rule_reference") == ["E1.2", "E1.3", "4ΩM1a", "E02TH"]


def test_values_and_tables_are_found_but_not_in_code_or_after_a_backslash():
    text = "{{ A.max_true_range\n}} `{{ B.x }}` \\{{ C.x }}\n{{table D}}\n\n    {{ table E }}"
    assert (nodes(text, "live_value"), nodes(text, "weapon_table")) == (["A.max_true_range"], ["D"])


def test_html_stays_text():
    assert nodes("<script>go()</script>", "text") == ["<script>go()</script>"]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode("cp1252"),
        lambda text: text.encode("utf-16"),
        lambda text: ("---\ntitle: Lance\ntags:\n  - rules\n---\n\n" + text).encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    text = RULES + "\nThe café’s “rule”.\n"
    clean, other = supplement(tmp_path / "a", rules=text), supplement(tmp_path / "b", rules=saved(text))
    assert other.library.texts["lance.md"].digest == clean.library.texts["lance.md"].digest


def test_files_are_found_beside_what_names_them_in_any_letter_case(tmp_path):
    files = {
        "cardgen.yaml": "cover: art\\Cover.svg\nchapters: [Rules/Intro.MD, testers]",
        "rules/intro.md": "![Map](<../art/The Map.svg>)\n\n# Next\n\n"
        "![Again][1]\n\n# End\n\n[1]: art/The%20Map.svg",
        "art/cover.svg": SVG,
        "art/the map.svg": SVG,
    }
    library = supplement(tmp_path, files=files).or_raise().library
    assert library.settings.chapters == ("rules/intro.md", "testers")
    assert list(library.texts["rules/intro.md"].pictures.values()) == ["art/the map.svg"] * 2
    assert library.assets.keys() == {"art/cover.svg", "art/the map.svg"}


def test_only_named_files_and_their_pictures_are_inputs(tmp_path):
    files = {"map.svg": SVG, "README.md": "Notes"}
    first = supplement(tmp_path, rules=RULES + "\n![Map](map.svg)", files=files).inputs.fingerprint()
    for name, counts in (("README.md", False), ("map.svg", True), ("lance.md", True)):
        content = (tmp_path / name).read_bytes()
        (tmp_path / name).write_bytes(content + b" ")
        assert (read_inputs(str(tmp_path)).fingerprint() != first) == counts
        (tmp_path / name).write_bytes(content)


def test_a_change_of_words_is_an_input_of_its_own_sheet_only(tmp_path):
    editions = (supplement(tmp_path, rules=rules).library for rules in (RULES, RULES + "\nMore."))
    before, after = ({key: entry.inputs for key, entry in catalogue(each).items()} for each in editions)
    assert [key for key in before | after if before[key] != after[key]] == ["text/sfb-gl"]


def test_text_is_neither_inherited_nor_lent(tmp_path):
    texts = "weapon: GL2\nlike: GL", "ship: b\nlike: a", CRUISER.replace("test-ca", "a") + "text: a.md"
    library = supplement(tmp_path, *texts, files={"a.md": "Words"}).or_raise().library
    armoury = library.armoury["sfb"]
    assert (armoury["GL2"].text, armoury["HDR"].text, library.designs["b"].ship.text) == (None, None, None)
    assert library.texts.keys() == {"a.md", "lance.md"}


def test_a_system_and_an_empire_have_text(tmp_path):
    texts = "system: rack\ngame: sfb\ntext: a.md", "empire: Testers\ntext: b.md"
    assert library_of(tmp_path, *texts, files={"a.md": "A", "b.md": ""}).texts.keys() == {"a.md", "b.md"}


def test_the_schema_knows_the_keys():
    keys = {kind: each["properties"] for kind, each in json_schema()["definitions"].items()}
    assert all("Markdown" in keys[kind]["text"]["description"] for kind in ("weapon", "ship", "empire"))
    assert {"cover", "chapters"} <= keys["settings"].keys() and "rule" in keys["erratum"]
    assert "clause" in keys["erratum"]["changes"]["then"]["items"]["properties"]


@pytest.mark.parametrize(
    "text",
    ["> " * 500 + "deep", "- " * 30 + "deep", "*" * 3000 + "deep" + "*" * 3000, "a " * limits.PASSAGE_LENGTH],
    ids=["quotes", "lists", "emphasis", "length"],
)
def test_a_passage_past_a_limit_is_refused_at_its_line(tmp_path, text):
    assert found(supplement(tmp_path, rules=f"Fine\n\n# Next\n\n{text}")) == [("lance.md", 3, "over-limit")]


def test_a_file_past_the_limit_is_refused(tmp_path):
    result = supplement(tmp_path, rules="# A\n" * (limits.MARKDOWN_BYTES // 4 + 1))
    assert ("lance.md", 1, "over-limit") in found(result)


PIECES = [
    *(
        "\n",
        "\n\n",
        "# ",
        "- ",
        "> ",
        "**",
        "`",
        "```",
        "|",
        "---",
        "[",
        "]",
        "]: ",
        "(",
        ")",
        "\\",
        "    ",
        "\0",
    ),
    *(
        "(EV1.1)",
        "(EV1.22)",
        "{{",
        "}}",
        "{{ GL.repair }}",
        "{{ table GL }}",
        "![",
        "](x.png)",
        "<b>",
        "word ",
    ),
]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_is_read_or_reported_on_one_of_its_lines(tmp_path_factory, text):
    result = supplement(tmp_path_factory.getbasetemp() / "any-text", rules=text.encode(), lance=LANCE)
    assert all(line <= text.count("\n") + 1 for file, line, _ in found(result) if file == "lance.md")
    passages = result.library.texts["lance.md"].passages
    words = " ".join(plain_words(passage, result.library) for passage in passages)
    if "]: " not in text and "`" not in text and "|" not in text and "](" not in text:
        assert words.count("word") == text.count("word")
