"""Finds and runs the outside programs that the benchmarks need."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
from collections.abc import Callable
from functools import cache
from pathlib import Path

from warpopt.targets.nvptx import toolkit

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build" / "bench"

_DEBIAN_PACKAGES = {
    "opt-22": "llvm-22",
    "llc-22": "llvm-22",
    "llvm-link-22": "llvm-22",
    "llvm-ar-22": "llvm-22",
    "llvm-dis-22": "llvm-22",
    "llvm-offload-binary-22": "llvm-22",
    "clang-22": "clang-22",
    "clang-linker-wrapper-22": "clang-tools-22",
    "clang++-22": "clang-22",
    "g++": "g++",
    "redis-server": "redis-server",
}
INSTALL_EXTRA = "Install the `bench` extra: pip install --editable '.[bench]'"


class BenchError(Exception):
    """The benchmark cannot go on. The message is meant for whoever runs it."""


class MissingProgramError(BenchError):
    """The message says how to install it."""


class FailedProgramError(BenchError):
    """The message holds its complaints."""


@cache
def find(name: str) -> Path:
    """A program of the system's, or one of NVIDIA's from the wheels of the `bench` extra."""
    if package := _DEBIAN_PACKAGES.get(name):
        if found := shutil.which(name):
            return Path(found)
        raise MissingProgramError(
            f"{name} is not on the PATH. On Debian or Ubuntu: apt-get install {package} "
            "(https://apt.llvm.org has LLVM 22 for releases that lack it)."
        )
    if path := toolkit.find_program(name):
        return path
    raise MissingProgramError(f"{name} was not found. {INSTALL_EXTRA}")


def cuda_home() -> Path:
    """The toolkit that nvcc belongs to, with its headers."""
    home = find("nvcc").parents[1]
    if not (home / "include" / "cccl").is_dir():
        raise MissingProgramError(f"Thrust's headers are not in {home}. {INSTALL_EXTRA}")
    return home


def run(name: str, *arguments: str | Path) -> str:
    """What the program prints."""
    done = subprocess.run([find(name), *arguments], capture_output=True, errors="replace")
    if done.returncode != 0:
        raise FailedProgramError(f"{name} ended with status {done.returncode}:\n{done.stderr}")
    return done.stdout


def build(source: Path, suffix: str, compiler: str, *flags: str) -> str:
    """A compiler's output, kept until the source, the flags or the compiler's version change."""
    recipe = repr((source.read_text(), flags, run(compiler, "--version")))
    output = BUILD / f"{source.stem}.{hashlib.sha256(recipe.encode()).hexdigest()[:12]}{suffix}"
    if not output.exists():
        BUILD.mkdir(parents=True, exist_ok=True)
        unfinished = output.with_suffix(f".{os.getpid()}{suffix}")
        run(compiler, *flags, source, "-o", unfinished)
        unfinished.replace(output)
    return output.read_text()


def kept(name: str, recipe: object, make: Callable[[], str]) -> str:
    """What `make` gives, kept until the recipe's `repr` changes."""
    output = BUILD / f"{hashlib.sha256(repr(recipe).encode()).hexdigest()[:12]}.{name}"
    if not output.exists():
        BUILD.mkdir(parents=True, exist_ok=True)
        unfinished = output.with_suffix(f".{os.getpid()}")
        unfinished.write_text(make())
        unfinished.replace(output)
    return output.read_text()
