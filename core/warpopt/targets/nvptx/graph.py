"""Which symbols of a PTX module lead to which."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from functools import cache

from warpopt.targets.nvptx.ptx import WORD, read_functions
from warpopt.targets.target import reachable

_INITIALIZED = re.compile(r"^\.[^\n(=]* ([\w$]+)(?:\[\d+\])? = (.*[A-Za-z_].*);$", re.MULTILINE)


class SymbolGraph:
    """Functions, variables whose initializers name something (a vtable, say), and `leaves`."""

    def __init__(self, ptx: str, leaves: Collection[str] = ()) -> None:
        self.functions = read_functions(ptx)
        texts = dict(_INITIALIZED.findall(ptx)) | {f.name: f.code for f in self.functions}
        known = {*texts, *leaves}
        self._mentions = {
            name: sorted(known.intersection(WORD.findall(text))) for name, text in texts.items()
        }

    def reached(self, start: str) -> list[str]:
        return reachable(start, lambda symbol: self._mentions.get(symbol, ()))

    def deepest(self, start: str, frames: Mapping[str, int]) -> int:
        """The largest sum of frames along a chain of calls. Recursion counts once."""
        entered = set()

        @cache
        def depth(name: str) -> int:
            entered.add(name)
            callees = [depth(c) for c in self._mentions.get(name, ()) if c not in entered]
            entered.remove(name)
            return frames.get(name, 0) + max(callees, default=0)

        return depth(start)
