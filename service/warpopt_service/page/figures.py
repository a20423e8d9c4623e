"""Each kernel's figures, paired with stock LLVM's."""

from __future__ import annotations

from dataclasses import dataclass

from warpopt import Kernel, Result

_LABELS = {
    "local_bytes": "Stack bytes",
    "spill_bytes": "Spill bytes",
    "registers": "Registers",
    "generic_accesses": "Generic accesses",
    "shared_bytes": "Shared bytes",
}


@dataclass(frozen=True)
class Figure:
    label: str
    ours: int
    stock: int | None
    largest: int  # In any kernel, so that the bars of one figure share a scale.

    @property
    def change(self) -> int:
        return 0 if self.stock is None else self.ours - self.stock

    def percent(self, value: int) -> float:
        return max(round(100 * value / self.largest, 1), 1) if value else 0


def compare(result: Result, stock: Result | None) -> list[tuple[Kernel, list[Figure]]]:
    """The kernels whose figures differ from stock's come first."""
    theirs = {kernel.name: kernel for kernel in stock.kernels} if stock else {}
    everyone = [*result.kernels, *theirs.values()]
    largest = {name: max((getattr(k, name) or 0 for k in everyone), default=0) for name in _LABELS}

    def figures(kernel: Kernel) -> list[Figure]:
        twin = theirs.get(kernel.name)
        return [
            Figure(label, ours, getattr(twin, name) if twin else None, largest[name])
            for name, label in _LABELS.items()
            if (ours := getattr(kernel, name)) is not None
        ]

    rows = [(kernel, figures(kernel)) for kernel in result.kernels]
    return sorted(rows, key=lambda row: not any(figure.change for figure in row[1]))
