"""How the time of our own passes grows with made-up inputs of ten times the size."""

from __future__ import annotations

from collections.abc import Callable
from statistics import median

import warpopt
from bench.report import Verdict, print_table
from warpopt.pipeline.registry import OUR_PASSES

_LIMIT = 12


def accesses(count: int, arch: str) -> str:
    """A kernel that reads and writes rows through a table, with a barrier now and then."""
    is_amd = arch.startswith("gfx")
    barrier = "amdgcn.s.barrier()" if is_amd else "nvvm.barrier.cta.sync.aligned.all(i32 0)"
    lines = [
        f"define {'amdgpu' if is_amd else 'ptx'}_kernel void @k(ptr %table, ptr noalias %out) {{"
    ]
    for n in range(count // 4):
        lines += [
            f"%entry{n} = getelementptr ptr, ptr %table, i64 {n}",
            f"%row{n} = load ptr, ptr %entry{n}",
            f"%x{n} = load float, ptr %row{n}",
            f"%y{n} = fmul float %x{n}, %x{n}",
            f"store float %y{n}, ptr %row{n}",
            f"%cell{n} = getelementptr float, ptr %out, i64 {n}",
            f"store float %x{n}, ptr %cell{n}",
            *[f"call void @llvm.{barrier}"] * (n % 50 == 49),
        ]
    return "\n".join([*lines, "ret void", "}"])


def call_graph(count: int, arch: str) -> str:
    """Functions that hand a struct and a constant down a chain, and call one far below too."""
    lines = []
    for n in range(count):
        callees = [other for other in (n + 1, 2 * n + 2) if other < count]
        lines += [
            f"define internal i32 @f{n}(ptr %state, i32 %mode, i32 %x0) noinline {{",
            "%step = load i32, ptr %state",
            "%sum = getelementptr i32, ptr %state, i64 1",
            *(
                f"%x{i + 1} = call i32 @f{callee}(ptr %state, i32 %mode, i32 %x{i})"
                for i, callee in enumerate(callees)
            ),
            f"%scaled = mul i32 %x{len(callees)}, %step",
            "%result = add i32 %scaled, %mode",
            "store i32 %result, ptr %sum",
            "ret i32 %result\n}",
        ]
    return "\n".join(lines) + _CALLER


_CALLER = """
define ptx_kernel void @k(ptr %out, i32 %x) {
  %state = alloca [2 x i32]
  store i32 3, ptr %state
  %result = call i32 @f0(ptr %state, i32 5, i32 %x)
  store i32 %result, ptr %out
  ret void
}"""

INPUTS: dict[str, tuple[Callable[[int, str], str], int, str]] = {
    "loads and stores, NVPTX": (accesses, 1000, "sm_90"),
    "loads and stores, AMDGPU": (accesses, 1000, "gfx942"),
    "functions in a call graph": (call_graph, 200, "sm_90"),
}


def run(rounds: int) -> list[Verdict]:
    rows, verdicts = [], []
    for name, (make, size, arch) in INPUTS.items():
        texts = make(size, arch), make(10 * size, arch)
        times = [[_milliseconds(text, arch) for text in texts] for _ in range(rounds)]
        small, large = map(median, zip(*times, strict=True))
        rows.append((name, str(size), f"{small:.0f}", f"{large:.0f}"))
        target = f"{10 * size} {name}: at most {_LIMIT} times as long as {size}"
        verdicts.append(Verdict(target, f"{large / small:.1f}", large <= _LIMIT * small))
    note = f"The time of our steps in `gpu<O3>`. Each is the median of {rounds}."
    print_table("Growth", ("input", "size", "ms", "ms at ten times the size"), rows, note)
    return verdicts


def _milliseconds(text: str, arch: str) -> float:
    steps = warpopt.compile(text, arch=arch, emit=["ir"]).passes
    return sum(step.ms for step in steps if step.name in OUR_PASSES)
