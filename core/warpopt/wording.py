"""How remarks speak of code: in the source's terms, wherever the module has a trace of them."""

from __future__ import annotations

import posixpath
import re

from warpopt.errors import clip
from warpopt.ir import (
    Argument,
    Call,
    Function,
    InlineAsm,
    Instruction,
    Type,
    User,
    Value,
    print_instruction,
)
from warpopt.ir.debug_info import location_in_user_file, name_in_words
from warpopt.symbols import demangle, short_name

_NUMBERED = re.compile(r"(arg|i|v|tmp)\d+(\..*)?|(arg|i)(\..*)?|\d+")  # It came with no name.
_NOUNS = {
    "load": "load",
    "store": "store",
    "atomicrmw": "atomic operation",
    "cmpxchg": "compare-and-swap",
    "fence": "fence",
    "phi": "choice of an address",
    "select": "choice of an address",
    "icmp": "comparison",
    "ptrtoint": "cast",
    "inttoptr": "cast from an integer",
    "addrspacecast": "cast",
    "ret": "return",
    "call": "call",
    "alloca": "declaration",
}
_INTRINSIC_NOUNS = {"llvm.memcpy": "copy", "llvm.memmove": "copy", "llvm.memset": "fill"}


def counted(number: int, noun: str) -> str:
    """Such as "1 load" or "2 loads"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def describe(user: User) -> str:
    """An instruction: by its line in the source, or as IR if it has none."""
    if isinstance(user, Call) and isinstance(user.callee, InlineAsm):
        return f"the inline asm `{clip(user.callee.text, 80)}`"
    if isinstance(user, Call) and isinstance(user.callee, Function) and not user.intrinsic:
        return f"the call to `{clip(short_name(user.callee.symbol), 160)}`"
    if not isinstance(user, Instruction):
        return f"`{clip(user.reference, 160)}`"
    if "dbg" not in user.function.metadata:
        return f"`{clip(print_instruction(user, attachments=False), 160)}`"
    at = location_in_user_file(user.function.module.metadata, user.metadata.get("dbg"))
    if at is None:
        return f"one {_noun(user)}"
    return f"the {_noun(user)} at {clip(posixpath.basename(at.file), 80)}:{at.line}"


def _noun(instruction: Instruction) -> str:
    if isinstance(instruction, Call) and (name := instruction.intrinsic):
        family = ".".join(name.split(".")[:2])
        return _INTRINSIC_NOUNS.get(family, f"`{clip(name, 80)}`")
    return _NOUNS.get(instruction.opcode, f"`{instruction.opcode}`")


def named(value: Value) -> str:
    """A variable: as the source has it, or as IR does if that is all there is and has a name."""
    if isinstance(value, Argument | Instruction):
        if "dbg" in value.function.metadata or _NUMBERED.fullmatch(value.name):
            return name_in_words(value)
    elif value.name.startswith("_Z"):
        return f"`{clip(demangle(value.name), 160)}`"
    return clip(value.reference, 80)


def parameter_named(argument: Argument, details: str = "") -> str:
    """Such as "parameter 2 (`out`)", or "parameter 2 (`table`: DETAILS)"."""
    number = f"parameter {argument.position + 1}"
    parts = [part for part in (named(argument), details) if part not in ("", number)]
    return f"{number} ({': '.join(parts)})" if parts else number


def type_named(type_: Type) -> str:
    return clip(re.sub(r"%(struct|class|union)\.", "", type_.text.replace('"', "")), 80)
