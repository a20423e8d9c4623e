"""Decides whether we run a command's steps, or the driver does."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from warpopt_service.client import printing
from warpopt_service.client.launch import flags, openmp, processes, steps, toolkit
from warpopt_service.client.launch.listing import Arguments, Listing

_GPU_WORD = re.compile(r".*\.(cu|hip)|(-x)?(cuda|hip)|--offload-.*|-f(offload|openmp-targets).*")


@dataclass(frozen=True)
class Plan:
    command: Arguments  # For the driver to run, unless we take its steps.
    listing: Listing | None = None  # Only if it has device code.
    obstacle: str | None = None  # Why we cannot take that.


def make(given: Arguments, folder: Path) -> Plan:
    words = _words(given)
    if "-###" in words or "-fdriver-only" in words:
        return Plan(given)
    command = toolkit.complete(given, words) if _is_cuda(words) else given
    status, listing = processes.ask(command, folder)
    if listing is None:
        if any(map(_GPU_WORD.fullmatch, words)):
            return Plan(given, obstacle=f"{given[0]} does not list its steps as clang does")
        return Plan(given)
    for_link = openmp.link_flags(words, listing) if listing.version >= toolkit.CLANG else ()
    command = _adding(command, for_link)
    if for_link and "-fopenmp-target-jit" in words:
        advice = "-fopenmp-target-jit may miscompile objects that warpopt made without that flag."
        printing.note("warpopt", "warning", advice)
    if not any(map(steps.is_device, listing.steps)):
        return Plan(command)
    if (for_compile := openmp.compile_flags(words, listing)) or for_link:
        status, listing = processes.ask(_adding(command, for_compile), folder)
    if status or listing is None:  # The driver will say what is wrong.
        return Plan(command)
    if reason := obstacle(words, listing):
        return Plan(command, listing, reason)
    if not for_link and any(map(steps.is_openmp, listing.steps)):
        advice = "Link this object through `warpopt launch` too, or LLVM may miscompile it."
        printing.note("warpopt", "note", advice)
    return Plan(command, listing)


def _is_cuda(words: list[str]) -> bool:
    stated = [second for first, second in pairwise(words) if first == "-x"]
    stated += [word[2:] for word in words if word.startswith("-x") and word != "-x"]
    return "cuda" in stated if stated else any(word.endswith(".cu") for word in words)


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


def obstacle(words: list[str], listing: Listing) -> str | None:
    if listing.version != toolkit.CLANG:
        return f"this is clang {listing.version}, and the launcher needs clang {toolkit.CLANG}"
    for word in words:
        if word.startswith(("-MJ", "-gen-cdb-fragment-path")):
            return f"only the driver itself can follow {word}"
    if "-fopenmp-target-jit" in words:
        return "with -fopenmp-target-jit, LLVM would redo warpopt's work when the program runs"
    return next(filter(None, map(flags.obstacle, filter(steps.is_device, listing.steps))), None)
