"""What a large module costs: our Python's share, memory, and growth with the input's size."""

from __future__ import annotations

import re
import tempfile
from pathlib import Path
from statistics import median

from bench import tools
from bench.probe import probe
from bench.programs import THRUST
from bench.report import Verdict, print_table
from bench.service import serve
from warpopt.job import Job

_DEFINITION = re.compile(
    r"^define [^@]*@([\w$.]+)|^@(?!llvm\.)([\w$.]+) = (?!extern)", re.MULTILINE
)
_GLOBAL_OR_COMDAT = re.compile(r"(?<=[@$])[\w$.]+")


def run(rounds: int) -> list[Verdict]:
    ir, arch = THRUST.ir, THRUST.processor
    tenfold_ir = multiply(ir, 10)
    requests, probes, tenfolds = [], [], []
    with serve() as service:
        for _ in range(rounds):
            requests.append(service.time(ir, arch))
            probes.append(probe(Job(module=ir, arch=arch)))
            tenfolds.append(service.time(tenfold_ir, arch))

    request, tenfold = median(requests), median(tenfolds)
    job, llvm = median(p.seconds for p in probes), median(p.llvm_seconds for p in probes)
    peak = max(p.peak_bytes for p in probes)
    rows = [
        (f"request, {len(ir.splitlines())} lines", f"{request:.2f}"),
        ("the job alone, without HTTP and workers", f"{job:.2f}"),
        ("of that, inside LLVM", f"{llvm:.2f}"),
        (f"request, {len(tenfold_ir.splitlines())} lines", f"{tenfold:.2f}"),
    ]
    print_table("Scaling", (THRUST.name, "seconds"), rows, f"Each is the median of {rounds}.")

    share, growth = 1 - llvm / request, tenfold / request
    return [
        Verdict("Python's share of the Thrust request: at most 25%", f"{share:.1%}", share <= 0.25),
        Verdict("its job's peak memory: under 1024 MiB", f"{peak >> 20} MiB", peak < 1 << 30),
        Verdict("ten times that input: at most 12 times as long", f"{growth:.1f}", growth <= 12),
    ]


def multiply(ir: str, copies: int) -> str:
    """One module that holds this many copies of everything that the given one defines."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{copy}.ll") for copy in range(copies)]
        for path in paths:
            path.write_text(rename_definitions(ir, f"_{path.stem}"))
        return tools.run("llvm-link-22", "-S", *paths)


def rename_definitions(ir: str, suffix: str) -> str:
    defined = {function or variable for function, variable in _DEFINITION.findall(ir)}
    return _GLOBAL_OR_COMDAT.sub(lambda name: name[0] + suffix * (name[0] in defined), ir)
