"""Finds clang, and gives it what it needs from a CUDA toolkit."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from collections.abc import Collection
from pathlib import Path

from warpopt.errors import MissingToolError
from warpopt_service.client.launch.listing import Arguments

CLANG = 22  # It must read the IR that our LLVM writes, and the other way round.
HEADERS = Path(__file__).with_name("include")


def find_clang() -> str:
    """Raises MissingToolError."""
    if found := os.environ.get("WARPOPT_CLANG", "").strip() or shutil.which(f"clang++-{CLANG}"):
        return found
    if found := shutil.which("clang++"):
        version = subprocess.run((found, "-dumpversion"), capture_output=True).stdout
        if version.startswith(b"%d." % CLANG):
            return found
    raise MissingToolError(f"clang {CLANG} is not on PATH, and WARPOPT_CLANG does not name it.")


def complete(command: Arguments, words: Collection[str] = ()) -> Arguments:
    """A clang command for CUDA, with the toolkit's flags. Its own flags take precedence.

    `words` are those of the command and its response files, if it has any.
    """
    words = words or command
    if {"-nogpuinc", "-nocudainc", "--no-offload-inc"}.intersection(words):
        return command
    stated = [m[1] for word in words if (m := re.fullmatch("--cuda-path=(.+)", word))]
    home = Path(stated[-1]) if stated else _find_home()
    first = (f"--cuda-path={home}",) if home and not stated else ()
    cccl = ("-idirafter", str(home / "include" / "cccl")) if home else ()
    end = command.index("--") if "--" in command else len(command)
    last: Arguments = (*cccl, "-idirafter", str(HEADERS / "fallback"))
    if any(word.removeprefix("-D").startswith("__CUDACC_VER_MAJOR__=") for word in words):
        last += ("-include", str(HEADERS / "warpopt_atomics.h"))  # CUTLASS then expects them.
    return (command[0], *first, *command[1:end], *last, *command[end:])


def _find_home() -> Path | None:
    """The toolkit that clang would find by itself, or else CUDA_HOME's or the wheels'."""
    on_path = shutil.which("ptxas")
    homes = [Path(on_path).resolve().parents[1]] if on_path else []
    homes += map(Path, ("/usr/local/cuda", "/usr/lib/cuda"))
    if home := next(filter(_is_toolkit, homes), None):
        return home
    from warpopt.targets.nvptx.toolkit import find_program  # Late: it is slow to load.

    ptxas = find_program("ptxas")
    return ptxas.parents[1] if ptxas and _is_toolkit(ptxas.parents[1]) else None


def _is_toolkit(home: Path) -> bool:
    return (home / "include").is_dir() and (home / "nvvm" / "libdevice").is_dir()
