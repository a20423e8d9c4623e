"""The three ways from a program to its assembly: stock LLVM, warpopt and nvcc."""

from __future__ import annotations

from subprocess import PIPE, Popen

import warpopt
from bench import tools
from bench.programs import Program
from warpopt.targets import Target

_FOREIGN_DIALECTS = ("frontends/numba", "frontends/triton")


def stock(program: Program) -> str:
    return opt_and_llc(stock_input(program), program.target)


def stock_twice(program: Program) -> str | None:
    """For AMDGPU, where a second run of O3 promotes pointers that the first has laid bare."""
    if program.target.assembly != "gcn":
        return None
    return opt_and_llc(stock_input(program), program.target, "-passes=default<O3>,default<O3>")


def ours(program: Program, tune: bool = False) -> str:
    result = warpopt.compile(
        program.ir, arch=program.processor, pipeline=program.pipeline, emit=["asm"], tune=tune
    )
    return result.ptx or result.gcn or ""


def nvcc(program: Program) -> str | None:
    """nvcc's PTX, if the program has a CUDA source."""
    if program.cuda_source is None:
        return None
    flags = [f"-arch={program.processor}", f"-ccbin={tools.find('g++')}", "-std=c++17", "-O3"]
    if program.is_fast_math:
        flags.append("--use_fast_math")
    return tools.build(program.cuda_source, ".ptx", "nvcc", *flags, "-ptx")


def stock_input(program: Program) -> str:
    """The IR as it is; or, if stock lacks its dialect, translated and with libdevice linked."""
    if not program.name.startswith(_FOREIGN_DIALECTS):
        return program.ir
    read = warpopt.compile(program.ir, arch=program.processor, pipeline="verify", emit=["ir"])
    return read.ir or ""


def opt_and_llc(ir: str, target: Target, level: str = "-O3") -> str:
    """`opt-22 -O3 -S | llc-22 -O3`, for the same processor and PTX version as ours."""
    flags = [f"-mcpu={target.processor}", f"-mattr={target.features}"]
    if target.assembly == "ptx" and "-p3:32:" in ir:
        flags.append("-nvptx-short-ptr")  # Else llc ignores what the data layout asks for.
    opt_command = [str(tools.find("opt-22")), *flags, level, "-S"]
    llc_command = [str(tools.find("llc-22")), *flags, "-O3"]
    with (
        Popen(opt_command, stdin=PIPE, stdout=PIPE, text=True) as opt,
        Popen(llc_command, stdin=opt.stdout, stdout=PIPE, stderr=PIPE, text=True) as llc,
    ):
        assert opt.stdin
        with opt.stdin:
            opt.stdin.write(ir)  # This cannot deadlock: opt reads all before it prints.
        assembly, complaints = llc.communicate()
    if opt.returncode or llc.returncode:
        raise tools.FailedProgramError(f"Stock LLVM failed.\n{complaints}")
    return assembly
