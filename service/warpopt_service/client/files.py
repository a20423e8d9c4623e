"""Reads a command's inputs, and writes its outputs whole or not at all."""

from __future__ import annotations

import os
import shutil
import sys
from pathlib import Path

from warpopt_service.client.exits import FileError

STDIO = "-"


def read(name: str) -> bytes:
    try:
        return sys.stdin.buffer.read() if name == STDIO else Path(name).read_bytes()
    except OSError as error:
        raise FileError(f"Cannot read it: {error.strerror}.") from None


def write(name: str | Path, content: str | bytes) -> None:
    """A reader sees the old file or the new one, never a part."""
    data = content.encode() if isinstance(content, str) else content
    if name == STDIO:
        sys.stdout.flush()
        sys.stdout.buffer.write(data)
        return
    path = Path(os.path.realpath(name))  # So that a link goes on pointing at it.
    unfinished = path.parent / f".{path.name[:40]}.{os.getpid()}.part"
    try:
        if Path(name).exists() and not Path(name).is_file():  # Such as /dev/null, or a pipe.
            Path(name).write_bytes(data)
            return
        try:
            unfinished.write_bytes(data)
            if path.exists():
                shutil.copymode(path, unfinished)
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(f"Cannot write {name}: {error.strerror}.") from None
