"""Build a constant table of shared addresses in each function that reads it.

Before:  @table = private constant [2 x ptr] [ptr @shared_a, ptr @shared_b]
         %p = load ptr, ptr (@table + 8 * %i)
After:   %table = alloca [2 x ptr]
         store ptr @shared_a, ptr %table
         store ptr @shared_b, ptr (%table + 8)
         %p = load ptr, ptr (%table + 8 * %i)

PTX allows no shared address in an initializer. A copy reads the same as the table, since nothing
writes a constant. The copies have other addresses, so the table's must serve only to read it.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from warpopt.analysis.aliasing import ALIAS_FACTS
from warpopt.analysis.pointer_uses import SPACE_FACT
from warpopt.ir import (
    Aggregate,
    ArrayType,
    Builder,
    Expression,
    Function,
    GetElementPtr,
    Instruction,
    Load,
    MemoryIntrinsic,
    Module,
    PointerType,
    StructType,
    Use,
    User,
    Value,
    Variable,
    common_alignment,
)
from warpopt.passes.base import Context, ModulePass
from warpopt.remarks import RemarkId
from warpopt.targets import Nvptx
from warpopt.targets.nvptx.refusals import holders_of_shared_addresses

_FACTS_OF_TABLE = (*ALIAS_FACTS, SPACE_FACT, "invariant.load", "invariant.group")
"""What a read may state that is false of the copy, which is on the stack and is written."""


@dataclass(frozen=True)
class LocalizeSharedTables(ModulePass):
    """Build constant tables of shared addresses, which PTX cannot hold, where they are read."""

    name = "nvptx-localize-shared-tables"
    is_required = True
    target = Nvptx

    def run(self, module: Module, context: Context) -> None:
        for table in holders_of_shared_addresses(module):
            if _is_only_read(table):  # Else codegen refuses the module, and says why.
                _localize(table, context)


def _is_step(user: User) -> bool:
    """Whether it computes one address from another."""
    if not isinstance(user, Instruction | Expression) or not isinstance(user.type, PointerType):
        return False
    return user.opcode in ("getelementptr", "addrspacecast")


def _final_uses(address: Value) -> Iterator[Use]:
    for use in address.uses:
        if _is_step(use.user):
            yield from _final_uses(use.user)
        else:
            yield use


def _is_read(use: Use) -> bool:
    if copy := MemoryIntrinsic.of(use.user):
        return copy.is_copy and use.position == 1
    return isinstance(use.user, Load) and use.user.atomicity is None


def _is_only_read(table: Variable) -> bool:
    is_ours = table.is_local or table.linkage == "linkonce_odr"
    is_fixed = table.is_constant and "externally_initialized" not in table.qualifiers
    return is_fixed and is_ours and all(map(_is_read, _final_uses(table)))


def _localize(table: Variable, context: Context) -> None:
    copies: dict[Function, Value] = {}
    for use in list(_final_uses(table)):
        reader = use.user
        assert isinstance(reader, Instruction)
        if reader.function not in copies:
            copies[reader.function] = _build_copy(table, reader.function)
            context.request_cleanup(reader.function)
            message = f"The table `{table.symbol}` of shared addresses is built in the function."
            context.remarks.passed(RemarkId.TABLE_LOCALIZED, reader, message)
        address = reader.operands[use.position]
        use.set(_rebase(address, copies[reader.function], Builder.before(reader)))
        for fact in _FACTS_OF_TABLE:
            reader.set_metadata(fact, None)
        if copy := MemoryIntrinsic.of(reader):
            copy.redeclare()
            copy.call.tail = ""  # That would promise that it leaves this stack alone.
    _erase_steps(table)
    table.module.erase(table)


def _build_copy(table: Variable, function: Function) -> Value:
    builder = Builder.at_entry(function)
    copy = builder.alloca(table.value_type, table.align, table.symbol)

    def fill(offset: int, value: Value) -> None:
        if isinstance(value, Aggregate) and isinstance(value.type, ArrayType | StructType):
            for index, member in enumerate(value.operands):
                fill(offset + table.module.layout.offset(value.type, index), member)
        else:
            address = builder.offset(copy, offset, "entry")
            builder.store(value, address, common_alignment(table.align, offset))

    assert table.initializer
    fill(0, table.initializer)
    return copy


def _rebase(address: Value, copy: Value, builder: Builder) -> Value:
    """The place in the copy that stands for this place in the table."""
    if not isinstance(address, Instruction | Expression):
        return copy
    base = _rebase(address.operands[0], copy, builder)
    if not isinstance(address, GetElementPtr | Expression) or address.element_type is None:
        return base  # A cast.
    return builder.insert(GetElementPtr(address.element_type, base, address.operands[1:]), "entry")


def _erase_steps(address: Value) -> None:
    for step in address.users:
        _erase_steps(step)
        if isinstance(step, Instruction):
            step.erase()
        else:
            step.set_operands(())
