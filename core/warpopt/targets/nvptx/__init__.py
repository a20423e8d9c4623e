"""NVIDIA GPUs."""

from warpopt.targets.nvptx.facts import Nvptx

__all__ = ["Nvptx"]
