"""Symbol names, as a person wrote them."""

from __future__ import annotations

import pycxxfilt


def demangle(symbol: str) -> str:
    """The C++ or Rust name behind a symbol, or the symbol if it is not mangled."""
    try:
        return pycxxfilt.demangle(symbol) or symbol
    except ValueError:
        return symbol
