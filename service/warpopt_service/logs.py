"""Logs are lines of JSON on standard error. They never hold IR, nor a message that may quote it."""

from __future__ import annotations

import logging
import traceback

import structlog
from structlog.typing import EventDict


def configure() -> None:
    stamps: list[structlog.typing.Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper("iso"),
        _without_exception_text,
    ]
    structlog.configure(
        [*stamps, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
    )
    render = structlog.processors.JSONRenderer()
    handler = logging.StreamHandler()  # For uvicorn's and Celery's own messages too.
    formatter = structlog.stdlib.ProcessorFormatter(render, foreign_pre_chain=stamps)
    handler.setFormatter(formatter)
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.raiseExceptions = False  # A line that cannot be written is dropped.
    for name in ("warpopt_service", "uvicorn.error"):
        logging.getLogger(name).setLevel(logging.INFO)


def _without_exception_text(_: object, __: str, event: EventDict) -> EventDict:
    stated = event.pop("exc_info", None)
    error = stated[1] if isinstance(stated, tuple) else stated
    if isinstance(error, BaseException):
        frames = traceback.format_tb(error.__traceback__) + getattr(error, "__notes__", [])
        event.update(error=type(error).__name__, traceback="".join(frames))
    return event
