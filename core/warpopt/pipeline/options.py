"""The options of a pass or a setting, which are its fields, from a pipeline or from `options`."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import Field, fields, replace
from typing import TYPE_CHECKING, Any, TypeVar

from warpopt.errors import PipelineError, clip

if TYPE_CHECKING:  # The launcher asks about settings, and loads no pass.
    from warpopt.passes.base import Pass
    from warpopt.pipeline.settings import Setting

P = TypeVar("P", bound="Pass | Setting")

_USUAL_RANGE = range(10_000)


def options_of(owner: Pass | Setting) -> dict[str, int | None]:
    """Their values, by the names that users write."""
    return {name: getattr(owner, field.name) for name, field in _fields(owner).items()}


def stated_options(setting: Setting) -> dict[str, int]:
    return {name: value for name, value in options_of(setting).items() if value is not None}


def configured(owner: P, options: Iterable[tuple[str, object]]) -> P:
    known = _fields(owner)
    values: dict[str, Any] = {}
    for stated, value in options:
        key = stated.strip().lower().replace("_", "-")
        if key not in known:
            choice = f"It has: {', '.join(known)}." if known else "It has none."
            message = f"{owner.name} has no option '{clip(stated)}'. {choice}"
            raise PipelineError(message, pass_name=owner.name)
        allowed = known[key].metadata.get("range", _USUAL_RANGE)
        digits = str(value).strip()
        if not re.fullmatch(r"[0-9]{1,9}", digits) or int(digits) not in allowed:
            bounds = f"from {allowed[0]} to {allowed[-1]}"
            message = f"Write {owner.name}'s option as {key}=N, with N {bounds}."
            raise PipelineError(message, pass_name=owner.name)
        values[known[key].name] = int(digits)
    return replace(owner, **values)


def _fields(owner: Pass | Setting) -> dict[str, Field[Any]]:
    return {field.name.replace("_", "-"): field for field in fields(owner)}
