"""Messages for a terminal or an editor. Text from a module can never act on either."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable
from typing import TextIO

from warpopt import PassReport, Remark, WarpoptError
from warpopt.errors import clip
from warpopt.symbols import short_name

_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_CAVEATS = ("NoDefinition", "NotVerified")
_COLOURS = {"+": "32", "-": "31", "@": "36", "#": "1"}


def plain(text: str) -> str:
    """One line, with no control character."""
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def note(place: str, kind: str, message: str) -> None:
    sys.stderr.write(plain(f"{place}: {kind}: {message}") + "\n")


def print_error(name: str, error: WarpoptError) -> None:
    first, *rest = error.message.splitlines() or [""]
    note(":".join(str(part) for part in (name, error.line, error.column) if part), "error", first)
    sys.stderr.writelines(f"{plain(line)}\n" for line in rest)


def print_caveats(name: str, remarks: Iterable[Remark]) -> None:
    """Warn of what a job left undone, whichever remarks were asked for."""
    for remark in filter(is_caveat, remarks):
        note(name, "warning", f"{remark.message} [{remark.id}]")
        if remark.fix:
            note(name, "note", remark.fix)


def is_shown(remark: Remark, which: str) -> bool:
    """`which` is "all", "missed" or "none". A caveat shows whatever it is."""
    return which in ("all", remark.kind) or is_caveat(remark)


def is_caveat(remark: Remark) -> bool:
    return remark.id in _CAVEATS


def print_remarks(name: str, remarks: Iterable[Remark], which: str) -> None:
    """Other than the caveats. A remark with no location is put at the file's top."""
    for remark in (r for r in remarks if is_shown(r, which) and not is_caveat(r)):
        at, message = remark.location, remark.message
        place = f"{at.file}:{at.line}:{max(at.column, 1)}" if at and at.line else f"{name}:1:1"
        if remark.function:
            message = f"in {clip(short_name(remark.function), 400)}: {message}"
        note(place, "remark", f"{message} [{remark.kind}: {remark.id}]")
        if remark.fix:
            note(place, "note", remark.fix)


def print_diffs(steps: Iterable[PassReport], to: TextIO, colour: str) -> None:
    is_coloured = colour == "always" or (
        colour == "auto" and to.isatty() and not os.environ.get("NO_COLOR")
    )
    for step in (each for each in steps if each.diff):
        lines = [
            f"# {step.name}",
            *(step.diff or "").splitlines(),
            *["# (cut short)"] * step.truncated,
        ]
        for line in map(plain, lines):
            code = is_coloured and _COLOURS.get(line[:1])
            to.write(f"\x1b[{code}m{line}\x1b[0m\n" if code else f"{line}\n")
