"""The routes."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import APIRouter, Body, Depends, FastAPI, Query, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse
from fastapi.security import HTTPBearer
from fastapi_offline import FastAPIOffline
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from warpopt import __version__
from warpopt.job import Output
from warpopt.pipeline.registry import Description, describe_all
from warpopt.targets import FAMILIES
from warpopt_service.api import examples, problems
from warpopt_service.api.access import RequireToken
from warpopt_service.api.body_limit import BodyLimit
from warpopt_service.api.budget import Budget
from warpopt_service.api.departures import CancelOnDeparture
from warpopt_service.api.json_bodies import JsonRoute
from warpopt_service.api.lingering import Linger
from warpopt_service.api.observing import Observe
from warpopt_service.api.pace import Pace
from warpopt_service.api.schemas import (
    CompileReply,
    CompileRequest,
    Health,
    RawRequest,
    TargetFamily,
)
from warpopt_service.cache.results import Store
from warpopt_service.dispatcher import Dispatcher
from warpopt_service.page.routes import router as page_router
from warpopt_service.settings import Settings
from warpopt_service.workers.pool import Pool

_COMPILE_PROBLEMS = problems.documented(401, 408, 413, 415, 422, 429, 500, 503)
_RAW_REPLIES = ("text/plain", "application/json", "application/octet-stream")

# This tells Swagger UI to offer a token. `RequireToken` checks it, before the body is read.
_TOKEN = [Depends(HTTPBearer(auto_error=False))]

router = APIRouter(dependencies=_TOKEN, responses=problems.documented(401), route_class=JsonRoute)
probes = APIRouter()


def create_app(pool: Pool, settings: Settings, store: Store | None = None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        try:
            await pool.start()
            yield
        finally:
            await pool.stop()

    app = FastAPIOffline(
        title="warpopt",
        version=__version__,
        summary="LLVM IR in; better PTX or GCN, a diff for each pass, and remarks out.",
        lifespan=lifespan,
        redoc_url=None,
        swagger_ui_parameters={"tryItOutEnabled": True, "validatorUrl": None},
    )
    app.state.pool = dispatcher = Dispatcher(pool, store)
    app.state.pace = pace = Pace(settings.max_read_seconds)
    budget = Budget(settings.max_queue_mib)
    dispatcher.metrics.body_bytes.set_function(lambda: budget.used)
    app.include_router(probes)
    app.include_router(router)
    app.include_router(page_router)
    app.add_middleware(BodyLimit, mib=settings.max_body_mib, budget=budget, pace=pace)
    app.add_middleware(CancelOnDeparture)  # Each wraps those above it.
    app.add_middleware(RequireToken, tokens=settings.tokens)
    app.add_middleware(Observe, metrics=dispatcher.metrics)
    app.add_middleware(Linger, pace=pace)
    problems.install(app)
    return app


async def _pool(request: Request) -> Dispatcher:
    pool: Dispatcher = request.app.state.pool
    return pool


ThePool = Annotated[Dispatcher, Depends(_pool)]


@router.post("/v1/compile", summary="Compile a module", responses=_COMPILE_PROBLEMS)
async def compile_json(
    body: Annotated[CompileRequest, Body(openapi_examples=examples.REQUESTS)], pool: ThePool
) -> CompileReply:
    job = body.job(body.source, body.emit, [m.source for m in body.link])
    result, is_cached = await pool.fetch(job, body.cache)
    return CompileReply(**vars(result), cached=is_cached)


@router.post(
    "/v1/compile/raw",
    summary="Compile a file, and return one output",
    response_class=PlainTextResponse,
    responses={200: {"content": {kind: {} for kind in _RAW_REPLIES}}, **_COMPILE_PROBLEMS},
    openapi_extra={"requestBody": examples.RAW_BODY},
)
async def compile_raw(
    request: Request, query: Annotated[RawRequest, Query()], pool: ThePool
) -> Response:
    """The body is a text or bitcode file, so `curl --data-binary @kernel.ll` is a whole client."""
    result, is_cached = await pool.fetch(
        query.job(await request.body(), [query.output], []), query.cache
    )
    response = _one_output(CompileReply(**vars(result)), query.output)
    response.headers["X-Cache"] = "hit" if is_cached else "miss"
    return response


def _one_output(reply: CompileReply, output: Output) -> Response:
    match output:
        case "asm":
            return PlainTextResponse(reply.ptx or reply.gcn)
        case "ir":
            return PlainTextResponse(reply.ir)
        case "diffs":
            changed = (step for step in reply.passes if step.diff)
            return PlainTextResponse("".join(f"# {step.name}\n{step.diff}" for step in changed))
        case "bitcode":
            return Response(reply.bitcode, media_type="application/octet-stream")
        case "remarks" | "llvm_remarks":
            return JSONResponse(reply.model_dump()["remarks"])
        case "resources":
            return JSONResponse(reply.model_dump()["kernels"])
        case "advice":
            left_out = {"X-Advice-Left-Out": str(reply.advice_left_out)}
            return JSONResponse(reply.model_dump()["advice"], headers=left_out)


@router.get("/v1/passes", summary="List what a pipeline may name")
async def passes() -> list[Description]:
    return describe_all()


@router.get("/v1/targets", summary="List the processors")
async def targets() -> list[TargetFamily]:
    return [
        TargetFamily(
            name=family.name,
            triple=family.default_triple,
            assembly=family.assembly,
            processors=list(family.processors),
        )
        for family in FAMILIES
    ]


@router.get("/metrics", summary="Figures for Prometheus", response_class=PlainTextResponse)
async def metrics(pool: ThePool) -> Response:
    return Response(generate_latest(pool.metrics.registry), media_type=CONTENT_TYPE_LATEST)


@probes.get("/healthz", summary="Whether the API answers")
async def health() -> Health:
    return Health()


@probes.get("/readyz", summary="Whether it takes compiles", responses=problems.documented(503))
async def readiness(pool: ThePool) -> Health:
    await pool.workers.check()
    return Health()
