"""Where the prebuilt PTX is, and whether it is up to date."""

from __future__ import annotations

import hashlib
import subprocess
import sys
from pathlib import Path

from bench.gpu import GpuError
from bench.gpu.suites import Suite

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "build" / "gpu"


def path(folder: Path, program: str, compiler: str) -> Path:
    return folder / f"{program}.{compiler}.ptx"


def stamp(folder: Path, suite: Suite) -> Path:
    """The file with the fingerprint that the PTX was built from."""
    return folder / f"{suite.name}.sha256"


def fingerprint(suite: Suite) -> str:
    """Of what the PTX is made from. Unlike file times, it survives a copy to another machine."""
    digest = hashlib.sha256()
    patterns = *suite.sources, "core/**/*.py"
    for source in sorted(found for pattern in patterns for found in ROOT.glob(pattern)):
        digest.update(source.read_bytes())
    return digest.hexdigest()


def refresh(folder: Path, suite: Suite) -> None:
    """Build the PTX if it is missing or stale. Where that fails, stale PTX gets a warning."""
    files = [
        path(folder, program, compiler)
        for program in suite.programs
        for compiler in suite.compilers
    ]
    is_whole = all(file.exists() for file in (*files, stamp(folder, suite)))
    if is_whole and stamp(folder, suite).read_text() == fingerprint(suite):
        return
    if (failure := _try_to_build(folder, suite)) is None:
        return
    if not is_whole:
        raise GpuError(
            f"PTX is missing from {folder}, and cannot be built here: {failure}\n"
            "Run `make bench-gpu-ptx` on a machine with LLVM, and copy build/gpu/ from there."
        )
    warning = f"Warning: the PTX is from other sources, and cannot be rebuilt here: {failure}"
    print(warning, file=sys.stderr)


def _try_to_build(folder: Path, suite: Suite) -> str | None:
    """The reason, if it fails. It has its own process, since warpopt forks and CUDA must not."""
    command = [
        sys.executable,
        "-m",
        "bench.gpu.build",
        str(folder.resolve()),
        f"--only={suite.name}",
    ]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    if done.returncode == 0:
        return None
    return done.stderr.strip().rpartition("\n")[2] or f"status {done.returncode}"
