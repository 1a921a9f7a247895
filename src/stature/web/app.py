"""The routes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

import stature
from stature import questions
from stature.core.errors import StatureError, quote
from stature.questions.wire import Failure
from stature.web import openapi, pages, posts

PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:; style-src-attr 'unsafe-inline'",
    "X-Content-Type-Options": "nosniff",
}


async def page(request: Request) -> Response:
    if (name := request.path_params.get("name", "sheet")) not in pages.PAGES:
        raise HTTPException(404)
    return HTMLResponse(pages.page(name, request.url.query), headers=PAGE_HEADERS)


async def tables(request: Request) -> Response:
    for game in stature.all_systems():
        if game.id == request.path_params["game"]:
            return Response(game.book.path.read_bytes(), media_type="application/toml")
    raise HTTPException(404)


@cache
def _description() -> bytes:
    return questions.encode(openapi.describe())


async def description(request: Request) -> Response:
    return Response(_description(), media_type="application/json")


async def health(request: Request) -> Response:
    return Response(b"{}", media_type="application/json")


async def refused(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    message = (
        f"{request.method} {quote(request.url.path)} is not served: the app is at /, and the API is in /openapi.json."
    )
    code = "not_found" if error.status_code == 404 else "bad_request"
    content = questions.encode(Failure.of(StatureError(message, code=code)))
    return Response(content, error.status_code, error.headers, "application/json")


@asynccontextmanager
async def lifespan(app: Starlette) -> AsyncIterator[None]:
    pages.page("sheet", "")  # The first visitor need not wait for the tables and templates.
    yield
    posts.FILES.stop()
    posts.MAPS.stop()


site = Starlette(
    routes=[
        Route("/health", health, methods=["GET", "POST"]),
        Route("/openapi.json", description),
        Route("/tables/{game}.toml", tables),
        Mount("/static", StaticFiles(directory=Path(__file__).with_name("static"))),
        Route("/", page),
        Route("/{name}", page),
    ],
    exception_handlers={HTTPException: refused},
    lifespan=lifespan,
)


async def app(scope: Scope, receive: Receive, send: Send) -> None:
    """Questions skip the router and its middleware, which would add half again to the time of a sheet."""
    is_question = scope.get("method") == "POST" and scope["path"].rpartition("/")[0] in posts.JOBS
    await (posts.post if is_question else site)(scope, receive, send)
