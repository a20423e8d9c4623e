"""The page, and the report that its script asks for."""

from __future__ import annotations

import asyncio

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse
from pydantic import Field

from warpopt import Result, WarpoptError
from warpopt.job import Job, Output
from warpopt.pipeline.stages import PRESETS
from warpopt.targets import FAMILIES
from warpopt_service.api import examples
from warpopt_service.api.schemas import CompileRequest
from warpopt_service.dispatcher import Dispatcher
from warpopt_service.page.rendering import PAGE_POLICY, render
from warpopt_service.page.report import report_part, stock_job
from warpopt_service.workers.pool import QueueFullError

_HEADERS = {"Content-Security-Policy": PAGE_POLICY, "X-Content-Type-Options": "nosniff"}

router = APIRouter(include_in_schema=False)


class ReportRequest(CompileRequest):
    name: str = Field("kernel.ll", max_length=1024)


@router.get("/")
def page() -> HTMLResponse:
    html = render("page.html", examples=examples.REQUESTS, families=FAMILIES, presets=PRESETS)
    return HTMLResponse(html, headers=_HEADERS)


@router.post("/report")
async def report(body: ReportRequest, request: Request) -> HTMLResponse:
    emit: list[Output] = ["asm", "diffs", "remarks"]
    if "resources" in body.emit:
        emit.append("resources")
    job = body.job(body.source, emit, [module.source for module in body.link])
    result, stock = await _compile_both(request.app.state.pool, job)
    url, with_token = str(request.base_url), "authorization" in request.headers
    html = await run_in_threadpool(report_part, body.name, job, result, stock, url, with_token)
    return HTMLResponse(html, headers=_HEADERS)


async def _compile_both(pool: Dispatcher, job: Job) -> tuple[Result, Result | None]:
    """Side by side, if the pool has room. Ours is worth showing even without stock's."""

    async def attempt_stock() -> Result | WarpoptError:
        try:
            return await pool.run(stock_job(job))
        except WarpoptError as error:
            return error

    result, stock = await asyncio.gather(pool.run(job), attempt_stock())
    if isinstance(stock, QueueFullError):
        stock = await attempt_stock()
    return result, stock if isinstance(stock, Result) else None
