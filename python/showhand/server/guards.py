"""What every request passes through: its origin, its language and the form of its errors."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from urllib.parse import urlsplit

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from ..errors import ShowhandError
from ..text.phrases import language_of
from .limits import Refusal, explained

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def check_origin(request: HTTPConnection) -> None:
    """Browsers name the page that a request comes from. Other clients need not."""
    origin = request.headers.get("origin")
    with suppress(ValueError):
        if origin is None or urlsplit(origin).netloc == request.headers.get("host"):
            return
    raise Refusal("requests from other sites are refused", 403)


def language(request: HTTPConnection) -> str:
    """That of `?lang=`, or else English."""
    return language_of(request.query_params.get("lang", "")) or "en"


def add_guards(app: FastAPI) -> None:
    @app.middleware("http")
    async def guard(request: Request, route: Callable[[Request], Awaitable[Response]]) -> Response:
        try:
            if request.method != "GET":
                check_origin(request)
            response = await route(request)
        except ShowhandError as error:
            # A message may quote text that is not valid Unicode.
            answer = {
                name: text.encode(errors="backslashreplace").decode()
                for name, text in explained(error, language(request)).items()
            }
            response = JSONResponse(answer, getattr(error, "status", 400))
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-cache")
        return response

    @app.exception_handler(HTTPException)
    async def no_route(_: Request, error: HTTPException) -> Response:
        return JSONResponse({"error": error.detail}, error.status_code, error.headers)
