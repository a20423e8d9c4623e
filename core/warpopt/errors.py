"""Every error that a compile can end in.

WarpoptError
├── InputError            the request is at fault
│   ├── RequestError      its fields contradict each other
│   ├── InvalidIRError    a module does not parse, verify or link
│   ├── TargetError       a triple, processor or data layout does not fit
│   ├── PipelineError     the pipeline, `skip` or `stop_after` is wrong
│   ├── MissingToolError  it needs libdevice or ptxas, which is not installed
│   ├── BackendError      LLVM or ptxas gave up on the module
│   ├── TimeLimitError
│   └── MemoryLimitError
├── JobKilledError        the job was killed, or the machine ran short; trying again may work
└── InternalError         a fault of ours
"""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from typing import ClassVar


class WarpoptError(Exception):
    slug: ClassVar[str]  # Stable, and the last part of a problem's `type`.
    title: ClassVar[str]

    def __init__(
        self,
        message: str,
        *,
        line: int | None = None,
        column: int | None = None,
        pass_name: str | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.line = line
        self.column = column
        self.pass_name = pass_name

    def __str__(self) -> str:
        return self.message


class InputError(WarpoptError):
    """The same request will fail again."""


class RequestError(InputError):
    slug, title = "invalid-request", "The request is not valid"


class InvalidIRError(InputError):
    slug, title = "invalid-ir", "The module is not valid LLVM IR"


class TargetError(InputError):
    slug, title = "invalid-target", "The target does not fit"


class PipelineError(InputError):
    slug, title = "invalid-pipeline", "The pipeline is not valid"


class MissingToolError(InputError):
    slug, title = "missing-tool", "The request needs a tool that is not installed"


class BackendError(InputError):
    slug, title = "backend-error", "The module cannot be compiled for this target"


class TimeLimitError(InputError):
    slug, title = "time-limit", "The compile ran past its time limit"


class MemoryLimitError(InputError):
    slug, title = "memory-limit", "The compile ran past its memory limit"


class JobKilledError(WarpoptError):
    slug, title = "job-killed", "The compile was ended from outside"


class InternalError(WarpoptError):
    slug, title = "internal-error", "A fault in warpopt"


def clip(text: str, limit: int = 200) -> str:
    """Users' text, cut to a length that fits in a message."""
    return text if len(text) <= limit else f"{text[:limit]}..."


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence that names the known names nearest to a wrong one."""
    known = list(known)
    name = name[:100].lower()
    nearest = difflib.get_close_matches(name, known, n=3, cutoff=0.6)
    nearest = nearest or [other for other in known if name and name in other][:3]
    nearest = nearest or difflib.get_close_matches(name, known, n=3, cutoff=0)
    return f"The nearest known ones: {', '.join(nearest)}."
