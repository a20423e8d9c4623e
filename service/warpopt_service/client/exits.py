"""How a command ends."""

from __future__ import annotations

import os

from warpopt import InputError, WarpoptError

BAD_INPUT = 1
USAGE = 2
OVER_BUDGET = 3


class OutageError(WarpoptError):
    """The service cannot be reached, or stays too busy."""

    slug, title = "outage", "The service is not available"


class AccessError(WarpoptError):
    """The service wants another token."""

    slug, title = "no-access", "The service refuses the token"


class FileError(InputError):
    """A file cannot be read or written."""

    slug, title = "file-error", "A file cannot be used"


class SourceError(InputError):
    """clang cannot make IR of a source file."""

    slug, title = "source-error", "A source file cannot be compiled"


def status_of(error: WarpoptError) -> int:
    statuses = {InputError: BAD_INPUT, OutageError: os.EX_UNAVAILABLE, AccessError: os.EX_NOPERM}
    return next((s for kind, s in statuses.items() if isinstance(error, kind)), os.EX_SOFTWARE)
