"""The requests that the page and Swagger UI offer. Tests check that each gain is real."""

from __future__ import annotations

from importlib.resources import files

from fastapi.openapi.models import Example

_FUNCTOR, _WIDE_COPY, _CLEAR, _HISTOGRAM, _POINTER_TABLE, _ROW_SUMS = (
    files(__name__).joinpath(f"{name}.ll").read_text()
    for name in ("functor", "wide_copy", "clear", "histogram", "pointer_table", "row_sums")
)

REQUESTS: dict[str, Example] = {
    "functor": {
        "summary": "A functor passed by value: 136 bytes of stack become 0",
        "description": "See `kernels[0].local_bytes`, and the remark that says why.",
        "value": {"arch": "sm_90", "pipeline": "gpu<O3>", "ir": _FUNCTOR},
    },
    "stock": {
        "summary": "The same functor with stock LLVM, to compare",
        "value": {"arch": "sm_90", "pipeline": "default<O3>", "ir": _FUNCTOR},
    },
    "histogram": {
        "summary": "Two private arrays: one goes into registers, one gets a fix",
        "value": {"arch": "sm_90", "pipeline": "gpu<O3>", "ir": _HISTOGRAM},
    },
    "wide_copy": {
        "summary": "A struct copy: 16 bytes at a time, not one",
        "value": {"arch": "sm_90", "pipeline": "gpu<O3>", "ir": _WIDE_COPY},
    },
    "clear": {
        "summary": "AMD: a memset of 16 bytes at a time, not one",
        "value": {"arch": "gfx942", "pipeline": "gpu<O3>", "ir": _CLEAR},
    },
    "pointer_table": {
        "summary": "AMD: a HIP pointer table, with global accesses for flat ones",
        "value": {"arch": "gfx942", "pipeline": "gpu<O3>", "ir": _POINTER_TABLE},
    },
    "row_sums": {
        "summary": "AMD: a sum that only you can improve, so ask for advice",
        "description": "Add `advice` to `emit`.",
        "value": {"arch": "gfx942", "pipeline": "gpu<O3>", "ir": _ROW_SUMS},
    },
}

RAW_BODY = {
    "required": True,
    "content": {
        "text/plain": {"schema": {"type": "string"}, "example": _FUNCTOR},
        "application/octet-stream": {"schema": {"type": "string", "format": "binary"}},
    },
}
