"""Each kernel's figures, paired with stock LLVM's."""

from __future__ import annotations

from dataclasses import dataclass

from warpopt import Kernel, Result
from warpopt_service.page.widths import widest_accesses

_WIDEST = "Widest access"  # The one figure of which more is better.


@dataclass(frozen=True)
class Figure:
    label: str  # A term of the glossary.
    ours: int
    stock: int | None
    largest: int  # In any kernel, so that the bars of one figure share a scale.

    @property
    def change(self) -> int:
        return 0 if self.stock is None else self.ours - self.stock

    @property
    def is_better(self) -> bool:
        return self.change > 0 if self.label == _WIDEST else self.change < 0

    def percent(self, value: int) -> float:
        return max(round(100 * value / self.largest, 1), 1) if value else 0


def compare(result: Result, stock: Result | None) -> list[tuple[Kernel, list[Figure]]]:
    """The kernels whose figures differ from stock's come first."""
    ours, theirs = _by_kernel(result), _by_kernel(stock) if stock else {}
    largest: dict[str, int] = {}
    for values in (*ours.values(), *theirs.values()):
        largest |= {label: max(value, largest.get(label, 0)) for label, value in values.items()}

    def figures(name: str) -> list[Figure]:
        return [
            Figure(label, value, theirs.get(name, {}).get(label), largest[label])
            for label, value in ours[name].items()
        ]

    rows = [(kernel, figures(kernel.name)) for kernel in result.kernels]
    return sorted(rows, key=lambda row: not any(figure.change for figure in row[1]))


def _by_kernel(result: Result) -> dict[str, dict[str, int]]:
    widest = widest_accesses(result)
    return {kernel.name: _known(kernel, widest.get(kernel.name)) for kernel in result.kernels}


def _known(kernel: Kernel, widest: int | None) -> dict[str, int]:
    values = {
        "Stack bytes": kernel.local_bytes,
        "Spill bytes": kernel.spill_bytes,
        "Registers": kernel.registers,
        "Generic accesses": kernel.generic_accesses,
        _WIDEST: widest,
        "Shared bytes": kernel.shared_bytes,
    }
    return {label: value for label, value in values.items() if value is not None}
