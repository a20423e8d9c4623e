"""A pass's options, which are its fields, from a pipeline's text or from a job's `options`."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import fields, replace
from typing import TypeVar

from warpopt.errors import PipelineError, clip
from warpopt.passes.base import Pass

P = TypeVar("P", bound=Pass)


def options_of(pass_: Pass) -> dict[str, int]:
    """Their values, by the names that users write."""
    return {field.name.replace("_", "-"): getattr(pass_, field.name) for field in fields(pass_)}


def configured(pass_: P, options: Iterable[tuple[str, object]]) -> P:
    known = options_of(pass_)
    values: dict[str, int] = {}
    for stated, value in options:
        key = stated.strip().lower().replace("_", "-")
        if key not in known:
            choice = f"It has: {', '.join(known)}." if known else "It has none."
            message = f"{pass_.name} has no option '{clip(stated)}'. {choice}"
            raise PipelineError(message, pass_name=pass_.name)
        if not re.fullmatch(r"[0-9]{1,4}", digits := str(value).strip()):
            message = f"Write {pass_.name}'s option as {key}=N, with N from 0 to 9999."
            raise PipelineError(message, pass_name=pass_.name)
        values[key.replace("-", "_")] = int(digits)
    return replace(pass_, **values)
