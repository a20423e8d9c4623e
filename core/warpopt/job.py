"""What to compile, and within which limits."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from warpopt.errors import RequestError, clip, suggestion
from warpopt.facts import read_assume, read_fp

Output = Literal["ir", "asm", "diffs", "remarks", "bitcode", "llvm_remarks", "resources", "advice"]
DEFAULT_OUTPUTS: tuple[Output, ...] = ("ir", "asm", "diffs", "remarks")
DEFAULT_PIPELINE = "gpu<O3>"

Source = str | bytes
"""A module: IR text, or the bytes of a text or bitcode file."""


@dataclass(frozen=True, kw_only=True)
class Job:
    module: Source
    link: tuple[Source, ...] = ()
    arch: str | None = None
    ptx_version: str | None = None
    pipeline: str = DEFAULT_PIPELINE
    options: Mapping[str, Mapping[str, int]] = field(default_factory=dict, hash=False)
    skip: tuple[str, ...] = ()
    stop_after: str | None = None
    emit: tuple[Output, ...] = DEFAULT_OUTPUTS
    verify: bool = False
    tune: bool = False
    fp: Mapping[str, bool] | None = field(default=None, hash=False)
    assume: Mapping[str, Mapping[str, Any]] | None = field(default=None, hash=False)

    def __post_init__(self) -> None:
        for output in self.emit:
            if output not in (known := get_args(Output)):
                raise RequestError(f"Unknown output '{clip(output)}'. {suggestion(output, known)}")
        if self.fp is not None:
            read_fp(self.fp)
        if self.assume is not None:
            read_assume(self.assume)


@dataclass(frozen=True, kw_only=True)
class Limits:
    """What one compile may take."""

    seconds: float = 120
    memory_bytes: int = 4 << 30
