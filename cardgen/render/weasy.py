"""WeasyPrint, made strict and confined to the library. Importing this is slow and needs Pango."""

import contextlib
import io
import logging
import mimetypes
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from cardgen.errors import CardgenError
from cardgen.render.markup import FOLDER, LIBRARY_URL
from cardgen.render.style import Style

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

    def __init__(self, style: Style) -> None:
        super().__init__(allowed_protocols=["data"])
        self._files = {
            **style.assets,
            **{FOLDER + name: content for name, content in style.templates.items()},
            **{f".fonts/{weight}": content for weight, content in style.fonts.items()},
        }

    def fetch(self, url: str, headers: Any = None) -> Any:
        if url.startswith("data:"):
            return super().fetch(url, headers)
        name = unquote(url.removeprefix(LIBRARY_URL))
        if name not in self._files:
            raise ValueError("it is not a file of this library")
        kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        return URLFetcherResponse(url, self._files[name], {"Content-Type": kind})


class Complaint(CardgenError):
    """WeasyPrint only logs bad CSS, broken images and the like, and carries on."""


class _Collector(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage().replace(LIBRARY_URL, ""))


@contextlib.contextmanager
def _strictly() -> Iterator[None]:
    collector, logger = _Collector(), logging.getLogger("weasyprint")
    logger.addHandler(collector)
    try:
        yield
    except Exception as error:  # A user's CSS or SVG can make WeasyPrint raise anything.
        raise Complaint(f"WeasyPrint failed: {error!r}") from error
    finally:
        logger.removeHandler(collector)
    # This one is about the machine, and about a font subset that we replace with our own.
    if messages := [message for message in collector.messages if "HarfBuzz-Subset" not in message]:
        raise Complaint(messages[0])


class Weasy:
    def __init__(self, style: Style, css: str) -> None:
        self._fonts, self._fetcher = FontConfiguration(), Fetcher(style)
        with _strictly():
            self._css = CSS(
                string=css, base_url=LIBRARY_URL + FOLDER, font_config=self._fonts, url_fetcher=self._fetcher
            )

    def print(self, html: str) -> tuple[bytes, dict[str, tuple[float, float, float, float]]]:
        """The first page as a PDF, and the corners of each element on it that has an id, in pixels."""
        with _strictly():
            source = HTML(string=html, base_url=LIBRARY_URL + FOLDER, url_fetcher=self._fetcher)
            document = source.render(font_config=self._fonts, stylesheets=[self._css])
            page = document.pages[0]
            corners, page.anchors = page.anchors, {}
            return document.copy([page]).write_pdf(uncompressed_pdf=True), corners
