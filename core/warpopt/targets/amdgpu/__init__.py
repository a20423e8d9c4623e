"""AMD GPUs."""

from warpopt.targets.amdgpu.facts import Amdgpu

__all__ = ["Amdgpu"]
