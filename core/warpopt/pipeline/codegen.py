"""From the final IR to assembly that the assembler accepts, or to an error that says why not.

ptxas is never asked: a reply must not depend on whether it is installed.
"""

from __future__ import annotations

import re
from bisect import bisect_left

from warpopt.errors import TargetError
from warpopt.isolation import Answer, run_isolated
from warpopt.job import Job, Limits
from warpopt.llvm.native import NativeModule
from warpopt.llvm.program import Program
from warpopt.targets import Nvptx, Target
from warpopt.targets.nvptx import refusals
from warpopt.targets.nvptx.names import respellings
from warpopt.targets.nvptx.versions import VERSIONS, Need, dotted, highest_need

_DEBUG_FILE = re.compile(r"^!\d+ = (?:distinct )?!DIFile\(.*", re.MULTILINE)
_ESCAPE = re.compile(r"\\\\|(\\0[AD])")
_FULL_DEBUG = re.compile(r"^!\d+ = distinct !DICompileUnit\(.*emissionKind: FullDebug", re.M)
_DEBUG_TARGET = re.compile(r"^(\.target .*), debug$", re.MULTILINE)
_VERSION = re.compile(r"^\.version .*", re.MULTILINE)
_UNPRINTABLE = re.compile(r"[^\t\n\r -~]")


def generate(program: Program, target: Target, job: Job, probes: Limits | None) -> str:
    """No step can follow this. `probes` is as in `compile_job`."""
    module = _without_breaks_in_file_names(program)
    if not isinstance(target, Nvptx):
        return module.assemble(target)

    refusals.check_module(program.model)
    module.rename(respellings(program.model))
    if probes:
        lowest = _lowest_that_llvm_takes(module, target, probes)
        if lowest is None:  # So that LLVM's complaint is not about the version.
            target = target.with_version(VERSIONS[-1])
        else:
            target = _raised(target, Need(lowest, "an operation in the module"), job)
    ptx = module.assemble(target)
    target = _raised(target, highest_need(ptx, target.generation), job)
    refusals.check_ptx(ptx, target)

    ptx = _VERSION.sub(f".version {dotted(target.ptx_version)}", ptx, count=1)
    if _DEBUG_TARGET.search(ptx) and not _FULL_DEBUG.search(program.text):
        # LLVM sets the flag for mere line tables too, and ptxas does not optimize under it.
        ptx = _DEBUG_TARGET.sub(r"\1", ptx, count=1)
    return _UNPRINTABLE.sub(_octal, ptx)  # ptxas refuses these even in a comment.


def _without_breaks_in_file_names(program: Program) -> NativeModule:
    """LLVM prints a file's name, as it is, in the comment after each `.loc`."""

    def on_one_line(file: re.Match[str]) -> str:
        return _ESCAPE.sub(lambda escape: " " if escape[1] else escape[0], file[0])

    text = _DEBUG_FILE.sub(on_one_line, program.text)
    return program.for_codegen() if text == program.text else NativeModule(text, is_trusted=True)


def _lowest_that_llvm_takes(module: NativeModule, target: Nvptx, limits: Limits) -> int | None:
    def is_taken(version: int) -> bool:
        trial = target.with_version(version)
        return isinstance(run_isolated(lambda _: bool(module.assemble(trial)), limits), Answer)

    versions = [version for version in VERSIONS if version >= target.ptx_version]
    if not is_taken(versions[-1]):
        return None
    return versions[bisect_left(versions, True, hi=len(versions) - 1, key=is_taken)]


def _raised(target: Nvptx, need: Need, job: Job) -> Nvptx:
    if need.version <= target.ptx_version:
        return target
    if job.ptx_version is not None:
        raise TargetError(
            f"PTX {dotted(target.ptx_version)} is too low for {need.what}, which needs "
            f"{dotted(need.version)}. Raise `ptx_version`, or leave it out."
        )
    return target.with_version(need.version)


def _octal(character: re.Match[str]) -> str:
    return "".join(f"\\{byte:03o}" for byte in character[0].encode())
