"""Host OpenMP, in an object that is linked with GCC's runtime. See include/warpopt_gomp.h."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path

from warpopt_service.client.launch.listing import Arguments
from warpopt_service.client.launch.nvcc.options import UntranslatableError

_DIRECTIVE = re.compile(rb"[pP]ragma\W+omp\b")
_ENTRY = re.compile(rb"\0__kmpc_(\w+)(?=\0)")
_LOCK = re.compile(rb"\0(omp_init_\w*lock\w*)\0")  # The two runtimes' locks differ in size.


def adapted(host: Arguments, sources: Iterable[Path]) -> Arguments:
    """The host's step. Without a directive it is unchanged, and the link needs no runtime."""
    if any(_DIRECTIVE.search(path.read_bytes()) for path in sources):
        return (*host[:-3], "-include", "warpopt_gomp.h", *host[-3:])
    return host


def check(host_object: Path) -> None:
    data = host_object.read_bytes() if host_object.is_file() else b""
    missing = [name for name in _ENTRY.findall(data) if b"__warpopt_omp_%b\0" % name not in data]
    for name in (*missing, *_LOCK.findall(data)):
        raise UntranslatableError(f"its host code needs `{name.decode()}` of LLVM's OpenMP runtime")
