"""A downloaded library reaches neither the network nor a file outside it, and cannot run away."""

import base64
import io
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
from PIL import Image

from cardgen.documents.model import Fill, Fragment
from cardgen.library.problems import ProblemsError
from cardgen.output import limited_worker
from cardgen.output.pdf import weasyprint_setup
from cardgen.output.pdf.renderer import filled_fragment
from cardgen.output.style import HouseStyle
from cardgen.output.template_files import original_templates
from cardgen.output.templates import LIBRARY_URL
from cardgen.worker import Limits
from tests.commands.styled import FOOTER, SVG, attempt, printed, refusal
from tests.reading import run
from tests.support import CRUISER, codes, write_library

CSS = "templates/styles/mine.css"
watched = []
sys.addaudithook(lambda event, args: event == "open" and watched and watched[-1].append(str(args[0])))


@pytest.fixture(scope="module")
def mock_server():
    class Handler(BaseHTTPRequestHandler):
        def handle(self):
            self.server.callers.append(self.client_address)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.callers = []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def outside(tmp_path, mock_server, monkeypatch):
    """A private file beside the library, and a server. The test fails if either is touched."""
    file = tmp_path / "private.svg"
    file.write_text(SVG.format('<path id="a" d="M0 0h9v9z"/>'))
    # Only this process is watched, so it does the worker's part too.
    monkeypatch.setattr(limited_worker, "suspects", lambda style: [])
    watched.append(opened := [])
    yield SimpleNamespace(
        file=file,
        addresses=[f"http://127.0.0.1:{mock_server.server_port}/a.svg", file.as_uri(), "../../private.svg"],
    )
    watched.clear()
    assert any("1.yaml" in path for path in opened)
    assert [path for path in opened if "private" in path.rpartition(tmp_path.name)[2]] == []
    assert mock_server.callers == []


@pytest.mark.parametrize(
    ("file", "text"),
    [
        (FOOTER, '<img src="@">'),
        (FOOTER, '<object data="@"></object>'),
        (FOOTER, '<link rel="stylesheet" href="@">x'),
        (FOOTER, '<link rel="attachment" href="@">x'),
        (FOOTER, '<a rel="attachment" href="@">x</a>'),
        (FOOTER, '<svg width="9" height="9"><image xlink:href="@" width="9" height="9"/></svg>'),
        (FOOTER, '{% include "@" %}'),
        (CSS, 'h1 { background: url("@") }'),
        (CSS, '@font-face { font-family: cardgen; src: url("@") }'),
        ("templates/batch.css", '@import "@"; {% include "sheet.css" %}'),
    ],
)
def test_a_template_cannot_fetch(tmp_path, outside, file, text):
    for address in outside.addresses:
        found = refusal(tmp_path, {file: text.replace('"@"', f'"{address}"')})
        assert (found[0], found[2]) == (file, "bad-template")


@pytest.mark.parametrize(
    "svg",
    [
        SVG.format('<image xlink:href="@" width="9" height="9"/>'),
        SVG.format('<use href="@#a"/>'),
        SVG.format('<style>@import "@";</style>'),
        '<!DOCTYPE svg [<!ENTITY e SYSTEM "@">]>' + SVG.format("<text>&e;</text>"),
    ],
    ids=["image", "use", "import", "entity"],
)
def test_a_picture_cannot_fetch(tmp_path, outside, svg):
    for address in outside.addresses:
        files = {"cardgen.yaml": "logo: a.svg", "a.svg": svg.replace('"@', f'"{address}')}
        assert refusal(tmp_path, files)[:3] == ("cardgen.yaml", 1, "bad-picture")


def test_what_a_picture_or_an_outline_merely_mentions_is_not_fetched(tmp_path, outside):
    for address in outside.addresses:
        shapes = (
            f'<path d="M4 0l4 9H0z" fill="url({address}#a)"/><style>@font-face{{src:url({address})}}</style>'
        )
        files = {
            "a.svg": f'<!DOCTYPE svg SYSTEM "{address}">' + SVG.format(shapes),
            "hull.svg": f'<!DOCTYPE svg SYSTEM "{address}">'
            + SVG.format(f'<path d="M0 0h7v9H0z"/><image xlink:href="{address}"/>'),
            "ship.yaml": CRUISER + "layout: {hull: hull.svg}",
            "cardgen.yaml": "logo: a.svg",
            FOOTER: f'<svg width="9" height="9"><use href="{address}#a"/></svg>',
        }
        assert attempt(tmp_path, files, "--only", "zap").exit_code in (0, 1)


def test_definitions_cannot_name_what_is_outside(tmp_path, outside):
    for address in [*outside.addresses, outside.file.as_posix()]:
        files = {
            "cardgen.yaml": f"logo: {address}\nfonts:\n  bold: {address}",
            "empire.yaml": f"empire: E\nhull: {address}\nemblem: {address}",
        }
        chart = f"weapon: HDR\ngame: sfb\nlike: HDR\nchart: {address}"
        assert codes(tmp_path / "lib", chart, files=files) == ["outside-library"] * 5


@pytest.mark.parametrize("link", ["a.svg", "a.csv", "templates/sheet.css", "templates/styles", "2.yaml"])
def test_a_link_cannot_lead_outside(tmp_path, outside, link):
    (tmp_path / "lib/templates").mkdir(parents=True)
    try:
        (tmp_path / "lib" / link).symlink_to(tmp_path if link.endswith("styles") else outside.file)
    except OSError:
        pytest.skip("this account may not make links")
    result = attempt(
        tmp_path, {"cardgen.yaml": "logo: a.svg", "3.yaml": "{weapon: HDR, like: HDR, chart: a.csv}"}
    )
    assert result.exit_code == 1
    assert f"{link}:1:1: error [outside-library]" in result.stderr


def test_templates_are_not_copied_out_through_a_link(tmp_path):
    library, elsewhere = write_library(tmp_path / "lib", CRUISER), write_library(tmp_path / "elsewhere")
    try:
        (library / "templates").symlink_to(elsewhere)
    except OSError:
        pytest.skip("this account may not make links")
    assert run("templates", "--library", library).exit_code == 1
    assert list(elsewhere.iterdir()) == []


@pytest.mark.parametrize(
    "css",
    [
        '@font-face { font-family: mine; src: local("DejaVu Sans") } h1 { font-family: mine }',
        "h1 { font-family: serif }",
        "body { font-family: monospace }",
    ],
)
def test_the_computers_fonts_are_not_printed(tmp_path, css):
    assert "font" in refusal(tmp_path, {CSS: css})[3].lower()


def test_a_picture_is_never_looked_for_on_the_disk():
    Image.new("RGB", (1, 1)).save(png := io.BytesIO(), "PNG")
    assert (
        weasyprint_setup.Fetcher(HouseStyle({}, {"a.png": png.getvalue()}, {"regular": b"", "bold": b""}, {}))
        .fetch(f"{LIBRARY_URL}a.png")
        .path
        is None
    )


def test_only_our_kinds_of_picture_are_decoded(tmp_path):
    def inline(kind):
        Image.new("RGB", (9, 9)).save(file := io.BytesIO(), kind)
        return {FOOTER: f'<img src="data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}">'}

    assert "not a PNG" in attempt(tmp_path, inline("EPS")).stderr
    assert printed(tmp_path, inline("PNG"))


def filled(text, **data):
    templates = original_templates() | {"t.html": text.encode()}
    return limited_worker.within_limits(
        filled_fragment, HouseStyle(templates, {}, {}, {"colours": {}}), Fragment("t", data)
    )


def problem_with(text):
    with pytest.raises(ProblemsError) as raised:
        filled(f"\n{text}", row=Fill("a", None), rows=[1], words="a b")
    (problem,) = raised.value.problems
    assert problem.place[:2] == ("templates/t.html", 2)
    return problem.code


@pytest.mark.parametrize(
    "expression",
    [
        "words.__class__",
        "words['__class__']",
        "words|attr('__class__')",
        "asset_url.__globals__",
        "self._TemplateReference__context",
        "'{0.__class__}'.format(words)",
        "row._asdict()",
        "row.count(1)",
        "rows.append(2)",
        "colours.update(a=1)",
        "dict.mro()",
        "words.encode()",
        "lipsum()",
        "cycler",
    ],
)
def test_a_template_sees_only_plain_data(expression):
    assert problem_with(f"{{{{ {expression} }}}}") == "bad-template"


DOUBLING = "{% set n = namespace(v=START) %}{% for i in range(99) %}{% set n.v = STEP %}{% endfor %}{{ n.v }}"


@pytest.mark.parametrize(
    "text",
    [
        "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}",
        "{% for a in range(99999) %}<p>a</p>{% endfor %}",
        "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) }}",
        "{% include 't.html' %}",
        "{{ 'a' * 10000000000 }}",
        "{{ [0] * 10000000000 }}",
        "{{ 9 ** 999999999 }}",
        "{{ '%10000000000s' % 'a' }}",
        "{{ '%(a)10000000000s'|format(a=1) }}",
        "{{ '%*s' % (10000000000, 'a') }}",
        "{{ ('a' * 999999).replace('a', 'a' * 999999) }}",
        "{{ ('a' * 999999)|replace('a', new='a' * 999999) }}",
        "{{ ('a' * 999999)|join('a' * 999999) }}",
        "{{ ['a' * 999999]|map('join', 'a' * 999999)|list }}",
        "{{ ([0] * 9999)|map('default', 'a' * 999999, true)|join }}",
        "{{ ('a' * 99999)|join(['a' * 999999]) }}",
        "{{ [1]|batch(10000000000, 0)|list }}",
        "{{ 1|round(10000000000, 'floor') }}",
        "{{ 'a'|center(10000000000) }}",
        "{{ '%10000000000d' is odd }}",
        DOUBLING.replace("START", "'ab'").replace("STEP", "n.v ~ n.v"),
        DOUBLING.replace("START", "[1]").replace("STEP", "[n.v, n.v]"),
        DOUBLING.replace("START", "3").replace("STEP", "n.v * n.v"),
    ],
)
def test_a_template_that_runs_away_is_stopped(text, monkeypatch):
    monkeypatch.setattr(limited_worker, "LIMITS", Limits(seconds=0.3, megabytes=300))
    assert problem_with(text) == "runaway-template"


@pytest.mark.parametrize(
    "call",
    [
        "'a'.ljust(10000000000)",
        "'{:9999999999}'.format(1)",
    ],
)
def test_what_cannot_be_bounded_is_not_there(call):
    assert problem_with(f"{{{{ {call} }}}}") == "bad-template"


def test_ordinary_jinja_still_works():
    text = (
        "{% macro box() %}[{{ caller() }}]{% endmacro %}{% set n = namespace(sum=0) %}"
        "{% for key, value in table.items() if value %}{% set n.sum = n.sum + value %}"
        "{% call box() %}{{ key.upper() }}{{ loop.cycle('+', '-') }}"
        "{{ '%.1f'|format(value / 2) }}{% endcall %}"
        "{% endfor %}{% filter upper %}{{ table|reverse|join(',') }}{% endfilter %}"
        "{{ n.sum }}{{ '<' * 2 }}{{ 'abc'[1:] }}{{ nothing is defined }}{{ 3 is odd }}{{ 1.26|round(1) }}"
    )
    assert filled(text, table={"a": 1, "b": 0, "c": 4}) == "[A+0.5][C-2.0]C,B,A5&lt;&lt;bcFalseTrue1.3"


def test_a_picture_that_would_take_for_ever_is_given_up(tmp_path, monkeypatch):
    monkeypatch.setattr(limited_worker, "LIMITS", Limits(seconds=1, megabytes=700))
    clones = "".join(f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(30))
    svg = SVG.format(f'<defs><path id="g0" d="M0 0h9v9z"/>{clones}</defs><use href="#g30"/>')
    assert refusal(tmp_path, {"cardgen.yaml": "logo: a.svg", "a.svg": svg})[::2] == (
        "a.svg",
        "runaway-template",
    )


def test_css_that_would_take_gigabytes_is_given_up(tmp_path, monkeypatch):
    monkeypatch.setattr(limited_worker, "LIMITS", Limits(seconds=60, megabytes=300))
    file, _, code, text = refusal(
        tmp_path, {CSS: "td{display:grid;grid-template-columns:repeat(300000000,1pt)}"}
    )
    assert (file, code) == (CSS, "runaway-template") and "300 MB" in text
