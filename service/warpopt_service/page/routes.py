"""The page, and the report that its script asks for."""

from __future__ import annotations

import asyncio
from dataclasses import replace

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse
from pydantic import Field

from warpopt import Result, WarpoptError
from warpopt.errors import MissingToolError, TimeLimitError
from warpopt.job import Job, Output
from warpopt.pipeline.registry import describe_all
from warpopt.pipeline.stages import PRESETS
from warpopt.targets import FAMILIES
from warpopt_service import wire
from warpopt_service.api import examples
from warpopt_service.api.json_bodies import JsonRoute
from warpopt_service.api.schemas import CompileRequest
from warpopt_service.dispatcher import Dispatcher
from warpopt_service.page.rendering import PAGE_POLICY, render
from warpopt_service.page.report import Live, report_part, stock_job
from warpopt_service.workers.pool import QueueFullError

_HEADERS = {"Content-Security-Policy": PAGE_POLICY, "X-Content-Type-Options": "nosniff"}
_SUMMARIES = {each.name: each.summary for each in describe_all()}

router = APIRouter(include_in_schema=False, route_class=JsonRoute)


class ReportRequest(CompileRequest):
    """The form's text comes as it was typed, so that it is read as a command's would be."""

    name: str = Field("kernel.ll", max_length=1024)
    option_words: list[str] = Field([])
    assume_text: str = Field("", max_length=256 << 10)  # It is JSON, and inflates when parsed.

    def pass_options(self) -> dict[str, dict[str, int]]:
        return self.options | wire.options_from_words(self.option_words)

    def facts(self) -> wire.Json:
        typed = {"assume": wire.assume_from_text(self.assume_text)} if self.assume_text else {}
        return super().facts() | typed


@router.get("/")
def page() -> HTMLResponse:
    html = render("page.html", examples=examples.REQUESTS, families=FAMILIES, presets=PRESETS)
    return HTMLResponse(html, headers=_HEADERS)


@router.post("/report")
async def report(body: ReportRequest, request: Request) -> HTMLResponse:
    emit: list[Output] = ["asm", "ir", "diffs", "remarks"]
    if "resources" in body.emit:
        emit.append("resources")
    job = body.job(body.source, emit, [module.source for module in body.link])
    why_no_advice = None
    if "advice" in body.emit:
        job = replace(job, emit=(*emit, "advice"))
    try:
        result, stock = await _compile_both(request.app.state.pool, job)
    except (MissingToolError, TimeLimitError) as error:
        if "advice" not in job.emit:
            raise
        job, why_no_advice = replace(job, emit=tuple(emit)), error.message
        result, stock = await _compile_both(request.app.state.pool, job)
    live = Live(
        url=str(request.base_url),
        with_token="authorization" in request.headers,
        summaries=_SUMMARIES,
        why_no_advice=why_no_advice,
    )
    html = await run_in_threadpool(report_part, body.name, job, result, stock, live)
    return HTMLResponse(html, headers=_HEADERS)


async def _compile_both(pool: Dispatcher, job: Job) -> tuple[Result, Result | None]:
    """Side by side, if the pool has room. Ours is worth showing even without stock's."""

    async def attempt_stock() -> Result | WarpoptError:
        try:
            return await pool.run(stock_job(job))
        except WarpoptError as error:
            return error

    ours, theirs = asyncio.create_task(pool.run(job)), asyncio.create_task(attempt_stock())
    try:
        result, stock = await ours, await theirs
    finally:
        theirs.cancel()  # If ours has failed, nobody wants it.
    if isinstance(stock, QueueFullError):
        stock = await attempt_stock()
    return result, stock if isinstance(stock, Result) else None
