"""Where `showhand play` keeps a match when no file is named."""

import os
import secrets
import tempfile
import time
from contextlib import suppress

from ...errors import ShowhandError
from ..render.output import save_private


def save_new(game: str, text: str) -> str | None:
    """Writes a file that no other match has and gives its path; None if nothing can be written."""
    name = f"{game}-{time.strftime('%Y%m%d-%H%M')}-{secrets.token_hex(3)}.json"
    for find_folder in (_own_folder, tempfile.gettempdir):
        with suppress(OSError, ShowhandError):
            path = os.path.join(find_folder(), name)
            save_private(path, text)
            return path
    return None


def _own_folder() -> str:
    usual = os.path.join(os.path.expanduser("~"), ".local", "state")
    base = os.environ.get("XDG_STATE_HOME") or os.environ.get("LOCALAPPDATA") or usual
    if not os.path.isabs(base):  # as when there is no home
        raise FileNotFoundError(base)
    folder = os.path.join(base, "showhand")
    os.makedirs(folder, 0o700, exist_ok=True)
    return folder
