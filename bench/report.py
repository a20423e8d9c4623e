"""Prints results as Markdown, ready to be pasted into the docs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Verdict(NamedTuple):
    target: str
    measured: str
    is_met: bool


def print_table(
    title: str, header: Sequence[str], rows: Iterable[Sequence[str]], note: str = ""
) -> None:
    table = [header, *rows]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    table.insert(1, ["-" * width for width in widths])
    print(f"## {title}\n")
    if note:
        print(f"{note}\n")
    for row in table:
        print("|", " | ".join(map(str.ljust, row, widths)), "|")
    print(flush=True)


def print_verdicts(verdicts: Iterable[Verdict]) -> None:
    rows = [(v.target, v.measured, "met" if v.is_met else "MISSED") for v in verdicts]
    print_table("Targets", ("target", "measured", "verdict"), rows)
