"""Intrinsics whose attributes say too much or too little, from LangRef and the targets' manuals."""

from __future__ import annotations

import re
from functools import cache

from warpopt.analysis.callees.traits import Trait

_WARP_SYNC = Trait.CROSS_LANE | Trait.ANY_CALL_SITE  # From sm_70 on, any two such calls can pair.
_INDEX = Trait.PER_THREAD | Trait.THREAD_INDEX

# By prefix. A pattern stands for a name with any further parts, and the first that fits counts.
_ROWS: dict[str, dict[str, Trait]] = {
    "llvm.nvvm.": {
        r"nanosleep|pm\.event|prefetchu?|setmaxnreg": Trait.NONE,
        r"exit": Trait.ENDS_THREAD,
        r"barrier\.cta\.red": Trait.BARRIER | _WARP_SYNC,
        r"barrier\.cta|bar\.warp\.sync": Trait.BARRIER,
        r"membar|fence|griddepcontrol|barrier\.cluster": Trait.FENCE,
        r"shfl|vote|match|redux|elect": _WARP_SYNC,
        r"activemask|mma|wmma\.\w+\.mma": Trait.CROSS_LANE,
        r"ldu|ldmatrix|stmatrix|wmma\.\w+\.(load|store)|tex|tld4|suld": Trait.BY_ATTRIBUTES,
        r"read\.ptx\.sreg\.tid\.x": _INDEX,
        r"read\.ptx\.sreg\.(n?ctaid|ntid|warpsize)": Trait.NONE,
        r"read\.ptx\.sreg": Trait.PER_THREAD,
    },
    "llvm.amdgcn.": {
        r"s\.(setprio|sleep|nop|get\.barrier\.state)|sched(\.group)?\.barrier|iglp": Trait.NONE,
        r"endpgm": Trait.ENDS_THREAD,
        r"wave\.barrier|s\.barrier|s\.wait(\.\w+)?cnt": Trait.BARRIER,
        r"buffer\.wbinvl1|s\.dcache|s\.cluster\.barrier|ds\.gws": Trait.FENCE,
        r"readfirstlane": Trait.CROSS_LANE | Trait.RETURNS_ARGUMENT,
        r"(ds|global)\.(read|load)\.tr\w*": Trait.BY_ATTRIBUTES,
        r"workitem\.id\.x": _INDEX,
        r"workitem\.id|mbcnt|wave\.id|s\.mem(real)?time": Trait.PER_THREAD,
    },
    "llvm.": {
        r"lifetime|invariant|assume|(debug|ubsan)?trap|sideeffect|donothing|prefetch": Trait.NONE,
        r"experimental\.noalias\.scope\.decl|stack(save|restore)|fake\.use": Trait.NONE,
        r"ptrmask|(launder|strip)\.invariant\.group": Trait.RETURNS_ARGUMENT,
        r"read(cycle|steady)counter": Trait.PER_THREAD,
        r"masked": Trait.BY_ATTRIBUTES,
    },
}


@cache
def listed_intrinsic(name: str) -> Trait | None:
    prefix = next(prefix for prefix in _ROWS if name.startswith(prefix))
    for pattern, traits in _ROWS[prefix].items():
        if re.fullmatch(rf"(?:{pattern})(?:\..*)?", name.removeprefix(prefix)):
            return traits
    return None
