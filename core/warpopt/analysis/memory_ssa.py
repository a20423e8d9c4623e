"""Memory as one variable in SSA form: each write or synchronization makes a new version of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from warpopt.analysis.dominators import dominators
from warpopt.ir import Block, Function, Instruction


@dataclass(eq=False)
class Version:
    """A definition, with one input; or a phi at the head of a block. The entry's phi has none."""

    inputs: list[Version] = field(default_factory=list)
    history: int = 0
    """The definitions that a walk from here to the entry can meet, itself too, as a bit for each.
    So that walk is made once for all loads."""


class MemorySSA:
    def __init__(self, function: Function, definitions: Sequence[Instruction]) -> None:
        """Bit n of a history stands for `definitions[n]`. Unreachable code has no version."""
        self.before: dict[Instruction, Version] = {}
        bits = {definition: 1 << n for n, definition in enumerate(definitions)}
        versions: list[Version] = []
        heads: dict[Block, Version] = {}
        tails: dict[Block, Version] = {}
        for block in dominators(function).order:
            heads[block] = current = Version()
            versions.append(current)
            for instruction in block:
                self.before[instruction] = current
                if instruction in bits:
                    current = Version([current], bits[instruction])
                    versions.append(current)
            tails[block] = current
        for block, phi in heads.items():
            phi.inputs = [tails[each] for each in block.predecessors if each in tails]
        _solve(versions)


def _solve(versions: list[Version]) -> None:
    has_changed = True
    while has_changed:
        has_changed = False
        for version in versions:
            old = version.history
            for each in version.inputs:
                version.history |= each.history
            has_changed |= version.history != old
