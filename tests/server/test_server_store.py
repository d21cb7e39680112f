"""One server at a time has a database."""

import os
import sys
from contextlib import closing

import pytest

import showhand as sh
from showhand.server.store import Store

LINKS = [os.symlink, os.link] if sys.platform == "linux" else [os.symlink]


@pytest.mark.parametrize("platform", [sys.platform, "another"])
@pytest.mark.parametrize("link", LINKS)
def test_a_link_is_the_same_database(link, platform, tmp_path, monkeypatch):
    if link is os.symlink:  # which every system finds, by the lock beside the real file
        monkeypatch.setattr(sys, "platform", platform)
    with closing(Store(tmp_path / "a.db")):
        link(tmp_path / "a.db", tmp_path / "b.db")
        with pytest.raises(sh.ShowhandError, match="b.db: another server is using it"):
            Store(tmp_path / "b.db")
    Store(tmp_path / "b.db").close()
