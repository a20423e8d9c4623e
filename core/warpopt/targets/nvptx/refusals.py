"""What LLVM prints without complaint, though ptxas refuses it at every PTX version."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain

from warpopt.errors import BackendError, clip
from warpopt.ir import VOID, Aggregate, Expression, Module, PointerType, Value, Variable
from warpopt.ir.search import may_name_globals
from warpopt.targets.nvptx.facts import Nvptx
from warpopt.targets.nvptx.graph import SymbolGraph
from warpopt.targets.nvptx.metrics import shared_variables
from warpopt.targets.nvptx.ptx import NUMBER, kernel_parameter_bytes, mnemonics
from warpopt.targets.nvptx.versions import SMALL_PARAMETER_BYTES

_SHARED = PointerType(3)
_LARGE_PARAMETER_BYTES = 32764  # From sm_70 on.
_STATIC_SHARED_BYTES = 48 << 10  # But for the processors whose name ends in `a`.
_CONSTANT_BYTES = 64 << 10

_KERNEL_NAME = re.compile(r"\x01?[A-Za-z_$][\w$]*", re.ASCII)

# Declarations as LLVM prints them.
_LINKAGE = r"\.(?:visible|extern|weak|common) "
_SCALAR_VARIABLE = re.compile(rf"^(?:{_LINKAGE})?\.\w+ \.align \d+ \.(pred|u\d+) ([\w$]+)", re.M)
_CONSTANT = re.compile(
    rf"^(?:\.visible |\.weak )?\.const \.align \d+ \.[a-z]({NUMBER}) [\w$]+(?:\[({NUMBER})\])?",
    re.MULTILINE,
)


def holders_of_shared_addresses(module: Module) -> list[Variable]:
    """The variables whose initializer, as PTX would spell it, names a shared variable."""
    if not any(_is_printed(each) and may_name_globals(each) for each in module.variables):
        return []  # To list a variable's users is to parse them.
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
    _refuse(chain(_shared_initializers(module), _odd_kernels(module)))


def check_ptx(ptx: str, target: Nvptx) -> None:
    _refuse(
        chain(
            _odd_variables(ptx),
            _missing_clusters(ptx, target),
            _excess_parameters(ptx, target),
            _excess_shared_memory(ptx, target),
            _excess_constant_memory(ptx),
        )
    )


def _refuse(reasons: Iterator[str]) -> None:
    if reason := next(reasons, None):
        raise BackendError(f"ptxas would refuse the PTX: {reason}", pass_name="codegen")


def _shared_initializers(module: Module) -> Iterator[str]:
    for holder in holders_of_shared_addresses(module):
        yield (
            f"the initializer of {clip(holder.symbol)} holds the address of a shared variable. "
            "Store that address in the kernel, or make the table constant, private and only read."
        )


def _odd_kernels(module: Module) -> Iterator[str]:
    for kernel in module.kernels:
        if kernel.return_type != VOID:
            yield f"the kernel {clip(kernel.symbol)} returns a value. Store it through a pointer."
        if not (kernel.is_local or kernel.name.isdigit() or _KERNEL_NAME.fullmatch(kernel.symbol)):
            yield f"the kernel name {clip(kernel.name)} may hold only letters, digits, `_` and `$`."


def _odd_variables(ptx: str) -> Iterator[str]:
    for type_, name in _SCALAR_VARIABLE.findall(ptx):
        if type_ not in ("u8", "u16", "u32", "u64"):
            yield f"the variable {clip(name)} is not of 8, 16, 32 or 64 bits. Widen its type."


def _missing_clusters(ptx: str, target: Nvptx) -> Iterator[str]:
    if target.generation < 90 and "::cluster" in ptx:
        for mnemonic in sorted(word for word in mnemonics(ptx) if "::cluster" in word):
            yield f"`{mnemonic}` needs sm_90 or newer, not {target.processor}."


def _excess_parameters(ptx: str, target: Nvptx) -> Iterator[str]:
    limit = _LARGE_PARAMETER_BYTES if target.generation >= 70 else SMALL_PARAMETER_BYTES
    for kernel, size in kernel_parameter_bytes(ptx).items():
        if size > limit:
            yield (
                f"{clip(kernel)} has {size} bytes of parameters, and {target.processor} takes "
                f"{limit}. Pass a pointer to the data."
            )


def _excess_shared_memory(ptx: str, target: Nvptx) -> Iterator[str]:
    """Padding is not counted, since ptxas chooses the order."""
    limit = _STATIC_SHARED_BYTES
    if target.processor.endswith("a"):
        limit = (99 if target.generation >= 120 else 227) << 10
    sizes = {name: size for name, (_, size) in shared_variables(ptx).items()}
    if sum(sizes.values()) <= limit:
        return
    graph = SymbolGraph(ptx, sizes)
    for kernel in (function.name for function in graph.functions if function.is_kernel):
        if (size := sum(sizes.get(symbol, 0) for symbol in graph.reached(kernel))) > limit:
            yield (
                f"{clip(kernel)} has {size} bytes of shared variables, and {target.processor} "
                f"takes {limit}. Use dynamic shared memory (`extern __shared__`)."
            )


def _excess_constant_memory(ptx: str) -> Iterator[str]:
    size = sum(int(bits) // 8 * int(count or 1) for bits, count in _CONSTANT.findall(ptx))
    if size > _CONSTANT_BYTES:
        yield (
            f"the module has {size} bytes of constant memory, and the limit is {_CONSTANT_BYTES}. "
            "Move some to global memory."
        )
