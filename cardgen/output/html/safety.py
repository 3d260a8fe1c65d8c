"""Makes a template's output fit for a web page: inert, and with its files inside it."""

import html
import re
from contextlib import suppress
from urllib.parse import unquote, urljoin

from cardgen.documents.model import Fragment
from cardgen.library.problems import Invalid, Place, Problem, ProblemsError
from cardgen.output.house_style.pictures import data_url, longest_side, printable_data_url, printable_picture
from cardgen.output.style import HouseStyle
from cardgen.output.templates import FOLDER, LIBRARY_URL

# The page's Content-Security-Policy stops scripts and loads. It does not stop a refresh, a prefetch or a
# link, so only elements that do nothing but draw are let in.
INERT = frozenset(
    """abbr article aside b big blockquote br caption center cite code col colgroup dd del div dl dt em
    figcaption figure font footer h1 h2 h3 h4 h5 h6 header hr i img ins li mark nobr ol p pre q s small span
    strong sub sup table tbody td tfoot th thead tr u ul wbr
    svg circle clippath defs desc ellipse g image line lineargradient marker mask path pattern polygon
    polyline radialgradient rect stop symbol text tspan use""".split()  # noqa: SIM905
)
# However the text around it parses, a browser starts an element only here.
TAG_NAME = re.compile(r"<([A-Za-z][^\t\n\f\r />]*)")
TAG = re.compile(r"<[A-Za-z][^<>]*>")
ADDRESS = re.compile(r"""(?P<key>\b(?:src|href)=|url\()(?:"([^"]*)"|'([^']*)'|([^\s"'()>]+))""")
PICTURE = re.compile(r'(?<=<img)([^<>]*?) src="([^"]*)"')
CSS_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)


def require_inert(text: str, fragment: Fragment, style: HouseStyle) -> None:
    if found := [name for name in TAG_NAME.findall(text) if name.lower() not in INERT]:
        message = f"an HTML book cannot hold a <{found[0][:30]}> element"
        fix = "take it out (styles belong in templates/styles), or make the book as a PDF"
        raise ProblemsError(
            [Problem(Place(f"{style.prefix}{FOLDER}{fragment.template}.html"), "unsafe-markup", message, fix)]
        )


class Files:
    """The files that templates may name, as `data:` URLs. Any other address comes to nothing."""

    def __init__(self, style: HouseStyle) -> None:
        self._files = {**style.assets, **{FOLDER + name: data for name, data in style.templates.items()}}
        self._numbers = {name: number for number, name in enumerate(sorted(self._files))}
        self._badges = style.badges
        self.fonts: dict[str, str] = {}

    def _name(self, address: str) -> str:
        return unquote(urljoin(LIBRARY_URL + FOLDER, address).removeprefix(LIBRARY_URL))

    def url(self, name: str) -> str:
        if name.startswith("data:"):
            with suppress(ValueError, OSError):
                return printable_data_url(name)
        if name in self._files:
            with suppress(Invalid):  # Had a sheet used it, WeasyPrint would have said so.
                content, kind = printable_picture(self._files[name], longest_side(name in self._badges))
                return data_url(kind, content)
        return self.fonts.get(name.removeprefix(".fonts/"), "data:,")

    def inlined(self, text: str) -> str:
        def inline(found: re.Match[str]) -> str:
            address = "".join(filter(None, found.groups()[1:]))
            if address.startswith("#"):
                return found[0]
            url = self.url(address if address.startswith("data:") else self._name(html.unescape(address)))
            return f"url({url}" if found["key"] == "url(" else f'{found["key"]}"{url}"'

        return ADDRESS.sub(inline, text)

    def numbered(self, markup: str) -> tuple[str, dict[int, str]]:
        """A logo is on every page, so a picture is given a number, and the stylesheet holds it once."""
        pictures: dict[int, str] = {}

        def number(found: re.Match[str]) -> str:
            if (name := self._name(html.unescape(found[2]))) not in self._files:
                return found[0]
            pictures[self._numbers[name]] = name
            return f'{found[1]} data-picture="{self._numbers[name]}"'

        return TAG.sub(lambda tag: self.inlined(tag[0]), PICTURE.sub(number, markup)), pictures


def compact_css(css: str) -> str:
    """Nothing in it can close the element that holds it."""
    lines = (line.strip() for line in CSS_COMMENT.sub("", css).splitlines())
    return "\n".join(filter(None, lines)).replace("<", r"\3c ")
