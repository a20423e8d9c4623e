"""Sends numba-cuda's kernels through warpopt. docs/numba-and-triton.md is the manual."""

from __future__ import annotations

from contextlib import ExitStack

from warpopt.hosts.session import FallbackWarning, Session, Shown
from warpopt.numba.promises import assume

__all__ = ["FallbackWarning", "assume", "install", "uninstall"]

_installed = ExitStack()


def install(*, remarks: Shown = "none") -> None:
    """Compile kernels with warpopt from now on. A second call replaces the first.

    `remarks` says which to print: "none", "missed" or "all". With WARPOPT_URL set, that service
    compiles.
    """
    from warpopt.numba.hooks import add_hooks  # Late: it imports Numba.

    session = Session(remarks)
    uninstall()
    _installed.callback(session.close)
    add_hooks(session, _installed)


def uninstall() -> None:
    """Leave new kernels to libNVVM again. Those that are compiled stay as they are."""
    _installed.close()
