"""The foot of every page: the notice, the dagger note and the sheet's own revision."""

from typing import NamedTuple

from cardgen.definitions.settings import Settings
from cardgen.sheets.model import DAGGER, Fill, Filled, Panel, piece

CODE_LENGTH = 6


class Footer(NamedTuple):
    settings: Settings
    stamp: str = ""

    def panel(self, daggered: bool, page: int, pages: int) -> Panel:
        frame = piece(
            "panels/footer",
            notice=self.settings.notice,
            dagger=DAGGER if daggered else "",
            logo=self.settings.logo,
        )
        stamp = " · ".join(filter(None, [self.stamp, f"{page}/{pages}" if pages > 1 else ""]))
        fills = (Fill("stamp", piece("marks/text", text=stamp, role="stamp"), "end"),) if stamp else ()
        return Panel("footer", Filled(frame, fills))


def revision_stamp(code: str, erratum: str | None) -> str:
    """`erratum` names the last one that touched the sheet."""
    return f"{f'Rev. {erratum}' if erratum else 'First issue'} · {code[:CODE_LENGTH]}"
