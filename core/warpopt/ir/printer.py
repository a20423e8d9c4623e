"""Prints the model as LLVM would. What was not edited is not printed again, only copied."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import islice

from warpopt.ir.function import Function
from warpopt.ir.globals import Alias, Global, Variable
from warpopt.ir.instructions import (
    Alloca,
    Atomicity,
    Binary,
    Call,
    Cast,
    Compare,
    Fence,
    GetElementPtr,
    Instruction,
    Load,
    Member,
    MemoryInstruction,
    Opaque,
    Phi,
    Switch,
)
from warpopt.ir.module import Module
from warpopt.ir.names import NAME
from warpopt.ir.types import VOID, PointerType
from warpopt.ir.values import DebugRecord, Value, weave

UNKNOWN_INTRINSIC = "; Unknown intrinsic\n"
_IFUNC = re.compile(rf"@{NAME} = (?:\w+ )*ifunc ")


def print_module(module: Module) -> str:
    items = module.globals.values()
    aliases = [print_global(item) for item in items if isinstance(item, Alias)]
    sections = [
        module.preamble,
        "".join(print_global(item) for item in items if isinstance(item, Variable)),
        "".join(text for text in aliases if not _IFUNC.match(text)),
        "".join(text for text in aliases if _IFUNC.match(text)),
        *(print_global(item) for item in items if isinstance(item, Function)),
    ]
    groups = module.attribute_groups.items()  # Only now: printing a function may add one.
    sections.append("".join(f"attributes {name} = {{ {group} }}\n" for name, group in groups))
    sections.append(str(module.metadata))
    return "\n".join(section for section in sections if section)


def print_global(item: Global) -> str:
    if item.text is None:
        item.text = _function(item) if isinstance(item, Function) else _variable_or_alias(item)
    return item.text


def _words(*words: object) -> str:
    return " ".join(str(word) for word in words if word)


def _typed(values: Iterable[Value]) -> str:
    return ", ".join([f"{value.type.text} {value.reference}" for value in values])


def _variable_or_alias(item: Global) -> str:
    item.load()
    if isinstance(item, Variable):
        kind = "constant" if item.is_constant else "global"
        initializer = item.initializer.reference if item.initializer else ""
        text = _words(item.linkage, *item.qualifiers, kind, item.value_type, initializer)
        return f"{item.reference} = {text}{item.trailer}\n"
    assert isinstance(item, Alias)
    return f"{item.reference} = {weave(item.pieces, item.operands)}\n"


def _function(function: Function) -> str:
    if function.is_defined and function.body_text is None:
        function.body_text = _body(function)
    arguments = [
        _words(argument.type, argument.attributes, argument.name and argument.reference)
        for argument in function.arguments
    ]
    if function.variadic:
        arguments.append("...")
    header = _words(
        function.linkage,
        *function.qualifiers,
        function.convention,
        function.return_attributes,
        function.return_type,
        f"{function.reference}({', '.join(arguments)})" + function.placement,
        function.module.group_of(function.attributes),
    )
    header += function.trailer
    attachments = "".join(f" !{kind} {node}" for kind, node in function.metadata.items())
    keywords = _words(*(word for word in function.attributes if not word.startswith('"')))
    comment = re.sub(r"=(\d+)", r"(\1)", f"; Function Attrs: {keywords}\n") if keywords else ""
    if function.is_unknown_intrinsic:
        comment += UNKNOWN_INTRINSIC
    if function.is_defined:
        return f"{comment}define {header}{attachments} {{\n{function.body_text}}}\n"
    return f"{comment}declare{attachments} {header}\n"


def _body(function: Function) -> str:
    if function.names.has_numbers:
        _name_misplaced_numbers(function)
    numbers = [int(argument.name) for argument in function.arguments if argument.name.isdigit()]
    implicit_entry = str(max(numbers, default=-1) + 1)
    lines = []
    for block in function.blocks:
        if block is not function.entry:
            comment = "" if function.control_flow_revision else block.comment
            lines += ["", f"{block.name}:{comment}"]
        elif block.name != implicit_entry:
            lines.append(f"{block.name}:")
        for instruction in block:
            if instruction.debug_records:
                lines += map(_debug_record, instruction.debug_records)
            lines.append(instruction.text or f"  {print_instruction(instruction)}")
    return "\n".join(lines) + "\n"


def _name_misplaced_numbers(function: Function) -> None:
    """LLVM lets numbered values skip but not descend, so one that moved up gets a name."""
    last = -1
    for value in (*function.arguments, *(v for block in function.blocks for v in (block, *block))):
        if value.name.isdigit():
            if int(value.name) > last:
                last = int(value.name)
            else:
                value.name = function.names.fresh(value.name)


def _debug_record(record: DebugRecord) -> str:
    operands = [repr(operand) for operand in record.operands] + [""]
    return "".join(piece + operand for piece, operand in zip(record.pieces, operands, strict=True))


def print_instruction(instruction: Instruction, attachments: bool = True) -> str:
    if isinstance(instruction, Opaque):
        text = weave(instruction.pieces, instruction.operands)
    else:
        tail = instruction.tail if isinstance(instruction, Call) else ""
        text = _words(tail, instruction.opcode, *instruction.flags, _operands(instruction))
    if instruction.type != VOID:
        text = f"{instruction.reference} = {text}"
    if attachments:
        text += "".join([f", !{kind} {node}" for kind, node in instruction.metadata.items()])
    return text


def _operands(instruction: Instruction) -> str:
    """What follows the opcode and flags."""
    operands = instruction.operands
    match instruction:
        case Binary():
            return f"{operands[0]!r}, {operands[1].reference}"
        case GetElementPtr():
            return f"{instruction.element_type}, {_typed(operands)}"
        case MemoryInstruction():
            loaded = f"{instruction.type}, " if isinstance(instruction, Load) else ""
            text = _words(loaded + _typed(operands), _atomicity(instruction.atomicity))
            return f"{text}, align {instruction.align}"
        case Call():
            return _call(instruction)
        case Compare():
            return f"{instruction.predicate} {operands[0]!r}, {operands[1].reference}"
        case Cast():
            return f"{operands[0]!r} to {instruction.type}"
        case Phi():
            pairs = (f"[ {v.reference}, {block.reference} ]" for v, block in instruction.incoming)
            return f"{instruction.type} {', '.join(pairs)}"
        case Member():
            return ", ".join([_typed(operands), *map(str, instruction.indices)])
        case Alloca(type=PointerType(space=space)):
            parts = [instruction.allocated_type, _typed(operands), f"align {instruction.align}"]
            return ", ".join(
                str(part) for part in (*parts, space and f"addrspace({space})") if part
            )
        case Switch():
            cases = "".join(f"\n    {_typed(case)}" for case in instruction.cases)
            return f"{_typed(operands[:2])} [{cases}\n  ]"
        case Fence():
            return _atomicity(instruction.atomicity)
    return "void" if instruction.opcode == "ret" and not operands else _typed(operands)


def _atomicity(atomicity: Atomicity | None) -> str:
    if atomicity is None:
        return ""
    return _words(atomicity.scope and f'syncscope("{atomicity.scope}")', atomicity.ordering)


def _call(call: Call) -> str:
    operands = iter(call.operands)
    attributed = zip(call.argument_attributes, operands, strict=False)
    arguments = ", ".join(
        _words(call.comments.get((i, value.reference)), value.type, attributes, value.reference)
        for i, (attributes, value) in enumerate(attributed)
    )
    bundles = ", ".join(f"{tag}({_typed(islice(operands, count))})" for tag, count in call.bundles)
    return _words(
        call.convention,
        call.return_attributes,
        call.variadic_type or call.type,
        f"{call.callee.reference}({arguments})",
        call.function.module.group_of(call.attributes),
        bundles and f"[ {bundles} ]",
    )
