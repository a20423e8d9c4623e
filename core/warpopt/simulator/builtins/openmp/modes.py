"""Notes when a program asks something whose answer changes if its kernel is SPMDized."""

from __future__ import annotations

import re

from warpopt.simulator.builtins.table import Builtin, Invocation
from warpopt.simulator.encoding import Datum

_ABOUT_BLOCK = re.compile(
    r"__kmpc_(is_spmd_exec_mode|is_generic_main_thread_id|get_hardware_num_threads_in_block)"
    r"|llvm\.nvvm\.read\.ptx\.sreg\.ntid\.x|llvm\.amdgcn\.(implicitarg|dispatch)\.ptr"
)
_ABOUT_THREAD = re.compile(
    r"__kmpc_get_hardware_thread_id_in_block"
    r"|llvm\.nvvm\.read\.ptx\.sreg\.(tid\.x|warpid)|llvm\.amdgcn\.workitem\.id\.x"
)


def watched(name: str, builtin: Builtin) -> Builtin:
    is_about_block = _ABOUT_BLOCK.fullmatch(name)
    if not (is_about_block or _ABOUT_THREAD.fullmatch(name)):
        return builtin

    def answer(it: Invocation) -> Datum:
        if is_about_block or it.thread.role is not it.thread:  # Only the main thread moves.
            it.frame.launch.has_asked_mode = True
        return builtin(it)

    return answer
