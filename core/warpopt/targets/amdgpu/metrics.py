"""Static figures of the kernels in GCN assembly."""

from __future__ import annotations

import re

from warpopt.result import Kernel
from warpopt.symbols import demangle
from warpopt.targets.target import reachable

_SYMBOL = r'"[^"\n]*"|[\w$.]+'
_START = re.compile(rf"^\t\.type\t({_SYMBOL}),@(?:function|object)", re.MULTILINE)
_MENTION = re.compile(rf"({_SYMBOL})@(?:gotpc|rel32|abs32)|^\t\.quad\t({_SYMBOL})", re.MULTILINE)
_FLAT = re.compile(r"^\s*flat_(?:load|store|atomic)", re.MULTILINE)
_METADATA = "\t.amdgpu_metadata\n"
_METADATA_ENTRY = re.compile(r"^  - \.", re.MULTILINE)


def split_symbols(gcn: str) -> dict[str, str]:
    """The text of each function and variable, by its label."""
    _, *pieces = _START.split(gcn.partition(_METADATA)[0])
    return dict(zip(pieces[::2], pieces[1::2], strict=True))


def measure(gcn: str, resources: bool) -> list[Kernel]:
    texts, metadata = split_symbols(gcn), gcn.partition(_METADATA)[2]
    mentions = {
        name: [symbol for match in _MENTION.findall(text) for symbol in match if symbol in texts]
        for name, text in texts.items()
    }
    flat = {name: len(_FLAT.findall(text)) for name, text in texts.items()}
    entries = {
        symbol[1]: entry
        for entry in _METADATA_ENTRY.split(metadata)
        if (symbol := re.search(r"^    \.symbol: +['\"]?(.*)\.kd", entry, re.MULTILINE))
    }

    kernels = []
    for label, text in texts.items():
        if "\n; Kernel info:" not in text:
            continue
        name = label.strip('"')
        facts = text + entries.get(name, "")
        local = _figure(facts, "private_segment_fixed_size", "ScratchSize")
        shared = _figure(facts, "group_segment_fixed_size", "LDSByteSize")
        registers = _figure(facts, "next_free_vgpr", "vgpr_count", "NumVgprs")
        kernels.append(
            Kernel(
                name=name,
                demangled=demangle(name),
                local_bytes=local,
                shared_bytes=shared,
                generic_accesses=sum(flat[s] for s in reachable(label, mentions.__getitem__)),
                registers=registers if resources else None,
                spill_bytes=4 * _figure(facts, "vgpr_spill_count") if resources else None,
            )
        )
    return kernels


def _figure(facts: str, *names: str) -> int:
    """The first of these that is a number, as an `.amdhsa_` directive, metadata or a comment.

    A directive is a formula when it depends on a callee, and only HSA kernels have directives.
    """
    for name in names:
        if match := re.search(rf"(?:\.amdhsa_|  \.|; ){name}:? +(\d+)(?: bytes|\n)", facts):
            return int(match[1])
    return 0
