"""Fills the templates. A downloaded library may bring its own, so they run in Jinja's sandbox."""

import sys
import traceback
from collections import Counter
from collections.abc import Container, Generator, Iterator
from contextlib import contextmanager
from functools import lru_cache
from types import BuiltinMethodType, FrameType, MethodType
from typing import Any
from urllib.parse import quote

from jinja2 import (
    FunctionLoader,
    StrictUndefined,
    Template,
    TemplateNotFound,
    TemplateSyntaxError,
    pass_context,
)
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup, escape

from cardgen.decoding import decoded
from cardgen.documents.model import DAGGER, Fragment
from cardgen.library.problems import Place, Problem, ProblemsError
from cardgen.library.reading.files import TEMPLATES
from cardgen.output.limited_worker import is_limited
from cardgen.output.style import HouseStyle
from cardgen.output.template_files import STYLESHEETS
from cardgen.output.typography import finished
from cardgen.worker import report_activity

LIBRARY_URL = "file:///library/"
"""Where templates think that they are. Nothing under it is read from disk: see `weasyprint_setup.Fetcher`."""
FOLDER = TEMPLATES
MOST_BYTES = 300_000
MOST_FILLED = 750_000
"""Characters that a library's own templates may make of one fragment."""
METHODS = {
    *("upper", "lower", "title", "capitalize", "split", "strip", "startswith", "endswith", "join", "replace"),
    *("items", "keys", "values", "get", "cycle", "changed"),
}
SETTINGS: dict[str, Any] = {
    "autoescape": lambda name: not (name or "").endswith(".css"),
    "undefined": StrictUndefined,
    "trim_blocks": True,
    "lstrip_blocks": True,
    # Compiling then works nothing out, so it is safe outside the worker's limits.
    "optimized": False,
    "finalize": pass_context(lambda context, value: value),
}


class Sandbox(ImmutableSandboxedEnvironment):
    """Jinja's own, in which a template may call only the listed methods of its data."""

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        is_method = isinstance(value, BuiltinMethodType | MethodType)
        return (attr in METHODS or not is_method) and super().is_safe_attribute(obj, attr, value)

    def wrap_str_format(self, value: Any) -> None:
        """`str.format` is then refused like any method that is not listed."""


class TooLong(Exception):
    pass


class Templates:
    def __init__(self, style: HouseStyle) -> None:
        self._style, self._folder = style, style.prefix + FOLDER
        self.environment = Sandbox(loader=FunctionLoader(self._source), **SETTINGS)
        self.environment.globals.update(theme=style.theme, colours=style.theme["colours"], slots="")
        self.environment.globals["asset_url"] = lambda path: LIBRARY_URL + quote(path)
        self.environment.globals["id_for"] = self._id_for
        self._prefix, self._ids, self._with_ids = "", Counter[str](), False
        self.environment.globals["font_url"] = lambda weight: f"{LIBRARY_URL}.fonts/{quote(weight)}"
        self.environment.globals["stylesheets"] = sorted(
            name for name in style.templates if name.startswith(STYLESHEETS) and name.endswith(".css")
        )
        # Chance would make the same input print differently.
        del self.environment.globals["lipsum"], self.environment.filters["random"]
        del self.environment.globals["cycler"], self.environment.globals["joiner"]

    def _source(self, name: str) -> tuple[str, str, None] | None:
        if (content := self._style.templates.get(name)) is None:
            return None
        file = self._folder + name
        return _text_of(content, file) if name in self._style.own else content.decode(), file, None

    def _id_for(self, *names: object) -> Markup:
        """An `id` attribute by which a proof knows the element again. One that repeats is numbered."""
        if not self._with_ids:
            return Markup()
        name = ".".join(str(name).replace(DAGGER, "") for name in names if name != "")
        self._ids[name] += 1
        repeat = f"~{self._ids[name]}" if self._ids[name] > 1 else ""
        return Markup(f' id="{self._prefix}={escape(name)}{repeat}"')

    def fill(self, name: str, /, **data: object) -> str:
        try:
            if not self._style.own:
                return self.environment.get_template(name).render(data)
            with _lines_reported(self._style.own):
                return _bounded(self.environment.get_template(name).generate(data))
        except Exception as error:  # A user's template can raise anything.
            raise ProblemsError([_problem(error, self._folder, name)]) from error

    def markup(self, fragment: Fragment, slots: str = "") -> str:
        """`slots` goes before each slot's id, to keep it apart from those of other fragments."""
        self._prefix, self._ids, self._with_ids = slots, Counter(), "with_ids" in fragment.data
        markup = self.fill(
            f"{fragment.template}.html", **fragment.data, slots=slots, set_width=fragment.width
        )
        dagger = self.fill("marks/dagger.html", dagger=DAGGER) if fragment.daggered else DAGGER
        return finished(markup, DAGGER, dagger, wraps=bool(fragment.width))


def _bounded(parts: Generator[str, None, None] | Iterator[str]) -> str:
    text, length = [], 0
    for part in parts:
        text.append(part)
        if (length := length + len(part)) > MOST_FILLED and isinstance(parts, Generator):
            parts.throw(TooLong())  # Raised within the template, it has that line in its traceback.
    return "".join(text)


@contextmanager
def _lines_reported(own: Container[str]) -> Iterator[None]:
    """Tells the parent process which line of a library's templates is running, in case it never ends."""

    @lru_cache(maxsize=1)
    def report(template: Template, compiled_line: int) -> None:
        report_activity(f"{template.filename}:{template.get_corresponding_lineno(compiled_line)}")

    def trace(frame: FrameType, event: str, argument: object) -> Any:
        template = frame.f_globals.get("__jinja_template__")
        if template is None or template.name not in own:
            return None
        if event == "line":
            report(template, frame.f_lineno)
        return trace

    if not is_limited():
        yield
        return
    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(None)
        report_activity("")


def syntax_problems(file: str, content: bytes) -> list[Problem]:
    try:
        Sandbox(**SETTINGS).compile(_text_of(content, file), file, file)
    except Exception as error:  # Python's own compiler has limits too.
        return [_problem(error, file, "")]
    return []


def _text_of(content: bytes, file: str) -> str:
    if len(content) > MOST_BYTES:
        raise TemplateSyntaxError(f"a template cannot be larger than {MOST_BYTES // 1000} KB", 1, file, file)
    return decoded(content)


def _problem(error: Exception, folder: str, name: str) -> Problem:
    if isinstance(error, TemplateSyntaxError):
        return Problem(
            Place(error.filename or folder + name, error.lineno), "bad-template", str(error.message)
        )
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith(folder)
    ]
    # Endless recursion stops at any line, so the line that began it is named.
    blamed = frames[:1] if isinstance(error, RecursionError) else frames[-1:]
    place = Place(blamed[0].filename, blamed[0].lineno or 1) if blamed else Place(folder + name)
    if isinstance(error, TooLong | RecursionError | MemoryError | OverflowError):
        return Problem(place, "runaway-template", "this repeats itself too often, or makes too much text")
    message = f"there is no template {error}" if isinstance(error, TemplateNotFound) else str(error)
    return Problem(place, "bad-template", message[:300] or type(error).__name__)
