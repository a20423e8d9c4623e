"""Unified diffs of the functions and variables that a step changed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from rapidfuzz.distance import Indel, Postfix, Prefix

from warpopt.ir import Function, Module, print_global
from warpopt.targets.nvptx.ptx import read_functions

MAX_CHARACTERS = 256 * 1024
_CONTEXT = 3
_MAX_CELLS = 1 << 30  # Aligning lines takes a bit for each pair of them.
_PREDECESSORS = re.compile(r": +; preds = .*")
_NODE = re.compile(r"!\d+")
_GROUP = re.compile(r"#\d+")

_Change = tuple[int, int, int, int]  # The old lines, then the new ones, each as start and end.


@dataclass(frozen=True)
class Snapshot:
    """The text of each part of a module, by name."""

    parts: Mapping[str, str]
    normalize: Callable[[str], str] = str  # Hides the differences that are no change.


def snapshot_ir(module: Module) -> Snapshot:
    groups = dict(module.attribute_groups)

    def normalize(text: str) -> str:
        """LLVM renumbers metadata and attribute groups when one goes, all through the module."""
        text = _NODE.sub("", _PREDECESSORS.sub(":", text))
        return _GROUP.sub(lambda match: str(groups.get(match[0], match[0])), text)

    items = [i for i in module.globals.values() if not isinstance(i, Function) or i.is_defined]
    return Snapshot({item.reference: print_global(item) for item in items}, normalize)


def snapshot_ptx(ptx: str) -> Snapshot:
    return Snapshot({function.name: f"{function.text}\n" for function in read_functions(ptx)})


def diff(before: Snapshot, after: Snapshot) -> tuple[str, bool]:
    """The diff, and whether it was cut short. What was removed whole comes last."""
    lines: list[str] = []
    size = 0
    for name in {**after.parts, **before.parts}:
        for line in _diff_part(name, before, after):
            size += len(line) + 1
            if size > MAX_CHARACTERS:
                return "".join(lines), True
            lines.append(f"{line}\n")
    return "".join(lines), False


def _diff_part(name: str, before: Snapshot, after: Snapshot) -> Iterator[str]:
    old_text, new_text = before.parts.get(name, ""), after.parts.get(name, "")
    if old_text == new_text:
        return
    changes = _changes(_lines(before.normalize(old_text)), _lines(after.normalize(new_text)))
    if changes:
        yield f"--- a/{name}" if old_text else "--- /dev/null"
        yield f"+++ b/{name}" if new_text else "+++ /dev/null"
    old, new, first = _lines(old_text), _lines(new_text), 0
    for index, change in enumerate(changes, 1):
        if index == len(changes) or changes[index][0] - change[1] > 2 * _CONTEXT:
            yield from _hunk(old, new, changes[first:index])
            first = index


def _lines(text: str) -> list[str]:
    return text.split("\n")[:-1]


def _changes(a: list[str], b: list[str]) -> list[_Change]:
    head = Prefix.similarity(a, b)
    tail = Postfix.similarity(a[head:], b[head:])
    if (len(a) - head - tail) * (len(b) - head - tail) > _MAX_CELLS:
        return [(head, len(a) - tail, head, len(b) - tail)]
    changes: list[_Change] = []
    for tag, old_start, old_end, new_start, new_end in Indel.opcodes(a, b).as_list():
        if tag != "equal":
            if changes and changes[-1][1::2] == (old_start, new_start):
                old_start, _, new_start, _ = changes.pop()
            changes.append((old_start, old_end, new_start, new_end))
    return changes


def _hunk(old: list[str], new: list[str], changes: list[_Change]) -> Iterator[str]:
    lead = min(_CONTEXT, changes[0][0])
    trail = min(_CONTEXT, len(old) - changes[-1][1])

    def span(start: int, end: int) -> str:
        count = end + trail - (start - lead)
        return f"{start - lead + (count > 0)},{count}"

    yield f"@@ -{span(changes[0][0], changes[-1][1])} +{span(changes[0][2], changes[-1][3])} @@"
    at = changes[0][0] - lead
    for old_start, old_end, new_start, new_end in changes:
        yield from (f" {line}" for line in old[at:old_start])
        yield from (f"-{line}" for line in old[old_start:old_end])
        yield from (f"+{line}" for line in new[new_start:new_end])
        at = old_end
    yield from (f" {line}" for line in old[at : at + trail])
