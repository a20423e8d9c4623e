"""What a compile gives back. The service's reply has the same fields."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

RemarkKind = Literal["passed", "missed", "analysis"]
Verdict = Literal["equal", "different", "inconclusive"]
AdviceKind = Literal[
    "restrict", "align", "launch-bounds", "inline", "unroll", "index32", "fast-math", "float"
]


@dataclass(frozen=True)
class Location:
    """A position in the user's source, from debug info."""

    file: str
    line: int
    column: int


@dataclass(frozen=True, kw_only=True)
class Remark:
    """What a pass did, could not do, or found. Each id has a section in docs/remarks.md."""

    kind: RemarkKind
    id: str
    pass_name: str
    function: str | None = None
    location: Location | None = None
    message: str
    fix: str | None = None


@dataclass(frozen=True, kw_only=True)
class Verification:
    """The grounds for a verdict. The last three fields are set if it is `different`."""

    message: str
    changed_instructions: int
    executed_instructions: int  # Of those, how many ran in a launch whose results were compared.
    kernel: str | None = None
    seed: int | None = None
    address: str | None = None


@dataclass(frozen=True, kw_only=True)
class PassReport:
    """One step of the pipeline."""

    name: str
    changed: bool
    ms: float
    diff: str | None = None
    truncated: bool = False
    verdict: Verdict | None = None
    verification: Verification | None = None


@dataclass(frozen=True, kw_only=True)
class Kernel:
    """Static figures of one kernel and the functions that it reaches, read from the assembly."""

    name: str
    demangled: str
    local_bytes: int
    shared_bytes: int
    generic_accesses: int
    registers: int | None = None
    spill_bytes: int | None = None


@dataclass(frozen=True, kw_only=True)
class Figures:
    """Static counts for one iteration of the source's `loop`, or without one for a whole thread.

    The last four fields are always the kernel's.
    """

    loop: Location | None = None
    loads: float
    stores: float
    instructions: float
    double_instructions: float
    stack_bytes: int
    spill_bytes: int
    registers: int
    occupancy: float  # From 0 to 1, as far as registers decide it.


@dataclass(frozen=True, kw_only=True)
class Advice:
    """A change to the source that was tried, and helped. See docs/advice.md."""

    kernel: str
    kind: AdviceKind
    change: str
    location: Location | None = None
    before: Figures
    after: Figures
    condition: str  # Under which the change is legal.
    message: str  # The change and what it did, as a sentence.


@dataclass(frozen=True, kw_only=True)
class Result:
    """An output that was not asked for is None, or an empty list."""

    ir: str | None = None
    ptx: str | None = None
    gcn: str | None = None
    bitcode: bytes | None = None
    passes: list[PassReport] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    kernels: list[Kernel] = field(default_factory=list)
    advice: list[Advice] = field(default_factory=list)
    advice_left_out: int = 0  # How many changes were not tried, or not pared down.
    versions: dict[str, str] = field(default_factory=dict)
