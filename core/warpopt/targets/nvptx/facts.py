"""Facts about NVPTX processors and PTX versions."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import ClassVar, Self

from warpopt.errors import TargetError, clip
from warpopt.ir.layout import align_to
from warpopt.result import Kernel
from warpopt.targets.nvptx import toolkit
from warpopt.targets.nvptx.metrics import count_generic, measure
from warpopt.targets.nvptx.ptx import read_functions
from warpopt.targets.nvptx.versions import VERSIONS, dotted
from warpopt.targets.target import Target, Usage

# Versions are written without the dot. Nothing gets less than 6.3: the warp intrinsics and
# `nanosleep`, which front ends use without stating a version, need it.
_DIVISION = 20  # Instructions for one of 32-bit integers, which the hardware lacks.
_FIRST_SUPPORTED_BY = {
    63: "20 21 30 32 35 37 50 52 53 60 61 62 70 72 75",
    70: "80",
    71: "86",
    74: "87",
    78: "89 90",
    80: "90a",
    86: "100 100a 101 101a",
    87: "120 120a",
    88: "100f 101f 103 103a 103f 120f 121 121a 121f",
    90: "88 110 110a 110f",
}
_OLDEST_PTX = {f"sm_{sm}": ptx for ptx, sms in _FIRST_SUPPORTED_BY.items() for sm in sms.split()}


_WARPS_OF_A_MULTIPROCESSOR = {75: 32, 86: 48, 87: 48, 88: 48, 89: 48, 110: 48, 120: 48, 121: 48}
_USUAL_WARPS = 64
_SCHEDULERS, _REGISTERS_OF_A_LANE = 4, 512  # Each scheduler has its own register file.


def _generation(processor: str) -> int:
    return int(processor.removeprefix("sm_").rstrip("af"))


@dataclass(frozen=True)
class Nvptx(Target):
    name = "nvptx"
    assembly = "ptx"
    triple_architectures = ("nvptx64", "nvptx")
    default_triple = "nvptx64-nvidia-cuda"
    processors = tuple(sorted(_OLDEST_PTX, key=lambda sm: (_generation(sm), sm)))
    intrinsic_prefix = "llvm.nvvm."
    byte_loop_above = MappingProxyType({"memcpy": 64, "memmove": 64, "memset": 64})
    infers_spaces = True
    shows_spills = False
    max_parameter_alignment: ClassVar[int] = 128

    @classmethod
    def choose(
        cls, triple: str, arch: str | None, built_for: Collection[str], features: Collection[str]
    ) -> Self:
        newest = max(built_for, key=cls.processors.index, default=None)
        processor = arch or newest
        if processor not in _OLDEST_PTX:
            raise TargetError(f"'{processor}' is not an NVIDIA processor such as sm_90.")
        if newest and _generation(processor) < _generation(newest):
            raise TargetError(
                f"The module was built for {newest}, so it may use what {processor} lacks. "
                f"Ask for {newest} or newer, or build the module for {processor}."
            )
        # Codegen ignores the functions' own `+ptxNN`, so it is passed on here.
        asked = [int(match[1]) for f in features if (match := re.fullmatch(r"\+ptx(\d{2,3})", f))]
        wanted = max([_OLDEST_PTX[processor], *asked])
        version = max(version for version in VERSIONS if version <= wanted)
        return cls(triple, processor, f"+ptx{version}")

    def asking_for(self, ptx_version: str) -> Self:
        """This target with a request's version, such as "8.7", in place of the module's."""
        known = {dotted(version): version for version in VERSIONS}
        if (version := known.get(ptx_version.strip())) is None:
            raise TargetError(
                f"Unknown PTX version '{clip(ptx_version)}'. The known ones: {', '.join(known)}."
            )
        if version < (oldest := _OLDEST_PTX[self.processor]):
            raise TargetError(
                f"PTX {dotted(version)} is too low for {self.processor}, "
                f"which needs {dotted(oldest)}."
            )
        return self.with_version(version)

    def with_version(self, version: int) -> Self:
        return replace(self, features=f"+ptx{version}")

    @property
    def warp_size(self) -> int:
        return 32

    @property
    def generation(self) -> int:
        return _generation(self.processor)

    @property
    def ptx_version(self) -> int:
        return int(self.features.removeprefix("+ptx"))

    @property
    def has_grid_constants(self) -> bool:
        """Whether a generic pointer can point into parameter space (`cvta.param`)."""
        return self.generation >= 70 and self.ptx_version >= 77

    def measure(self, assembly: str, resources: bool) -> list[Kernel]:
        return measure(assembly, self.usage(assembly) if resources else None)

    def check_assembler(self) -> None:
        toolkit.find_ptxas()

    def usage(self, assembly: str) -> Mapping[str, Usage]:
        return toolkit.assemble(
            assembly, self.processor, self.is_relocatable, self.max_registers
        ).usage

    def occupancy(self, registers: int) -> float:
        warps = _SCHEDULERS * (_REGISTERS_OF_A_LANE // align_to(max(registers, 1), 8))
        return min(warps / _WARPS_OF_A_MULTIPROCESSOR.get(self.generation, _USUAL_WARPS), 1)

    def split_functions(self, assembly: str) -> dict[str, str]:
        return {function.name: function.body for function in read_functions(assembly)}

    def may_access_stack(self, opcode: str) -> bool:
        return self.is_generic_access(opcode) or opcode.startswith(("ld.local", "st.local"))

    def is_generic_access(self, opcode: str) -> bool:
        return bool(count_generic(f" {opcode}"))

    def expanded_size(self, opcode: str) -> int:
        return _DIVISION if opcode.startswith(("div.s", "div.u", "rem.")) else 1
