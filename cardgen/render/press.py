"""The way to get a piece's ink: from memory, from the cache, or else from WeasyPrint."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from cardgen.cache import Cache
from cardgen.fonts import Font, font_from
from cardgen.render.house.limits import suspects, within_limits
from cardgen.render.ink import Ink
from cardgen.render.runs import joined, runs_of
from cardgen.render.style import Style
from cardgen.sheets.model import Piece
from cardgen.worker import Worker

if TYPE_CHECKING:
    from cardgen.render.markup import Templates
    from cardgen.render.typesetter import Typesetter

# Roughly the characters of data in a batch: large enough to spread WeasyPrint's cost for a document,
# small enough for workers to pick up each other's results.
BATCH_SIZE = 20_000
MOST_IN_MEMORY = 20_000
MOST_PRESSES = 4

Ruler = Callable[[str, str], float]
"""The width of a text, set as a given letter is in some sample. So no CSS is repeated in Python."""


class Press:
    def __init__(self, style: Style) -> None:
        self.style = style
        self._cache = Cache("ink", style.digest)
        self._inks: dict[str, Ink] = {}
        self._rulers: dict[str, Ruler] = {}
        self._helper: Worker | None = None

    @cached_property
    def templates(self) -> "Templates":
        from cardgen.render.markup import Templates

        return Templates(self.style)

    @cached_property
    def typesetter(self) -> "Typesetter":
        from cardgen.render.typesetter import Typesetter

        return Typesetter(self.style)

    @contextmanager
    def helped_by(self, helper: Worker) -> Iterator[None]:
        self._helper = helper
        try:
            yield
        finally:
            self._helper = None

    def ink(self, piece: Piece) -> Ink:
        if piece.key not in self._inks:
            self.prepare([piece])
        return self._inks[piece.key]

    def texts(self, piece: Piece) -> dict[str, str]:
        """The text of each element that has an id."""
        import tinyhtml5

        page = tinyhtml5.parse(within_limits(filled_piece, self.style, piece, ":"))
        found = ((element.get("id", ""), element) for element in page.iter())
        return {
            name[1:]: "".join("".join(each.itertext()).split()) for name, each in found if name[:1] == ":"
        }

    def ruler(self, sample: Piece) -> Ruler:
        if sample.key not in self._rulers:
            faces: dict[str | None, tuple[Font, float]] = {}
            for (weight, size), glyphs in self.ink(sample).type_sizes.items():
                font = font_from(self.style.fonts[weight])
                faces |= {font.characters.get(glyph): (font, size) for glyph in glyphs}
            # A house template may leave some text out, which then takes no room.
            self._rulers[sample.key] = lambda text, like: (
                faces[like][0].ems(text) * faces[like][1] if like in faces else 0
            )
        return self._rulers[sample.key]

    def measure_like(self, zero: Piece) -> Callable[[str], float]:
        """For text that is set as this piece's 0 is."""
        ruler = self.ruler(zero)
        return lambda text: ruler(text, "0")

    def prepare(self, pieces: Iterable[Piece]) -> None:
        """Renders in batches what would otherwise be rendered one at a time."""
        if len(self._inks) > MOST_IN_MEMORY:
            self._inks.clear()
        missing = {piece: runs_of(piece) for piece in pieces if piece.key not in self._inks}
        self._fetch({part for piece, runs in missing.items() for part in runs or [piece]})
        for piece, runs in missing.items():
            if runs:
                self._inks[piece.key] = joined([self._inks[run.key] for run in runs])

    def _fetch(self, pieces: set[Piece]) -> None:
        wanted = [piece for piece in pieces if piece.key not in self._inks]
        # Workers want much the same pieces at the same time. In different orders they share the work.
        Random(os.getpid()).shuffle(wanted)
        batch: list[Piece] = []
        size = 0
        for piece in wanted:
            if stored := self._cache.get(piece.key):
                self._inks[piece.key] = Ink(*stored)
                continue
            batch.append(piece)
            size += len(repr(piece.data))
            if size > BATCH_SIZE:
                self._render(batch)
                batch, size = [], 0
        if batch:
            self._render(batch)

    def _render(self, batch: list[Piece]) -> None:
        if self._helper and not suspects(self.style):
            inks = self._helper.call(_typeset, self.style, batch)
        else:
            inks = within_limits(_typeset, self.style, batch)
        for piece, ink in zip(batch, inks, strict=True):
            self._inks[piece.key] = ink
            self._cache.put(piece.key, tuple(ink))


def filled_piece(style: Style, piece: Piece, slots: str = "") -> str:
    return press_for(style).templates.markup(piece, slots)


def _typeset(style: Style, pieces: list[Piece]) -> list[Ink]:
    return press_for(style).typesetter.set(pieces)


_presses: dict[str, Press] = {}


def press_for(style: Style) -> Press:
    """One for each style, so that a long-lived process keeps its fonts, templates and ink."""
    if style.digest not in _presses or _presses[style.digest].style.prefix != style.prefix:
        if len(_presses) >= MOST_PRESSES:
            del _presses[next(iter(_presses))]
        _presses[style.digest] = Press(style)
    return _presses[style.digest]
