"""The page's files on a system with other ideas of their types."""

import mimetypes
from contextlib import closing

import pytest

pytest.importorskip("argon2")
pytest.importorskip("fastapi")

from showhand.server.app import STATIC, create_app
from showhand.server.clock import Pace
from showhand.server.store import Store


def test_the_system_does_not_decide_the_types_of_static_files(tmp_path, monkeypatch):
    # Windows takes these from its registry, where many programs leave .js as text/plain.
    mimetypes.init()
    for file in STATIC.iterdir():
        monkeypatch.setitem(mimetypes.types_map, file.suffix, "text/plain")
    assert mimetypes.guess_type("main.js")[0] == "text/plain"
    with closing(Store(tmp_path / "showhand.db")) as store:
        create_app(store, Pace())
    found = {mimetypes.guess_type(file.name)[0] for file in STATIC.iterdir()}
    assert found == {"text/css", "text/html", "text/javascript"}
