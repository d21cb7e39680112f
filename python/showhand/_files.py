"""Files that appear whole or not at all."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO


@contextmanager
def replacing(path: str, encoding: str = "utf-8") -> Iterator[TextIO]:
    """A file that takes the place of `path` only if the block ends well."""
    exists = os.path.exists(path)
    if (exists and not os.path.isfile(path)) or not os.path.basename(path):
        # A pipe is fine; a folder is an error.
        with open(path, "w", encoding=encoding, newline="") as device:
            yield device
        return
    if exists and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only", path)
    target = os.path.realpath(path)  # a link stays a link
    draft = os.path.join(os.path.dirname(target), f".showhand-{secrets.token_hex(8)}.part")
    try:
        with open(draft, "x", encoding=encoding, newline="") as file:
            if exists:
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        if error.filename not in (None, draft):
            raise
        raise OSError(error.errno, error.strerror, path) from None
    finally:
        with suppress(OSError):
            os.unlink(draft)
