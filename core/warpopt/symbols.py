"""Symbol names, as a person wrote them."""

from __future__ import annotations

import re

import pycxxfilt

_MANGLED = ("_Z", "_R")  # Anything else would be read as a type: `f` as "float".
_VERSION = re.compile(r"(?<=.)(\.|_\$_).*")


def demangle(symbol: str) -> str:
    """The C++ or Rust name behind a symbol, or the symbol if it is not mangled."""
    try:
        return (symbol.startswith(_MANGLED) and pycxxfilt.demangle(symbol)) or symbol
    except ValueError:
        return symbol


def original_symbol(symbol: str) -> str:
    """Without the suffix that marks a function's clone, in IR or in PTX."""
    return _VERSION.sub("", symbol)


def short_name(symbol: str) -> str:
    """A function's name with its template arguments, but with no parameters and no `void`."""
    if not symbol.startswith("_Z"):
        return demangle(symbol)
    name, depth = demangle(original_symbol(symbol)).removeprefix("void "), 0
    for position in range(name.rfind(")"), 0, -1):
        depth += (name[position] == ")") - (name[position] == "(")
        if depth == 0:
            return name[:position]
    return name
