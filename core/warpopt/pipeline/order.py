"""Why the steps of a preset stand where they do. A test holds every preset to these rules."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

LLVM = "default"  # LLVM's pipeline, at any level.


class Rule(NamedTuple):
    """Some run of `before` precedes some run of `after`."""

    before: str
    after: str
    reason: str


RULES = (
    Rule("nvptx-declare-asm-stores", LLVM, "LLVM trusts the attributes of asm"),
    Rule("nvptx-contract-libdevice", LLVM, "inlining hides which code is libdevice's"),
    Rule("nvptx-approximate-math", LLVM, "inlining drops the flags of a call"),
    Rule("numba-array-facts", "resimplify", "LLVM puts Numba's variables in registers"),
    Rule("resimplify", "version-index-loops", "a counter on the stack has no range"),
    Rule("version-index-loops", "prove-index-signs", "it leaves the tests in both copies"),
    Rule("prove-index-signs", LLVM, "unrolling hides a loop's count"),
    Rule("rejoin-divisions", "divide-by-reciprocal", "it needs to see the divisions"),
    Rule("cleanup", "divide-by-reciprocal", "LLVM knows more of a division than of its expansion"),
    Rule("openmp-drop-debug-noalias", LLVM, "LLVM trusts the false `noalias`"),
    Rule("aggregate-args-in-memory", LLVM, "LLVM would take the spill apart"),
    Rule(LLVM, "openmp-opt", "a region's captures show only once its wrappers are inlined"),
    Rule(LLVM, "internalize-templates", "LLVM would inline a private function of any size"),
    Rule("openmp-opt", "reoptimize", "folded runtime calls leave dead code"),
    Rule("internalize-templates", "reoptimize", "private functions let LLVM do more"),
    Rule("reoptimize", "inline-and-unroll", "only what LLVM has left on the stack matters"),
    Rule("nvptx-share-printf-buffers", LLVM, "LLVM may part a buffer's stores from its call"),
    Rule("inline-and-unroll", "resimplify", "LLVM carries out the marks"),
    Rule("resimplify", "pass-values", "a call that is inlined needs no other signature"),
    Rule("pass-values", "nvptx-lower-args", "a parameter that is only loaded need not be lent"),
    Rule("pass-values", "copy-on-cold-paths", "values need no stack at all"),
    Rule("copy-on-cold-paths", "cleanup", "SROA frees the hot copy"),
    Rule("nvptx-mark-invariant-loads", "unroll-for-loads", "such loads may pass stores"),
    Rule("scalarize-small-arrays", "share-constant-tables", "a few selects beat a load"),
    Rule("unroll-for-loads", "cleanup", "LLVM carries out the hints"),
    Rule("reoptimize", "nvptx-localize-shared-tables", "LLVM makes such tables of switches"),
    Rule("reoptimize", "aggregate-args-in-memory", "inlining may have brought in a spill"),
    Rule("reoptimize", "forward-param-copies", "the copies that matter appear with inlining"),
    Rule("reoptimize", "byval-to-reference", "it leaves alone what may yet be inlined"),
    Rule("reoptimize", "promote-pointers", "LLVM would fold the casts away"),
    Rule("forward-param-copies", "byval-to-reference", "it shows how a callee reads its struct"),
    Rule("forward-param-copies", "nvptx-lower-args", "it adds reads of the parameters"),
    Rule("nvptx-lower-args", "forward-param-copies", "a new copy has fields that are only read"),
    Rule("nvptx-lower-args", "split-param-copies", "it makes the copies that are to be split"),
    Rule("split-param-copies", "attributor", "less is then left for the solver to follow"),
    Rule("specialize-callees", "promote-pointers", "each clone's arguments have one space"),
    Rule("reoptimize", "scalarize-chosen-locals", "LLVM would merge the accesses again"),
    Rule("scalarize-chosen-locals", "split-mixed-accesses", "a local in registers needs no branch"),
    Rule("scalarize-chosen-locals", "scalarize-small-arrays", "it takes one array at a time"),
    Rule("split-mixed-accesses", "nvptx-mark-invariant-loads", "it marks only global loads"),
    Rule("nvptx-unroll-for-width", "cleanup", "LLVM carries out the hints"),
    Rule("nvptx-unroll-for-width", "nvptx-align-arrays", "it looks for neighbouring loads"),
    Rule("cleanup", "nvptx-unsink-loads", "LLVM would merge the loads again"),
    Rule("cleanup", "nvptx-unsink-stores", "LLVM may merge the stores again"),
    Rule("cleanup", "atomic-sub-to-add", "no analysis sees through its inline PTX"),
    Rule("cleanup", "nvptx-name-atomic-spaces", "no analysis sees through its inline PTX"),
    Rule("promote-pointers", "amdgpu-annotate-uniform", "it marks only global loads"),
    Rule("split-param-copies", "scalarize-small-arrays", "it frees a copy with no selects"),
    Rule("scalarize-small-arrays", "cleanup", "SROA puts the elements in registers"),
    Rule("nvptx-expose-asm", LLVM, "it merges and moves its own operations, but no asm"),
    Rule("merge-math-calls", LLVM, "inlined copies that branch cannot be merged"),
    Rule("nvptx-expand-video-asm", LLVM, "it folds the formulas, and shares their parts"),
    Rule("nvptx-widen-struct-copies", LLVM, "SROA would cut the copies up"),
    Rule("assume-reference-alignment", LLVM, "the inliner drops a parameter's attributes"),
    Rule(LLVM, "drop-reference-assumptions", "the accesses have their alignment by then"),
    Rule("drop-reference-assumptions", "openmp-opt", "an assumption is a use of its pointer"),
    Rule("promote-pointers", "nvptx-free-copy-temporaries", "a whole copy shows its pointers"),
    Rule("nvptx-free-copy-temporaries", "cleanup", "SROA puts the pieces in registers"),
    Rule("sink-loop-stores", "promote-pointers", "it adds accesses, which need their spaces"),
    Rule("sink-loop-stores", "cleanup", "SROA puts each cell in a register"),
    Rule("cleanup", "nvptx-align-arrays", "only the slots that stay make up the frame"),
    Rule("nvptx-align-arrays", "expand-memory-intrinsics", "an aligned array is filled faster"),
    Rule("cleanup", "fold-address-offsets", "it reads the flags that InstCombine settles"),
    Rule("cleanup", "nvptx-keep-nulls", "InstCombine would fold the `freeze`"),
    Rule("nvptx-keep-nulls", "nvptx-short-pointers", "a null that stays generic is not cut"),
    Rule("fold-address-offsets", "nvptx-short-pointers", "it must judge the final addresses"),
    Rule("cleanup", "expand-memory-intrinsics", "SROA can take a memcpy apart, but not a loop"),
    Rule("cleanup", "nvptx-narrow-comparisons", "InstCombine would widen them again"),
    Rule("cleanup", "nvptx-narrow-arithmetic", "InstCombine would widen it again"),
    Rule("cleanup", "nvptx-step-pointers", "InstCombine would fold the `freeze`"),
    Rule("reuse-guarded-divisions", "cleanup", "it leaves the operands of a division behind"),
    Rule("nvptx-split-exits", "fold-address-offsets", "each copy has neighbours in its branch"),
    Rule("cleanup", "nvptx-widen-integers", "InstCombine would narrow them again"),
    Rule("cleanup", "fuse-selects", "InstCombine would put the selects back"),
)


def broken_rules(names: Sequence[str]) -> list[Rule]:
    """Those that a list of steps does not keep. A step that is missing breaks its rules."""
    names = [name.partition("<")[0] for name in names]
    return [
        rule
        for rule in RULES
        if rule.before not in names or rule.after not in names[names.index(rule.before) + 1 :]
    ]
