"""Data that one wave acquires from another agent, and that other waves then read."""

import re

from tests.fuzz.menus import Theme
from tests.fuzz.unit import AMDGPU

_OFFSET = 0x1230  # By which the read is known in the assembly.


def hand_over(w):
    if not w.is_converged:
        return
    # Not `noalias`, which would promise that no other agent writes them.
    flag, data = w.parameter("ptr addrspace(1)"), w.parameter("ptr addrspace(1)")
    wave = w.value("call i32 @llvm.amdgcn.readfirstlane.i32(i32 %thread)")
    polls = w.value(f"icmp ult i32 {w.value(f'add i32 {wave}, %n')}, 2")
    polling, reading, done = w.fresh("poll"), w.fresh("read"), w.fresh("done")
    w.add(f"br i1 {polls}, label %{polling}, label %{reading}")
    w.start(polling)
    w.value(f"load atomic i32, ptr addrspace(1) {flag} {w.choose(['acquire', 'seq_cst'])}, align 4")
    w.add('fence syncscope("workgroup") release')
    w.barrier()
    w.add(f"br label %{done}")
    w.start(reading)
    w.barrier()
    w.add('fence syncscope("workgroup") acquire')
    with w.scope():
        at = w.value(f"getelementptr inbounds i8, ptr addrspace(1) {data}, i64 {_OFFSET}")
        w.use(w.value(f"load i32, ptr addrspace(1) {at}, align 4"))
    w.add(f"br label %{done}")
    w.start(done)


def stale_read(_, result):
    """The simulator has no caches, and an acquire does not refresh the scalar one."""
    found = re.search(rf"\bs_load_.* {_OFFSET:#x}$", result.gcn or "", re.MULTILINE)
    return f"Stale after an acquire: {found[0]}" if found else None


THEME = Theme([hand_over], dialects=(AMDGPU,), check=stale_read)
