"""Keeps CUDA's own headers precompiled.

clang reads them before each source, once for the host and once for each architecture. For most
sources that is half of the compile. The files are disposable: without one, a step runs as it is.
"""

from __future__ import annotations

import hashlib
import json
import os
import subprocess
from collections import defaultdict
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from platformdirs import user_cache_path

from warpopt_service.client import files
from warpopt_service.client.exits import FileError
from warpopt_service.client.launch import steps
from warpopt_service.client.launch.listing import Arguments

_WRAPPER = "__clang_cuda_runtime_wrapper.h"
_MOST_KEPT = 48  # Of about 10 MB each.

# Flags that differ between the files of a build, and cannot change what the headers mean.
_PER_FILE = (
    *("-main-file-name", "-o", "-dumpdir", "-dependency-file", "-MT", "-include"),
    *("-fcuda-include-gpubinary", "-split-dwarf-file", "-split-dwarf-output"),
    *("-diagnostic-log-file", "-working-directory"),
)
_PER_FILE_PREFIXES = ("-cuid=", "-fdebug-compilation-dir=", "-fcoverage-compilation-dir=")
_WITHOUT_VALUE = (*steps.ACTIONS, "-MP", "-sys-header-deps")
_SEARCH_PATHS = ("-I", "-isystem", "-iquote", "-idirafter", "-isysroot", "-cxx-isystem")
# With these, the user wants to see the headers being read, or has them read in another way.
_OBSTACLES = (
    *("-H", "-header-include-file", "--show-includes", "-Wsystem-headers", "-debug-info-macro"),
    *("-imacros", "-include-pch", "-ivfsoverlay", "-fmodules", "-serialize-diagnostic-file"),
)


def with_precompiled_headers(step: Arguments) -> Arguments:
    """Any step, changed to use them if it compiles CUDA. They are made on first need."""
    if not _can_use_them(step):
        return step
    with suppress(OSError, FileError):
        # A user's folders rarely matter, and so most builds share the headers made without them.
        header = _Header(tuple(steps.without(step, ("-I",), ())))
        sources = header.ensure()
        if _rivals(sources, steps.values(step, "-I")):
            header = _Header(step)
            sources = header.ensure()
        if sources:
            return (*step[:2], "-include-pch", str(header.path), *step[2:])
    return step


def _can_use_them(step: Arguments) -> bool:
    return (
        os.environ.get("WARPOPT_PRECOMPILE", "").strip().lower() not in ("0", "no", "off", "false")
        and step[1:2] == ("-cc1",)
        and steps.values(step, "-x") == ["cuda"]
        and steps.values(step, "-include")[:1] == [_WRAPPER]
        and any(action in step for action in steps.ACTIONS)
        and not any(flag in step for flag in _OBSTACLES)
    )


class _Header:
    """One precompiled header, beside a manifest of the files on which it depends."""

    def __init__(self, step: Arguments) -> None:
        source = step.index("-x")  # The file's name follows the language's.
        kept = steps.without(step[:source] + step[source + 3 :], _PER_FILE, _WITHOUT_VALUE)
        self._command = tuple(
            str(Path(word).absolute()) if flag in _SEARCH_PATHS else word
            for flag, word in pairwise(["", *kept])
            if not word.startswith(_PER_FILE_PREFIXES)
        )
        key = hashlib.sha256(os.fsencode("\0".join(self._command))).hexdigest()[:32]
        self.path = user_cache_path("warpopt-headers") / f"{key}.pch"
        self._manifest = self.path.with_suffix(".json")

    def ensure(self) -> list[str]:
        """The headers that it holds, or none if it cannot be made."""
        with suppress(OSError, ValueError, TypeError):
            sources, stamps = json.loads(self._manifest.read_bytes())
            if stamps == self._stamps(sources):
                self._manifest.touch()
                return list(sources)
        return self._make()

    def _make(self) -> list[str]:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        listing = "-sys-header-deps", "-header-include-file", "/dev/stdout"
        source = "-include", _WRAPPER, "-x", "cuda", "-"
        command = *self._command, *listing, "-emit-pch", "-o", str(self.path), *source
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
        if done.returncode != 0:  # If the headers are at fault, the step itself will say so.
            return []
        sources = sorted(set(map(os.fsdecode, done.stdout.splitlines())))
        files.write(self._manifest, json.dumps([sources, self._stamps(sources)]))
        _evict(self.path.parent)
        return sources

    def _stamps(self, sources: list[str]) -> dict[str, list[int]]:
        """clang does not check whether a system header has changed, or is now hidden."""
        rivals = _rivals(sources, steps.values(self._command, *_SEARCH_PATHS))
        paths = [*sources, *rivals, self._command[0], str(self.path)]
        statuses = zip(paths, map(os.stat, paths), strict=True)
        return {path: [status.st_size, status.st_mtime_ns] for path, status in statuses}


def _rivals(sources: list[str], folders: list[str]) -> list[str]:
    """The files in these folders that an `#include` of one of the sources could also mean."""
    spellings = defaultdict(set)  # By their first part.
    for parts in (source.split("/") for source in sources):
        for position, part in enumerate(parts):
            spellings[part].add("/".join(parts[position:]))
    entries = (entry for folder in map(Path, folders) for entry in folder.glob("*"))
    paths = (entry.parent / name for entry in entries for name in spellings[entry.name])
    return [str(path) for path in paths if path.is_file()]


def _evict(folder: Path) -> None:
    by_use = sorted(folder.glob("*.json"), key=lambda manifest: -manifest.stat().st_mtime)
    for manifest in by_use[_MOST_KEPT:]:
        manifest.unlink(missing_ok=True)
        manifest.with_suffix(".pch").unlink(missing_ok=True)
