"""Fills the templates. A downloaded library may bring its own, so they run in Jinja's sandbox."""

import traceback
from urllib.parse import quote

from jinja2 import FunctionLoader, StrictUndefined, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from cardgen.definitions.problems import Place, Problem, ProblemsError
from cardgen.render.style import Style
from cardgen.sheets.model import Piece

LIBRARY_URL = "file:///library/"
"""Where templates think that they are. Nothing under it is read from disk: see `typesetter.Fetcher`."""
FOLDER = "templates/"


class Templates:
    def __init__(self, style: Style) -> None:
        self._style = style
        self.environment = ImmutableSandboxedEnvironment(
            loader=FunctionLoader(self._source),
            autoescape=lambda name: not (name or "").endswith(".css"),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self.environment.globals.update(theme=style.theme, colours=style.theme["colours"], slots="")
        self.environment.globals["asset_url"] = lambda path: LIBRARY_URL + quote(path)
        self.environment.globals["font_url"] = lambda weight: f"{LIBRARY_URL}.fonts/{weight}"
        self.environment.globals["stylesheets"] = sorted(
            n for n in style.templates if n.startswith("styles/")
        )
        # Chance would make the same input print differently.
        del self.environment.globals["lipsum"], self.environment.filters["random"]

    def _source(self, name: str) -> tuple[str, str, None] | None:
        content = self._style.templates.get(name)
        return None if content is None else (content.decode("utf-8-sig"), FOLDER + name, None)

    def fill(self, name: str, /, **data: object) -> str:
        try:
            return self.environment.get_template(name).render(data)
        except Exception as error:  # A user's template can raise anything.
            problem = Problem(_place_of(error, name), "bad-template", str(error) or type(error).__name__)
            raise ProblemsError([problem]) from error

    def markup(self, piece: Piece, slots: str = "") -> str:
        """`slots` goes before each slot's id, to keep it apart from those of other pieces."""
        return self.fill(f"{piece.template}.html", **piece.data, slots=slots)


def _place_of(error: Exception, name: str) -> Place:
    if isinstance(error, TemplateSyntaxError):
        return Place(error.filename or FOLDER + name, error.lineno)
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith(FOLDER)
    ]
    return Place(frames[-1].filename, frames[-1].lineno or 1) if frames else Place(FOLDER + name)
