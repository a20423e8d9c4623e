"""Builds what an nvcc command asks for, with clang's front end."""

from warpopt_service.client.launch.nvcc.options import UntranslatableError, is_nvcc, parse
from warpopt_service.client.launch.nvcc.translation import translate

__all__ = ["UntranslatableError", "is_nvcc", "parse", "translate"]
