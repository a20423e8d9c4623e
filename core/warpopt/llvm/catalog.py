"""LLVM's passes that llvmlite can run alone. This module does not load LLVM.

Passes that only print or draw are left out: some of them write files or start programs.
"""

from __future__ import annotations

from typing import NamedTuple


class Entry(NamedTuple):
    method: str  # Of llvmlite's pass managers, between `add_` and `_pass`.
    summary: str


PASSES = {
    "adce": Entry("aggressive_dce", "Remove code that is not proved live."),
    "aggressive-instcombine": Entry("aggressive_instcombine", "Fold larger expression patterns."),
    "always-inline": Entry("always_inliner", "Inline alwaysinline functions."),
    "argpromotion": Entry("argument_promotion", "Pass loaded values in place of pointers."),
    "break-crit-edges": Entry("break_critical_edges", "Split critical edges."),
    "constmerge": Entry("constant_merge", "Merge equal global constants."),
    "dce": Entry("dead_code_elimination", "Remove unused instructions."),
    "deadargelim": Entry("dead_arg_elimination", "Remove unused arguments and results."),
    "dse": Entry("dead_store_elimination", "Remove stores that nothing reads."),
    "function-attrs": Entry("post_order_function_attributes", "Infer attributes, callees first."),
    "globaldce": Entry("global_dead_code_eliminate", "Remove unreachable globals."),
    "globalopt": Entry("global_opt", "Simplify internal globals."),
    "instcombine": Entry("instruction_combine", "Fold instructions into simpler ones."),
    "instnamer": Entry("instruction_namer", "Name values. The input has been named already."),
    "internalize": Entry("internalize", "Make definitions internal, kernels included."),
    "ipsccp": Entry("ipsccp", "Propagate constants across calls."),
    "jump-threading": Entry("jump_threading", "Bypass branches whose outcome is known."),
    "lcssa": Entry("lcssa", "Put loops in closed SSA form."),
    "loop-deletion": Entry("loop_deletion", "Remove loops that do nothing."),
    "loop-extract": Entry("loop_extract", "Move loops into functions of their own."),
    "loop-reduce": Entry("loop_strength_reduce", "Reduce the strength of loop arithmetic."),
    "loop-rotate": Entry("loop_rotate", "Move a loop's test to its bottom."),
    "loop-simplify": Entry("loop_simplify", "Put loops in canonical form."),
    "loop-unroll": Entry("loop_unroll", "Unroll loops."),
    "loop-unroll-and-jam": Entry("loop_unroll_and_jam", "Unroll outer loops and fuse inner ones."),
    "lower-atomic": Entry("lower_atomic", "Make atomics plain. Wrong where threads share memory."),
    "lower-invoke": Entry("lower_invoke", "Turn invokes into calls."),
    "lower-switch": Entry("lower_switch", "Turn switches into branches."),
    "memcpyopt": Entry("mem_copy_opt", "Simplify and merge memory copies."),
    "mergefunc": Entry("merge_functions", "Merge equal functions."),
    "mergereturn": Entry("unify_function_exit_nodes", "Give each function one return."),
    "newgvn": Entry("new_gvn", "Remove redundant values."),
    "partial-inliner": Entry("partial_inliner", "Inline the hot part of a function."),
    "reassociate": Entry("reassociate", "Reorder associative expressions."),
    "reg2mem": Entry("register_to_memory", "Move values that cross blocks to the stack."),
    "rpo-function-attrs": Entry("rpo_function_attrs", "Infer attributes, callers first."),
    "sccp": Entry("sccp", "Propagate constants."),
    "simplifycfg": Entry("simplify_cfg", "Merge and remove blocks."),
    "sink": Entry("sinking", "Move instructions down to their uses."),
    "sroa": Entry("sroa", "Break stack objects up into values."),
    "strip": Entry("strip_symbols", "Remove debug info and internal names."),
    "strip-dead-debug-info": Entry("strip_dead_debug_info", "Remove unused debug info."),
    "strip-dead-prototypes": Entry("strip_dead_prototype", "Remove unused declarations."),
    "strip-debug-declare": Entry("strip_debug_declare", "Remove dbg.declare calls."),
    "strip-nondebug": Entry("strip_non_debug_symbols", "Remove internal names."),
    "tailcallelim": Entry("tail_call_elimination", "Turn tail recursion into loops."),
    "verify": Entry("", "Check the module. Every step is checked anyway."),
}
