"""Reloads the preview when a library file changes, and shares its one thread between requests."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from enum import IntEnum
from itertools import count
from pathlib import Path
from queue import PriorityQueue
from secrets import token_hex
from typing import Any, TypeVar

from watchfiles import Change, awatch

from cardgen.build.inputs import library_folder
from cardgen.preview.preview_state import PreviewState

Result = TypeVar("Result")

# An editor saves in several steps. They count as one once the folder has been still for this long.
STILL_MILLISECONDS = 20
# It is also read unprompted, as some disks report no changes and a folder may be swapped for another.
IDLE_MILLISECONDS = 2000


class Urgency(IntEnum):
    RELOAD = 0
    OPEN_SHEET = 1
    GALLERY = 2
    THUMBNAIL = 3


class Reloader:
    def __init__(self, location: str) -> None:
        self.state = PreviewState(location)
        self.version = token_hex(8)
        """New at each change, and never the same as an earlier run's, which a page may still hold."""
        self._folder = library_folder(location).resolve()
        self._changed, self._closing = asyncio.Event(), asyncio.Event()
        self._thread = ThreadPoolExecutor(1)
        self._waiting: PriorityQueue[tuple[Urgency, int, Callable[[], Any], Future[Any]]] = PriorityQueue()
        self._arrivals = count()

    async def do(self, urgency: Urgency, job: Callable[[], Result]) -> Result:
        outcome: Future[Result] = Future()
        self._waiting.put((urgency, next(self._arrivals), job, outcome))
        self._thread.submit(self._do_most_urgent)
        return await asyncio.wrap_future(outcome)

    def _do_most_urgent(self) -> None:
        *_, job, outcome = self._waiting.get()
        if outcome.set_running_or_notify_cancel():
            try:
                outcome.set_result(job())
            except Exception as error:
                outcome.set_exception(error)

    async def version_after(self, known: str | None) -> str:
        """Waits until there is one, or the preview stops."""
        if known == self.version and not self._closing.is_set():
            await self._changed.wait()
        return self.version

    async def follow(self) -> None:
        async for _ in awatch(
            self._folder,
            watch_filter=self._may_matter,
            step=STILL_MILLISECONDS,
            stop_event=self._closing,
            rust_timeout=IDLE_MILLISECONDS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        ):
            if await self.do(Urgency.RELOAD, self.state.reload):
                self.version = token_hex(8)
                self._changed.set()
                self._changed = asyncio.Event()

    def _may_matter(self, change: Change, path: str) -> bool:
        within = Path(path.removeprefix(str(self._folder)))
        return within.suffix != ".pdf" and not any(part.startswith(".") for part in within.parts)

    def close(self) -> None:
        self._closing.set()
        self._changed.set()
