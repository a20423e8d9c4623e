"""The one table of what is known about callees whose bodies are not in sight.

Each entry comes from a specification or from the callee's source. What has no entry may do
whatever its attributes allow and, if it is asm, anything. The simulator does not use this table,
so that it can catch a mistake in it.
"""

from __future__ import annotations

from warpopt.analysis.callees.asm import asm_traits
from warpopt.analysis.callees.intrinsics import listed_intrinsic
from warpopt.analysis.callees.library import LIBRARY, MATH_PREFIX
from warpopt.analysis.callees.traits import Trait
from warpopt.ir import Call, Function, InlineAsm, Value

__all__ = ["Trait", "has_trait", "traits_of"]


def traits_of(call: Call) -> Trait | None:
    """None if the callee has no entry."""
    callee = call.callee
    if isinstance(callee, InlineAsm):
        return asm_traits(callee, is_ptx=call.function.module.triple.startswith("nvptx"))
    if not isinstance(callee, Function) or callee.is_defined:
        return None
    if call.intrinsic:
        return _intrinsic_traits(callee)
    if entry := LIBRARY.get(callee.name):
        fits = callee.function_type == call.function_type and len(callee.arguments) == entry.arity
        return entry.traits if fits else None
    return Trait.BY_ATTRIBUTES if callee.name.startswith(MATH_PREFIX) else None


def has_trait(value: Value, traits: Trait) -> bool:
    """Whether it is a call that is known to have any of these."""
    return isinstance(value, Call) and bool((traits_of(value) or Trait.NONE) & traits)


def _intrinsic_traits(intrinsic: Function) -> Trait | None:
    """LLVM's own table says which touch no memory. Of those, the convergent may see other lanes."""
    listed = listed_intrinsic(intrinsic.name)
    if listed is not None or intrinsic.attributes.get("memory") != "none":
        return listed
    return Trait.CROSS_LANE if "convergent" in intrinsic.attributes else Trait.NONE
