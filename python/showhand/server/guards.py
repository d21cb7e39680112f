"""What every request passes through: its origin, its language and the form of its errors."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from ..errors import ShowhandError
from ..text.phrases import language_of
from .limits import Worded, explained

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
_DEFAULT_PORTS = {"http": 80, "https": 443}

_log = logging.getLogger("showhand.server")


def check_origin(request: HTTPConnection) -> None:
    """Browsers name the page that a request comes from. Other clients need not."""
    origin = request.headers.get("origin")
    if origin is not None and not _same_site(origin, request.headers.get("host", "")):
        raise Worded("other_site", 403)


def _same_site(origin: str, host: str) -> bool:
    """A proxy may drop the port from `Host`, and then the name alone decides.

    That gives little away: browsers send a host's cookies to all its ports in any case.
    """
    try:
        page, server = urlsplit(origin), urlsplit(f"//{host}")
        port = _DEFAULT_PORTS.get(page.scheme) if page.port is None else page.port
        same_name = page.hostname is not None and page.hostname == server.hostname
        return same_name and server.port in (None, port)
    except ValueError:
        return False


def language(request: HTTPConnection) -> str:
    """That of `?lang=`, or else English."""
    return language_of(request.query_params.get("lang", "")) or "en"


def failure(error: Exception) -> Worded:
    """What a client is told of an unexpected error. Its details are for the log alone."""
    return Worded("database", 503) if isinstance(error, sqlite3.Error) else Worded("server", 500)


def _answer(request: Request, error: ShowhandError) -> Response:
    # A message may quote text that is not valid Unicode.
    fields = {
        name: text.encode(errors="backslashreplace").decode()
        for name, text in explained(error, language(request)).items()
    }
    return JSONResponse(fields, getattr(error, "status", 400))


def add_guards(app: FastAPI) -> None:
    @app.middleware("http")
    async def guard(request: Request, route: Callable[[Request], Awaitable[Response]]) -> Response:
        try:
            if request.method != "GET":
                check_origin(request)
            response = await route(request)
        except ShowhandError as error:
            response = _answer(request, error)
        except Exception as error:
            _log.exception("%s %r failed", request.method, request.scope["path"])
            response = _answer(request, failure(error))
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-cache")
        return response

    @app.exception_handler(HTTPException)
    async def no_route(_: Request, error: HTTPException) -> Response:
        return JSONResponse({"error": error.detail}, error.status_code, error.headers)
