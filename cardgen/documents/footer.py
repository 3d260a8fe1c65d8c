"""The foot of every page: the notice, the dagger note and the sheet's own revision."""

from functools import lru_cache
from typing import NamedTuple

from cardgen.bundled_fonts import bundled_font
from cardgen.documents.abridging import abridged
from cardgen.documents.model import DAGGER, Fill, Filled, Fragment, Panel, fragment
from cardgen.fonts import font_from
from cardgen.library.settings import Settings

CODE_LENGTH = 6
# In ems: what its slot holds in the smallest type.
LONGEST_STAMP = 21
# In ems: a notice that takes a third of an upright page, and one that leaves room for any card.
LONGEST_NOTICE, SHORT_NOTICE = 2500, 400


class Footer(NamedTuple):
    settings: Settings
    stamp: str = ""
    page_number: float = 0.0
    """The width kept clear at its right for a book's page number, which replaces the sheet's own."""
    notice_ems: int = LONGEST_NOTICE

    @property
    def notice(self) -> str:
        return _abridged_notice(self.settings.notice, self.notice_ems)

    def shortened(self) -> "Footer | None":
        """For a sheet that the notice may have crowded out. None if there is nothing to gain."""
        shorter = self._replace(notice_ems=SHORT_NOTICE)
        return shorter if shorter.notice != self.notice else None

    def frame(self, daggered: bool) -> Fragment:
        return fragment(
            "panels/footer",
            notice=self.notice,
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


@lru_cache(maxsize=4)
def _abridged_notice(notice: str, ems: int) -> str:
    return abridged(notice, font_from(bundled_font("regular")), ems)


def _fitted(stamp: str) -> str:
    """Only its first part, which names the erratum, can be too long."""
    font, (first, joint, rest) = font_from(bundled_font("regular")), stamp.partition(" · ")
    return abridged(first, font, LONGEST_STAMP - font.ems(joint + rest)) + joint + rest


def revision_stamp(code: str, erratum: str | None) -> str:
    """`erratum` names the last one that touched the sheet."""
    return f"{f'Rev. {erratum}' if erratum else 'First issue'} · {code[:CODE_LENGTH]}"
