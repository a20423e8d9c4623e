"""Reads `compile_commands.json`, for the entries that may have device code."""

from __future__ import annotations

import os
import re
import shlex
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from warpopt.errors import clip
from warpopt_service.client import files, units
from warpopt_service.client.exits import FileError, SourceError
from warpopt_service.client.launch.listing import Arguments
from warpopt_service.client.launch.nvcc import is_nvcc

_COMPILER = re.compile(r"(.*-)?(nvcc|hipcc|(amd)?clang(\+\+)?|g?cc|[gc]\+\+)(-[\d.]+)?")
_WRAPPERS = ("ccache", "sccache", "buildcache", "distcc", "icecc", "warpopt", "env")
_OFFLOADS = re.compile(r"(--offload-arch|--cuda-gpu-arch|--offload-targets|-fopenmp-targets)=.*")
_MOST_RESPONSE_FILES = 1000  # Of one command. A file may name itself.


@dataclass(frozen=True)
class Entry:
    file: str  # As it is shown.
    directory: str  # Absolute.
    words: Arguments
    output: str

    def gpu_command(self) -> Arguments | None:
        """From the compiler's name on, with no response file. None if it is for the host alone."""
        program, *rest = _without_wrappers(self.words)
        if "/" in program:
            program = str(Path(self.directory, program))
        if is_nvcc(program):  # Its option files may state the language.
            return program, *rest
        command = program, *_expanded(rest, Path(self.directory))
        is_gpu = language_of(self.file, command) in ("cuda", "hip")
        return command if is_gpu or any(map(_OFFLOADS.fullmatch, command)) else None


def language_of(file: str, command: Arguments) -> str | None:
    """In which a command of clang's or GCC's kind reads the file, if that may be a GPU's."""
    pairs = pairwise((*command, ""))
    if stated := [b if a == "-x" else a[2:] for a, b in pairs if a.startswith("-x")]:
        return "cuda" if stated[-1] == "cu" else stated[-1]
    return "hip" if Path(command[0]).name == "hipcc" else units.language_of(file)


def path_of(name: str) -> str:
    return str(Path(name, "compile_commands.json")) if files.exists(f"{name}/") else name


def read(path: str) -> list[Entry]:
    """Each entry once, in order."""
    content = files.read_json(path)
    if not isinstance(content, list):
        raise FileError("It is not a compilation database, which is a list of commands.")
    folder = Path(path).absolute().parent
    entries = (_entry(each, number, folder) for number, each in enumerate(content, 1))
    return list(dict.fromkeys(entries))


def _entry(entry: object, number: int, folder: Path) -> Entry:
    if not isinstance(entry, dict):
        raise FileError(f"Entry {number} is not an object.")

    def text(field: str, value: object) -> str:
        if value is None:
            raise FileError(f"Entry {number} has no `{field}`.")
        if not isinstance(value, str):
            raise FileError(f"Entry {number} has {clip(ascii(value), 40)} for text in `{field}`.")
        if not files.is_name(value):
            raise FileError(f"The `{field}` of entry {number} has a NUL or a lone surrogate.")
        return value

    if "arguments" in entry:
        if not isinstance(entry["arguments"], list):
            raise FileError(f"The `arguments` of entry {number} are not a list.")
        words = [text("arguments", word) for word in entry["arguments"]]
    else:
        try:
            words = shlex.split(text("command", entry.get("command")))
        except ValueError:
            raise FileError(f"The `command` of entry {number} has an open quote.") from None
    if not words:
        raise FileError(f"The command of entry {number} is empty.")
    directory = os.path.realpath(folder / text("directory", entry.get("directory")))
    file = files.shown(str(Path(directory, text("file", entry.get("file")))))
    outputs = [b for a, b in pairwise(words) if a in ("-o", "--output-file")]
    output = outputs[-1] if outputs else text("output", entry.get("output") or "")
    output = output and os.path.relpath(Path(directory, output), directory)
    return Entry(file, directory, tuple(words), output)


def _without_wrappers(words: Arguments) -> Arguments:
    """Such as `ccache` and `warpopt launch`, with their own flags, and `NAME=VALUE`."""
    names = [Path(word).name for word in words]
    for place, name in enumerate(names):
        if _COMPILER.fullmatch(name) and not re.match(r"-|\w+=", words[place]):
            is_next = not any(word.startswith("-") for word in words[:place])
            if is_next or names[0] in _WRAPPERS:
                return words[place:]
    return words[1:] if names[0] in _WRAPPERS and words[1:] else words


def _expanded(words: list[str], directory: Path) -> list[str]:
    done, pending, opened = [], words[::-1], 0
    while pending:
        if not (word := pending.pop()).startswith("@"):
            done.append(word)
            continue
        if (opened := opened + 1) > _MOST_RESPONSE_FILES:
            raise SourceError(f"The response file {word[1:]} includes itself.")
        try:
            text = (directory / word[1:]).read_bytes().decode("utf-8-sig", "surrogateescape")
            pending += shlex.split(text)[::-1]
        except OSError as error:
            message = f"Cannot read the response file {word[1:]}: {error.strerror}."
            raise SourceError(message) from None
        except ValueError:
            raise SourceError(f"The response file {word[1:]} has an open quote.") from None
        if not files.is_name(text):
            raise SourceError(f"The response file {word[1:]} is not text in UTF-8.")
    return done
