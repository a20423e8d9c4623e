"""Replaces Triton's stage from LLVM IR to PTX, through its hook for stages.

That IR holds all else that a kernel's options decide: the block's size, `maxnreg`, and libdevice
with the flag of `enable_reflect_ftz`. Triton has by then noted the size of shared memory.
"""

from __future__ import annotations

import hashlib
import os
import re
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from triton import knobs
from triton.backends.nvidia.compiler import get_ptx_version_from_options, sm_arch_from_capability
from triton.runtime.errors import PTXASError

from warpopt.hosts.helper import NotServedError
from warpopt.hosts.session import Origin, Session
from warpopt.job import Job
from warpopt.targets.nvptx.versions import VERSIONS, dotted

_KERNEL = re.compile(r"^define ptx_kernel void @([^(]+)\(", re.MULTILINE)
_FILE = re.compile(r'!DIFile\(filename: "([^"]*)", directory: "([^"]*)"')
_LINE = re.compile(r"!DISubprogram\(.*?\bline: (\d+)")
_ESCAPE = re.compile(rb"\\([0-9A-F]{2})")
_ENTRY = re.compile(r"^\.visible \.entry ([\w$]+)", re.MULTILINE)
_VERSION = re.compile(r"^\.version .*", re.MULTILINE)


def add_hooks(session: Session, undo: ExitStack) -> None:
    hook = _Hook(session, knobs.runtime.add_stages_inspection_hook)
    knobs.runtime.add_stages_inspection_hook = hook
    undo.callback(hook.remove)


class _Hook:
    def __init__(self, session: Session, earlier: Any) -> None:
        self.session: Session | None = session
        self.earlier = earlier

    def __call__(self, *arguments: Any) -> Any:
        """Triton calls it with no argument, at each launch, for its share of the cache's key."""
        if not arguments:
            return self._key()
        backend, stages, options, *_ = arguments
        if self.session and backend.target.backend == "cuda":
            ours = _Stages(self.session, stages, options, backend.target.arch)
            stages.update(ptx=ours.make_ptx, cubin=ours.make_cubin)
        # Last, so that it can wrap our stages as it would Triton's.
        return self.earlier(*arguments) if self.earlier else None

    def remove(self) -> None:
        self.session = None  # A later hook may go on calling this one.
        if knobs.runtime.add_stages_inspection_hook is self:
            knobs.runtime.add_stages_inspection_hook = self.earlier

    def _key(self) -> tuple[str, str]:
        """The key on disk, and the one in memory."""
        ours = self.session.key if self.session else ""
        if not self.earlier:
            return ours, ours
        key, digest = self.earlier()
        return key + ours, hashlib.sha256(f"{digest}{ours}".encode()).hexdigest()


class _Stages:
    """Of one compile."""

    def __init__(self, session: Session, stages: Any, options: Any, capability: int) -> None:
        self._session, self._options, self._capability = session, options, capability
        self._their_ptx, self._their_cubin = stages["ptx"], stages["cubin"]
        self._cubins: dict[str, bytes] = {}  # By PTX.

    def make_ptx(self, ir: str, metadata: dict[str, Any]) -> Any:
        origin = _origin(ir)
        try:
            ptx = self._compile(ir, origin)
            # Now, while a refusal can still be mended.
            self._cubins[ptx] = self._their_cubin(ptx, metadata)
        except (NotServedError, PTXASError) as reason:
            self._session.warn(origin, "Triton", reason)
            return self._their_ptx(ir, metadata)
        (metadata["name"],) = _ENTRY.findall(ptx)
        if knobs.nvidia.dump_nvptx:
            print(ptx)
        return ptx

    def make_cubin(self, ptx: str, metadata: dict[str, Any]) -> Any:
        return self._cubins.get(ptx) or self._their_cubin(ptx, metadata)

    def _compile(self, ir: str, origin: Origin) -> str:
        if self._options.instrumentation_mode:
            raise NotServedError("It is instrumented.")
        if os.environ.get("DISABLE_LLVM_OPT"):
            raise NotServedError("DISABLE_LLVM_OPT is set.")
        version = get_ptx_version_from_options(self._options, self._capability)
        known = max((each for each in VERSIONS if each <= version), default=version)
        job = Job(
            module=ir,
            arch=sm_arch_from_capability(self._capability),
            ptx_version=dotted(known),
            fp={"contract": True} if self._options.enable_fp_fusion else {},
            emit=("asm", "remarks"),
        )
        # Triton's inline asm may need a version that our LLVM does not know.
        return _VERSION.sub(f".version {dotted(version)}", self._session.compile(job, origin), 1)


def _origin(ir: str) -> Origin:
    """The hook is not told which kernel it serves. Its debug info comes first in the IR."""
    kernel, file, line = _KERNEL.search(ir), _FILE.search(ir), _LINE.search(ir)
    name = kernel[1] if kernel else "a kernel"
    if not (file and line):
        return Origin(name)
    escaped = os.fsencode(Path(file[2], file[1]))
    path = _ESCAPE.sub(lambda byte: bytes([int(byte[1], 16)]), escaped)
    return Origin(name, os.fsdecode(path), int(line[1]))
