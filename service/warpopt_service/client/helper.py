"""The process that compiles for `warpopt.numba` and `warpopt.triton` (see `warpopt.hosts.helper`).

Its standard input is a socket. Each job that comes in is answered with a result, or with the reason
why there is none. The variables of `warpopt compile` choose where the job runs.
"""

from __future__ import annotations

import argparse
import os
import select
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection

from warpopt import Result, WarpoptError
from warpopt.job import Job
from warpopt_service.client import compiler


def main() -> None:
    host = Connection(0)
    threading.Thread(target=_end_with, args=(host,), daemon=True).start()
    compile_ = _choose_compiler()
    with suppress(EOFError, ConnectionError):
        while True:
            job = host.recv()
            try:
                answer = compile_(job)
            except WarpoptError as error:
                answer = error.message
            host.send(answer)


def _end_with(host: Connection) -> None:
    """Even in the middle of a job. This thread holds no lock, so jobs can fork beside it."""
    hang_up = select.poll()
    hang_up.register(host, select.POLLHUP)
    hang_up.poll()
    os._exit(0)


def _choose_compiler() -> Callable[[Job], Result | str]:
    parser = argparse.ArgumentParser(exit_on_error=False)
    compiler.add_arguments(parser)
    try:
        options = parser.parse_args([])
    except argparse.ArgumentError as error:
        variable = str(error.argument_name).removeprefix("--").replace("-", "_").upper()
        complaint = f"WARPOPT_{variable} is not valid: {error.message}."
        return lambda _: complaint
    if not options.url:
        from warpopt.runner import warm_up  # Late: it loads LLVM.

        warm_up()
    return compiler.Compiler(options).compile


if __name__ == "__main__":
    main()
