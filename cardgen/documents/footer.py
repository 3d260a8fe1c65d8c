"""The foot of every page: the notice, the dagger note and the sheet's own revision."""

from typing import NamedTuple

from cardgen.bundled_fonts import bundled_font
from cardgen.documents.abridging import abridged
from cardgen.documents.model import DAGGER, Fill, Filled, Fragment, Panel, fragment
from cardgen.fonts import font_from
from cardgen.library.settings import Settings

CODE_LENGTH = 6
# In ems: what its slot holds in the smallest type.
LONGEST_STAMP = 21


class Footer(NamedTuple):
    settings: Settings
    stamp: str = ""
    page_number: float = 0.0
    """The width kept clear at its right for a book's page number, which replaces the sheet's own."""

    def frame(self, daggered: bool) -> Fragment:
        return fragment(
            "panels/footer",
            notice=self.settings.notice,
            dagger=DAGGER if daggered else "",
            logo=self.settings.logo,
        )

    def panel(self, daggered: bool, page: int, pages: int) -> Panel:
        stamp = Fill("stamp", self.stamps(pages)[page - 1], "end")
        return Panel("footer", Filled(self.frame(daggered), (stamp,)))

    def stamps(self, pages: int) -> list[Fragment]:
        numbers = [f"{page}/{pages}" for page in range(1, pages + 1)] if pages > 1 else [""]
        if self.page_number:
            numbers = [""] * pages
        return [
            fragment("marks/text", text=_fitted(" · ".join(filter(None, [self.stamp, n]))), role="stamp")
            for n in numbers
        ]


def _fitted(stamp: str) -> str:
    """Only its first part, which names the erratum, can be too long."""
    font, (first, joint, rest) = font_from(bundled_font("regular")), stamp.partition(" · ")
    return abridged(first, font, LONGEST_STAMP - font.ems(joint + rest)) + joint + rest


def revision_stamp(code: str, erratum: str | None) -> str:
    """`erratum` names the last one that touched the sheet."""
    return f"{f'Rev. {erratum}' if erratum else 'First issue'} · {code[:CODE_LENGTH]}"
