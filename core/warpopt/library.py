"""The compiler as one function call."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from warpopt.errors import RequestError
from warpopt.job import DEFAULT_OUTPUTS, DEFAULT_PIPELINE, Job, Limits, Output, Source
from warpopt.result import Result

T = TypeVar("T")


def compile(
    ir: Source | None = None,
    *,
    bitcode: bytes | None = None,
    link: Iterable[Source] = (),
    arch: str | None = None,
    ptx_version: str | None = None,
    pipeline: str = DEFAULT_PIPELINE,
    options: Mapping[str, Mapping[str, int]] | None = None,
    skip: Iterable[str] = (),
    stop_after: str | None = None,
    emit: Iterable[Output] = DEFAULT_OUTPUTS,
    verify: bool = False,
    tune: bool = False,
    fp: Mapping[str, bool] | None = None,
    assume: Mapping[str, Mapping[str, Any]] | None = None,
    limits: Limits = Limits(),  # noqa: B008 (it is immutable)
) -> Result:
    """Compile a module. The arguments are the fields of `POST /v1/compile`.

    `ir` and each of `link` is IR text, or the bytes of a text or bitcode file. The work is done
    in a forked child, so LLVM can neither crash the caller nor change its LLVM options.

    Raises:
        InputError: the module or the options are at fault, or a limit was reached.
        WarpoptError: the base of every error.
    """
    from warpopt.runner import run_job  # Late, so that importing warpopt does not load LLVM.

    modules = [module for module in (ir, bitcode) if module is not None]
    if len(modules) != 1:
        raise RequestError("Give exactly one of `ir` and `bitcode`.")
    job = Job(
        module=modules[0],
        link=_several(link),
        arch=arch,
        ptx_version=ptx_version,
        pipeline=pipeline,
        options=options or {},
        skip=_several(skip),
        stop_after=stop_after,
        emit=_several(emit),
        verify=verify,
        tune=tune,
        fp=fp,
        assume=assume,
    )
    return run_job(job, limits)


def _several(items: Iterable[T]) -> tuple[T, ...]:
    if isinstance(items, str | bytes):
        raise TypeError("`link`, `skip` and `emit` take a list, not one string")
    return tuple(items)
