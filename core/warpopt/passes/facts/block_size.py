"""Give a kernel the one size of block that it is launched with.

Before:  %n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
         %i = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
After:   256 in place of %n
         %i = call range(i32 0, 256) i32 @llvm.nvvm.read.ptx.sreg.tid.x()

Other kernels may call the same functions, so the kernel gets its own copies of those that ask.
"""

from __future__ import annotations

import re
from math import prod

from warpopt.analysis.calls import leading_to, reached_from
from warpopt.analysis.openmp import is_openmp
from warpopt.ir import I32, Call, Function, Integer
from warpopt.ir.edit import clone_function
from warpopt.targets import Nvptx, Target

Sizes = tuple[int, int, int]

_QUERY = re.compile(r"llvm\.(?:nvvm\.read\.ptx\.sreg\.(n)?tid|amdgcn\.workitem\.id)\.([xyz])")
_REQUIRED, _MOST = '"nvvm.reqntid"', '"nvvm.maxntid"'
_AMD_REQUIRED, _AMD_BOUNDS = "reqd_work_group_size", '"amdgpu-flat-work-group-size"'


def conflict(kernel: Function, block: Sizes) -> str | None:
    """Say why the kernel's own launch bounds rule the block out, if they do."""
    required = _numbers(kernel.attributes.get(_REQUIRED))
    if node := kernel.metadata.get(_AMD_REQUIRED):
        required = _numbers(" ".join(kernel.module.metadata.node(node).elements))
    if required and (*required, 1, 1)[:3] != block:
        return f"the kernel requires {required}"
    if (most := _numbers(kernel.attributes.get(_MOST))) and prod(block) > prod(most):
        return f"the kernel's launch bounds allow at most {prod(most)} threads"
    bounds = _numbers(kernel.attributes.get(_AMD_BOUNDS))
    if bounds and not bounds[0] <= prod(block) <= bounds[-1]:
        return f"the kernel's launch bounds allow {bounds[0]} to {bounds[-1]} threads"
    return None


def require_block(kernel: Function, block: Sizes, target: Target) -> None:
    for function in (kernel, *_copy_callees_that_ask(kernel)):
        _state(function, block, target)  # On a copy too, for a simulation that starts there.
        for call in function.instructions():
            if isinstance(call, Call) and (query := _QUERY.fullmatch(call.intrinsic)):
                is_size, size = query[1], block["xyz".index(query[2])]
                if is_size or size == 1:
                    call.replace_with(Integer(I32, size if is_size else 0))
                else:
                    call.return_attributes = call.return_attributes.plus(f"range(i32 0, {size})")


def _numbers(text: str | None) -> list[int]:
    return [int(number) for number in re.findall(r"\b\d{1,10}\b", text or "")]


def _state(function: Function, block: Sizes, target: Target) -> None:
    if isinstance(target, Nvptx):  # ptxas refuses the two directives together.
        sizes = ",".join(map(str, block))
        function.attributes = function.attributes.minus(_MOST).plus(f'{_REQUIRED}="{sizes}"')
        return
    node = function.module.metadata.add("!{{i32 {}, i32 {}, i32 {}}}".format(*block))
    function.metadata = {**function.metadata, _AMD_REQUIRED: node}
    function.attributes = function.attributes.plus(f'{_AMD_BOUNDS}="{prod(block)},{prod(block)}"')


def _copy_callees_that_ask(kernel: Function) -> list[Function]:
    module = kernel.module
    if is_openmp(module):  # Its runtime's functions are known by their names.
        return []
    queries = (function for function in module.functions if _QUERY.fullmatch(function.name))
    asking = {function for query in queries for function in leading_to(query)}
    candidates = {each for each in reached_from(kernel) if each in asking and each.may_be_copied}
    copies: dict[Function, Function] = {}
    callers = [kernel]
    for caller in callers:  # The list grows as it is walked.
        for call in caller.instructions():
            callee = call.callee if isinstance(call, Call) else None
            if isinstance(callee, Function) and callee in candidates:
                if callee not in copies:
                    copies[callee] = clone_function(callee, f"{callee.name}.block")
                    callers.append(copies[callee])
                call.set_operand(len(call.operands) - 1, copies[callee])
    return callers[1:]
