"""The time from `install()` to `uninstall()`: its settings, and what the user is told."""

from __future__ import annotations

import hashlib
import os
import sys
import warnings
from pathlib import PurePath
from typing import Literal, NamedTuple, get_args

from warpopt.errors import RequestError, clip
from warpopt.hosts.helper import Helper
from warpopt.job import Job
from warpopt.result import Remark
from warpopt.version import __version__

Shown = Literal["none", "missed", "all"]

_MARK = "// Compiled by warpopt"


class FallbackWarning(UserWarning):
    """warpopt could not serve a kernel, so its own compiler did."""


class Origin(NamedTuple):
    """A kernel in the user's Python."""

    name: str
    file: str = "<unknown>"
    line: int = 1


def is_ours(ptx: str) -> bool:
    return ptx.startswith(_MARK)


class Session:
    def __init__(self, remarks: Shown) -> None:
        if remarks not in get_args(Shown):
            raise RequestError(f'`remarks` is "none", "missed" or "all", not {remarks!r}.')
        self._remarks = remarks
        self._helper = Helper(os.environ)
        self._warned: set[tuple[Origin, str]] = set()
        url = os.environ.get("WARPOPT_URL", "").strip().rstrip("/")
        # For the host's cache. A hit shows no remarks, so asking for them must miss.
        self.key = hashlib.sha256(repr(("warpopt", __version__, url, remarks)).encode()).hexdigest()

    def compile(self, job: Job, origin: Origin) -> str:
        """The PTX. Raises NotServedError."""
        result = self._helper.compile(job)
        for remark in result.remarks:
            if self._remarks in ("all", remark.kind):
                _show(remark, origin)
        return f"{_MARK} {result.versions.get('warpopt', __version__)}\n{result.ptx}"

    def warn(self, origin: Origin, compiler: str, reason: object) -> None:
        """Once, however many signatures or configurations of the kernel fail for this reason."""
        cause = _plain(clip(str(reason).strip(), 500))
        if (origin, cause) not in self._warned:
            self._warned.add((origin, cause))
            message = f"warpopt left {origin.name} to {compiler}. {cause}"
            warnings.warn_explicit(message, FallbackWarning, origin.file, origin.line)

    def close(self) -> None:
        self._helper.close()


def _show(remark: Remark, origin: Origin) -> None:
    file, line = origin.file, origin.line
    if (at := remark.location) and at.line:
        line = at.line
        if at.file != PurePath(file).name:  # Both hosts state the folder apart from the name.
            file = at.file
    notes = [f"remark: in {origin.name}: {remark.message} [{remark.kind}: {remark.id}]"]
    if remark.fix:
        notes.append(f"note: {remark.fix}")
    sys.stderr.write("".join(_plain(f"{file}:{line}: {note}") + "\n" for note in notes))


def _plain(text: str) -> str:
    """One line, which cannot act on a terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
