"""Names and strings as LLVM prints them, with quotes and `\\XX` escapes where needed."""

from __future__ import annotations

import re

NAME = r'(?:[-\w$.]+|"[^"]*")'
"""A pattern for a name without its sigil."""


def unescape(printed: str) -> bytes:
    """The bytes that a printed name or string stands for."""
    return re.sub(
        rb"\\(\\|[0-9A-Fa-f]{2})",
        lambda match: b"\\" if match[1] == b"\\" else bytes([int(match[1], 16)]),
        printed.strip('"').encode(),
    )


def readable(printed: str) -> str:
    """A printed name or string, for showing to a person."""
    return unescape(printed).decode(errors="replace")


class NameTable:
    """Hands out names that are unique within a function or a module."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._suffixes: dict[str, int] = {}

    def reserve(self, *printed: str) -> None:
        self._taken.update(printed)

    @property
    def has_numbers(self) -> bool:
        return any(map(str.isdigit, self._taken))

    def fresh(self, hint: str) -> str:
        """A new name that is like the hint. It needs no quotes and is never a number."""
        stem = re.sub(r"[^A-Za-z0-9_.]", "_", hint.strip('"'))[:900]  # LLVM cuts at 1024.
        if not stem or stem[0].isdigit():
            stem = f"v{stem}"
        name = stem
        while name in self._taken:
            self._suffixes[stem] = self._suffixes.get(stem, 0) + 1
            name = f"{stem}.{self._suffixes[stem]}"
        self._taken.add(name)
        return name
