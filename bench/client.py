"""How long `warpopt compile` takes to start, when a service does the work."""

from __future__ import annotations

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from bench.report import Verdict, print_table
from bench.service import serve
from bench.tools import BenchError

_TARGET_SECONDS = 0.3
_MODULE = "define ptx_kernel void @k() {\n  ret void\n}\n"


def run(rounds: int) -> list[Verdict]:
    command = str(Path(sys.executable).with_name("warpopt"))
    with serve() as service:
        url = f"--url=http://127.0.0.1:{service.port}"
        timings: dict[str, Callable[[], float]] = {
            "Python alone": lambda: _time(sys.executable, "-c", ""),
            "The request alone": lambda: service.time(_MODULE, "sm_90"),
            "The command": lambda: _time(command, "compile", "--arch=sm_90", "--no-cache", url),
        }
        runs = [[timing() for timing in timings.values()] for _ in range(5 * rounds)]
    _, request, whole = medians = list(map(statistics.median, zip(*runs, strict=True)))
    rows = [(name, f"{seconds:.3f}") for name, seconds in zip(timings, medians, strict=True)]
    print_table("Client", ("an empty kernel", "median seconds"), rows)
    start_up = whole - request
    target = f"The client adds under {_TARGET_SECONDS} s to a request"
    return [Verdict(target, f"{start_up:.2f} s", start_up < _TARGET_SECONDS)]


def _time(*command: str) -> float:
    start = time.perf_counter()
    done = subprocess.run(command, input=_MODULE, capture_output=True, text=True)
    if done.returncode:
        raise BenchError(f"The client failed: {done.stderr}")
    return time.perf_counter() - start
