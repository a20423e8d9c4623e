"""What one compile works on."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from warpopt_service.client import files

_LANGUAGES = {".cu": "cuda", ".hip": "hip"}


@dataclass(frozen=True)
class Unit:
    """A file of IR or PTX, or a source file for one processor."""

    file: str
    arch: str = ""  # A source's processor. For other files the one that was asked for, if any.
    object: str = ""  # The build's output, if the build compiles this source in several ways.
    has_siblings: bool = False  # Whether the file is compiled for other processors too.
    step: tuple[str, ...] = ()  # For a source: clang's device step.
    ptxas: tuple[str, ...] = ()  # The step that would assemble its PTX.
    directory: str = ""  # From which the step's paths count.

    @property
    def label(self) -> str:
        return label(self.file)

    @property
    def distinctions(self) -> list[str]:
        """What tells it from the other units of its file."""
        return list(filter(None, (self.arch if self.has_siblings else "", self.object)))

    @property
    def variant(self) -> str:
        """Those, to follow a name in a message."""
        return f" [{', '.join(self.distinctions)}]" if self.distinctions else ""


def told_apart(found: list[Unit]) -> list[Unit]:
    """Each unit has come with its `object`, and keeps it only where nothing else tells it apart."""
    counts = Counter((unit.file, unit.arch) for unit in found)
    archs = Counter(file for file, _ in counts)
    seen: Counter[tuple[str, str, str]] = Counter()
    apart = []
    for unit in found:
        name = unit.object if counts[unit.file, unit.arch] > 1 else ""
        seen[key := (unit.file, unit.arch, name)] += 1
        if seen[key] > 1:  # Two commands write one object.
            name += f"#{seen[key]}"
        apart.append(replace(unit, object=name, has_siblings=archs[unit.file] > 1))
    return apart


def label(name: str) -> str:
    return "<stdin>" if name == files.STDIO else name


def language_of(name: str) -> str | None:
    """As clang's `-x` spells it, or None if the name is not that of GPU source."""
    return _LANGUAGES.get(Path(name).suffix.lower())
