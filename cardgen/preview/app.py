"""The routes of the preview server. None of them names a file on the disk."""

from collections.abc import Collection
from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from cardgen.layout.page import PAPERS
from cardgen.output.template_files import THEMES, templates_folder
from cardgen.preview.preview_state import NoSuchSheet, View
from cardgen.preview.reloader import Reloader, Urgency

PAGE = {
    "/": ("preview/index.html", "text/html"),
    "/preview.css": ("preview/preview.css", "text/css"),
    "/preview.js": ("preview/preview.js", "text/javascript"),
    "/icon.svg": ("preview/icon.svg", "image/svg+xml"),
}
THUMBNAIL_WIDTH = 520
WIDEST_PICTURE = 4000
MOST_PAGES = 999


def preview_app(reloader: Reloader) -> Starlette:
    async def page(request: Request) -> Response:
        name, kind = PAGE[request.url.path]
        return Response((templates_folder() / name).read_bytes(), media_type=kind)

    async def version(request: Request) -> Response:
        return JSONResponse(await reloader.version_after(request.query_params.get("after")))

    async def library(request: Request) -> Response:
        return JSONResponse(await reloader.do(Urgency.GALLERY, reloader.state.library))

    async def sheet(request: Request) -> Response:
        return JSONResponse(
            await reloader.do(Urgency.OPEN_SHEET, partial(reloader.state.sheet, _view(request)))
        )

    async def pdf(request: Request) -> Response:
        content = await reloader.do(Urgency.OPEN_SHEET, partial(reloader.state.pdf, _view(request)))
        return Response(content, media_type="application/pdf")

    async def picture(request: Request) -> Response:
        number, width = _number(request, "page", MOST_PAGES), _number(request, "width", WIDEST_PICTURE)
        job = partial(reloader.state.picture, _view(request), number, width)
        return Response(await reloader.do(Urgency.OPEN_SHEET, job), media_type="image/png")

    async def thumbnail(request: Request) -> Response:
        job = partial(reloader.state.picture, _view(request), 1, THUMBNAIL_WIDTH)
        return Response(await reloader.do(Urgency.THUMBNAIL, job), media_type="image/png")

    return Starlette(
        routes=[
            *(Route(path, page) for path in PAGE),
            Route("/version", version),
            Route("/library", library),
            Route("/sheets/{sheet_id:path}.json", sheet),
            Route("/sheets/{sheet_id:path}.pdf", pdf),
            Route("/sheets/{sheet_id:path}.png", picture),
            Route("/thumbnails/{sheet_id:path}.png", thumbnail),
        ],
        # Otherwise a web site could point its own name at this computer, and read the sheets.
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])],
        exception_handlers={NoSuchSheet: lambda request, error: PlainTextResponse("No such sheet.", 404)},
    )


def _view(request: Request) -> View:
    return View(
        request.path_params["sheet_id"], _choice(request, "paper", PAPERS), _choice(request, "theme", THEMES)
    )


def _choice(request: Request, name: str, choices: Collection[str]) -> str | None:
    value = request.query_params.get(name)
    if value and value not in choices:
        raise HTTPException(400, f"{name} must be one of {', '.join(choices)}.")
    return value


def _number(request: Request, name: str, most: int) -> int:
    text = request.query_params.get(name, "")
    if not (text.isdecimal() and len(text) <= len(str(most)) and 1 <= int(text) <= most):
        raise HTTPException(400, f"{name} must be from 1 to {most}.")
    return int(text)
