"""Reads what clang's driver prints for `-###`."""

from __future__ import annotations

import re
from dataclasses import dataclass

Arguments = tuple[str, ...]

_WORD = r' "((?:[^"\\]|\\["\\$])*+)"'
_STEP = re.compile(rf"(?: \(in-process\)\n)?((?:{_WORD})++)\n")
_FIRST_STEP = re.compile(r'^ (?:"|\(in-process\)$)', re.MULTILINE)
_VERSION = re.compile(r"\bclang version ([0-9]{1,4})\.")
_BANNER = re.compile(
    r"Target: |Thread model: |InstalledDir: |Build config: |[\w ]*[Cc]onfiguration file"
)


@dataclass(frozen=True)
class Listing:
    version: int  # clang's major version.
    messages: tuple[str, ...]  # The driver's own warnings, by line.
    steps: tuple[Arguments, ...]


def parse(text: str) -> Listing | None:
    """None unless the text is clang's, and holds only steps from the first one on."""
    first = _FIRST_STEP.search(text)
    position = first.start() if first else len(text)
    version = _VERSION.search(text, 0, position)
    if not version:
        return None
    messages = tuple(
        line
        for line in text[:position].split("\n")
        if line and not _VERSION.search(line) and not _BANNER.match(line)
    )
    steps = []
    while position < len(text):
        if not (step := _STEP.match(text, position)):
            return None
        steps.append(tuple(re.sub(r"\\(.)", r"\1", word) for word in re.findall(_WORD, step[1])))
        position = step.end()
    return Listing(int(version[1]), messages, tuple(steps))
