"""Names as PTX can spell them. LLVM respells only those that no other module can see."""

from __future__ import annotations

import re

from warpopt.ir import Module

_FORBIDDEN = re.compile(r"^[0-9]|(?![\w$])[ -~]")


def respellings(module: Module) -> dict[str, str]:
    """New names for exported and imported symbols. They depend on the old name alone, so that
    modules still link. A kernel keeps its name, by which it is launched."""
    kernels = set(module.kernels)
    symbols = (
        item.symbol
        for item in (*module.functions, *module.variables)
        if not (item.is_local or item in kernels or item.symbol.startswith(("llvm.", "nvvm.")))
    )
    return {
        symbol: _FORBIDDEN.sub(lambda character: f"${ord(character[0]):02x}$", symbol)
        for symbol in symbols
        if _FORBIDDEN.search(symbol)
    }
