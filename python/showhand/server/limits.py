"""The server's limits, and the counting of rates. docs/servers/protocol.md states them."""

import time
from collections import OrderedDict
from collections.abc import Hashable

from ..errors import IllegalAction, ShowhandError
from ..text import in_language
from ..text.site import SITE

MESSAGE_BYTES = 4096
QUEUED_MESSAGES = 64
CONNECTIONS_PER_USER = 20
CONNECTIONS_PER_TABLE = 50
TABLES = 1000
TABLES_PER_HOST = 10
SEATS = 9
BUY_IN = 10**9
TURN_SECONDS = 600
TABLE_NAME = 40
STARTING_CHIPS = 10_000
REFILL_BELOW = 1000
SESSION_SECONDS = 30 * 24 * 3600
CONNECTION_SECONDS = 24 * 3600  # connecting again checks that the session still holds
IDLE_SECONDS = 600
TIMEOUTS_TO_LEAVE = 3


class Refusal(ShowhandError):
    """A request that is turned down, with its HTTP status."""

    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.status = status


class Worded(Refusal):
    """One that a person at the page can meet, and so has the phrase `error.CODE`."""

    def __init__(self, code: str, status: int = 400, /, **holes: object) -> None:
        self.code, self._holes = code, holes
        super().__init__(self.text("en"), status)

    def text(self, lang: str) -> str:
        return in_language(SITE[f"error.{self.code}"], lang).format_map(self._holes)


def explained(error: ShowhandError, lang: str) -> dict[str, str]:
    """The fields of an error's answer."""
    if isinstance(error, Worded | IllegalAction):
        return {"error": str(error), "code": error.code, "text": error.text(lang)}
    return {"error": str(error)}


class Rate:
    """A token bucket for each key: `burst` at once, and that many again every `seconds`.

    Its refusal is the phrase `error.too_many.WHAT`.
    """

    _MOST_KEYS = 100_000

    def __init__(self, what: str, burst: int, seconds: float) -> None:
        self._what, self._burst, self._seconds = what, burst, seconds
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def spend(self, key: Hashable) -> None:
        now = time.monotonic()
        tokens, then = self._buckets.pop(key, (self._burst, now))
        tokens = min(self._burst, tokens + (now - then) * self._burst / self._seconds)
        self._buckets[key] = tokens - (tokens >= 1), now
        if len(self._buckets) > self._MOST_KEYS:
            self._buckets.popitem(last=False)
        if tokens < 1:
            raise Worded(f"too_many.{self._what}", 429)

    def forget(self, key: Hashable) -> None:
        self._buckets.pop(key, None)
