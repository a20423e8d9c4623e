"""The GPU families that we compile for."""

from __future__ import annotations

from warpopt.errors import TargetError, clip, suggestion
from warpopt.targets.amdgpu import Amdgpu
from warpopt.targets.nvptx import Nvptx
from warpopt.targets.target import Space, Target

__all__ = ["FAMILIES", "Amdgpu", "Nvptx", "Space", "Target", "family_of_arch", "family_of_triple"]

FAMILIES: tuple[type[Target], ...] = (Nvptx, Amdgpu)


def family_of_triple(triple: str) -> type[Target]:
    for family in FAMILIES:
        if triple.partition("-")[0] in family.triple_architectures:
            return family
    raise TargetError(
        f"The triple '{clip(triple)}' is not a GPU's. Only nvptx64 and amdgcn modules are "
        "accepted. For clang's device code, add --offload-device-only."
    )


def family_of_arch(arch: str) -> type[Target]:
    processor = arch.partition(":")[0]
    for family in FAMILIES:
        if processor in family.processors:
            return family
    known = [processor for family in FAMILIES for processor in family.processors]
    raise TargetError(f"Unknown processor '{clip(processor)}'. {suggestion(processor, known)}")
