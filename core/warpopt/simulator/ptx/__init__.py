"""Runs inline PTX. What each instruction means comes from the PTX manual, not from our passes."""

from warpopt.simulator.ptx.programs import translate_asm

__all__ = ["translate_asm"]
