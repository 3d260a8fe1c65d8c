"""The foot of every page: the notice, the dagger note and the sheet's own revision."""

from typing import NamedTuple

from cardgen.documents.model import DAGGER, Fill, Filled, Fragment, Panel, fragment
from cardgen.library.settings import Settings

CODE_LENGTH = 6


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
            fragment("marks/text", text=" · ".join(filter(None, [self.stamp, n])), role="stamp")
            for n in numbers
        ]


def revision_stamp(code: str, erratum: str | None) -> str:
    """`erratum` names the last one that touched the sheet."""
    return f"{f'Rev. {erratum}' if erratum else 'First issue'} · {code[:CODE_LENGTH]}"
