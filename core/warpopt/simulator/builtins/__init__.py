"""The intrinsics and runtime functions that the simulator has."""

from __future__ import annotations

import re
from functools import cache

from warpopt.simulator.builtins import amdgpu, general, nvptx, openmp
from warpopt.simulator.builtins.numeric import numeric_for
from warpopt.simulator.builtins.openmp.modes import watched
from warpopt.simulator.builtins.table import Builtin, Invocation

__all__ = ["Invocation", "builtin_for", "numeric_for"]

_TABLES = (general.TABLE, nvptx.TABLE, amdgpu.TABLE, *openmp.TABLES)


@cache
def builtin_for(name: str) -> Builtin | None:
    entries = (entry for table in _TABLES for entry in table.entries.items())
    found = next((builtin for pattern, builtin in entries if re.fullmatch(pattern, name)), None)
    return found and watched(name, found)
