"""What the functions of one generated module share."""

from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Dialect:
    arch: str
    kernel: str
    thread_id: str
    barrier: str
    stack: str  # What follows an alloca's alignment.
    features: str
    warp: int


NVPTX = Dialect(
    "sm_90",
    "ptx_kernel",
    "llvm.nvvm.read.ptx.sreg.tid.x",
    "llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)",
    "",
    "+ptx80",
    32,
)
AMDGPU = Dialect(
    "gfx942",
    "amdgpu_kernel",
    "llvm.amdgcn.workitem.id.x",
    "llvm.amdgcn.s.barrier()",
    ", addrspace(5)",
    "",
    64,
)


class Unit:
    """Each outermost statement has a number and a seed of its own, so it can be left out without
    changing what the others draw. That is how a module is shrunk."""

    def __init__(self, seed, left_out=frozenset()):
        self.seed, self.left_out = seed, left_out
        self.random = Random(seed)
        self.dialect = NVPTX
        self.attributes = ["convergent", "nounwind"]  # Those of `#0`, besides the target's.
        self.helpers = []
        self.statement_count = 0
        self._globals = {}

    def declare(self, text):
        """Add globals, unless the module has that very text."""
        self._globals[text] = None

    def fresh(self, stem):
        """A global's name."""
        name = f"@{stem}{len(self._globals)}"
        self.declare(f"; {name}")
        return name

    def text(self):
        target = f'"target-cpu"="{self.dialect.arch}" "target-features"="{self.dialect.features}"'
        group = f"attributes #0 = {{ {' '.join(self.attributes)} {target} }}"
        return "\n".join([*self._globals, group, ""])
