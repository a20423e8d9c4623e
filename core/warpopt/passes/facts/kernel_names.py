"""Finds the kernel that a person means by a name."""

from __future__ import annotations

import re

from warpopt.errors import RequestError, clip, suggestion
from warpopt.ir import Function, Module
from warpopt.symbols import demangle


def find_kernel(module: Module, name: str) -> Function:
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
    known = dict.fromkeys(clip(each[-2]) for each in spellings.values())
    hint = suggestion(name, known) if known else "The module has none."
    raise RequestError(f"In `assume`: there is no kernel '{clip(name)}'. {hint}")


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
