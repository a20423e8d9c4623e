"""The `warpopt` command. Workers import this module again, so the server is imported late."""

from __future__ import annotations

import argparse
from collections.abc import Sequence

from pydantic import ValidationError

from warpopt import __version__
from warpopt_service.settings import Settings


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="warpopt", description="A GPU compiler as a web service.")
    parser.add_argument("--version", action="version", version=f"warpopt {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    serve = commands.add_parser(
        "serve",
        help="run the service",
        epilog="Each flag can also be set in the environment, as in WARPOPT_MAX_QUEUE=16.",
        argument_default=argparse.SUPPRESS,
    )
    for name, field in Settings.model_fields.items():
        serve.add_argument(_flag(name), help=f"{field.description} (default: {field.default})")

    try:
        settings = Settings(**vars(parser.parse_args(arguments)))
    except ValidationError as invalid:
        error = invalid.errors()[0]
        name = str(error["loc"][0])
        serve.error(f"{_flag(name)} or WARPOPT_{name.upper()}: {error['msg']}")
    _serve(settings)


def _flag(setting: str) -> str:
    return f"--{setting.replace('_', '-')}"


def _serve(settings: Settings) -> None:
    import uvicorn

    from warpopt_service.api.app import create_app
    from warpopt_service.workers.local import LocalPool

    pool = LocalPool(settings.workers, settings.max_queue, settings.limits)
    uvicorn.run(create_app(pool, settings), host=settings.host, port=settings.port)
