"""How the time of our own passes grows with made-up inputs of ten times the size."""

from __future__ import annotations

from collections.abc import Callable
from statistics import median
from typing import NamedTuple

import warpopt
from bench.report import Verdict, print_table
from warpopt.pipeline.registry import OUR_PASSES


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


def shared_helpers(count: int, arch: str) -> str:
    """Kernels that all lead to the same helpers, with a global and a shared pointer."""
    lines = ["@tile = internal addrspace(3) global [64 x float] poison"]
    for n in range(count):
        lines += [
            f"define internal float @h{n}(ptr %in, ptr %tile, i64 %i) noinline {{",
            "%from = getelementptr float, ptr %in, i64 %i",
            "%x = load float, ptr %from",
            "%to = getelementptr float, ptr %tile, i64 %i",
            "store float %x, ptr %to",
            f"%j = add i64 %i, {n + 1}",
            f"%y = call float @h{n + 1}(ptr %in, ptr %tile, i64 %j)",
            "%sum = fadd float %x, %y",
            "ret float %sum\n}",
            f"define ptx_kernel void @k{n}(ptr %in, ptr %out, i64 %i) {{",
            "%tile = addrspacecast ptr addrspace(3) @tile to ptr",
            "%x = call float @h0(ptr %in, ptr %tile, i64 %i)",
            "store float %x, ptr %out",
            "ret void\n}",
        ]
    lines += [
        f"define internal float @h{count}(ptr %in, ptr %tile, i64 %i) noinline {{",
        "%x = load float, ptr %tile",
        "ret float %x\n}",
    ]
    return "\n".join(lines)


_TABLE = "ptr byval([32 x float]) align 4"
_KERNEL = f"define ptx_kernel void @k({_TABLE} %table, ptr %out, i64 %i) {{"


def _reader(name: str, callee: str = "") -> list[str]:
    """A function that reads its by-value table, and may pass it on."""
    rest = f"call float @{callee}({_TABLE} %table, i64 %j)" if callee else "uitofp i64 %j to float"
    return [
        f"define internal float @{name}({_TABLE} %table, i64 %i) noinline {{",
        "%at = getelementptr inbounds float, ptr %table, i64 %i",
        "%x = load float, ptr %at",
        "%j = add i64 %i, 1",
        f"%y = {rest}",
        "%sum = fadd float %x, %y",
        "ret float %sum\n}",
    ]


def _output(n: int) -> list[str]:
    return [
        f"%cell{n} = getelementptr float, ptr %out, i64 {n}",
        f"store float %x{n}, ptr %cell{n}",
    ]


def byval_chain(count: int, arch: str) -> str:
    """Functions that hand one by-value table down a chain."""
    lines = _reader(f"f{count}")
    for n in range(count):
        lines += _reader(f"f{n}", f"f{n + 1}")
    lines += [_KERNEL, f"%x0 = call float @f0({_TABLE} %table, i64 %i)", *_output(0)]
    return "\n".join([*lines, "ret void\n}"])


def byval_calls(count: int, arch: str) -> str:
    """A kernel that passes its table by value, in turn to a common callee and to one of many."""
    lines, body = _reader("common"), []
    for n in range(count):
        callee = "common"
        if n % 2:
            callee = f"f{n}"
            lines += _reader(callee)
        body += [
            f"%i{n} = add i64 %i, {n}",
            f"%x{n} = call float @{callee}({_TABLE} %table, i64 %i{n})",
            *_output(n),
        ]
    return "\n".join([*lines, _KERNEL, *body, "ret void\n}"])


def _copies(count: int, is_written: bool) -> str:
    lines = [_KERNEL, *(f"%copy{n} = alloca [32 x float]" for n in range(count))]
    for n in range(count):
        lines += [
            f"call void @llvm.memcpy.p0.p0.i64(ptr %copy{n}, ptr %table, i64 128, i1 false)",
            f"%i{n} = add i64 %i, {n}",
        ]
        if is_written:
            lines += [
                f"%low{n} = and i64 %i{n}, 3",
                f"%to{n} = getelementptr inbounds float, ptr %copy{n}, i64 %low{n}",
                f"store float 1.0, ptr %to{n}",
            ]
        lines += [
            f"%at{n} = getelementptr inbounds float, ptr %copy{n}, i64 %i{n}",
            f"%x{n} = load float, ptr %at{n}",
            *_output(n),
        ]
    return "\n".join([*lines, "ret void\n}"])


def functor_copies(count: int, arch: str) -> str:
    """A kernel with a copy of its parameter for each inlined call."""
    return _copies(count, is_written=False)


def copied_arrays(count: int, arch: str) -> str:
    """A kernel that copies its parameter many times, and writes to each copy."""
    return _copies(count, is_written=True)


class Shape(NamedTuple):
    make: Callable[[int, str], str]
    size: int
    limit: int = 14  # How many times as long ten times the size may take.
    arch: str = "sm_90"


SHAPES = {
    "loads and stores, NVPTX": Shape(accesses, 1000, limit=12),
    "loads and stores, AMDGPU": Shape(accesses, 1000, limit=12, arch="gfx942"),
    "functions in a call graph": Shape(call_graph, 200, limit=12),
    "kernels that share as many helpers": Shape(shared_helpers, 20),
    "by-value calls in a chain": Shape(byval_chain, 30),
    "by-value calls in one kernel": Shape(byval_calls, 30),
    "inlined functor copies": Shape(functor_copies, 30),
    "copied arrays": Shape(copied_arrays, 30),
}


def run(rounds: int) -> list[Verdict]:
    rows, verdicts = [], []
    for name, (make, size, limit, arch) in SHAPES.items():
        texts = make(size, arch), make(10 * size, arch)
        times = [[_milliseconds(text, arch) for text in texts] for _ in range(rounds)]
        small, large = map(median, zip(*times, strict=True))
        rows.append((name, str(size), f"{small:.0f}", f"{large:.0f}"))
        target = f"{10 * size} {name}: at most {limit} times as long as {size}"
        verdicts.append(Verdict(target, f"{large / small:.1f}", large <= limit * small))
    note = f"The time of our steps in `gpu<O3>`. Each is the median of {rounds}."
    print_table("Growth", ("input", "size", "ms", "ms at ten times the size"), rows, note)
    return verdicts


def _milliseconds(text: str, arch: str) -> float:
    steps = warpopt.compile(text, arch=arch, emit=["ir"]).passes
    return sum(step.ms for step in steps if step.name in OUR_PASSES)
