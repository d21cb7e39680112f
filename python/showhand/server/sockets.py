"""The WebSocket of a table, and what it shares with HTTP requests."""

import asyncio
import json
import re
import sqlite3
from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from ..errors import ShowhandError
from . import limits
from .connection import Connection
from .limits import Rate, Refusal, Worded, explained
from .live import LiveTable, log

COOKIE = "showhand_session"

_MOST_STRIKES = 50


def read_object(data: str | bytes) -> dict[str, Any]:
    if len(data) > limits.MESSAGE_BYTES:
        raise Refusal(f"a message has at most {limits.MESSAGE_BYTES} bytes", 413)
    try:
        value = json.loads(data)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise Refusal("a message must be a JSON object")
    return value


async def converse(socket: WebSocket, live: LiveTable, connection: Connection, rate: Rate) -> None:
    """Until the client leaves, falls behind or floods, its session ends, or the table closes."""

    async def write() -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # both mean that it has gone
            while text := await connection.outbox.get():
                await socket.send_text(text)
        connection.ended.set()

    since = socket.query_params.get("since")
    if since is not None and not re.fullmatch("[0-9]{1,18}", since):
        raise Refusal("since must be the number of a round")
    try:
        await live.join(connection, None if since is None else int(since))
    except sqlite3.Error:
        log.exception("table %s could not read its past rounds", live.id)
        raise Worded("step_failed", 503) from None
    helpers = [asyncio.create_task(write()), asyncio.create_task(connection.ended.wait())]
    answering = asyncio.Lock()
    reader = asyncio.create_task(_read(socket, live, connection, rate, answering))
    try:
        await asyncio.wait(
            [reader, helpers[1]],
            timeout=limits.CONNECTION_SECONDS,
            return_when=asyncio.FIRST_COMPLETED,
        )
    finally:
        async with answering:  # a step that has begun is finished, whatever becomes of the client
            for task in (reader, *helpers):
                task.cancel()
        await live.part(connection)
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        await asyncio.wait_for(socket.close(1013), 1)


async def _read(
    socket: WebSocket, live: LiveTable, connection: Connection, rate: Rate, answering: asyncio.Lock
) -> None:
    strikes = 0
    while strikes < _MOST_STRIKES:
        frame = await socket.receive()
        if frame["type"] != "websocket.receive":
            return
        data = frame.get("text") or frame.get("bytes") or ""
        async with answering:
            strikes += await _answer(live, connection, rate, data)


async def _answer(live: LiveTable, connection: Connection, rate: Rate, data: str | bytes) -> bool:
    """Returns whether the message came too fast."""
    message_id = None
    try:
        try:
            message = read_object(data)
            given = message.get("id")
            if not isinstance(given, str) or not 1 <= len(given) <= 64:
                raise Refusal('a message needs an "id": a text of 1 to 64 characters')
            message_id = given
        finally:
            rate.spend(connection.name)
        await live.handle(connection, message)
    except ShowhandError as error:
        connection.send({"type": "error", "id": message_id, **explained(error, connection.lang)})
        return getattr(error, "status", 0) == 429
    except Exception as error:
        log.exception("table %s could not take a step", live.id)
        failure = Worded("not_stored" if isinstance(error, sqlite3.Error) else "step_failed")
        connection.send({"type": "error", "id": message_id, **explained(failure, connection.lang)})
    return False
