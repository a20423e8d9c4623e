"""What the source calls a value, and where it has an instruction."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator

from warpopt.errors import clip
from warpopt.ir.function import Argument, Function
from warpopt.ir.instructions import Alloca, Instruction
from warpopt.ir.metadata import REFERENCE, Metadata
from warpopt.ir.names import readable
from warpopt.result import Location

# Debug info does not mark system headers, so they are known by where toolkits are installed.
_SYSTEM_FILE = re.compile(
    r"^/usr/(local/)?(include|lib|lib64)/|^/opt/rocm|/lib(64)?/(clang|gcc)/|/include/c\+\+/"
    r"|/cuda(-[\d.]+)?/(include|targets)/|/targets/[\w-]+-linux/include/|/nvidia/\w+/include/"
    r"|/warpopt_service/client/launch/include/|-packages/(numba|numba_cuda|triton)/"
)
# A name, and what clang, the inliner and SROA append to it.
_KEPT_NAME = re.compile(r"([A-Za-z_]\w*)(?:\.(?:(?:addr|coerce|copy|i|sroa)\d*|\d+))*")
# Of LLVM's `instnamer`, of clang's temporaries, and of values that `NameTable` had no hint for.
_MADE_UP = re.compile(r"(arg|i|tmp|retval|coerce|alloca|vla|varargs|v\d)\d*|_\d+")


def source_name(value: Instruction | Argument) -> str | None:
    """The name of a parameter, or of the variable in a stack slot.

    It comes from debug info, or else from the front end's name for the value.
    """
    if isinstance(value, Argument) and (name := _parameter_name(value)):
        return name
    if name := source_variable(value)[0]:
        return name
    kept = isinstance(value, Alloca | Argument) and _KEPT_NAME.fullmatch(value.name)
    return kept[1] if kept and not _MADE_UP.fullmatch(kept[1]) else None


def name_in_words(value: Instruction | Argument) -> str:
    """For a message: "`out`", or else "parameter 2", which counts from 1, or "a local object"."""
    if name := source_name(value):
        return f"`{clip(name, 80)}`"
    return f"parameter {value.position + 1}" if isinstance(value, Argument) else "a local object"


def source_variable(value: Instruction | Argument) -> tuple[str | None, Location | None]:
    """The name and the declaration of the variable that lives at an address."""
    metadata = value.function.module.metadata
    for node in _variables(value, at_address=True):
        return readable(metadata.node(node).fields["name"]), metadata.location(node)
    return None, None


def _parameter_name(argument: Argument) -> str | None:
    """Until SROA has run, a parameter is stored to a slot, and debug info describes that."""
    metadata, scope = argument.function.module.metadata, argument.function.metadata.get("dbg")
    if scope is None:
        return None
    nodes = [*_variables(argument, at_address=False), *_variables(argument, at_address=True)]
    for user in argument.users:
        if isinstance(user, Instruction) and user.opcode == "store":
            slot = user.operands[1]
            if isinstance(slot, Instruction) and slot.opcode == "addrspacecast":
                slot = slot.operands[0]
            if isinstance(slot, Alloca):
                nodes += _variables(slot, at_address=True)
    for fields in (metadata.node(node).fields for node in nodes):
        if "arg" in fields and fields.get("scope") == scope:
            return readable(fields["name"])
    return None


def _variables(value: Instruction | Argument, at_address: bool) -> Iterator[str]:
    """The named variables that live at the value, or else those that have it as their value."""
    metadata = value.function.module.metadata
    casts = [user for user in value.users if getattr(user, "opcode", "") == "addrspacecast"]
    for record in (record for each in (value, *casts) for record in each.debug_users):
        text = "".join(record.pieces)
        if at_address == ("#dbg_value" not in text or "DW_OP_deref" in text):
            for node in filter(None, REFERENCE.findall(text)):
                variable = metadata.node(node)
                if variable.kind == "DILocalVariable" and "name" in variable.fields:
                    yield node


def user_location(at: Instruction | Function) -> Location | None:
    """Where the user's code has it: code inlined from a system header counts as the call.

    An instruction with no line has its function's.
    """
    function = at.function if isinstance(at, Instruction) else at
    metadata = function.module.metadata
    own = location_in_user_file(metadata, at.metadata.get("dbg"))
    return own or metadata.location(function.metadata.get("dbg"))


def location_in_user_file(metadata: Metadata, node: str | None) -> Location | None:
    """The innermost line of a DILocation's inlining chain that is the user's, or the outermost."""
    location = None
    for each in inlining_chain(metadata, node):
        if (found := metadata.location(each)) and found.line:
            location = found
            if not is_in_system_file(metadata, each):
                break
    return location


def source_function(at: Instruction) -> str | None:
    """The name of the function that it was written in, which shows a template's arguments."""
    metadata = at.function.module.metadata
    node, seen = at.metadata.get("dbg"), set[str]()
    location = location_in_user_file(metadata, node)
    chain = (each for each in inlining_chain(metadata, node) if metadata.location(each) == location)
    node = next(chain, None) if location else None
    while node is not None and node not in seen:
        seen.add(node)
        if metadata.node(node).kind == "DISubprogram":
            return metadata.node(node).fields.get("name")
        node = metadata.node(node).fields.get("scope")
    return None


def inlining_chain(metadata: Metadata, node: str | None) -> Iterator[str]:
    """A DILocation, and then each call that it was inlined at."""
    seen = set()
    while node is not None and node not in seen:
        seen.add(node)
        yield node
        node = metadata.node(node).fields.get("inlinedAt")


def is_from_system_header(at: Instruction) -> bool:
    """Whether it was written in a file that the user cannot edit."""
    metadata, node = at.function.module.metadata, at.metadata.get("dbg")
    return node is not None and bool(metadata.location(node)) and is_in_system_file(metadata, node)


def is_in_system_file(metadata: Metadata, node: str) -> bool:
    fields = metadata.node(node).fields
    scope = fields if "file" in fields else metadata.node(fields["scope"]).fields
    file = metadata.node(scope["file"]).fields
    path = posixpath.join(readable(file.get("directory", "")), readable(file["filename"]))
    return _SYSTEM_FILE.search(posixpath.normpath(path)) is not None
