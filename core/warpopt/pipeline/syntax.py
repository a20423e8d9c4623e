"""opt's pipeline syntax: `a,b<option=1;flag>,function(c,d)`."""

from __future__ import annotations

import re
from dataclasses import dataclass

from warpopt.errors import PipelineError, clip

MAX_LENGTH = 4096
_WRAPPERS = ("module", "cgscc", "function", "loop", "loop-mssa")
_ELEMENT = re.compile(r"\s*([\w.-]+)\s*(?:<([^<>]*)>\s*)?(\(?)")
_CLOSING = re.compile(r"\s*\)")
_SEPARATOR = re.compile(r"\s*(?:(,)|\Z)")


@dataclass(frozen=True)
class Element:
    name: str
    options: tuple[tuple[str, str | None], ...] = ()  # A flag has no value.

    def __str__(self) -> str:
        options = ";".join(
            key if value is None else f"{key}={value}" for key, value in self.options
        )
        return f"{self.name}<{options}>" if options else self.name


def parse_pipeline(text: str) -> list[Element]:
    """The elements in order, in lower case. Wrappers only group, so they are dropped."""
    if len(text) > MAX_LENGTH:
        raise PipelineError(f"The pipeline is longer than {MAX_LENGTH} characters.")
    elements, at, depth = [], 0, 0
    while True:
        match = _ELEMENT.match(text, at)
        if match is None:
            raise _error("a pass name", text, at)
        name, at = match[1].lower(), match.end()
        if match[3]:
            if name not in _WRAPPERS:
                message = f"'{clip(name)}' cannot wrap passes. These can: {', '.join(_WRAPPERS)}."
                raise PipelineError(message, column=match.start(1) + 1)
            depth += 1
            continue
        elements.append(Element(name, _options(match[2] or "")))
        while depth and (closing := _CLOSING.match(text, at)):
            at, depth = closing.end(), depth - 1
        separator = _SEPARATOR.match(text, at)
        if separator is None or (depth and not separator[1]):
            raise _error("',' or ')'" if depth else "','", text, at)
        if not separator[1]:
            return elements
        at = separator.end()


def _options(text: str) -> tuple[tuple[str, str | None], ...]:
    parts = (option.lower().partition("=") for option in text.split(";") if option.strip())
    return tuple((key.strip(), value.strip() if equals else None) for key, equals, value in parts)


def _error(wanted: str, text: str, at: int) -> PipelineError:
    found = f"'{clip(text[at:], 20)}'" if text[at:].strip() else "its end"
    message = f"Expected {wanted} at column {at + 1} of the pipeline, but found {found}."
    return PipelineError(message, column=at + 1)
