"""Jobs, results and errors as JSON, in the API's own spelling.

The client, the cache and the cluster all use this. It does without pydantic, so that the client
starts quickly.
"""

from __future__ import annotations

import base64
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict, fields
from typing import Any, TypeVar

from warpopt import Kernel, Location, PassReport, Remark, Result, Verification, WarpoptError
from warpopt.errors import InternalError, RequestError, clip, suggestion
from warpopt.facts import FloatMode, read_assume
from warpopt.job import Job, Source
from warpopt.result import Advice, Figures

T = TypeVar("T")
Json = dict[str, Any]
PROBLEM_PREFIX = "urn:warpopt:problem:"


def _module_to_json(source: Source) -> Json:
    try:
        return {"ir": source if isinstance(source, str) else source.decode()}
    except UnicodeDecodeError:
        assert isinstance(source, bytes)
        return {"bitcode": base64.b64encode(source).decode()}


def _module_from_json(module: Json) -> Source:
    return module["ir"] if "ir" in module else base64.b64decode(module["bitcode"])


def job_to_json(job: Job) -> Json:
    """What is not set is left out, since an older service refuses a field that it lacks."""
    values = {field.name: getattr(job, field.name) for field in fields(job)}
    options = {name: value for name, value in values.items() if value is not None}
    return (
        _module_to_json(options.pop("module"))
        | options
        | {"link": list(map(_module_to_json, job.link))}
    )


def job_from_json(body: Json) -> Job:
    several = {
        "link": tuple(map(_module_from_json, body["link"])),
        "skip": tuple(body["skip"]),
        "emit": tuple(body["emit"]),
    }
    return _build(Job, body, module=_module_from_json(body), **several)


def options_from_words(words: Iterable[str]) -> dict[str, dict[str, int]]:
    """From `PASS.NAME=VALUE`, as a command and a query spell a job's `options`."""
    options: dict[str, dict[str, int]] = {}
    for word in words:
        match = re.fullmatch(r"\s*([\w-]+)\s*\.\s*([\w-]+)\s*=\s*([0-9]{1,9})\s*", word)
        if match is None:
            raise RequestError(f"Write the option '{clip(word)}' as PASS.NAME=NUMBER.")
        options.setdefault(match[1], {})[match[2]] = int(match[3])
    return options


def options_to_words(job: Job) -> list[str]:
    return [
        f"{pass_}.{name}={value}"
        for pass_, values in job.options.items()
        for name, value in values.items()
    ]


def fp_from_words(lists: Iterable[str]) -> dict[str, bool] | None:
    """From `contract,no-flush-denormals`, as a command and a query spell a job's `fp`."""
    known = [field.name.replace("_", "-") for field in fields(FloatMode)]
    fp: dict[str, bool] = {}
    for word in " ".join(lists).replace(",", " ").split():
        spelt = word.lower().replace("_", "-")
        name = spelt.removeprefix("no-")
        if name not in known:
            raise RequestError(f"Unknown choice '{clip(word)}' of `fp`. {suggestion(name, known)}")
        if fp.setdefault(name.replace("-", "_"), name == spelt) != (name == spelt):
            raise RequestError(f"`fp` has both {name} and no-{name}.")
    return fp or None


def fp_to_words(job: Job) -> str:
    stated = [(name, is_on) for name, is_on in (job.fp or {}).items() if is_on is not None]
    return ",".join(name if is_on else f"no-{name}" for name, is_on in stated).replace("_", "-")


def assume_from_text(text: str | bytes) -> Json:
    """A job's `assume`, from JSON as a person wrote it: a key that stands twice is refused."""
    try:
        assume: Json = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        message = f"`assume` is not JSON: {error.msg}."
        raise RequestError(message, line=error.lineno, column=error.colno) from None
    except (ValueError, RecursionError) as error:
        raise RequestError(f"`assume` is not JSON: {clip(str(error))}.") from None
    read_assume(assume)
    return assume


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    found: Json = {}
    for key, value in pairs:
        if key in found:
            raise RequestError(f"In `assume`: the key '{clip(key)}' is given twice.")
        found[key] = value
    return found


def result_to_json(result: Result) -> Json:
    reply = asdict(result)
    reply["bitcode"] = result.bitcode and base64.b64encode(result.bitcode).decode()
    for remark in reply["remarks"]:
        remark["pass"] = remark.pop("pass_name")
    return reply


def result_from_json(reply: Json) -> Result:
    return _build(
        Result,
        reply,
        bitcode=reply.get("bitcode") and base64.b64decode(reply["bitcode"]),
        kernels=[_build(Kernel, each) for each in reply.get("kernels", ())],
        passes=[
            _build(PassReport, each, verification=_optional(Verification, each.get("verification")))
            for each in reply.get("passes", ())
        ],
        remarks=[
            _build(
                Remark,
                each,
                pass_name=each["pass"],
                location=_optional(Location, each.get("location")),
            )
            for each in reply.get("remarks", ())
        ],
        advice=list(map(_advice_from_json, reply.get("advice", ()))),
    )


def _advice_from_json(advice: Json) -> Advice:
    figures = {
        when: _build(Figures, advice[when], loop=_optional(Location, advice[when].get("loop")))
        for when in ("before", "after")
    }
    return _build(Advice, advice, location=_optional(Location, advice.get("location")), **figures)


def error_to_json(error: WarpoptError) -> Json:
    place = {"line": error.line, "column": error.column, "pass": error.pass_name}
    return {"type": PROBLEM_PREFIX + error.slug, "detail": error.message, **place}


def error_from_json(problem: Json, otherwise: type[WarpoptError] = InternalError) -> WarpoptError:
    slug = str(problem["type"]).removeprefix(PROBLEM_PREFIX)
    kind = next((k for k in _kinds(WarpoptError) if vars(k).get("slug") == slug), otherwise)
    line, column = problem.get("line"), problem.get("column")
    return kind(problem["detail"], line=line, column=column, pass_name=problem.get("pass"))


def _kinds(base: type[WarpoptError]) -> Iterator[type[WarpoptError]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _kinds(kind)


def _build(kind: type[T], values: Json, **converted: Any) -> T:
    """Fields that a newer release has added are left out."""
    names = {field.name for field in fields(kind)}  # type: ignore[arg-type]
    return kind(**{name: value for name, value in (values | converted).items() if name in names})


def _optional(kind: type[T], values: Json | None) -> T | None:
    return None if values is None else _build(kind, values)
