"""Gives the host stubs of kernels nvcc's names, so that either compiler's code can launch them.

clang calls the stub of `k` `__device_stub__k`, and nvcc calls it `k`. Both stubs pop the launch's
configuration from the runtime, and both are the address by which the runtime knows the kernel.
"""

from __future__ import annotations

import re
from pathlib import Path

from warpopt.symbols import demangle
from warpopt_service.client.launch import processes

_PREFIX = "__device_stub__"
_STUB = re.compile(rf"(?<![\w$])(?:_Z[\w$]*)?{_PREFIX}[\w$]*(?=\0)", re.ASCII)


def rename(host_object: Path, folder: Path) -> None:
    text = host_object.read_text("latin-1") if host_object.is_file() else ""
    names = {symbol: nvccs_name(symbol) for symbol in _STUB.findall(text)}
    if lines := [f"{old} {new}\n" for old, new in names.items() if old != new]:
        (table := folder / "stubs").write_text("".join(lines))
        processes.run(("objcopy", f"--redefine-syms={table}", str(host_object.absolute())), folder)


def nvccs_name(symbol: str) -> str:
    if not symbol.startswith("_Z"):
        return symbol.removeprefix(_PREFIX)
    for kernel in re.findall(rf"{_PREFIX}(\w+)", demangle(symbol)):
        stub = _PREFIX + kernel
        symbol = symbol.replace(f"{len(stub)}{stub}", f"{len(kernel)}{kernel}")
    return symbol
