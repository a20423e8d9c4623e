"""A mix of fresh, repeated and bad requests, each with the answer that it must get."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from http import HTTPStatus
from random import Random
from typing import Any

import warpopt
from warpopt_service.api.schemas import CompileReply
from warpopt_service.wire import PROBLEM_PREFIX

_NAME = "kernel_000000"
_MODULE = """
define {convention} void @{name}(ptr %to, ptr %from, i32 %i) {{
  %at = getelementptr float, ptr %from, i32 %i
  %value = load float, ptr %at
  %result = {operation}
  store float %result, ptr %to
  ret void
}}
"""
_CONVENTIONS = {"sm_90": "ptx_kernel", "gfx942": "amdgpu_kernel"}
_SQUARE = "fmul float %value, %value"
_SINE = "call float @llvm.sin.f32(float %value)"  # NVPTX has no such instruction, and LLVM aborts.


@dataclass(frozen=True)
class Exchange:
    kind: str
    body: str
    reply: str = ""  # As JSON, if it is to compile.
    problem: str = ""  # Else the problem's name.

    def named(self, number: int) -> Exchange:
        """With another name for the kernel, so that no other request has this answer."""
        name = f"kernel_{number:06}"
        return replace(
            self, body=self.body.replace(_NAME, name), reply=self.reply.replace(_NAME, name)
        )

    def is_answered_by(self, status: int, reply: bytes) -> bool:
        if status != (HTTPStatus.UNPROCESSABLE_ENTITY if self.problem else HTTPStatus.OK):
            return False
        try:
            if self.problem:
                return bool(json.loads(reply)["type"] == PROBLEM_PREFIX + self.problem)
            return _repeatable(reply) == _repeatable(self.reply)
        except (ValueError, KeyError, TypeError):
            return False


def _repeatable(reply: str | bytes) -> dict[str, Any]:
    fields: dict[str, Any] = json.loads(reply)
    return fields | {"cached": None, "passes": [step | {"ms": None} for step in fields["passes"]]}


def mix(count: int) -> list[Exchange]:
    """Of each ten, one is bad, three are fresh and six repeat an earlier one."""
    random, good, bad = Random(0), [_good(arch) for arch in _CONVENTIONS], _bad()
    fresh: list[Exchange] = []
    exchanges = []
    for number in range(count):
        if number % 10 == 9:
            exchanges.append(bad[number // 10 % len(bad)].named(number))
        elif number % 10 % 3 == 0:
            fresh.append(random.choice(good).named(number))
            exchanges.append(fresh[-1])
        else:  # The latest are still being compiled, and the others are in the cache.
            earlier = random.choice(random.choice((fresh, fresh[-8:])))
            exchanges.append(replace(earlier, kind="repeated"))
    return exchanges


def _module(arch: str, operation: str) -> str:
    return _MODULE.format(convention=_CONVENTIONS[arch], name=_NAME, operation=operation)


def _good(arch: str) -> Exchange:
    ir = _module(arch, _SQUARE)
    reply = CompileReply(**vars(warpopt.compile(ir, arch=arch))).model_dump_json()
    return Exchange("fresh", json.dumps({"ir": ir, "arch": arch}), reply)


def _bad() -> list[Exchange]:
    def body(operation: str, **fields: str) -> str:
        return json.dumps({"ir": _module("sm_90", operation), "arch": "sm_90", **fields})

    return [
        Exchange("syntax error", body("fmul float %value,"), problem="invalid-ir"),
        Exchange("unknown pass", body(_SQUARE, pipeline="sroa,nope"), problem="invalid-pipeline"),
        Exchange("abort in LLVM", body(_SINE), problem="backend-error"),
        Exchange("bad JSON", body(_SQUARE)[:-1], problem="invalid-request"),
    ]
