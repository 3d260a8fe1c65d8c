import re

from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup, escape

from cardgen.output.html.safety import INERT
from cardgen.output.template_files import original_templates
from cardgen.output.typography import LONGEST_UNBROKEN, ZERO_WIDTH_SPACE, finished


@given(st.text("ab<&' ", max_size=80))
def test_long_words_can_break_and_nothing_else_changes(text):
    markup = f'<p title="{"x" * 40}">{escape(text)}</p>'
    result = finished(markup, "†", "", wraps=True)
    assert result.replace(ZERO_WIDTH_SPACE, "") == markup and "x" * 40 in result
    runs = result[:-4].partition(">")[2].replace(ZERO_WIDTH_SPACE, " ").split()
    assert all(run.count("&") == run.count(";") for run in runs)
    assert all(len(Markup(run).unescape()) <= LONGEST_UNBROKEN for run in runs)


def test_only_daggers_in_text_are_set_apart():
    assert finished('<img alt="†">Die†', "†", "<i>†</i>", wraps=False) == '<img alt="†">Die<i>†</i>'


def test_a_range_is_kept_whole_by_an_element_that_no_style_picks_out():
    (element,) = re.findall(r"<(\w+)[^>]*>5–8<", finished("At 5–8 hexes", "†", "", wraps=True))
    styles = b" ".join(data for name, data in original_templates().items() if name.endswith(".css"))
    assert element in INERT and not re.search(rf"\b{element}\b", styles.decode())
