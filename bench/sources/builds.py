"""Compiles one source in four ways. Each product is kept until what it was made from changes."""

from __future__ import annotations

import hashlib
import re
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TypeVar, cast

import diskcache

import warpopt
from bench import tools
from bench.programs import UNOPTIMIZED_IR, clang_flags
from bench.sources.figures import Figures, measure
from warpopt.targets import Target, family_of_arch

T = TypeVar("T")

CLANG, OURS, TUNED, NVCC = COMPILERS = ("clang", "warpopt", "tuned", "nvcc")
_LIMITS = warpopt.Limits(seconds=600)
_REJECTIONS = (tools.FailedProgramError, warpopt.WarpoptError)


@dataclass(frozen=True)
class Settings:
    processor: str = "sm_90"
    flags: tuple[str, ...] = ()  # Those that clang and nvcc spell alike: -I and -D.
    is_fast_math: bool = False

    @property
    def target(self) -> Target:
        family = family_of_arch(self.processor)
        return family.choose(family.default_triple, self.processor, (), ())


@dataclass(frozen=True)
class Source:
    path: Path
    name: str
    settings: Settings

    def with_clang(self) -> str:
        return self._compile("clang++-22", *self._clang_flags, "-S")

    def with_warpopt(self, tune: bool) -> str:
        ir = self._compile("clang++-22", *self._clang_flags, *UNOPTIMIZED_IR)

        def compile_() -> str:
            arch = self.settings.processor
            return warpopt.compile(ir, arch=arch, emit=["asm"], tune=tune, limits=_LIMITS).ptx or ""

        return _cached(compile_, ir, tune, _code_of("core"), _version("ptxas"))

    def with_nvcc(self) -> str:
        flags = [f"-arch={self.settings.processor}", f"-ccbin={tools.find('g++')}", "-std=c++17"]
        flags += ["-O3", "-w", "--expt-relaxed-constexpr", "--extended-lambda"]
        if self.settings.is_fast_math:
            flags.append("--use_fast_math")
        return self._compile("nvcc", *flags, *self.settings.flags, "-ptx")

    @property
    def _clang_flags(self) -> list[str]:
        flags = [*clang_flags(self.settings.processor), "-w", *self.settings.flags]
        if self.settings.is_fast_math:
            flags += ["-ffast-math", "-fgpu-flush-denormals-to-zero"]
        return flags

    @cached_property
    def _preprocessed(self) -> str:
        """It stands for the source and all its headers."""
        return tools.run("clang++-22", *self._clang_flags, "-E", self.path)

    def _compile(self, compiler: str, *flags: str) -> str:
        def compile_() -> str:
            with tempfile.TemporaryDirectory() as folder:
                output = Path(folder, "output")
                tools.run(compiler, *flags, self.path, "-o", output)
                return output.read_text(errors="replace")

        return _cached(compile_, self._preprocessed, flags, _version(compiler))


@dataclass
class Built:
    """What became of one source. Both tables go by compiler."""

    name: str
    kernels: dict[str, dict[str, Figures]] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)


def build(source: Source) -> Built:
    built, target = Built(source.name), source.settings.target
    ways: dict[str, Callable[[], str]] = {
        CLANG: source.with_clang,
        OURS: partial(source.with_warpopt, tune=False),
        TUNED: partial(source.with_warpopt, tune=True),
        NVCC: source.with_nvcc,
    }
    for compiler, compile_ in ways.items():
        try:
            built.kernels[compiler] = _figures(compile_(), target)
        except _REJECTIONS as error:
            built.errors[compiler] = _first_error(str(error))
        if not built.kernels.get(CLANG):
            break  # Our input is clang's too, so there is nothing to compare.
    return built


def _figures(ptx: str, target: Target) -> dict[str, Figures]:
    readers = _code_of("bench"), _code_of("core/warpopt/targets"), _version("ptxas")
    return _cached(partial(measure, ptx, target), ptx, readers)


def _first_error(message: str) -> str:
    found = re.search(r"(?:error|fatal)\b.*", message)
    return found[0] if found else message.partition("\n")[0]


def _cached(make: Callable[[], T], *inputs: object) -> T:
    key = hashlib.sha256(repr(inputs).encode()).hexdigest()
    with diskcache.Cache(tools.BUILD / "sources") as products:
        if (product := products.get(key)) is None:
            product = products[key] = make()
    return cast(T, product)


@cache
def _version(program: str) -> str:
    return tools.run(program, "--version")


@cache
def _code_of(folder: str) -> str:
    """A digest of the Python in a folder of this checkout."""
    files = sorted((tools.ROOT / folder).rglob("*.py"))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
