"""The hints in a loop's `!llvm.loop` node, which stands on the branches of its back edges."""

from __future__ import annotations

from collections.abc import Sequence

from warpopt.ir.instructions import Instruction

_KIND = "llvm.loop"


def hint(name: str, *arguments: str) -> str:
    """The text of one, such as `!{!"llvm.loop.unroll.count", i32 4}`."""
    elements = ", ".join((f'!"{name}"', *arguments))
    return f"!{{{elements}}}"


def read_hints(branch: Instruction) -> dict[str, tuple[str, ...]]:
    """The arguments of each, by its name."""
    nodes = map(branch.function.module.metadata.node, hint_nodes(branch))
    named = (node.elements for node in nodes if not node.kind and node.elements)
    return {name.strip('!"'): tuple(arguments) for name, *arguments in named}


def hint_nodes(branch: Instruction, without: str = "") -> list[str]:
    """The references of the hints and source locations, except for hints of one prefix."""
    metadata = branch.function.module.metadata
    nodes = metadata.node(branch.metadata.get(_KIND, "")).elements[1:]
    left_out = (f'!"{without}',) if without else ()
    return [
        node for node in nodes if not "".join(metadata.node(node).elements).startswith(left_out)
    ]


def set_hints(branches: Sequence[Instruction], nodes: Sequence[str]) -> None:
    """Give a loop a node of its own: copies of a loop may share one."""
    metadata = branches[0].function.module.metadata
    identity = metadata.reserve()
    metadata.set(identity, f"distinct !{{{', '.join((identity, *nodes))}}}")
    for branch in branches:
        branch.set_metadata(_KIND, identity)
