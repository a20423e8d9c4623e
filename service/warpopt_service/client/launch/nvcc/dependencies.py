"""The files that a compile has read, in the form that make takes."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from pathlib import Path

from warpopt_service.client.launch import toolkit
from warpopt_service.client.launch.listing import Arguments
from warpopt_service.client.launch.nvcc.options import Options


def recording(step: Arguments, path: Path, parsed: Options) -> Arguments:
    """A step of cc1, changed to list what it reads. Each side may read other files."""
    system = ("-sys-header-deps",) if parsed.has("-MD") else ()
    return (*step[:2], "-dependency-file", str(path), "-MT", "x", *system, *step[2:])


def read(lists: Iterable[Path]) -> list[str]:
    """Each name once, escaped for make. The source comes first."""
    texts = [os.fsdecode(path.read_bytes()).removeprefix("x:") for path in lists]
    return list(dict.fromkeys(re.findall(r"(?:\\.|[^\s\\])+", " ".join(texts))))


def of_the_project(names: list[str], home: Path) -> list[Path]:
    """Without the headers of the toolkit, the system and the launcher."""
    paths = (Path(re.sub(r"\\([ #])|\$(\$)", r"\1\2", name)) for name in names)
    others = (home, toolkit.HEADERS, Path("/usr/include"), Path("/usr/lib"))
    return [p for p in paths if not any(map(p.is_relative_to, others)) and p.is_file()]


def path_for(output: str, parsed: Options) -> Path | None:
    if not parsed.has("-MD", "-MMD"):
        return None
    return Path(parsed.last("-MF") or Path(output).with_suffix(".d"))


def rule(output: str, names: list[str], parsed: Options) -> bytes:
    target = parsed.last("-MT") or output.replace(" ", r"\ ")
    lines = [f"{target} : " + " \\\n    ".join(names)]
    if parsed.has("-MP"):
        lines += [f"\n{name}:" for name in names[1:]]
    return os.fsencode("\n".join(lines) + "\n")
