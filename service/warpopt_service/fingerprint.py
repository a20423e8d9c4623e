"""A digest of all the software that a result depends on."""

from __future__ import annotations

import hashlib
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

import warpopt
from warpopt.errors import MissingToolError
from warpopt.targets.nvptx import toolkit


@cache
def fingerprint() -> str:
    """Of the compiler's source, LLVM's release, libdevice and ptxas. It does not load LLVM."""
    parts = [path.read_bytes() for path in sorted(Path(warpopt.__file__).parent.rglob("*.py"))]
    parts.append(version("llvmlite").encode())
    with suppress(MissingToolError):
        parts.append(toolkit.libdevice())
    if ptxas := toolkit.find_program("ptxas"):
        parts.append(ptxas.read_bytes())
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[
        :24
    ]
