"""What a pipeline may name that is no step: it holds for the whole compile, wherever it stands.

As for a pass, a setting's fields are its options and its docstring is its summary. An option that
is None is left to the tool.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import ClassVar

_THRESHOLD = 10_000_000  # LLVM multiplies these by up to 400, in 32 bits.
_TURNS = 1_000_000


def _up_to(most: int, least: int = 0) -> int | None:
    return field(default=None, metadata={"range": range(least, most + 1)})


@dataclass(frozen=True)
class Setting:
    name: ClassVar[str]


@dataclass(frozen=True)
class OutsideUnits(Setting):
    """Runs nothing. It says that the assembly will be linked with other units, as -fgpu-rdc is."""

    name = "outside-units"


@dataclass(frozen=True)
class LlvmOptions(Setting):
    """Runs nothing. It sets LLVM's limits for unrolling and inlining, in all of LLVM's steps."""

    name = "llvm"

    unroll_threshold: int | None = _up_to(_THRESHOLD)
    unroll_threshold_default: int | None = _up_to(_THRESHOLD)
    unroll_threshold_aggressive: int | None = _up_to(_THRESHOLD)
    unroll_partial_threshold: int | None = _up_to(_THRESHOLD)
    unroll_max_count: int | None = _up_to(_TURNS)
    unroll_full_max_count: int | None = _up_to(_TURNS)
    unroll_max_upperbound: int | None = _up_to(_TURNS)
    unroll_max_iteration_count_to_analyze: int | None = _up_to(_TURNS)
    pragma_unroll_threshold: int | None = _up_to(999_999_999)
    pragma_unroll_full_max_iterations: int | None = _up_to(_TURNS)
    amdgpu_unroll_threshold_private: int | None = _up_to(_THRESHOLD)
    amdgpu_unroll_threshold_local: int | None = _up_to(_THRESHOLD)
    amdgpu_unroll_threshold_if: int | None = _up_to(_THRESHOLD)
    inline_threshold: int | None = _up_to(_THRESHOLD)
    inlinedefault_threshold: int | None = _up_to(_THRESHOLD)
    inlinehint_threshold: int | None = _up_to(_THRESHOLD)
    inlinecold_threshold: int | None = _up_to(_THRESHOLD)
    amdgpu_inline_max_bb: int | None = _up_to(_THRESHOLD)


@dataclass(frozen=True)
class PtxasOptions(Setting):
    """Runs nothing. It states the register limit that the build will give ptxas."""

    name = "ptxas"

    maxrregcount: int | None = _up_to(255, least=1)


SETTINGS: dict[str, type[Setting]] = {
    setting.name: setting for setting in (OutsideUnits, LlvmOptions, PtxasOptions)
}
