"""Fills the templates. A downloaded library may bring its own, so they run in Jinja's sandbox."""

import traceback
from typing import Any
from urllib.parse import quote

from jinja2 import FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from cardgen.definitions.problems import Place, Problem, ProblemsError
from cardgen.definitions.reading.files import TEMPLATES
from cardgen.render.finishing import finished
from cardgen.render.house.sandbox import MeteredEnvironment, OverBudget
from cardgen.render.originals import STYLESHEETS
from cardgen.render.style import Style
from cardgen.sheets.model import DAGGER, Piece

LIBRARY_URL = "file:///library/"
"""Where templates think that they are. Nothing under it is read from disk: see `weasy.Fetcher`."""
FOLDER = TEMPLATES
MOST_BYTES = 300_000
SETTINGS: dict[str, Any] = {
    "autoescape": lambda name: not (name or "").endswith(".css"),
    "undefined": StrictUndefined,
    "trim_blocks": True,
    "lstrip_blocks": True,
}


class Templates:
    def __init__(self, style: Style) -> None:
        self._style, self._folder = style, style.prefix + FOLDER
        self._runaways: dict[str, Problem] = {}
        kind = MeteredEnvironment if style.own else ImmutableSandboxedEnvironment
        self.environment = kind(loader=FunctionLoader(self._source), **SETTINGS)
        self.environment.globals.update(theme=style.theme, colours=style.theme["colours"], slots="")
        self.environment.globals["asset_url"] = lambda path: LIBRARY_URL + quote(path)
        self.environment.globals["font_url"] = lambda weight: f"{LIBRARY_URL}.fonts/{quote(weight)}"
        self.environment.globals["stylesheets"] = sorted(
            name for name in style.templates if name.startswith(STYLESHEETS) and name.endswith(".css")
        )
        # Chance would make the same input print differently.
        del self.environment.globals["lipsum"], self.environment.filters["random"]

    def _source(self, name: str) -> tuple[str, str, None] | None:
        content = self._style.templates.get(name)
        return (
            None if content is None else (_text_of(content, self._folder + name), self._folder + name, None)
        )

    def fill(self, name: str, /, **data: object) -> str:
        # A runaway is slow to catch, and each of 500 ships would run into it again.
        if name in self._runaways:
            raise ProblemsError([self._runaways[name]])
        try:
            if isinstance(self.environment, MeteredEnvironment):
                self.environment.budget_for(data)
            return self.environment.get_template(name).render(data)
        except Exception as error:  # A user's template can raise anything.
            problem = _problem(error, self._folder, name)
            if isinstance(error, OverBudget):
                self._runaways[name] = problem
            raise ProblemsError([problem]) from error

    def markup(self, piece: Piece, slots: str = "") -> str:
        """`slots` goes before each slot's id, to keep it apart from those of other pieces."""
        markup = self.fill(f"{piece.template}.html", **piece.data, slots=slots)
        dagger = self.fill("marks/dagger.html", dagger=DAGGER) if piece.daggered else DAGGER
        return finished(markup, DAGGER, dagger, wraps=piece.width is not None)


def syntax_problems(file: str, content: bytes) -> list[Problem]:
    try:
        MeteredEnvironment(**SETTINGS).compile(_text_of(content, file), file, file)
    except Exception as error:  # Python's own compiler has limits too.
        return [_problem(error, file, "")]
    return []


def _text_of(content: bytes, file: str) -> str:
    if len(content) > MOST_BYTES:
        raise TemplateSyntaxError(f"a template cannot be larger than {MOST_BYTES // 1000} KB", 1, file, file)
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise TemplateSyntaxError(
            "this line is not UTF-8; save the file as UTF-8", line, file, file
        ) from None


def _problem(error: Exception, folder: str, name: str) -> Problem:
    if isinstance(error, TemplateSyntaxError):
        return Problem(
            Place(error.filename or folder + name, error.lineno), "bad-template", str(error.message)
        )
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith(folder)
    ]
    place = Place(frames[-1].filename, frames[-1].lineno or 1) if frames else Place(folder + name)
    if isinstance(error, OverBudget | RecursionError):
        message = str(error) if isinstance(error, OverBudget) else "this repeats itself, or nests, too deeply"
        return Problem(place, "runaway-template", message)
    message = f"there is no template {error}" if isinstance(error, TemplateNotFound) else str(error)
    return Problem(place, "bad-template", message[:300] or type(error).__name__)
