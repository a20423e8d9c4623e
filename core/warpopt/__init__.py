"""A GPU compiler: LLVM IR in; PTX or GCN, a diff for each pass, and remarks out.

The names below are the whole public surface. Everything else may change in any release.
"""

from warpopt.errors import InputError, InternalError, WarpoptError
from warpopt.job import Limits
from warpopt.library import compile
from warpopt.result import Kernel, Location, PassReport, Remark, Result, Verification
from warpopt.version import __version__

__all__ = [
    "InputError",
    "InternalError",
    "Kernel",
    "Limits",
    "Location",
    "PassReport",
    "Remark",
    "Result",
    "Verification",
    "WarpoptError",
    "__version__",
    "compile",
]
