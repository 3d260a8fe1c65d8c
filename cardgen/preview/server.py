"""Runs the preview on this computer alone, until Ctrl-C."""

import asyncio
import errno
import gc
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from cardgen.errors import CardgenError
from cardgen.preview.app import preview_app
from cardgen.preview.reloader import Reloader, Urgency

LOOPBACK = "127.0.0.1"
HEADERS = [
    ("Content-Security-Policy", "default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
    ("Cache-Control", "no-store"),
]


class _Server(uvicorn.Server):
    def __init__(self, reloader: Reloader) -> None:
        config = uvicorn.Config(
            preview_app(reloader), headers=HEADERS, log_level="error", lifespan="off", proxy_headers=False
        )
        super().__init__(config)
        self._reloader = reloader

    async def main_loop(self) -> None:
        await asyncio.gather(self._reloader.follow(), self._until_stopped())

    async def _until_stopped(self) -> None:
        await super().main_loop()
        # This ends the requests that wait for a save, which uvicorn would otherwise wait for.
        self._reloader.close()


def serve(location: str, port: int, announce: Callable[[str], None]) -> None:
    with suppress(KeyboardInterrupt), _listener(port) as listener:
        asyncio.run(_run(Reloader(location), listener, announce))


async def _run(reloader: Reloader, listener: socket.socket, announce: Callable[[str], None]) -> None:
    await reloader.do(Urgency.RELOAD, reloader.state.reload)
    await reloader.do(Urgency.RELOAD, reloader.state.warm_up)
    # Searching all that is loaded by now for garbage would stall the odd save.
    gc.freeze()
    announce(f"http://{LOOPBACK}:{listener.getsockname()[1]}/")
    await _Server(reloader).serve([listener])


def _listener(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        is_busy = error.errno == errno.EADDRINUSE
        cause = "is in use, perhaps by another preview" if is_busy else "is not open to you"
        raise CardgenError(
            f"Port {port} {cause}. Choose another with --port, or any with --port 0."
        ) from None
