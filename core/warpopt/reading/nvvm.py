"""Translates the intrinsics that only NVIDIA's NVVM has, which Numba uses, into LLVM's.

NVVM picks the kind of a shuffle or vote with an operand, and LLVM with the name:

Before:  call { i32, i1 } @llvm.nvvm.shfl.sync.i32(i32 %mask, i32 2, i32 %a, i32 %b, i32 %c)
After:   call { i32, i1 } @llvm.nvvm.shfl.sync.down.i32p(i32 %mask, i32 %a, i32 %b, i32 %c)
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from warpopt.ir import (
    I1,
    I32,
    I64,
    Builder,
    Call,
    Integer,
    Literal,
    Member,
    Module,
    StructType,
    Switch,
    Type,
    Value,
)
from warpopt.ir.search import inline_asm_calls
from warpopt.ir.types import FunctionType

_PAIR = StructType((I32, I1))
_Variant = Callable[[Builder, Sequence[Value]], Value]


def _call(builder: Builder, name: str, result: Type, arguments: Sequence[Value]) -> Value:
    types = [argument.type for argument in arguments]
    return builder.call(
        builder.module.declare(f"llvm.nvvm.{name}", result, types), arguments, "warp"
    )


def _renamed(name: str) -> _Variant:
    return lambda builder, arguments: _call(builder, name, _PAIR, arguments)


def _vote(kind: str, field: int) -> _Variant:
    """NVVM returns a pair, of which each kind of vote fills one field."""

    def build(builder: Builder, arguments: Sequence[Value]) -> Value:
        vote = _call(builder, f"vote.{kind}.sync", _PAIR.fields[field], arguments)
        pair = Member("insertvalue", _PAIR, (Literal(_PAIR, "zeroinitializer"), vote), [field])
        return builder.insert(pair, "vote")

    return build


# By name: the parameters, and the translation for each value of the mode (the second operand).
_TRANSLATIONS: dict[str, tuple[tuple[Type, ...], list[_Variant]]] = {
    "llvm.nvvm.shfl.sync.i32": (
        (I32,) * 5,
        [_renamed(f"shfl.sync.{kind}.i32p") for kind in ("idx", "up", "down", "bfly")],
    ),
    "llvm.nvvm.vote.sync": (
        (I32, I32, I1),
        [_vote("all", 1), _vote("any", 1), _vote("uni", 1), _vote("ballot", 0)],
    ),
    "llvm.nvvm.match.all.sync.i32": ((I32, I32), [_renamed("match.all.sync.i32p")]),
    "llvm.nvvm.match.all.sync.i64": ((I32, I64), [_renamed("match.all.sync.i64p")]),
}


def is_nvvm_ir(module: Module) -> bool:
    """Whether it was written for libNVVM. clang states an NVVM version too, and names itself."""
    metadata = module.metadata
    producers = (metadata.text(node) for node in metadata.node("!llvm.ident").elements)
    has_version = bool(metadata.node("!nvvmir.version").elements)
    return has_version and not any("clang" in producer for producer in producers)


def assume_convergence(module: Module) -> None:
    """libNVVM finds out which calls may wait for other threads, and LLVM must be told.

    Else it may copy such a call into both sides of a branch. It drops the mark where it can.
    """
    for function in module.functions:
        if not (function.is_kernel or function.name.startswith(("llvm.", "__nv_"))):
            function.attributes = function.attributes.plus("convergent")
    for call, _ in inline_asm_calls(module, lambda asm: asm.has_side_effects):
        call.attributes = call.attributes.plus("convergent")


def translate_nvvm_intrinsics(module: Module) -> None:
    """A declaration that is not used as NVVM defines it stays, and is refused as unknown."""
    for function in module.functions:
        if function.name in _TRANSLATIONS:
            parameters, variants = _TRANSLATIONS[function.name]
            for call in function.calls():
                if call.function_type == FunctionType(_PAIR, parameters):
                    _translate(call, variants)
            if not function.uses:
                module.erase(function)


def _translate(call: Call, variants: list[_Variant]) -> None:
    builder = Builder.before(call)
    if len(variants) == 1:
        call.replace_with(variants[0](builder, call.arguments))
        return
    mask, mode, *rest = call.arguments
    if isinstance(mode, Integer):
        if mode.unsigned < len(variants):
            call.replace_with(variants[mode.unsigned](builder, [mask, *rest]))
        return

    # Unoptimized code passes the mode through a variable. O3 folds the switch once it is known.
    head = call.block
    join = head.split(call, "mode.join")
    head.terminator.erase()
    arms = [head.function.add_block("mode", after=head) for _ in variants]
    cases = [operand for i, arm in enumerate(arms[1:], 1) for operand in (Integer(I32, i), arm)]
    builder.at_end(head).insert(Switch([mode, arms[0], *cases]))
    incoming = []
    for variant, arm in zip(variants, arms, strict=True):
        incoming.append((variant(builder.at_end(arm), [mask, *rest]), arm))
        builder.at_end(arm).branch(join)
    call.replace_with(Builder.before(call).phi(_PAIR, incoming, "warp"))
