"""The routes."""

from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

import stature
from stature import questions
from stature.core.errors import StatureError, quote, too_large, unknown
from stature.questions.wire import Failure
from stature.web import openapi, pages
from stature.web.workers import Workers

STATUS = {"too_large": 413, "not_found": 404}
LARGEST_QUICK_BODY = 16 * 2**10
PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:; style-src-attr 'unsafe-inline'",
    "X-Content-Type-Options": "nosniff",
}

Outcome = tuple[int, bytes]

# Maps have one process to themselves, which keeps the walls that it has compiled.
FILES, MAPS = Workers(2), Workers(1)
LANES = {"convert": FILES, "map": MAPS}


def outcome(job: Callable[[str, bytes], object], name: str, body: bytes) -> Outcome:
    try:
        return 200, questions.encode(job(name, body))
    except StatureError as error:
        return _failure(error)


def _failure(error: StatureError) -> Outcome:
    return STATUS.get(error.code, 400), questions.encode(Failure.of(error))


def _answer(name: str, body: bytes) -> object:
    return questions.answer(questions.decode(body, name)).wire()


async def _post(request: Request, job: Callable[[str, bytes], object], names: Collection[str]) -> Response:
    """Small questions are answered at once. Whatever may be slow goes to a worker."""
    name = request.path_params["name"]
    try:
        if name not in names:
            raise StatureError(unknown(name, "a question", names).message, code="not_found")
        body = await _body(request)
        workers = LANES.get(name) or (FILES if len(body) > LARGEST_QUICK_BODY else None)
        status, content = await workers.run(outcome, job, name, body) if workers else outcome(job, name, body)
    except StatureError as error:
        status, content = _failure(error)
    return Response(content, status, media_type="application/json")


async def _body(request: Request) -> bytes:
    refusal = f"The request is too large: keep it under {questions.LARGEST_REQUEST >> 20} MB."
    if float(request.headers.get("content-length", 0)) > questions.LARGEST_REQUEST:
        raise too_large(refusal)
    body = bytearray()
    while True:
        message = await request.receive()
        body += message.get("body", b"")
        if len(body) > questions.LARGEST_REQUEST:
            raise too_large(refusal)
        if not message.get("more_body"):
            return bytes(body)


async def api(request: Request) -> Response:
    return await _post(request, _answer, questions.MODULES)


async def view(request: Request) -> Response:
    response = await _post(request, pages.view, pages.PAGES)
    if response.status_code == 400:  # A half-typed question is no fault, and should not fill the browser's console.
        response.status_code = 200
    return response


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
    FILES.stop()
    MAPS.stop()


app = Starlette(
    routes=[
        Route("/api/{name}", api, methods=["POST"]),
        Route("/health", health, methods=["GET", "POST"]),
        Route("/view/{name}", view, methods=["POST"]),
        Route("/openapi.json", description),
        Route("/tables/{game}.toml", tables),
        Mount("/static", StaticFiles(directory=Path(__file__).with_name("static"))),
        Route("/", page),
        Route("/{name}", page),
    ],
    exception_handlers={HTTPException: refused},
    lifespan=lifespan,
)
