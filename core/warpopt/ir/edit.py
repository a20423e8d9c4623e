"""Edits that span many instructions: cloning a function, changing a signature, sweeping up."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from warpopt.ir.attributes import Attributes
from warpopt.ir.builder import Builder
from warpopt.ir.constants import OpaqueConstant, poison
from warpopt.ir.function import Argument, Block, Function
from warpopt.ir.globals import Global, Variable
from warpopt.ir.instructions import Call, Instruction, Opaque
from warpopt.ir.metadata import REFERENCE, Metadata
from warpopt.ir.module import Module
from warpopt.ir.types import VOID, Type
from warpopt.ir.values import DebugRecord, Value

_ADDRESSING = frozenset(("getelementptr", "addrspacecast", "bitcast", "phi", "select"))
_SHARED_NODES = frozenset(
    ("DICompileUnit", "DISubprogram", "DICompositeType", "DIDerivedType", "DISubroutineType")
)


def clone_function(original: Function, name: str) -> Function:
    """Add an internal copy of a function to its module, with debug info of its own."""
    module = original.module
    arguments = [Argument(a.type, a.name, a.attributes) for a in original.arguments]
    clone = Function(module.names.fresh(name), original.return_type, arguments, original.variadic)
    module.add(clone)
    clone.linkage = "internal"
    clone.convention, clone.placement = original.convention, original.placement
    clone.attributes, clone.return_attributes = original.attributes, original.return_attributes
    clone.trailer = re.sub(r" comdat(\([^)]*\))?", "", original.trailer)
    clone.set_operands(original.operands)

    twins: dict[Value, Value] = dict(zip(original.arguments, arguments, strict=True))
    renumber = _clone_debug_info(original, module.metadata)
    clone.metadata = {kind: renumber(node) for kind, node in original.metadata.items()}
    for block in original.blocks:
        twins[block] = new_block = clone.add_block(block.name)
        for instruction in block:
            twins[instruction] = twin = instruction.clone()
            twin.metadata = {kind: renumber(node) for kind, node in twin.metadata.items()}
            if isinstance(twin, Opaque):
                twin.pieces = tuple(map(renumber, twin.pieces))
            records = instruction.debug_records
            twin.attach(DebugRecord(map(renumber, r.pieces), r.operands) for r in records)
            new_block.insert(twin)
    for instruction in clone.instructions():
        for user in (instruction, *instruction.debug_records):
            user.set_operands([twins.get(operand, operand) for operand in user.operands])
    return clone


def _clone_debug_info(function: Function, metadata: Metadata) -> Callable[[str], str]:
    """Copy the nodes that belong to one function. The result puts the copies into any text."""
    copies: dict[str, str] = {}

    def renumber(text: str) -> str:
        return REFERENCE.sub(lambda match: copies.get(match[0], match[0]), text)

    if subprogram := function.metadata.get("dbg"):
        texts = [subprogram]
        for instruction in function.instructions():
            texts += instruction.metadata.values()
            texts += (piece for record in instruction.debug_records for piece in record.pieces)
        copies = {node: metadata.reserve() for node in _own_nodes(metadata, subprogram, texts)}
        for node, copy in copies.items():
            metadata.set(copy, renumber(metadata.text(node)))
    return renumber


def _own_nodes(metadata: Metadata, subprogram: str, texts: list[str]) -> list[str]:
    """Of the nodes that the texts reach: assignment ids, and all that lead to the subprogram."""
    referrers: dict[str, list[str]] = {}
    pending = [("", text) for text in texts]
    while pending:
        referrer, text = pending.pop()
        for node in filter(None, REFERENCE.findall(text)):
            is_shared = node != subprogram and metadata.node(node).kind in _SHARED_NODES
            if node not in referrers and not is_shared:
                pending.append((node, metadata.text(node)))
            referrers.setdefault(node, []).append(referrer)
    own = [subprogram, *(node for node in referrers if metadata.node(node).kind == "DIAssignID")]
    seen = {"", *own}
    for node in own:  # The list grows as it is walked.
        fresh = [referrer for referrer in dict.fromkeys(referrers[node]) if referrer not in seen]
        seen.update(fresh)
        own += fresh
    return own


def change_signature(
    function: Function,
    arguments: Sequence[Argument],
    actuals: Callable[[Call], Iterable[tuple[Value, Attributes]]],
    return_type: Type | None = None,
) -> None:
    """Give a function other arguments, and each call the ones that `actuals` makes for it.

    Every use of the function must be a direct call. An argument that is left out must have no
    uses. With a new `return_type`, the caller mends the `ret`s and the users of the results.
    """
    calls = function.calls()
    if len(calls) != len(function.uses) or function.variadic:
        raise ValueError(f"{function.reference} is variadic, or not only called directly")
    for dropped in (argument for argument in function.arguments if argument not in arguments):
        if dropped.uses:
            raise ValueError(f"cannot drop {dropped.reference}, which is still used")
        dropped.replace_uses(poison(dropped.type))
    for call in calls:
        call.set_arguments(actuals(call))
    function.set_arguments(arguments)
    if return_type is not None:
        function.return_type, function.return_attributes = return_type, Attributes()
        for call in calls:
            if return_type == VOID:
                call.replace_uses(poison(call.type))
            call.name = call.name or call.function.names.fresh("result")
            call.return_attributes = Attributes()
            call.type = return_type


def split_edge(start: Block, end: Block) -> Block:
    """Put a new block on the way from one block to another, which a `br` or `switch` takes."""
    middle, branch = start.function.add_block(f"{end.name}.edge", after=start), start.terminator
    branch.set_operands([middle if operand is end else operand for operand in branch.operands])
    Builder.before(branch).at_end(middle).branch(end)
    for phi in end.phis:
        value = next(value for value, block in phi.incoming if block is start)
        others = [operand for pair in phi.incoming if pair[1] is not start for operand in pair]
        phi.set_operands([*others, value, middle])
    return middle


def clear_body(function: Function) -> Builder:
    """Leave a function one empty block, and return a builder for it."""
    for instruction in function.instructions():
        instruction.attach(())
        instruction.replace_with(poison(instruction.type))
    del function.blocks[1:]
    return Builder(function.entry, None, None)


def erase_unused_globals(module: Module) -> None:
    """Erase the functions and variables that no other module can name, and that nothing needs."""
    dead = {item: None for item in module.globals.values() if _is_discardable(item)}
    needed_by: dict[Global, list[Global]] = {}
    live = []
    groups: dict[str | None, list[Global]] = {}
    for item in module.globals.values():
        if comdat := _comdat(item):
            groups.setdefault(comdat, []).append(item)
    for item in dead:
        # The linker keeps or drops a comdat as a whole.
        for holder in (*_holders(item), *groups.get(_comdat(item), ())):
            needed_by.setdefault(holder, []).append(item)
            if holder not in dead:
                live.append(item)
    while live:
        if (item := live.pop()) in dead:
            del dead[item]
            live += needed_by.get(item, ())
    for item in dead:
        item.load()
        for user in item.users:
            if isinstance(user, OpaqueConstant):
                user.set_operands(())
        item.replace_uses(poison(item.type))
    for item in dead:
        module.erase(item)


def _is_discardable(item: Global) -> bool:
    is_private = item.is_local or item.linkage == "linkonce_odr"
    if isinstance(item, Function):
        return is_private and not item.is_kernel
    return (
        item.is_local
        and isinstance(item, Variable)
        and "externally_initialized" not in item.qualifiers
    )


def _comdat(item: Global) -> str | None:
    trailer = item.trailer if isinstance(item, Function | Variable) else ""
    match = re.search(r"\bcomdat\b(?:\(\$(.*?)\))?", trailer)
    return (match[1] or item.name) if match else None


def _holders(value: Value) -> Iterator[Global]:
    """The globals whose bodies or initializers use a value."""
    for user in value.users:
        if isinstance(user, Instruction):
            yield user.function
        elif isinstance(user, Global):
            yield user
        else:
            yield from _holders(user)


def erase_unused_addresses(candidates: Iterable[Value]) -> None:
    """Erase the candidates that only compute addresses, and that only each other use."""
    dead = {
        value: None
        for value in candidates
        if isinstance(value, Instruction) and value.parent and value.opcode in _ADDRESSING
    }
    live = [value for value in dead if any(user not in dead for user in value.users)]
    while live:
        if (value := live.pop()) in dead:
            del dead[value]
            live += [o for o in value.operands if isinstance(o, Instruction) and o in dead]
    for value in dead:
        value.replace_with(poison(value.type))
