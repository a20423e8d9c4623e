"""`warpopt serve`: the API, with workers on this machine."""

from __future__ import annotations

import argparse
from collections.abc import Sequence

import uvicorn
from pydantic import ValidationError

from warpopt_service.api.app import create_app
from warpopt_service.settings import Settings
from warpopt_service.workers.local import LocalPool


def main(arguments: Sequence[str]) -> int:
    settings = _read_settings(arguments)
    pool = LocalPool(settings.workers, settings.max_queue, settings.limits)
    uvicorn.run(create_app(pool, settings), host=settings.host, port=settings.port)
    return 0


def _read_settings(arguments: Sequence[str]) -> Settings:
    parser = argparse.ArgumentParser(
        prog="warpopt serve",
        epilog="Each flag can also be set in the environment, as in WARPOPT_MAX_QUEUE=16.",
        argument_default=argparse.SUPPRESS,
    )
    for name, field in Settings.model_fields.items():
        parser.add_argument(_flag(name), help=f"{field.description} (default: {field.default})")
    try:
        return Settings(**vars(parser.parse_args(arguments)))
    except ValidationError as invalid:
        error = invalid.errors()[0]
        name = str(error["loc"][0])
        parser.error(f"{_flag(name)} or WARPOPT_{name.upper()}: {error['msg']}")


def _flag(setting: str) -> str:
    return f"--{setting.replace('_', '-')}"
