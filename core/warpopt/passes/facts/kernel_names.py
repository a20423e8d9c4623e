"""Finds the kernel that a person means by a name."""

from __future__ import annotations

import re
from collections.abc import Iterable

from warpopt.errors import RequestError, clip, suggestion
from warpopt.facts import no_kernel
from warpopt.ir import Function, Module
from warpopt.symbols import demangle


def require_kernels(module: Module, names: Iterable[str]) -> None:
    """Refuse all the names that no kernel answers to at once."""
    if absent := [name for name in names if _lookup(module, name) is None]:
        raise _absence(module, absent)


def find_kernel(module: Module, name: str) -> Function:
    if (kernel := _lookup(module, name)) is None:
        raise _absence(module, [name])
    return kernel


def _lookup(module: Module, name: str) -> Function | None:
    """By its symbol, or else by the fullest of its spellings that any kernel answers to."""
    kernels, wanted = module.kernels, _compact(name)
    for kernel in kernels:
        if kernel.symbol == name.strip():
            return kernel
    spellings = {kernel: _spellings(kernel.symbol) for kernel in kernels}
    for alike in zip(*spellings.values(), strict=True):
        found = [k for k, each in zip(kernels, alike, strict=True) if _compact(each) == wanted]
        if len(found) == 1:
            return found[0]
        if found:
            listed = clip("; ".join(f"{demangle(k.symbol)} ({k.symbol})" for k in found), 1000)
            raise RequestError(f"In `assume`: '{clip(name)}' may be any of: {listed}.")
    return None


def _absence(module: Module, names: list[str]) -> RequestError:
    known = dict.fromkeys(clip(_spellings(kernel.symbol)[-2]) for kernel in module.kernels)
    hint = suggestion(names[0], known) if known else "The module has none."
    return RequestError(f"{no_kernel(names)} {hint}")


def _spellings(symbol: str) -> tuple[str, ...]:
    """From `void ns::k<int>(int*)`, by way of `ns::k<int>` and `ns::k`, to `k`."""
    full = demangle(symbol)
    signature = re.sub(r"\[abi:\w+\]", "", full).removeprefix("void ")
    instance = _without_last_group(signature, "(", ")")
    qualified = _without_last_group(instance, "<", ">")
    return full, signature, instance, qualified, qualified.rpartition("::")[2]


def _without_last_group(text: str, opening: str, closing: str) -> str:
    depth = 0
    for position in reversed(range(len(text))) if text.endswith(closing) else ():
        depth += (text[position] == closing) - (text[position] == opening)
        if depth == 0:
            return text[:position]
    return text


def _compact(name: str) -> str:
    return "".join(name.split())
