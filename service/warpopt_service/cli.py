"""The `warpopt` command. Workers import this module again, so each command is imported late."""

from __future__ import annotations

import argparse
import os
import signal
import sys
from importlib import import_module

from warpopt import __version__

# Each command: its module, which has a `main(arguments)` that gives the exit status, and a summary.
_COMMANDS = {
    "compile": ("client.compile", "compile LLVM IR, CUDA or HIP to PTX or GCN"),
    "advise": ("client.advise", "try changes to the source, and print those that help"),
    "check": ("client.check", "fail when a kernel has outgrown its saved figures"),
    "launch": ("client.launch.command", "run nvcc or clang, with the device code optimized"),
    "serve": ("serve", "run the service"),
    "worker": ("worker", "run one node of a cluster"),
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="warpopt", description="A GPU compiler as a web service.")
    parser.add_argument("--version", action="version", version=f"warpopt {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, (_, summary) in _COMMANDS.items():
        commands.add_parser(name, help=summary, add_help=False)
    module, _ = _COMMANDS[parser.parse_args(sys.argv[1:2]).command]
    try:
        status = int(import_module(f"warpopt_service.{module}").main(sys.argv[2:]))
        print(end="", flush=True)  # So that a full disk is reported here, and not at exit.
        return status
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BrokenPipeError:  # As after `| head`.
        _drop_output()
        return 128 + signal.SIGPIPE
    except OSError as error:
        print(f"warpopt: error: {error}", file=sys.stderr)
        _drop_output()
        return 1


def _drop_output() -> None:
    """What is still buffered would fail again at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
