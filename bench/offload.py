"""Builds an OpenMP program for an NVIDIA GPU as docs/openmp.md does, and reads the linked image."""

from __future__ import annotations

import re
import struct
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import warpopt
from bench import tools
from warpopt.analysis.openmp import Field

LIBOMP_19 = tools.ROOT / "build" / "libomp-19"
LINK_FLAGS = tuple(
    f"-mllvm=-openmp-opt-disable-{stage}" for stage in ("spmdization", "deglobalization", "folding")
)

_ENVIRONMENT = "_kernel_environment"
_GPU_ELF = re.compile(rb"\x7fELF\x02\x01\x01.{11}[\xbe\xe0]\x00", re.DOTALL)  # NVIDIA's or AMD's.
_SYMBOL_TABLE = 2
_USAGE = re.compile(
    r"^nvlink info\s*: Function properties for '(\w+)':\n"
    r".*used (\d+) registers.* (\d+) stack, (\d+) bytes smem",
    re.MULTILINE,
)
_BARRIER = re.compile(r"\bBAR\.(?:SYNC|RED)\b")


class Linked(NamedTuple):
    """Each figure is a sum over a program's kernels, and a column. Less is better."""

    registers: int
    stack: int
    shared: int
    barriers: int  # SASS instructions.
    modes: str  # A digit for each kernel.


@dataclass(frozen=True)
class Build:
    """Ways to build one source, each of which may overwrite the files of the last."""

    source: Path
    processor: str
    folder: Path

    def stock(self) -> Linked:
        """clang's default, which links the runtime in before it optimizes."""
        runtime = f"--libomptarget-nvptx-bc-path={self._runtime()}"
        self._clang(runtime, "-c", self.source, "-o", "app.o")
        return self._link()

    def stock_lto(self) -> Linked:
        self._clang("-foffload-lto", "-c", self.source, "-o", "app.o")
        return self._link()

    def ours(self) -> Linked:
        unoptimized = ("-Xclang", "-disable-llvm-passes", "-emit-llvm", "-S", "-o", "-")
        ir = self._clang("-foffload-lto", "--offload-device-only", *unoptimized, self.source).stdout
        bitcode, image = self.folder / "app.bc", self.folder / "app.img"
        bitcode.write_bytes(warpopt.compile(ir, emit=["bitcode"]).bitcode or b"")
        described = f"file={bitcode},triple=nvptx64-nvidia-cuda,arch={self.processor},kind=openmp"
        tools.run("llvm-offload-binary-22", f"--image={described}", "-o", image)
        embed = ("-Xclang", f"-fembed-offload-object={image}")
        self._clang("--offload-host-only", *embed, "-c", self.source, "-o", "app.o")
        return self._link(*LINK_FLAGS)

    def _link(self, *flags: str) -> Linked:
        tools.find("clang-linker-wrapper-22")
        for_device = (f"-L{self._runtime().parent}", *flags)
        passed = [word for flag in for_device for word in ("-Xoffload-linker", flag)]
        done = self._clang("-v", "-save-temps", *passed, "app.o", "-lm", "-o", "app")
        image = self.folder / f"app.nvptx64.{self.processor}.img"
        sass = tools.run("nvdisasm", "--print-code", image)
        usage = {name: figures for name, *figures in _USAGE.findall(done.stdout + done.stderr)}
        modes = kernel_modes((self.folder / "app").read_bytes())
        if not modes or usage.keys() != modes.keys():
            raise tools.BenchError(f"nvlink did not report on the kernels of {self.source.name}.")
        registers, stack, shared = (sum(map(int, c)) for c in zip(*usage.values(), strict=True))
        digits = "".join(str(modes[name]) for name in sorted(modes))
        return Linked(registers, stack, shared, len(_BARRIER.findall(sass)), digits)

    def _runtime(self) -> Path:
        """LLVM 19's, made to fit clang 22. It is archived as `libompdevice.a` beside this file."""
        runtime = self.folder / "runtime.bc"
        if not runtime.exists():
            ir = tools.run("llvm-dis-22", runtime_19(self.processor), "-o", "-")
            entry = r"^(define .*@__kmpc_parallel)_51(.*)\) local_unnamed_addr"
            ir = re.sub(entry, r"\1_60\2, i32 %strict)", ir, flags=re.MULTILINE)
            text = runtime.with_suffix(".ll")
            text.write_text(re.sub(r"^target datalayout.*", "", ir, flags=re.MULTILINE))
            tools.run("opt-22", text, "-o", runtime)
            tools.run("llvm-ar-22", "rcs", self.folder / "libompdevice.a", runtime)
        return runtime

    def _clang(self, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        command: list[str | Path] = [tools.find("clang-22"), "-fopenmp", "-O3", *arguments]
        command += [f"--offload-arch={self.processor}"]
        command += [f"--cuda-path={tools.find('nvlink').parents[1]}"]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        if done.returncode != 0:
            raise tools.BenchError(
                f"clang-22 could not build {self.source.name}. docs/openmp.md lists the packages "
                f"that it needs.\n{done.stderr}"
            )
        return done


def runtime_19(processor: str) -> Path:
    for path in LIBOMP_19.glob(f"usr/lib/llvm-19/lib/libomptarget-*-{processor}.bc"):
        return path
    raise tools.MissingProgramError(
        f"OpenMP's device runtime is not in {LIBOMP_19}. docs/openmp.md says how to unpack it."
    )


def kernel_modes(executable: bytes) -> dict[str, int]:
    """Each kernel's mode, from where the host reads it: the GPU's ELF file inside the host's."""
    found = _GPU_ELF.search(executable)
    if found is None:
        raise tools.BenchError("The program holds no image for a GPU.")
    image = executable[found.start() :]
    first, count = struct.unpack_from("<40xQ12xH", image)
    sections = [
        _Section(*struct.unpack_from("<4xI8xQQQI", image, first + 64 * n)) for n in range(count)
    ]
    table = next(section for section in sections if section.kind == _SYMBOL_TABLE)
    symbols = image[table.offset : table.offset + table.size]
    modes = {}
    for name_at, index, address in struct.iter_unpack("<I2xHQ8x", symbols):
        start = sections[table.link].offset + name_at
        name = image[start : image.index(0, start)].decode()
        if name.endswith(_ENVIRONMENT):
            at = sections[index].offset + address - sections[index].address
            modes[name.removesuffix(_ENVIRONMENT)] = image[at + Field.MODE]
    return modes


class _Section(NamedTuple):
    kind: int
    address: int
    offset: int
    size: int
    link: int
