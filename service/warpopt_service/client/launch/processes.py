"""Starts the compiler and its tools, never through a shell."""

from __future__ import annotations

import os
import signal
import subprocess
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from warpopt_service.client import files
from warpopt_service.client.launch import listing
from warpopt_service.client.launch.listing import Arguments, Listing
from warpopt_service.client.launch.precompiled import with_precompiled_headers


class StepError(Exception):
    """A step has failed, and has printed why unless a signal ended it."""

    def __init__(self, step: Arguments, status: int, explains: bool) -> None:
        self.tool = Path(step[0]).name
        how = f"by signal {-status}" if status < 0 else f"with status {status}"
        super().__init__(f"{self.tool} ended {how}.")
        self.status = 128 - status if status < 0 else status
        self.is_explained = (explains and status > 0) or (status == 1 and "-cc1" in step)


def environment(folder: Path) -> dict[str, str]:
    return {**os.environ, "TMPDIR": str(folder)}


def ask(command: Arguments, folder: Path) -> tuple[int, Listing | None]:
    """The driver's exit status and its steps, whose temporary files are in the folder."""
    done = subprocess.run(
        (command[0], "-###", *command[1:]),
        env=environment(folder),
        stdin=subprocess.DEVNULL,
        capture_output=True,
    )
    return done.returncode, listing.parse(os.fsdecode(done.stderr))


def run(step: Arguments, folder: Path, explains: bool = False) -> None:
    """`explains` is for a driver, which says all that there is to say of its failures."""
    step = with_precompiled_headers(step)
    # Open files are passed on: make's job server is one, and so is an input such as /dev/fd/3.
    if status := subprocess.run(step, env=environment(folder), close_fds=False).returncode:
        raise StepError(step, status, explains)


def remove(outputs: Iterable[str]) -> None:
    """Of steps that have not ended well: an earlier build's output must not pass for this one's."""
    for name in outputs:
        with suppress(OSError):
            if name != files.STDIO and Path(name).is_file() and not name.startswith("/dev/std"):
                Path(name).unlink()


def become(command: Arguments) -> NoReturn:
    for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores them, and exec keeps that.
        signal.signal(number, signal.SIG_DFL)
    os.execvp(command[0], command)
