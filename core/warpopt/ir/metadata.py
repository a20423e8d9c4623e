"""A module's metadata: kept as text, indexed on first use, and read one node at a time."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from warpopt.ir.names import NAME, readable
from warpopt.result import Location

_NODE = re.compile(r"(distinct )?!(\w*)[({](.*)[)}]")
_NESTING = re.compile(r'"[^"]*"|[(\[{<]|[)\]}>]|, ')
REFERENCE = re.compile(r'"[^"]*"|(!\d+)')
"""Matches strings too, so as to skip them: group 1 is set only for a reference."""


def split_commas(text: str) -> list[str]:
    """Split at the commas that are outside all brackets and strings."""
    parts, start, depth = [], 0, 0
    for match in _NESTING.finditer(text):
        mark = match[0]
        depth += (mark in "([{<") - (mark in ")]}>")
        if mark == ", " and depth == 0:
            parts.append(text[start : match.start()])
            start = match.end()
    return [*parts, text[start:]] if text else []


@dataclass(frozen=True)
class Node:
    kind: str  # Such as "DILocation", or "" for a tuple.
    elements: tuple[str, ...]

    @cached_property
    def fields(self) -> Mapping[str, str]:
        return dict(element.partition(": ")[::2] for element in self.elements)


class Metadata:
    """Nodes are named by their references, such as "!12"."""

    def __init__(self, text: str = "") -> None:
        self._text: str | None = text
        self._nodes: dict[str, Node] = {}

    @cached_property
    def _lines(self) -> dict[str, str]:
        lines = (self._text or "").split("\n")
        return dict(line.partition(" = ")[::2] for line in lines if line)

    @cached_property
    def _uniqued(self) -> dict[str, str]:
        return {text: name for name, text in self._lines.items() if name[1].isdigit()}

    @cached_property
    def _last_number(self) -> int:
        return max((int(name[1:]) for name in self._lines if name[1].isdigit()), default=-1)

    def __str__(self) -> str:
        if self._text is None:
            named: list[str] = []
            numbered: list[str] = []
            for name, text in self._lines.items():
                (numbered if name[1].isdigit() else named).append(f"{name} = {text}\n")
            self._text = "\n".join("".join(part) for part in (named, numbered) if part)
        return self._text

    def text(self, reference: str) -> str:
        return self._lines[reference]

    def node(self, reference: str) -> Node:
        """The node behind a reference, a name such as "!llvm.ident", or inline text."""
        if reference not in self._nodes:
            match = _NODE.fullmatch(self._lines.get(reference, reference))
            kind, body = (match[2], match[3]) if match else ("", "")
            self._nodes[reference] = Node(kind, tuple(split_commas(body)))
        return self._nodes[reference]

    def add(self, text: str) -> str:
        """Add a node and return its reference. An equal one is reused, unless it is distinct."""
        if text.startswith("distinct ") or text not in self._uniqued:
            self._uniqued[text] = self.reserve()
            self.set(self._uniqued[text], text)
        return self._uniqued[text]

    def reserve(self) -> str:
        """A new reference, for a node that `set` gives later: nodes can form cycles."""
        self._last_number += 1
        return f"!{self._last_number}"

    def set(self, reference: str, text: str) -> None:
        self._uniqued.pop(self._lines.get(reference, ""), None)
        self._lines[reference] = text
        self._nodes.pop(reference, None)
        self._text = None

    def forget_global(self, reference: str) -> None:
        """Put `null` wherever a node names a global that is gone."""
        for name in self._naming.pop(reference, ()):
            pattern = rf"ptr(?: addrspace\(\d+\))? {re.escape(reference)}(?=[,)}}])"
            self.set(name, re.sub(pattern, "null", self._lines[name]))

    @cached_property
    def _naming(self) -> dict[str, list[str]]:
        nodes: dict[str, list[str]] = {}
        for name, text in self._lines.items():
            for mention in re.findall(f"@{NAME}", text):
                nodes.setdefault(mention, []).append(name)
        return nodes

    def location(self, reference: str | None) -> Location | None:
        """The source position of a DILocation or a DISubprogram."""
        if reference is None:
            return None
        fields = self.node(reference).fields
        scope = fields if "file" in fields else self.node(fields.get("scope", "")).fields
        if "file" not in scope or "line" not in fields:
            return None
        file = readable(self.node(scope["file"]).fields["filename"])
        return Location(file, int(fields["line"]), int(fields.get("column", 0)))
