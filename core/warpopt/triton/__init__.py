"""Sends Triton's NVIDIA kernels through warpopt. docs/numba-and-triton.md is the manual."""

from __future__ import annotations

from contextlib import ExitStack

from warpopt.hosts.session import FallbackWarning, Session, Shown

__all__ = ["FallbackWarning", "install", "uninstall"]

_installed = ExitStack()


def install(*, remarks: Shown = "none") -> None:
    """Compile kernels with warpopt from now on. A second call replaces the first.

    `remarks` says which to print: "none", "missed" or "all". With WARPOPT_URL set, that service
    compiles.
    """
    from warpopt.triton.hooks import add_hooks  # Late: it imports Triton.

    session = Session(remarks)
    uninstall()
    _installed.callback(session.close)
    add_hooks(session, _installed)


def uninstall() -> None:
    """Leave kernels to Triton's own LLVM again."""
    _installed.close()
