"""Runs inline PTX. What each instruction means is taken from the PTX manual, not from our passes."""

from warpopt.simulator.ptx.programs import translate_asm

__all__ = ["translate_asm"]
