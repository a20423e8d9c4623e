"""What debug info says about a value."""

from __future__ import annotations

from warpopt.ir.function import Argument
from warpopt.ir.instructions import Instruction
from warpopt.ir.metadata import REFERENCE
from warpopt.ir.names import readable
from warpopt.result import Location


def source_variable(value: Instruction | Argument) -> tuple[str | None, Location | None]:
    """The name and the declaration of the variable that lives at an address."""
    metadata = value.function.module.metadata
    casts = [user for user in value.users if getattr(user, "opcode", "") == "addrspacecast"]
    for record in (record for each in (value, *casts) for record in each.debug_users):
        text = "".join(record.pieces)
        if "#dbg_value" in text and "DW_OP_deref" not in text:
            continue  # That variable is a pointer to it.
        for node in filter(None, REFERENCE.findall(text)):
            variable = metadata.node(node)
            if variable.kind == "DILocalVariable" and "name" in variable.fields:
                return readable(variable.fields["name"]), metadata.location(node)
    return None, None
