"""Reads a command's inputs, and writes its outputs whole or not at all."""

from __future__ import annotations

import fcntl
import json
import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from warpopt_service.client.exits import FileError

STDIO = "-"


def read(name: str) -> bytes:
    if name == STDIO and sys.stdin is None:
        raise FileError("Cannot read it: it is closed.")
    try:
        return sys.stdin.buffer.read() if name == STDIO else Path(name).read_bytes()
    except OSError as error:
        raise FileError(f"Cannot read it: {error.strerror}.") from None


def read_json(name: str) -> object:
    try:
        return json.loads(read(name))
    except json.JSONDecodeError as error:
        message = f"It is not JSON: {error.msg}."
        raise FileError(message, line=error.lineno, column=error.colno) from None
    except (ValueError, RecursionError) as error:
        raise FileError(f"It is not JSON: {error}.") from None


def shown(path: str) -> str:
    """From the working folder, if it lies there."""
    whole = Path(os.path.normpath(Path.cwd() / path))
    name = str(whole.relative_to(Path.cwd()) if whole.is_relative_to(Path.cwd()) else whole)
    return f"./{name}" if name == STDIO else name


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Excludes others who lock it. The lock is on its folder, since writing replaces the file."""
    with ExitStack() as stack:
        try:
            folder = os.open(Path(os.path.realpath(path)).parent, os.O_RDONLY)
            stack.callback(os.close, folder)
            fcntl.flock(folder, fcntl.LOCK_EX)
        except OSError as error:
            raise FileError(f"Cannot write {path}: {error.strerror}.") from None
        yield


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


def is_name(text: str) -> bool:
    """Whether the system can take it as a path or an argument. JSON can spell text that is not."""
    return re.search("[\0\ud800-\udc7f\udd00-\udfff]", text) is None


def exists(path: str | Path) -> bool:
    """Unlike `Path.exists`, it raises nothing for a name that is too long or out of reach."""
    return os.access(path, os.F_OK)
