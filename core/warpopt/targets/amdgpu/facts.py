"""Facts about AMDGPU processors."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple, Self

from warpopt.errors import TargetError, clip
from warpopt.ir.layout import align_to
from warpopt.result import Kernel
from warpopt.targets.amdgpu.metrics import measure, split_symbols
from warpopt.targets.target import Target, Usage

_MODELS = """
    600 601 602 700 701 702 703 704 705 801 802 803 805 810
    900 902 904 906 908 909 90a 90c 942 950 9-generic 9-4-generic
    1010 1011 1012 1013 1030 1031 1032 1033 1034 1035 1036 10-1-generic 10-3-generic
    1100 1101 1102 1103 1150 1151 1152 1153 11-generic 1200 1201 1250 1251 12-generic
"""


class _RegisterFile(NamedTuple):
    """The vector registers of one SIMD's lane."""

    registers: int
    granule: int  # A wave gets a multiple of this.
    waves: int  # The most that a SIMD can hold.


_REGISTER_FILES = (  # The first whose prefixes fit.
    (("gfx90a", "gfx942", "gfx950", "gfx9-4"), _RegisterFile(512, 8, 8)),
    (("gfx1100", "gfx1101", "gfx1151", "gfx120"), _RegisterFile(1536, 24, 16)),
    (("gfx101", "gfx10-1"), _RegisterFile(1024, 8, 20)),
    (("gfx1",), _RegisterFile(1024, 16, 16)),
    (("gfx",), _RegisterFile(256, 4, 10)),
)


@dataclass(frozen=True)
class Amdgpu(Target):
    name = "amdgpu"
    assembly = "gcn"
    triple_architectures = ("amdgcn",)
    default_triple = "amdgcn-amd-amdhsa"
    processors = tuple(f"gfx{model}" for model in _MODELS.split())
    intrinsic_prefix = "llvm.amdgcn."
    byte_loop_above = MappingProxyType({"memset": 1024})  # Its copy loops are wide already.
    infers_spaces = False
    shows_spills = True

    @classmethod
    def choose(
        cls, triple: str, arch: str | None, built_for: Collection[str], features: Collection[str]
    ) -> Self:
        processor, *settings = (arch or min(built_for)).split(":")
        # Codegen would follow each function's own processor, under a header that names this one.
        if others := sorted(set(built_for) - {processor}):
            raise TargetError(
                f"The module was built for {others[0]}, not {processor}. AMD code does not carry "
                f"over between processors: build the module for {processor}."
            )
        for setting in settings:
            if not re.fullmatch(r"(xnack|sramecc)[+-]", setting):
                raise TargetError(f"Unknown setting '{clip(setting)}'. Write it as gfx90a:xnack+.")
        return cls(triple, processor, ",".join(f"{s[-1]}{s[:-1]}" for s in settings))

    @property
    def warp_size(self) -> int:
        return 32 if self.processor.startswith("gfx1") else 64

    def measure(self, assembly: str, resources: bool) -> list[Kernel]:
        return measure(assembly, resources)

    def check_assembler(self) -> None:
        """Codegen itself reports what a kernel takes."""

    def usage(self, assembly: str) -> Mapping[str, Usage]:
        return {
            kernel.name: Usage(kernel.registers or 0, kernel.local_bytes, kernel.spill_bytes or 0)
            for kernel in measure(assembly, resources=True)
        }

    def occupancy(self, registers: int) -> float:
        file = next(file for prefix, file in _REGISTER_FILES if self.processor.startswith(prefix))
        return min(file.registers // align_to(max(registers, 1), file.granule) / file.waves, 1)

    def split_functions(self, assembly: str) -> dict[str, str]:
        return {label.strip('"'): text for label, text in split_symbols(assembly).items()}

    def may_access_stack(self, opcode: str) -> bool:
        return opcode.startswith(("scratch_", "buffer_load", "buffer_store", "flat_"))

    def is_generic_access(self, opcode: str) -> bool:
        return opcode.startswith("flat_")
