"""The programs that are measured: the corpus, and the end-to-end cases of the tests."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from bench import tools
from warpopt.job import DEFAULT_PIPELINE
from warpopt.targets import Target, family_of_arch

CORPUS = tools.ROOT / "bench" / "corpus"
CASES = tools.ROOT / "tests" / "cases"
UNOPTIMIZED_IR = ("-Xclang", "-disable-llvm-passes", "-emit-llvm", "-S")
_LAUNCHABLE = ("cuda", "ordinary")


@dataclass(frozen=True)
class Program:
    path: Path  # Its IR, or the CUDA source from which clang makes that.
    processor: str
    pipeline: str = DEFAULT_PIPELINE

    @property
    def folder(self) -> str:
        return self.path.parent.name

    @property
    def name(self) -> str:
        return f"{self.folder}/{self.path.stem}"

    @property
    def cuda_source(self) -> Path | None:
        source = self.path.with_suffix(".cu")
        return source if source.exists() else None

    @property
    def is_fast_math(self) -> bool:
        return self.path.stem.startswith("fast_math")

    @cached_property
    def ir(self) -> str:
        """The unoptimized IR. Raises MissingProgramError if making it needs a missing program."""
        if self.path.suffix == ".ll":
            return self.path.read_text()
        flags = *clang_flags(self.processor), *UNOPTIMIZED_IR
        return tools.build(self.path, ".ll", "clang++-22", *flags)

    @cached_property
    def target(self) -> Target:
        """The processor and the PTX version that warpopt compiles it for."""
        family = family_of_arch(self.processor)
        versions = re.findall(r"\+ptx\d+", self.ir)
        return family.choose(family.default_triple, self.processor, (), versions)


THRUST = Program(CORPUS / "libraries" / "thrust_functors.cu", "sm_90")


def corpus() -> list[Program]:
    """Every program of the corpus, by name. Listing them runs no outside program."""
    programs = [Program(path, _processor(path)) for path in CORPUS.glob("*/*.ll")]
    return sorted([*programs, THRUST], key=lambda program: program.name)


def launchable() -> dict[str, Program]:
    """The programs that run on a GPU, by the names of their modules in `bench.launches`."""
    return {program.path.stem: program for program in corpus() if program.folder in _LAUNCHABLE}


def cases() -> list[Program]:
    """Every case, with the processor and the pipeline that its header names."""
    programs = []
    for path in sorted(CASES.glob("*/*.ll")):
        header = dict(re.findall(r"^; (ARCH|PIPELINE): (.+)$", path.read_text(), re.MULTILINE))
        programs.append(Program(path, header["ARCH"], header.get("PIPELINE", DEFAULT_PIPELINE)))
    return programs


def _processor(path: Path) -> str:
    """The one in the file's name, as in `softmax.sm_90a.ll`, or else the module's own."""
    named = path.stem.partition(".")[2]
    return named or re.findall(r'"target-cpu"="(\w+)"', path.read_text())[0]


def clang_flags(processor: str) -> list[str]:
    """For the device's side of a CUDA source, at -O3."""
    home = tools.cuda_home()
    stubs = tools.BUILD / "include"
    stubs.mkdir(parents=True, exist_ok=True)
    (stubs / "curand_mtgp32_kernel.h").touch()  # clang includes it, and the wheels have no cuRAND.
    return [
        *("-x", "cuda", "--cuda-device-only", f"--cuda-gpu-arch={processor}", "-std=c++17"),
        *(f"--cuda-path={home}", "-Wno-unknown-cuda-version"),
        *(f"-isystem{stubs}", f"-isystem{home / 'include' / 'cccl'}", "-O3"),
    ]
