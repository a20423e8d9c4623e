"""The fields of a request that ask for what libNVVM does."""

from __future__ import annotations

from typing import Any


def like_libnvvm(is_fast_math: bool) -> dict[str, Any]:
    fp = {"contract": True}  # libNVVM fuses unless it is told not to.
    if is_fast_math:
        fp |= {"flush_denormals": True, "approximate": True}
    # From libNVVM's PTX, ptxas keeps somewhat larger arrays in registers than our default does.
    return {"fp": fp, "options": {"scalarize-small-arrays": {"max-elements": 16}}}
