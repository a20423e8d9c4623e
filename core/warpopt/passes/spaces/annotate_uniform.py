"""Mark a kernel's unclobbered global loads, so that codegen makes the uniform ones scalar.

Before:  %limit = load i32, ptr addrspace(1) %limits
After:   %limit = load i32, ptr addrspace(1) %limits, !amdgpu.noclobber !{}

The scalar cache does not see vector stores, so `analysis.clobbers` must find nothing that can have
written the location. Codegen asks the same question by itself, but looks only at the loading
thread's own path, and passes over acquires. Where that would give a stale load, an empty asm
statement after the barrier or acquire stops it. The statement is handed the `noalias` arguments
that the loads read, or codegen would know that it cannot write them.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from warpopt.analysis.callees import Trait, has_trait
from warpopt.analysis.spaces import Spaces
from warpopt.ir import (
    VOID,
    Argument,
    Builder,
    Call,
    Function,
    InlineAsm,
    Instruction,
    Load,
    Module,
    Value,
    space_of,
)
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.fixes import restrict_fix
from warpopt.remarks import RemarkId, counted, describe
from warpopt.targets import Amdgpu, Space

_MARK = "amdgpu.noclobber"
_STOPPER = re.compile(r'asm sideeffect "", "(s,)*~\{memory\}"')
_KEEP_DIVERGENCE = frozenset(
    ("add", "sub", "mul", "shl", "or", "xor", "zext", "sext", "trunc", "phi", "select", "load")
) | {"getelementptr", "addrspacecast", "ptrtoint", "inttoptr"}


@dataclass(frozen=True)
class AnnotateUniform(ModulePass):
    """Mark a kernel's unclobbered global loads, so that the uniform ones become scalar."""

    name = "amdgpu-annotate-uniform"
    target = Amdgpu

    def run(self, module: Module, context: Context) -> None:
        spaces = context.analyses.spaces
        for kernel in module.kernels:
            loads = [i for i in kernel.instructions() if isinstance(i, Load) and i.is_simple]
            loads = [load for load in loads if space_of(load.pointer) == Space.GLOBAL]
            if loads and not kernel.calls():
                _annotate(kernel, loads, spaces, context)


def _annotate(kernel: Function, loads: list[Load], spaces: Spaces, context: Context) -> None:
    points_to, clobbers = spaces.points_to(kernel), spaces.clobbers(kernel)
    divergent, remarks = _surely_divergent(kernel), context.remarks
    marked, blocked = 0, dict[Instruction, list[Load]]()
    for load in loads:
        if clobber := clobbers.clobber(load):
            if load.pointer not in divergent:
                blocked.setdefault(clobber, []).append(load)
        elif _MARK not in load.metadata:
            load.set_metadata(_MARK, kernel.module.metadata.add("!{}"))
            marked += 1
    if marked:
        remarks.passed(
            RemarkId.LOADS_UNCLOBBERED, kernel, f"Marked {counted(marked, 'load')} as unclobbered."
        )
    for clobber, group in blocked.items():
        message = (
            f"{counted(len(group), 'load')} cannot be scalar: {describe(clobber)} may write there."
        )
        fix = next(filter(None, (restrict_fix(load, clobber) for load in group)), None)
        remarks.missed(RemarkId.LOAD_CLOBBERED, group[0], message, fix)
    stale = [load for group in blocked.values() for load in group]
    read = {object_ for load in stale for object_ in points_to.origins(load.pointer)}
    if spaces.is_pooled(kernel):
        read.update(kernel.arguments)
    private = [a for a in kernel.arguments if a in read and "noalias" in a.attributes]
    for acquire in clobbers.exposing_acquires(stale):
        if not (acquire.is_terminator or _stops(acquire, private) or _stops(acquire.next, private)):
            if isinstance(acquire, Call):
                acquire.tail = ""
            stopper = InlineAsm(f'asm sideeffect "", "{"s," * len(private)}~{{memory}}"')
            Builder.after(acquire).insert(Call(VOID, stopper, private))
            message = f"Keeps the loads after {describe(acquire)} out of the scalar cache."
            remarks.passed(RemarkId.STALE_LOAD_PREVENTED, acquire, message)


def _stops(instruction: Instruction | None, private: list[Argument]) -> bool:
    if not isinstance(instruction, Call) or not _STOPPER.fullmatch(instruction.callee.reference):
        return False
    return all(argument in instruction.arguments for argument in private)


def _surely_divergent(kernel: Function) -> set[Value]:
    """Values that codegen takes to differ between lanes, since a lane's id goes into them."""
    sizes = (
        kernel.metadata.get("reqd_work_group_size"),
        kernel.attributes.get('"amdgpu-flat-work-group-size"'),
    )
    if sizes[0] or sizes[1] == "1,1":
        return set()  # Codegen may then know that an id is the same in a whole wave.
    pending: list[Value] = [i for i in kernel.instructions() if has_trait(i, Trait.THREAD_INDEX)]
    found = set(pending)
    while pending:
        for user in pending.pop().users:
            is_followed = isinstance(user, Instruction) and user.opcode in _KEEP_DIVERGENCE
            if is_followed and user not in found:
                found.add(user)
                pending.append(user)
    return found
