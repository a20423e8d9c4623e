"""Subtract a float atomically with the hardware's add, and not with a compare-and-swap loop.

Before:  %old = atomicrmw fsub ptr %p, double %v monotonic
After:   %old = atomicrmw fadd ptr %p, double (fneg %v) monotonic

`x - v` is exactly `x + -v`. On NVPTX two things differ between the loop and the add:

- Codegen keeps the scope and the ordering of the loop, but makes each add a relaxed one at device
  scope. Any other is therefore written as inline PTX.
- The add of a `float` in global memory flushes subnormals. Beside an operand of 2^-100 or more, a
  subnormal is lost in the rounding anyway, and no sum is subnormal. Unless the function flushes
  too, a test at run time leaves smaller operands to the loop.
"""

from __future__ import annotations

import struct
from dataclasses import dataclass

from warpopt.ir import (
    AtomicUpdate,
    Builder,
    Compare,
    Fence,
    Function,
    Instruction,
    Literal,
    Module,
    Value,
    float_value,
    space_of,
)
from warpopt.ir.instructions import Atomicity
from warpopt.ir.search import instructions_of
from warpopt.passes import ptx_atomics
from warpopt.passes.arithmetic.operations import FLOAT, denormal_mode
from warpopt.passes.base import Context, Later, ModulePass
from warpopt.remarks import RemarkId
from warpopt.targets import Nvptx, Space

_LEAST_EXACT = 2.0**-100
_PLAIN = Atomicity("monotonic", "device")  # What codegen makes of every add.
_SCOPES = {None: "sys", "device": "gpu", "cluster": "cluster", "block": "cta"}
_ORDERINGS = {"monotonic": "relaxed", "seq_cst": "acquire"}  # The last has a fence before it.
_ADDS = {  # With the first generation that has each.
    "half": ("add.noftz.f16", 70),
    "bfloat": ("add.noftz.bf16", 90),
    "float": ("add.f32", 20),
    "double": ("add.f64", 60),
}
_FIRST_WITH_ORDERINGS, _FIRST_WITH_CLUSTERS = 70, 90


@dataclass(frozen=True)
class AtomicSubToAdd(ModulePass):
    """Turn an atomic subtraction of floats into the hardware's add, at the same scope."""

    name = "atomic-sub-to-add"

    def run(self, module: Module, context: Context) -> None:
        functions = (function for function in module.definitions if not function.is_frozen)
        found = (i for function in functions for i in instructions_of(function, "atomicrmw"))
        subtractions = [i for i in found if isinstance(i, AtomicUpdate) and i.flags[-1] == "fsub"]
        if isinstance(target := context.target, Nvptx):
            plan = {each: _space(each, context) for each in subtractions if _has_add(each, target)}
            for update, space in plan.items():
                if space is not None:
                    _remark(update, context)
                    _rewrite(update, space)
        else:  # Codegen keeps the scope, and knows where the hardware's add is exact.
            for update in subtractions:
                _remark(update, context)
                update.replace_with(_plain_add(Builder.before(update), update))


def _remark(update: AtomicUpdate, context: Context) -> None:
    message = f"An atomic subtraction of a {update.type} adds the negated value."
    context.remarks.passed(RemarkId.ATOMIC_ADD, update, message)


def _space(update: AtomicUpdate, context: Context) -> int | None:
    """None if it may be on the stack, where only codegen can turn it into a plain access."""
    if stated := space_of(update.pointer):
        return stated if stated in ptx_atomics.SPACES else None
    possible = context.analyses.spaces.possible(update.pointer, update.function)
    if not possible <= {Space.GENERIC, *ptx_atomics.SPACES}:
        return None
    if Space.GENERIC in possible and Later.INLINING in context.later:
        return Space.GENERIC if update.atomicity == _PLAIN else None
    return possible.pop() if len(possible) == 1 else Space.GENERIC


def _has_add(update: AtomicUpdate, target: Nvptx) -> bool:
    assert update.atomicity is not None
    if update.type.text not in _ADDS or update.atomicity.scope not in _SCOPES:
        return False
    needs = [_ADDS[update.type.text][1]]
    needs += [_FIRST_WITH_ORDERINGS] * (update.atomicity != _PLAIN)
    needs += [_FIRST_WITH_CLUSTERS] * (update.atomicity.scope == "cluster")
    is_aligned = update.align >= update.function.module.layout.store_size(update.type)
    return is_aligned and target.generation >= max(needs)


def _rewrite(update: AtomicUpdate, space: int) -> None:
    constant = float_value(update.operands[1])
    is_exact = update.type.text != "float" or space == Space.SHARED or _flushes(update.function)
    if is_exact or (constant is not None and abs(constant) >= _LEAST_EXACT):
        update.replace_with(_add(Builder.before(update), update, space))
    else:
        _add_if_exact(update, space)


def _flushes(function: Function) -> bool:
    return denormal_mode(function, FLOAT) == ("preserve-sign", "preserve-sign")


def _add_if_exact(update: AtomicUpdate, space: int) -> None:
    builder, test = Builder.before(update), update.block
    amount = builder.insert(Instruction("freeze", update.type, update.operands[1:]), "amount")
    fabs = builder.module.declare("llvm.fabs.f32", update.type, [update.type])
    least = Literal(update.type, f"0x{struct.pack('>d', _LEAST_EXACT).hex().upper()}")
    is_exact = builder.insert(Compare("fcmp", "oge", builder.call(fabs, [amount]), least))
    update.set_operand(1, amount)

    loop = test.split(update, f"{test.name}.tiny")
    assert update.next is not None
    join = loop.split(update.next, f"{test.name}.join")
    native = test.function.add_block(f"{test.name}.native", after=test)
    test.terminator.erase()
    builder.at_end(test).branch_if(is_exact, native, loop)
    old = _add(builder.at_end(native), update, space)
    builder.at_end(native).branch(join)
    phi = Builder(join, join.first, builder.location).phi(
        update.type, [(old, native), (update, loop)], update.name
    )
    update.replace_uses(phi, but=phi)


def _add(builder: Builder, update: AtomicUpdate, space: int) -> Value:
    assert update.atomicity is not None
    if update.atomicity == _PLAIN:
        return _plain_add(builder, update)
    ordering, scope = update.atomicity
    if ordering == "seq_cst":
        builder.insert(Fence(update.atomicity))
    qualifiers = _ORDERINGS.get(ordering, ordering), _SCOPES[scope]
    pointer, amount = builder.to_space(update.pointer, space), _negated(builder, update)
    return ptx_atomics.atom(builder, qualifiers, _ADDS[update.type.text][0], pointer, amount)


def _plain_add(builder: Builder, update: AtomicUpdate) -> Value:
    add = update.clone()
    add.flags = (*update.flags[:-1], "fadd")
    add.set_operand(1, _negated(builder, update))
    return builder.insert(add)


def _negated(builder: Builder, update: AtomicUpdate) -> Value:
    return builder.insert(Instruction("fneg", update.type, update.operands[1:]), "negated")
