"""The routes. docs/servers/server.md describes them."""

from __future__ import annotations

import asyncio
import mimetypes
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response, WebSocket
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from ..cards.display import card_svg
from ..engine import Table, game_names
from ..errors import RecordError
from . import form, limits
from .accounts import Accounts
from .guards import add_guards, check_origin, language
from .limits import Rate, Refusal
from .lobby import Lobby
from .room import Connection, Pace
from .settings import offer
from .sockets import COOKIE, converse, read_object
from .store import Store
from .words import page_words

STATIC = Path(__file__).parent / "static"
_STATIC_TYPES = {".css": "text/css", ".html": "text/html", ".js": "text/javascript"}


def create_app(store: Store, pace: Pace) -> FastAPI:
    accounts, lobby = Accounts(store), Lobby(store, pace)
    requests, messages = Rate("requests", 100, 5), Rate("messages", 60, 2)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        await lobby.resume()
        yield
        await lobby.stop()
        accounts.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    # Windows' registry often calls .js plain text, which browsers refuse to run as a module.
    for suffix, kind in _STATIC_TYPES.items():
        mimetypes.add_type(kind, suffix)
    app.mount("/static", StaticFiles(directory=STATIC))

    add_guards(app)

    async def user(request: Request) -> str:
        name = await accounts.user(request.cookies.get(COOKIE))
        requests.spend(name)
        return name

    @app.get("/")
    @app.get("/t/{table_id}")
    async def page() -> Response:
        return FileResponse(STATIC / "index.html")

    @app.get("/cards/{name}.svg")
    async def card(name: str) -> Response:
        picture = card_svg(None if name == "back" else name)
        return Response(picture, 200, {"Cache-Control": "max-age=86400"}, "image/svg+xml")

    @app.post("/api/signup")
    @app.post("/api/login")
    async def enter(request: Request) -> Response:
        fields = await _body(request)
        way = accounts.sign_up if request.url.path == "/api/signup" else accounts.log_in
        address = request.client.host if request.client else ""
        name, token = await way(fields.get("name"), fields.get("password"), address)
        response = JSONResponse(await store.run(store.account, name))
        secure = request.url.scheme == "https"
        response.set_cookie(
            COOKIE, token, limits.SESSION_SECONDS, secure=secure, httponly=True, samesite="strict"
        )
        return response

    @app.post("/api/logout")
    async def leave(request: Request) -> Response:
        name, token = await user(request), request.cookies[COOKIE]
        await accounts.log_out(token)
        for connection in lobby.connections(name):
            if connection.token == token:
                connection.ended.set()
        response = JSONResponse({})
        response.delete_cookie(COOKIE, httponly=True, samesite="strict")
        return response

    @app.get("/api/me")
    async def me(request: Request) -> Any:
        return await store.run(store.account, await user(request))

    @app.post("/api/refill")
    async def refill(request: Request) -> Any:
        await store.run(store.refill, await user(request))
        return await me(request)

    @app.get("/api/leaderboard")
    async def leaderboard(request: Request) -> Any:
        await user(request)
        return await store.run(store.leaderboard)

    @app.get("/api/games")
    async def games(request: Request) -> Any:
        lang = language(request)
        return [offer(name) | {"fields": form.fields(name, lang)} for name in game_names()]

    @app.get("/api/words")
    async def words(request: Request) -> Response:
        return Response(page_words(language(request)), media_type="application/json")

    @app.get("/api/tables")
    async def tables(request: Request) -> Any:
        return lobby.listing(await user(request))

    @app.post("/api/tables")
    async def open_table(request: Request) -> Any:
        name = await user(request)
        try:
            return {"id": await lobby.open(name, await _body(request))}
        except TypeError as error:
            raise Refusal(str(error)) from None

    @app.get("/api/rounds")
    async def rounds(request: Request, before: str = "9" * 18) -> Any:
        return await store.run(store.rounds, await user(request), _number(before))

    @app.get("/api/rounds/{number}")
    async def past_round(request: Request, number: str) -> Any:
        row = await store.run(store.round, await user(request), _number(number))
        return await asyncio.to_thread(_checked_round, row)

    @app.get("/api/rounds/{number}/record")
    async def record(request: Request, number: str) -> Response:
        row = await store.run(store.round, await user(request), _number(number))
        download = {"Content-Disposition": f'attachment; filename="round-{row["id"]}.jsonl"'}
        return Response(row["record"], 200, download, "application/jsonl")

    @app.websocket("/ws/{table_id}")
    async def table_socket(socket: WebSocket, table_id: str) -> None:
        try:
            check_origin(socket)
        except Refusal:
            return await socket.close()
        await socket.accept()
        try:
            name = await accounts.user(socket.cookies.get(COOKIE))
            requests.spend(name)
            if len(lobby.connections(name)) >= limits.CONNECTIONS_PER_USER:
                raise Refusal("you have too many connections", 429)
            connection = Connection(name, socket.cookies[COOKIE], language(socket))
            await converse(socket, lobby.room(table_id), connection, messages)
        except Refusal as refusal:
            await socket.close(4000 + refusal.status, str(refusal))

    return app


async def _body(request: Request) -> dict[str, Any]:
    data = b""
    async for piece in request.stream():
        data += piece
        if len(data) > limits.MESSAGE_BYTES:
            break
    return read_object(data)


def _number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,18}", text):
        raise Refusal("a round's number must be digits")
    return int(text)


def _checked_round(row: dict[str, Any]) -> dict[str, Any]:
    record, seat = row.pop("record"), row["seat"]
    try:
        table = Table.loads(record)
        table.proof().verify(row["commitment"])
    except RecordError as error:
        return row | {"verified": False, "reason": str(error)}
    seen = {"view": table.view(seat), "events": table.events(seat)}
    return row | seen | {"verified": True, "seeds": table.proof().seeds}
