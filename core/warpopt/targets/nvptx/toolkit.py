"""NVIDIA's ptxas and libdevice, from its wheels or from an installed toolkit."""

from __future__ import annotations

import re
import signal
import subprocess
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from warpopt.errors import BackendError, JobKilledError, MissingToolError, clip
from warpopt.isolation import blaming_the_machine, scratch_file
from warpopt.targets.nvptx.graph import SymbolGraph
from warpopt.targets.target import Usage

_HOW_TO_GET = (
    "Install the `nvidia` extra where the compile runs (in a checkout: pip install '.[nvidia]'), "
    "or set CUDA_HOME to a CUDA toolkit."
)
_OLDEST_GENERATION = 75  # ptxas 13 assembles older PTX, but only for this processor or newer.
_DRIVER_FUNCTIONS = frozenset(("vprintf", "malloc", "free", "__assertfail"))
_EXTERN = re.compile(r"^\.extern \.func\s+(?:\([^)]*\) )?([\w$]+)", re.MULTILINE)
_EXTERN_VARIABLE = re.compile(r"^\.extern \.(global|const) ", re.MULTILINE)
_PROPERTIES = re.compile(
    r"properties for (\S+)\s+(\d+) bytes stack frame, (\d+) bytes spill stores"
)


def find_program(name: str) -> Path | None:
    from cuda import pathfinder  # Late: it is slow to import, and most jobs do not need it.

    found = pathfinder.find_nvidia_binary_utility(name)
    return Path(found) if found else None


def libdevice() -> bytes:
    from cuda import pathfinder

    try:
        return Path(pathfinder.find_bitcode_lib("device")).read_bytes()
    except pathfinder.BitcodeLibNotFoundError:
        # Without CUDA_HOME, pathfinder knows a toolkit's programs but not its libraries.
        if ptxas := find_program("ptxas"):
            for path in ptxas.resolve().parents[1].glob("nvvm/libdevice/libdevice.*.bc"):
                return path.read_bytes()
    raise MissingToolError(
        f"The module calls __nv_* functions, which need libdevice. {_HOW_TO_GET}"
    )


@dataclass(frozen=True)
class Assembled:
    cubin: bytes
    usage: dict[str, Usage]  # By kernel.
    shared_bytes: dict[str, int]


def find_ptxas() -> Path:
    if ptxas := find_program("ptxas"):
        return ptxas
    raise MissingToolError(f"`advice`, `resources` and `tune` need ptxas. {_HOW_TO_GET}")


def ptxas_version() -> str:
    """Such as "13.0.88"."""
    with blaming_the_machine("run ptxas"):
        done = subprocess.run([find_ptxas(), "--version"], capture_output=True, errors="replace")
    release = re.search(r"\bV(\d[\d.]*)", done.stdout)
    return release[1] if release else "unknown"


def assemble(
    ptx: str, processor: str, is_relocatable: bool = False, max_registers: int | None = None
) -> Assembled:
    is_whole = not (is_relocatable or _EXTERN_VARIABLE.search(ptx))
    is_whole = is_whole and _DRIVER_FUNCTIONS.issuperset(_EXTERN.findall(ptx))
    return _assemble(find_ptxas(), ptx, processor, is_whole, max_registers)


@lru_cache(maxsize=1)  # `resources` and `tune` ask about the same PTX.
def _assemble(
    ptxas: Path, ptx: str, processor: str, is_whole: bool, max_registers: int | None
) -> Assembled:
    if int(re.sub(r"\D", "", processor)) < _OLDEST_GENERATION:
        processor = f"sm_{_OLDEST_GENERATION}"
    command = [str(ptxas), "--verbose", f"--gpu-name={processor}"]
    if max_registers:
        command.append(f"--maxrregcount={max_registers:d}")
    if not is_whole:
        command.append("--compile-only")
    cubin, report = _run(command, ptx)
    shared = {name: _read_shared_bytes(text) for name, text in _sections(report).items()}
    return Assembled(cubin, _read_usage(report, SymbolGraph(ptx), is_whole), shared)


def _run(command: list[str], ptx: str) -> tuple[bytes, str]:
    """The cubin and the report. No disk is used: on a full one, ptxas fails without a word."""
    with blaming_the_machine("run ptxas"), scratch_file() as source, scratch_file() as output:
        source.write(ptx.encode())
        source.seek(0)
        done = subprocess.run(
            [*command, f"--output-file=/dev/fd/{output.fileno()}", "/dev/fd/0"],
            stdin=source,
            pass_fds=[output.fileno()],
            capture_output=True,
            errors="replace",
        )
        output.seek(0)
        cubin = output.read()
    report = done.stderr.replace("/dev/fd/0", "module.ptx")
    if -done.returncode in (signal.SIGKILL, signal.SIGTERM, signal.SIGINT):
        name = signal.Signals(-done.returncode).name
        raise JobKilledError(f"ptxas was ended by {name}.", pass_name="ptxas")
    if done.returncode != 0:
        errors = "\n".join(re.findall(r"^.*(?:error|fatal).*$", report, re.MULTILINE))
        cause = clip(errors, 2000) or f"it ended with status {done.returncode}"
        raise BackendError(f"ptxas refused the PTX: {cause}", pass_name="ptxas")
    return cubin, report


def _sections(report: str) -> dict[str, str]:
    """What ptxas says of each kernel."""
    sections = report.split("Compiling entry function '")[1:]
    return {section.partition("'")[0]: section for section in sections}


def _read_shared_bytes(section: str) -> int:
    stated = re.search(r"(\d+) bytes smem", section)
    return int(stated[1]) if stated else 0


def _read_usage(report: str, graph: SymbolGraph, is_whole: bool) -> dict[str, Usage]:
    """ptxas compiles a whole program's functions anew for each kernel, and else just once."""
    usage = {}
    for kernel, section in _sections(report).items():
        properties = _PROPERTIES.findall(section if is_whole else report)
        frames = {name: int(frame) for name, frame, _ in properties}
        spills = {name: int(spilt) for name, _, spilt in properties}
        cumulative = re.search(r"(\d+) bytes cumulative stack size", section)
        usage[kernel] = Usage(
            registers=int(re.findall(r"Used (\d+) registers", section)[0]),
            stack_bytes=int(cumulative[1]) if cumulative else graph.deepest(kernel, frames),
            spill_bytes=sum(spills.get(name, 0) for name in graph.reached(kernel)),
        )
    return usage
