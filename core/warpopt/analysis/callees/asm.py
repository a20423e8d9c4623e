"""Inline asm, by its text alone. A front end gives its attributes without reading it."""

from __future__ import annotations

import re
from functools import lru_cache

from warpopt.analysis.callees.traits import Trait
from warpopt.ir import InlineAsm
from warpopt.ir.names import readable
from warpopt.targets.nvptx.inline_asm import InlinePtx, Statement, read_inline_ptx

_ARITHMETIC = """
    abs add addc and bfe bfi bfind bmsk brev clz cnot copysign cos cvt div dp2a dp4a ex2 fma fns lg2
    lop3 mad mad24 madc max min mov mul mul24 neg not or popc prmt rcp rem rsqrt sad selp set setp
    shf shl shr sin slct sqrt sub subc szext tanh testp xor isspacep createpolicy
    vadd vsub vabsdiff vmin vmax vshl vshr vmad vset
    vadd2 vsub2 vavrg2 vabsdiff2 vmin2 vmax2 vset2 vadd4 vsub4 vavrg4 vabsdiff4 vmin4 vmax4 vset4
"""
_OPCODES = {
    Trait.NONE: f"{_ARITHMETIC} nanosleep prefetch prefetchu",
    Trait.CONVERTS_ADDRESS: "cvta mapa",
    Trait.CROSS_LANE: "activemask mma movmatrix",
    Trait.CROSS_LANE | Trait.ANY_CALL_SITE: "shfl vote match redux elect",
    Trait.LOADS: "ld ldu ldmatrix tex tld4 suld",
    Trait.STORES: "st stmatrix sust",
    Trait.LOADS | Trait.STORES | Trait.FENCE: "atom red sured cp",
}
_PTX = {opcode: traits for traits, opcodes in _OPCODES.items() for opcode in opcodes.split()}
_ORDERED = frozenset(("volatile", "relaxed", "acquire", "release", "mmio", "cv", "cg"))
_NAME = re.compile(r"(?<![\w$.%])[%A-Za-z_][\w$]*")
_SPECIAL_REGISTER = re.compile(
    r"%(n?tid|n?ctaid|laneid|n?warpid|n?smid|gridid|lanemask_\w+|clock(64|_hi)?|globaltimer\w*"
    r"|n?cluster\w+|(dynamic|total)_smem_size)"
)
_INSTRUCTION = re.compile(r"(?<![\w$.%])[a-z]\w*(?:\.[\w:]+)*(?=[.\s(])")
_OTHER_WRITER = re.compile(
    r"(call|mbarrier|discard|multimem\.(st|red)|wmma\.store|tensormap|tcgen05\.(st|cp|alloc)"
    r"|bar|barrier)\b"  # A barrier lets in the writes of other threads.
)
_OF_CHANGING_MEMORY = re.compile(
    r"(ld|ldmatrix|suld|wmma\.load|multimem\.ld_reduce)\b(?!.*\.(nc|const|param)\b)"
)
_VECTOR_ALU = re.compile(r"v_(?!cmpx)")
_FIXED_REGISTER = re.compile(r"\b([vsa](\d+\b|\[)|exec|m0\b|src_)")


def asm_traits(asm: InlineAsm, is_ptx: bool) -> Trait | None:
    return _traits(asm.text, is_ptx)


def may_store(asm: InlineAsm) -> bool:
    """Whether some PTX names an instruction that writes memory, even if the rest is not known."""
    return any(
        Trait.STORES in _PTX.get(name.partition(".")[0], Trait.NONE) or _OTHER_WRITER.match(name)
        for name in _INSTRUCTION.findall(_template(asm.text))
    )


def may_see_stores(asm: InlineAsm) -> bool:
    """Whether some PTX names an instruction that reads memory which the launch may write."""
    return any(map(_OF_CHANGING_MEMORY.match, _INSTRUCTION.findall(_template(asm.text))))


def names_in(asm: InlineAsm) -> set[str]:
    """The words that could be symbols."""
    return set(_NAME.findall(_template(asm.text)))


def _template(text: str) -> str:
    return readable(text.split('"')[1])


@lru_cache(maxsize=1024)
def _traits(text: str, is_ptx: bool) -> Trait | None:
    template = _template(text)
    found: Trait | None
    if not template.strip():
        found = Trait.NONE
    elif is_ptx:
        ptx = read_inline_ptx(InlineAsm(text))
        found = None if ptx is None else _ptx_traits(ptx)
    else:  # Any vector instruction may read other lanes, and none touches memory.
        found = Trait.CROSS_LANE | Trait.PER_THREAD if _is_vector_alu(template) else None
    if found is None or "*" in text.split('"')[3]:  # An operand in memory.
        return None
    return found | Trait.COMPILER_BARRIER if "~{memory}" in text else found


def _is_vector_alu(template: str) -> bool:
    """A register that it names could carry a value to or from some other asm."""
    lines = filter(None, map(str.strip, template.splitlines()))
    return all(map(_VECTOR_ALU.match, lines)) and not _FIXED_REGISTER.search(template)


def _ptx_traits(ptx: InlinePtx) -> Trait | None:
    """A name that is not its own could be a variable, or a register of some other asm."""
    found, scopes = Trait.NONE, list[set[str]]()
    for statement in ptx.statements:
        if statement.opcode == "{":
            scopes.append(set())
        elif statement.opcode == "}" and scopes:
            scopes.pop()
        elif statement.opcode == ".reg" and scopes:
            scopes[-1].update(statement.operands)
        elif statement.opcode in _PTX:
            foreign = _names(statement).difference(["_"], *scopes)
            if not all(map(_SPECIAL_REGISTER.fullmatch, foreign)):
                return None
            found |= _instruction_traits(statement) | (Trait.PER_THREAD if foreign else Trait.NONE)
        else:
            return None
    if ptx.is_volatile and Trait.LOADS in found:
        found |= Trait.COMPILER_BARRIER
    return None if scopes else found


def _names(statement: Statement) -> set[str]:
    return set(_NAME.findall(" ".join([statement.guard or "", *statement.operands])))


def _instruction_traits(statement: Statement) -> Trait:
    traits = _PTX[statement.opcode]
    is_access = bool(traits & (Trait.LOADS | Trait.STORES))
    # `cv` and `cg` bypass the first cache, which is how older code reads what others publish.
    return traits | Trait.FENCE if is_access and _ORDERED & set(statement.modifiers) else traits
