"""Decides whether we run a command's steps, or the driver does."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path

from warpopt_service.client import printing
from warpopt_service.client.launch import flags, openmp, processes, steps
from warpopt_service.client.launch.listing import Arguments, Listing

_CLANG = 22  # It must read the IR that our LLVM writes, and the other way round.
_GPU_WORD = re.compile(r".*\.(cu|hip)|(-x)?(cuda|hip)|--offload-.*|-f(offload|openmp-targets).*")


def make(command: Arguments, folder: Path) -> tuple[Arguments, Listing | None]:
    """The command to run, and its steps if we are to run those in its place."""
    words = _words(command)
    if "-###" in words or "-fdriver-only" in words:
        return command, None
    status, listing = processes.ask(command, folder)
    if listing is None:
        if any(map(_GPU_WORD.fullmatch, words)):
            _say_unchanged(f"{command[0]} does not list its steps as clang does")
        return command, None
    for_link = openmp.link_flags(words, listing) if listing.version >= _CLANG else ()
    command = _adding(command, for_link)
    if for_link and "-fopenmp-target-jit" in words:
        advice = "-fopenmp-target-jit may miscompile objects that warpopt made without that flag."
        printing.note("warpopt", "warning", advice)
    if not any(map(steps.is_device, listing.steps)):
        return command, None
    if (for_compile := openmp.compile_flags(words, listing)) or for_link:
        status, listing = processes.ask(_adding(command, for_compile), folder)
    if status or listing is None:  # The driver will say what is wrong.
        return command, None
    if reason := _obstacle(words, listing):
        _say_unchanged(reason)
        return command, None
    if not for_link and any(map(steps.is_openmp, listing.steps)):
        advice = "Link this object through `warpopt launch` too, or LLVM may miscompile it."
        printing.note("warpopt", "note", advice)
    return command, listing


def _adding(command: Arguments, more: Arguments) -> Arguments:
    return (command[0], *more, *command[1:])


def _words(command: Arguments) -> list[str]:
    """With those of its response files, split roughly: they are searched, and never run."""
    found, seen = list(command[1:]), set()
    for word in found:
        if word.startswith("@") and word not in seen:
            seen.add(word)
            with suppress(OSError, ValueError):
                if (path := Path(word[1:])).is_file():
                    found += re.findall(r"""[^\s"']+""", path.read_text(errors="replace"))
    return found


def _obstacle(words: list[str], listing: Listing) -> str | None:
    if listing.version != _CLANG:
        return f"this is clang {listing.version}, and the launcher needs clang {_CLANG}"
    for word in words:
        if word.startswith(("-MJ", "-gen-cdb-fragment-path")):
            return f"only the driver itself can follow {word}"
    if "-fopenmp-target-jit" in words:
        return "with -fopenmp-target-jit, LLVM would redo warpopt's work when the program runs"
    return next(filter(None, map(flags.obstacle, filter(steps.is_device, listing.steps))), None)


def _say_unchanged(reason: str) -> None:
    printing.note("warpopt", "warning", f"Compiling without warpopt: {reason}.")
