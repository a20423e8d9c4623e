"""What the rest of the compiler may ask about a target."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import ClassVar, Literal, Self

from warpopt.result import Kernel


class Space(IntEnum):
    """Address spaces. NVPTX and AMDGPU number them alike."""

    GENERIC = 0
    GLOBAL = 1
    SHARED = 3
    CONSTANT = 4
    LOCAL = 5
    PARAM = 101  # NVPTX only.


@dataclass(frozen=True)
class Usage:
    """What a kernel takes, with the functions that it calls."""

    registers: int
    stack_bytes: int
    spill_bytes: int


@dataclass(frozen=True)
class Target(ABC):
    """One processor of a family. The class holds the facts that the whole family shares."""

    name: ClassVar[str]
    assembly: ClassVar[Literal["ptx", "gcn"]]
    triple_architectures: ClassVar[tuple[str, ...]]
    default_triple: ClassVar[str]
    processors: ClassVar[Collection[str]]
    intrinsic_prefix: ClassVar[str]
    byte_loop_above: ClassVar[Mapping[str, int]]
    """For memcpy, memmove and memset: the size beyond which codegen moves a byte at a time."""
    infers_spaces: ClassVar[bool]
    """Whether codegen finds the space of a pointer that is computed from a specific one."""
    shows_spills: ClassVar[bool]
    """Whether registers are allocated before the assembly is printed."""
    widest_access: ClassVar[int] = 16

    triple: str
    processor: str
    features: str = ""
    is_relocatable: bool = False  # The code is linked with other units: see `other_units`.
    max_registers: int | None = None  # For ptxas, where a kernel has no bounds of its own.

    @classmethod
    @abstractmethod
    def choose(
        cls, triple: str, arch: str | None, built_for: Collection[str], features: Collection[str]
    ) -> Self:
        """The target for a request's `arch` and the processors and features that a module names."""

    @property
    @abstractmethod
    def warp_size(self) -> int:
        """How many threads run in step."""

    @abstractmethod
    def measure(self, assembly: str, resources: bool) -> list[Kernel]:
        """The figures of each kernel in this target's assembly."""

    @abstractmethod
    def check_assembler(self) -> None:
        """Raise MissingToolError unless `usage` can be asked."""

    @abstractmethod
    def usage(self, assembly: str) -> Mapping[str, Usage]:
        """By the symbol of each kernel."""

    @abstractmethod
    def occupancy(self, registers: int) -> float:
        """The share of a multiprocessor's threads that can each have this many registers."""

    @abstractmethod
    def split_functions(self, assembly: str) -> dict[str, str]:
        """The text of each function, by its symbol."""

    @abstractmethod
    def may_access_stack(self, opcode: str) -> bool:
        """Whether it is a load or a store of local memory, or a generic one."""

    @abstractmethod
    def is_generic_access(self, opcode: str) -> bool:
        """Whether it is a load, a store or an atomic that names no address space."""

    def expanded_size(self, opcode: str) -> int:
        """About how many machine instructions the assembler makes of it."""
        return 1


def reachable(start: str, mentions: Callable[[str], Iterable[str]]) -> list[str]:
    """The symbols that one leads to in assembly, itself first."""
    found = {start: None}
    pending = [start]
    while pending:
        fresh = [symbol for symbol in mentions(pending.pop()) if symbol not in found]
        found.update(dict.fromkeys(fresh))
        pending += fresh
    return list(found)
