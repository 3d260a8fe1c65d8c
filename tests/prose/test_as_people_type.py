"""Rule text as it comes from a word processor: what is printed, and what `check` says of it."""

import pytest

from cardgen.documents.prose.runs import plain, runs_of
from cardgen.library.prose.markdown import parsed
from cardgen.library.prose.reading import passages_in
from tests.commands.volumes import made
from tests.prose.samples import LANCE, RULES, found, supplement
from tests.reading import page_texts
from tests.support import CRUISER, write_library

NEXT_LINE = RULES.count("\n") + 2


@pytest.mark.parametrize(
    "text",
    [
        "\t**(EV1.4) Webs:** A web stops it.",
        "    It costs {{ GL.repair }} to mend.",
        "![The map](art/My Map.png)",
        "It is fair. <!-- Ask Sam if it is. -->",
    ],
)
def test_marks_that_would_be_printed_get_a_warning(tmp_path, text):
    result = supplement(tmp_path, rules=f"{RULES}\n{text}")
    assert found(result) == [("lance.md", NEXT_LINE, "printed-as-typed")]
    assert {problem.severity for problem in result.problems} == {"warning"}


@pytest.mark.parametrize("text", ["    1  2  3", "```\n{{ GL.repair }}\n```", "`<!--` and `![a](b c)`"])
def test_marks_that_are_meant_to_be_printed_get_none(tmp_path, text):
    assert found(supplement(tmp_path, rules=f"{RULES}\n{text}")) == []


@pytest.mark.parametrize("text", ["E77.4 Webs", "**E77.4 Webs:** No.", "[E77.4] Webs"])
def test_a_clause_without_its_brackets_is_shown_them(tmp_path, text):
    result = supplement(tmp_path, rules=f"{RULES}\n(E77.1) First.\n\n{text}")
    (problem,) = (each for each in result.problems if each.code == "unknown-clause")
    assert "(E77.4), in round brackets" in problem.fix


@pytest.mark.parametrize("text", ["[Note]: Optional.", "[Turn 3]: 12", "[^1]: Ibid."])
def test_a_word_after_a_label_is_not_lost(tmp_path, text):
    (passage,) = passages_in(text)
    assert plain(runs_of(parsed(passage.markdown), supplement(tmp_path).library)) == text


def test_pasted_bullets_keep_their_lines(tmp_path):
    runs = runs_of(parsed("It may:\n• fire, or\nhold\n• *wait*\n*now*"), supplement(tmp_path).library)
    lines = "".join("\n" if run.kind == "break" else run.text for run in runs)
    assert lines == "It may:\n• fire, or hold\n• wait now"


def test_the_index_keeps_ranges_and_daggers_in_their_sentence(tmp_path):
    rules = f"{RULES}\n(EV1.4): At 3–4 it hits on 1–2 for 7† points."
    library = write_library(tmp_path / "library", CRUISER, files={"lance.yaml": LANCE, "lance.md": rules})
    book = made("book", library, tmp_path / "book.pdf", "--sheets", "text", "--jobs", "1")
    index = "".join(page_texts(book)[-1].rpartition("Index of rules")[2].split())
    assert "EV1.4At3–4ithitson1–2for7†points." in index
