"""A store in a folder, which several services may share."""

from __future__ import annotations

import shutil
import sqlite3
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

import diskcache

_INDEX: str = diskcache.core.DBNAME
_PASSING = (  # These say nothing against the file's content.
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_TOOBIG,
)


class _BytesOnly(diskcache.Disk):  # type: ignore[misc]
    """diskcache would unpickle an entry that says it is a pickle."""

    def fetch(self, mode: int, filename: str, value: Any, read: bool) -> Any:
        if mode not in (diskcache.core.MODE_RAW, diskcache.core.MODE_BINARY):
            raise ValueError("the entry is not plain bytes")
        return super().fetch(mode, filename, value, read)


class DiskStore:
    """It is opened at its first use, and begun anew if its index is damaged."""

    def __init__(self, folder: Path, max_bytes: int) -> None:
        self._folder = folder / "results"  # Our own, so that it is ours to remove.
        self._max_bytes = max_bytes
        self._lock = threading.Lock()
        self._cache: Any = None
        self._inode: int | None = None

    def get(self, key: str) -> bytes | None:
        return self._use(lambda cache: cache.get(key))  # type: ignore[no-any-return]

    def put(self, key: str, value: bytes) -> None:
        if len(value) <= self._max_bytes // 2:
            self._use(lambda cache: (cache.set(key, value), cache.cull()))

    def _use(self, action: Callable[[Any], Any]) -> Any:
        with self._lock:
            try:
                if self._cache is None or self._inode != self._current_inode():
                    self._open()
                return action(self._cache)
            except sqlite3.DatabaseError as error:
                if getattr(error, "sqlite_errorcode", 0) & 0xFF not in _PASSING:
                    self._cache = None
                    shutil.rmtree(self._folder, ignore_errors=True)
                raise

    def _current_inode(self) -> int | None:
        """Another, or none, once the folder has been deleted."""
        try:
            return (self._folder / _INDEX).stat().st_ino
        except FileNotFoundError:
            return None

    def _open(self) -> None:
        self._folder.mkdir(0o700, parents=True, exist_ok=True)  # It holds users' code.
        self._cache = diskcache.Cache(
            self._folder,
            timeout=1,
            disk=_BytesOnly,
            size_limit=self._max_bytes,
            eviction_policy="least-recently-used",
            disk_min_file_size=self._max_bytes,  # All in one file: no write is left half done.
            sqlite_journal_mode="truncate",  # A write-ahead log would not count towards the size.
            sqlite_mmap_size=0,  # Reading a mapped file that was cut short is a SIGBUS.
            sqlite_synchronous=0,  # What a power cut damages is only a miss.
        )
        self._inode = self._current_inode()
