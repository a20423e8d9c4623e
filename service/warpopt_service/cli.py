"""The `warpopt` command. Workers import this module again, so each command is imported late."""

from __future__ import annotations

import argparse
from importlib import import_module

from warpopt import __version__

_COMMANDS = {"serve": "run the service"}  # Each is a module with a `main(arguments)`.


def main() -> None:
    parser = argparse.ArgumentParser(prog="warpopt", description="A GPU compiler as a web service.")
    parser.add_argument("--version", action="version", version=f"warpopt {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        commands.add_parser(name, help=summary, add_help=False)
    chosen, rest = parser.parse_known_args()
    import_module(f"warpopt_service.{chosen.command}").main(rest)
