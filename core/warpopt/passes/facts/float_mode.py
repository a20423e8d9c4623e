"""Write a job's `fp` into every function, libdevice's included.

Before:  %q = fdiv float %a, %b
         %ftz = call i32 @__nvvm_reflect(ptr @"__CUDA_FTZ")
After:   %q = fdiv afn float %a, %b              with `approximate`
         1 in place of %ftz                      with `flush_denormals`

All is settled here, as flags, attributes and answers, so that no later step needs to run for it
to hold. This changes what the code means, so `optnone` does not stop it.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from warpopt.analysis.callees.library import is_libdevice
from warpopt.errors import RequestError
from warpopt.facts import FloatMode
from warpopt.ir import Binary, Builder, Call, Function, Instruction, Module, Value, scalar_type
from warpopt.passes.arithmetic.approximate_math import approximate
from warpopt.passes.arithmetic.operations import FLOAT, call_intrinsic
from warpopt.passes.base import Context, ModulePass
from warpopt.passes.facts.library_switches import (
    APPROXIMATES,
    FLUSHES,
    ROUNDS_CORRECTLY,
    set_switches,
)
from warpopt.targets import Nvptx, Target

_FAST = ("reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn")
_F32_MODE, _GENERAL_MODE = '"denormal-fp-math-f32"', '"denormal-fp-math"'
_STRICT_FMULADD = "llvm.experimental.constrained.fmuladd."
_MATH_INTRINSIC = re.compile(r"llvm\.(sqrt|sin|cos|tanh?|(exp|log)(2|10)?|pow)\.")
_NEVER_EXACT_IN_PTX = re.compile(r"llvm\.(sin|cos|tanh?|exp(10)?|log(2|10)?)\.f32")
_OF_AMD_LIBRARY = re.compile(r"__ocml_(sqrt|sin|cos|(?:exp|log)(?:2|10)?)_f32")


@dataclass(frozen=True)
class ApplyFloatMode(ModulePass):
    """Write a job's `fp` into every function, libdevice's included."""

    name = "fp"

    mode: FloatMode
    is_nvvm_ir: bool  # Then libdevice rounds correctly unless told otherwise, as under libNVVM.

    def run(self, module: Module, context: Context) -> None:
        mode = self.mode
        for function in module.definitions:
            if mode.flush_denormals is not None:
                _set_flushing(function, mode.flush_denormals)
            if mode.contract is not None:
                (_allow_fusion if mode.contract else _forbid_fusion)(function)
            if mode.approximate:
                _approximate(function, context.target)
            elif mode.approximate is not None:
                _forbid_approximation(function, context.target)

        if mode.flush_denormals is not None:
            set_switches(module, FLUSHES, mode.flush_denormals)
        if mode.approximate is not None or self.is_nvvm_ir:
            set_switches(module, ROUNDS_CORRECTLY, not mode.approximate)
        if mode.approximate is False:  # Only so: it also lets AMD's library approximate doubles.
            set_switches(module, APPROXIMATES, False)


def _set_flushing(function: Function, flushes: bool) -> None:
    attributes = function.attributes.minus(_F32_MODE)
    if flushes or _GENERAL_MODE in attributes:
        mode = "preserve-sign" if flushes else "ieee"
        attributes = attributes.plus(f'{_F32_MODE}="{mode},{mode}"')
    function.attributes = attributes


def _allow_fusion(function: Function) -> None:
    if function.name.startswith("__ocml"):  # It carries rounding errors along, in plain arithmetic.
        return
    for instruction in function.instructions():
        if instruction.opcode in ("fadd", "fsub", "fmul"):
            _grant(instruction, "contract")


def _forbid_fusion(function: Function) -> None:
    function.attributes = function.attributes.minus('"unsafe-fp-math"', '"less-precise-fpmad"')
    for instruction in function.instructions():
        _revoke(instruction, "contract")
        if isinstance(instruction, Call) and instruction.intrinsic.startswith("llvm.fmuladd."):
            builder, (a, b, c) = Builder.before(instruction), instruction.arguments
            product = builder.insert(Binary("fmul", a, b, instruction.flags))
            instruction.replace_with(builder.insert(Binary("fadd", product, c, instruction.flags)))
        elif isinstance(instruction, Call) and instruction.intrinsic.startswith(_STRICT_FMULADD):
            a, b, c = instruction.arguments[:3]
            rounded = _strict(instruction, "fmul", a, b)
            instruction.replace_with(_strict(instruction, "fadd", rounded, c))


def _strict(fmuladd: Call, opcode: str, left: Value, right: Value) -> Call:
    """One half of a constrained multiply-add, under the same rounding and exceptions."""
    arguments = [left, right, *fmuladd.arguments[3:]]
    name, types = fmuladd.intrinsic.replace("fmuladd", opcode), [each.type for each in arguments]
    callee = fmuladd.function.module.declare(name, fmuladd.type, types)
    half = Builder.before(fmuladd).call(callee, arguments)
    half.flags, half.attributes = fmuladd.flags, fmuladd.attributes
    return half


def _approximate(function: Function, target: Target) -> None:
    may_replace = "strictfp" not in function.attributes and not is_libdevice(function)
    for instruction in function.instructions():
        is_math = instruction.opcode == "fdiv"
        if isinstance(instruction, Call):
            if may_replace and _replace_by_hardware(instruction, target):
                continue
            is_math = _MATH_INTRINSIC.match(instruction.intrinsic) is not None
        if is_math and scalar_type(instruction.type) == FLOAT:
            _grant(instruction, "afn")


def _replace_by_hardware(call: Call, target: Target) -> bool:
    if isinstance(target, Nvptx):
        return approximate(call, target)
    match = _OF_AMD_LIBRARY.fullmatch(call.callee.name)
    types = [value.type for value in (call, *call.arguments)]
    if match is None or not isinstance(call.callee, Function) or types != [FLOAT, FLOAT]:
        return False
    native = call_intrinsic(Builder.before(call), f"{match[1]}.f32", *call.arguments)
    native.flags = ("afn",)
    call.replace_with(native)
    return True


def _forbid_approximation(function: Function, target: Target) -> None:
    if function.name.startswith(("__nv_fast_", "__ocml_native_")):  # The source asked for these.
        return
    function.attributes = function.attributes.minus('"unsafe-fp-math"', '"approx-func-fp-math"')
    for instruction in function.instructions():
        callee = instruction.intrinsic if isinstance(instruction, Call) else ""
        is_permitted = not {"afn", "fast"}.isdisjoint(instruction.flags)
        if is_permitted and isinstance(target, Nvptx) and _NEVER_EXACT_IN_PTX.fullmatch(callee):
            raise RequestError(
                f"In `fp`: `approximate` is false, but PTX has no exact @{callee}. "
                "Call libdevice's function, or leave `approximate` out."
            )
        _revoke(instruction, "afn", "arcp")
        if "fpmath" in instruction.metadata:
            instruction.set_metadata("fpmath", None)


def _grant(instruction: Instruction, flag: str) -> None:
    if flag not in instruction.flags and "fast" not in instruction.flags:
        instruction.flags = (*instruction.flags, flag)


def _revoke(instruction: Instruction, *flags: str) -> None:
    held = _FAST if "fast" in instruction.flags else instruction.flags
    if not set(flags).isdisjoint(held):
        instruction.flags = tuple(flag for flag in held if flag not in flags)
