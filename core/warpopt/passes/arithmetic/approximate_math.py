"""Compute `float` functions with the hardware's approximations, where a call's flags allow it.

Before:  %y = call afn float @__nv_expf(float %x)
After:   %t = fmul float %x, log2(e)
         %y = call float @llvm.nvvm.ex2.approx.f32(float %t)

The permission is `afn` on the call itself, so it is lost once the call is inlined. The formulas are
those that CUDA documents for `__expf` and its kin. `pow` also needs `nnan`: its formula has no
answer for a negative base, unless the exponent turns out to be a constant.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

from warpopt.ir import I1, PTR, VOID, Binary, Builder, Call, Compare, Function, Module, Value
from warpopt.ir.types import FunctionType
from warpopt.passes.arithmetic.operations import (
    FLOAT,
    call_intrinsic,
    denormal_mode,
    float_constant,
)
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId
from warpopt.targets import Nvptx

# Not `nnan` or `ninf`: they speak of the call's operands and result, and not of what lies between.
_INHERITED_FLAGS = ("reassoc", "nsz", "contract")


class _Formulas:
    """Each public method is a function of C's library, built in front of one call."""

    def __init__(self, call: Call) -> None:
        self._builder = Builder.before(call)
        self._flags = [flag for flag in _INHERITED_FLAGS if _has_flag(call, flag)]
        self._mode = ".ftz" * _flushes_subnormals(call.function)

    def sin(self, x: Value) -> Value:
        return self._hardware("sin", x)

    def cos(self, x: Value) -> Value:
        return self._hardware("cos", x)

    def tan(self, x: Value) -> Value:
        return self._hardware("div", self.sin(x), self.cos(x))

    def tanh(self, x: Value) -> Value:
        call = call_intrinsic(self._builder, "tanh.f32", x)
        call.flags = ("afn",)  # This is how LLVM spells `tanh.approx`.
        return call

    def sqrt(self, x: Value) -> Value:
        return self._hardware("sqrt", x)

    def exp(self, x: Value) -> Value:
        return self._exp2(self._times(x, float_constant(math.log2(math.e))))

    def exp10(self, x: Value) -> Value:
        return self._exp2(self._times(x, float_constant(math.log2(10))))

    def log2(self, x: Value) -> Value:
        return self._hardware("lg2", x)

    def log(self, x: Value) -> Value:
        return self._times(self.log2(x), float_constant(math.log(2)))

    def log10(self, x: Value) -> Value:
        return self._times(self.log2(x), float_constant(math.log10(2)))

    def pow(self, x: Value, y: Value) -> Value:
        """The tests and selects cost nothing: LLVM folds them, whether `y` is a constant or not."""
        builder = self._builder
        is_known = builder.call(builder.module.declare("llvm.is.constant.f32", I1, [FLOAT]), [y])
        is_whole = builder.binary("and", is_known, self._is_whole(y))
        is_even = self._is_whole(self._times(y, float_constant(0.5)))
        base = builder.select(is_whole, call_intrinsic(builder, "fabs.f32", x), x)
        size = self._exp2(self._times(y, self.log2(base)))
        power = builder.select(is_even, size, call_intrinsic(builder, "copysign.f32", size, x))
        for exponent, exact in enumerate([float_constant(1), x, self._times(x, x)]):
            power = builder.select(self._equals(y, float_constant(exponent)), exact, power)
        return builder.select(is_whole, power, size)

    def _exp2(self, x: Value) -> Value:
        return self._hardware("ex2", x, suffix="f32")

    def _hardware(self, name: str, *arguments: Value, suffix: str = "f") -> Value:
        return call_intrinsic(self._builder, f"nvvm.{name}.approx{self._mode}.{suffix}", *arguments)

    def _times(self, x: Value, y: Value) -> Value:
        return self._builder.insert(Binary("fmul", x, y, self._flags))

    def _equals(self, x: Value, y: Value) -> Value:
        return self._builder.insert(Compare("fcmp", "oeq", x, y))

    def _is_whole(self, x: Value) -> Value:
        return self._equals(x, call_intrinsic(self._builder, "trunc.f32", x))


# Codegen approximates LLVM's own sin, cos, tanh and sqrt, and libdevice its exp2 and rsqrt.
_OF_INTRINSICS = ("tan", "exp", "exp10", "log", "log2", "log10", "pow")
_OF_LIBDEVICE = (*_OF_INTRINSICS, "sin", "cos", "tanh", "sqrt")
_FUNCTIONS = {f"llvm.{name}.f32": name for name in _OF_INTRINSICS} | {
    f"__nv_{name}f": name for name in _OF_LIBDEVICE
}
_SINCOS = FunctionType(VOID, (FLOAT, PTR, PTR))


@dataclass(frozen=True)
class ApproximateMath(ModulePass):
    """Use the hardware's approximations for `float` functions whose calls are marked `afn`."""

    name = "nvptx-approximate-math"
    target = Nvptx
    is_required = True

    def run(self, module: Module, context: Context) -> None:
        assert isinstance(context.target, Nvptx)
        for callee in module.functions:
            name = _FUNCTIONS.get(callee.name)
            if name is None:
                continue
            for call in callee.calls():
                if _may_approximate(call, name) and _has_formula(call, name, context.target):
                    message = f"`{name}f` uses the hardware's approximation, as fast math allows."
                    context.remarks.passed(RemarkId.MATH_APPROXIMATED, call, message)
                    approximate(call, context.target)


def approximate(call: Call, target: Nvptx) -> bool:
    """Replace a call by its formula, whatever its flags allow. Says whether there is one."""
    callee = call.callee.name if isinstance(call.callee, Function) else ""
    name = _FUNCTIONS.get(callee)
    if callee == "__nv_sincosf" and call.function_type == _SINCOS:
        x, sine, cosine = call.arguments
        Builder.before(call).store(_Formulas(call).sin(x), sine, 4)
        Builder.before(call).store(_Formulas(call).cos(x), cosine, 4)
        call.erase()
        return True
    if name is None or not _has_formula(call, name, target):
        return False
    formula: Callable[..., Value] = getattr(_Formulas(call), name)
    call.replace_with(formula(*call.arguments))
    return True


def _has_formula(call: Call, name: str, target: Nvptx) -> bool:
    types = [FLOAT, FLOAT, FLOAT] if name == "pow" else [FLOAT, FLOAT]
    is_typed = [value.type for value in (call, *call.arguments)] == types
    return is_typed and (name != "tanh" or _has_tanh(target))


def _may_approximate(call: Call, name: str) -> bool:
    needed = ("afn", "nnan") if name == "pow" else ("afn",)
    return (
        all(_has_flag(call, flag) for flag in needed)
        and not call.function.is_frozen
        and "strictfp" not in call.function.attributes
    )


def _has_flag(call: Call, flag: str) -> bool:
    return flag in call.flags or "fast" in call.flags


def _has_tanh(target: Nvptx) -> bool:
    return target.generation >= 75 and target.ptx_version >= 70


def _flushes_subnormals(function: Function) -> bool:
    results, _ = denormal_mode(function, FLOAT)
    return results == "preserve-sign"
