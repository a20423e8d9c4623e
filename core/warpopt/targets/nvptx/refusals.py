"""What LLVM prints without complaint, though ptxas refuses it at every PTX version."""

from __future__ import annotations

from warpopt.errors import BackendError, clip
from warpopt.ir import Aggregate, Expression, Module, PointerType, Value, Variable
from warpopt.targets.nvptx.facts import Nvptx
from warpopt.targets.nvptx.ptx import kernel_parameter_bytes
from warpopt.targets.nvptx.versions import SMALL_PARAMETER_BYTES

_SHARED = PointerType(3)
_LARGE_PARAMETER_BYTES = 32764  # From sm_70 on.


def holders_of_shared_addresses(module: Module) -> list[Variable]:
    """The variables whose initializer, as PTX would spell it, names a shared variable."""
    shared = (variable for variable in module.variables if variable.type == _SHARED)
    holders = dict.fromkeys(holder for variable in shared for holder in _holders(variable))
    return [holder for holder in holders if _is_printed(holder)]


def _holders(constant: Value) -> list[Variable]:
    holders = []
    for user in constant.users:
        if isinstance(user, Variable):
            holders.append(user)
        elif isinstance(user, Aggregate | Expression):
            holders += _holders(user)
    return holders


def _is_printed(variable: Variable) -> bool:
    is_directive = variable.name.startswith(("llvm.", "nvvm."))
    return not is_directive and variable.linkage != "available_externally"


def check_module(module: Module) -> None:
    for holder in holders_of_shared_addresses(module):
        raise _refusal(
            f"the initializer of {clip(holder.symbol)} holds the address of a shared variable. "
            "Store that address in the kernel, or make the table constant, private and only read."
        )


def check_ptx(ptx: str, target: Nvptx) -> None:
    limit = _LARGE_PARAMETER_BYTES if target.generation >= 70 else SMALL_PARAMETER_BYTES
    for kernel, size in kernel_parameter_bytes(ptx).items():
        if size > limit:
            raise _refusal(
                f"{clip(kernel)} has {size} bytes of parameters, and {target.processor} takes "
                f"{limit}. Pass a pointer to the data."
            )


def _refusal(reason: str) -> BackendError:
    return BackendError(f"ptxas would refuse the PTX: {reason}", pass_name="codegen")
