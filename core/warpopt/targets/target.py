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
    widest_access: ClassVar[int] = 16

    triple: str
    processor: str
    features: str = ""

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


def reachable(start: str, mentions: Callable[[str], Iterable[str]]) -> list[str]:
    """The symbols that one leads to in assembly, itself first."""
    found = {start: None}
    pending = [start]
    while pending:
        fresh = [symbol for symbol in mentions(pending.pop()) if symbol not in found]
        found.update(dict.fromkeys(fresh))
        pending += fresh
    return list(found)
