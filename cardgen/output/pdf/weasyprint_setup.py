"""WeasyPrint, made strict and confined to the library. Importing this is slow and needs Pango."""

import atexit
import contextlib
import io
import logging
import os
import re
import shutil
import sys
import tempfile
import weakref
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from urllib.parse import unquote

from cardgen.decoding import decoded
from cardgen.errors import CardgenError
from cardgen.library.problems import Problem, ProblemsError
from cardgen.output.house_style.error_lines import place_complained_of
from cardgen.output.house_style.pictures import longest_side, printable_picture
from cardgen.output.style import HouseStyle
from cardgen.output.templates import FOLDER, LIBRARY_URL

Result = TypeVar("Result")
Corners = dict[str, tuple[float, float, float, float]]

BASE_URL = LIBRARY_URL + FOLDER
FAMILY = "cardgen"

NO_PANGO = """Printing needs the Pango text library, which could not be loaded. To get it:
  Debian, Ubuntu:  sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  Fedora:          sudo dnf install pango
  macOS:           brew install pango
  Windows:         install Miniforge, run `conda install -c conda-forge weasyprint`,
                   and install cardgen in that same environment
`cardgen check` and `cardgen fire` work without it."""


try:
    # WeasyPrint prints advice of its own, to standard output, before it fails.
    with contextlib.redirect_stdout(io.StringIO()):
        from weasyprint import CSS, HTML
        from weasyprint.text.fonts import FontConfiguration
        from weasyprint.urls import URLFetcher, URLFetcherResponse
except OSError as error:
    raise CardgenError(NO_PANGO) from error


class Fetcher(URLFetcher):  # type: ignore[misc]
    """Serves the bytes that were read with the library, and `data:` URLs. Never the disk or the network."""

    def __init__(self, style: HouseStyle) -> None:
        super().__init__(allowed_protocols=["data"])
        self._fonts = {f"{LIBRARY_URL}.fonts/{weight}": content for weight, content in style.faces.items()}
        self._badges = style.badges
        self._files = {**style.assets, **{FOLDER + name: text for name, text in style.templates.items()}}

    def fetch(self, url: str, headers: Any = None) -> Any:
        name = unquote(url.removeprefix(LIBRARY_URL))
        if url in self._fonts:
            content, kind = self._fonts[url], "font/sfnt"
        elif url.startswith("data:"):
            content, kind = printable_picture(super().fetch(url, headers).read())
        elif name not in self._files:
            raise ValueError("it is not a file of this library")
        elif name.endswith(".css"):
            # With a comment first, it cannot pass for a picture or a font that was never vetted.
            content, kind = b"/**/" + decoded(self._files[name]).encode(), "text/css"
        else:
            content, kind = printable_picture(self._files[name], longest_side(name in self._badges))
        # Given a file: URL here, WeasyPrint would prefer a picture at that path on the disk.
        return URLFetcherResponse(
            url if kind == "text/css" else "about:blank", content, {"Content-Type": kind}
        )


class RenderWarning(CardgenError):
    """WeasyPrint only logs bad CSS, broken images and the like, and carries on."""


class _Collector(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        message = re.sub(r"(data:[^']{40})[^']*", r"\1…", record.getMessage())
        self.messages.append(message.replace(LIBRARY_URL, "")[:400])


@contextlib.contextmanager
def _strictly() -> Iterator[None]:
    collector, logger = _Collector(), logging.getLogger("weasyprint")
    logger.addHandler(collector)
    try:
        yield
    except Exception as error:  # A user's CSS or SVG can make WeasyPrint raise anything.
        if isinstance(error, OSError) and error.errno:
            # It keeps copies of the fonts there.
            raise CardgenError(f"cannot write in the temporary folder: {error.strerror}") from None
        raise RenderWarning(f"WeasyPrint failed: {error!r}") from error
    finally:
        logger.removeHandler(collector)
    # This one is about the machine, and about a font subset that we replace with our own.
    if messages := [message for message in collector.messages if "HarfBuzz-Subset" not in message]:
        raise RenderWarning(messages[0])


class Printed(NamedTuple):
    """Lengths are in pixels."""

    pdf: bytes
    operators: list[bytes]
    """Of each page."""
    corners: list[Corners]
    """On each page, of each element that has an id and each child of the body that has a `data-id`."""


def _corners(page: Any) -> Corners:
    """WeasyPrint computes a style once for elements that are alike, but not within one that has an id."""
    corners: Corners = page.anchors
    for box in (box for root in page._page_box.children for body in root.children for box in body.children):
        if box.element is not None and (name := box.element.get("data-id")):
            x, y, width, height = box.hit_area()
            corners[name] = x, y, x + width, y + height
    return corners


def _contents(pdf: Any) -> Iterator[bytes]:
    for reference in pdf.page_references:
        page = pdf.objects[int(reference.split()[0])]
        yield pdf.objects[int(page["Contents"].split()[0])].data


class StrictWeasyPrint:
    def __init__(self, style: HouseStyle, css: str) -> None:
        self._style, self._fonts, self._fetcher = style, FontConfiguration(), Fetcher(style)
        # WeasyPrint gives Fontconfig a font's path in two encodings, which on Windows agree only on ASCII.
        is_unspellable = sys.platform == "win32" and not tempfile.gettempdir().isascii()
        parent = os.environ["PROGRAMDATA"] if is_unspellable else None
        self._fonts._folder = Path(tempfile.mkdtemp(prefix="cardgen-", dir=parent))
        atexit.register(_delete_font_copies, weakref.ref(self._fonts))
        settings = {"base_url": BASE_URL, "font_config": self._fonts, "url_fetcher": self._fetcher}
        self._css = self._guarded(lambda: CSS(string=css, **settings), css)

    def print(self, html: str) -> Printed:
        """Only its first page."""
        return self._guarded(lambda: self._print(html, slice(1)))

    def print_pages(self, html: str, css: str) -> Printed:
        """Every page, with more rules."""
        return self._guarded(lambda: self._print(html, slice(None), CSS(string=css)))

    def _print(self, html: str, pages: slice, *more_css: Any) -> Printed:
        source = HTML(string=html, base_url=BASE_URL, url_fetcher=self._fetcher)
        document = source.render(font_config=self._fonts, stylesheets=[self._css, *more_css])
        wanted = document.copy(document.pages[pages])
        corners, operators = [_corners(page) for page in wanted.pages], list[bytes]()
        for page in wanted.pages:
            page.anchors = {}
        pdf = wanted.write_pdf(
            uncompressed_pdf=True, finisher=lambda _, pdf: operators.extend(_contents(pdf))
        )
        if strangers := [font.family for font in wanted.fonts.values() if font.family != FAMILY]:
            message = "`%s` is a font of this computer; name fonts under `fonts` in cardgen.yaml"
            logging.getLogger("weasyprint").error(message, strangers[0])
        return Printed(pdf, operators, corners)

    def _guarded(self, work: Callable[[], Result], css: str = "") -> Result:
        try:
            with _strictly():
                return work()
        except RenderWarning as warning:
            if place := place_complained_of(self._style, str(warning), css):
                message = re.sub(r" at \d+:\d+|ValueError: |Invalid: ", "", str(warning))
                raise ProblemsError([Problem(place, "bad-template", message)]) from None
            raise


def _delete_font_copies(reference: "weakref.ref[FontConfiguration]") -> None:
    """WeasyPrint would do it as Python shuts down, which is too late."""
    if fonts := reference():
        shutil.rmtree(fonts._folder, ignore_errors=True)
        fonts._folder = None
