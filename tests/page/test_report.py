"""The report's HTML and its route, with no browser."""

import asyncio
import re
import subprocess
import sys

import httpx
import pytest
from fastapi import FastAPI

import warpopt
from tests.service.server import FUNCTOR, problem
from warpopt import Kernel, Location, PassReport, Remark, Result, Verification
from warpopt.errors import BackendError
from warpopt.job import Job
from warpopt_service.api import examples
from warpopt_service.page import listings
from warpopt_service.page.report import report_file, stock_job
from warpopt_service.page.routes import router
from warpopt_service.workers.pool import QueueFullError


def result_with(stack):
    return Result(ptx="", kernels=[Kernel(name="k", demangled="k", local_bytes=stack, shared_bytes=0, generic_accesses=0)])  # fmt: skip


def test_every_field_is_escaped():
    text = "<x-y>`<x-y>`"
    grounds = Verification(message=text, changed_instructions=1, executed_instructions=1)
    result = Result(
        ptx=f"{text}\n" * 9000,
        passes=[PassReport(name=text, changed=True, ms=1, diff=f"--- {text}\n+{text}\n{text}", verification=grounds)],
        remarks=[Remark(kind="missed", id=text, pass_name=text, function=text, location=Location(text, 1, 1), message=text, fix=text)],
        kernels=[Kernel(name=text, demangled=text * n, local_bytes=0, shared_bytes=0, generic_accesses=0) for n in (1, 50)],
        versions={text: text},
    )  # fmt: skip
    html = report_file(f"{text}\udcff", Job(module="", arch=text, pipeline=text), result, result)
    assert b"<x" not in html.encode()


def test_missed_remarks_come_first_and_keep_their_order():
    kinds = {"R1": "passed", "R2": "missed", "R3": "analysis", "R4": "missed"}
    remarks = [Remark(kind=kind, id=id_, pass_name="", message="") for id_, kind in kinds.items()]
    html = report_file("k.ll", Job(module=""), Result(remarks=remarks), None)
    assert re.findall(r">(R\d)<", html) == ["R2", "R4", "R1", "R3"]


def test_a_long_listing_is_whole_but_only_its_start_is_coloured():
    text = "\tadd.s32 %r1, %r2, 1;\n" * 50_000
    html = listings.assembly(text, "ptx")
    assert re.sub("<.*?>", "", html) == text
    assert 0 < html.count("<span") < 20_000


def test_stock_runs_whole_at_the_same_level():
    job = Job(module="", pipeline="gpu<O2>", skip=("sroa",), stop_after="cleanup", verify=True)
    assert stock_job(job) == Job(module="", pipeline="default<O2>", emit=("remarks",))


@pytest.mark.parametrize(("error", "has_stock"), [(BackendError, False), (QueueFullError, True)])
def test_a_failure_of_stock_does_not_cost_the_report(error, has_stock):
    outcomes = [result_with(8), error("No."), result_with(136)]

    class Pool:
        async def run(self, job):
            if isinstance(outcome := outcomes.pop(0), Exception):
                raise outcome
            return outcome

    app = FastAPI()
    app.include_router(router)
    app.state.pool = Pool()
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://127.0.0.1")
    headers = {"Authorization": "Bearer s3cret"}
    html = asyncio.run(client.post("/report", json={"ir": "x"}, headers=headers)).text
    assert re.findall(r"<span>([1-9]\d*)<", html) == ["136", "8"][not has_stock :]
    assert ("Stock LLVM gave no result" in html) != has_stock
    assert "$WARPOPT_TOKEN" in html
    assert "s3cret" not in html


def test_the_routes_have_a_strict_policy_and_give_problems(server):
    for reply in (server.client.get("/"), server.client.post("/report", json={"ir": FUNCTOR})):
        policy = reply.headers["content-security-policy"]
        assert policy.startswith("default-src 'none'")
        assert "unsafe" not in policy
    assert (
        problem(server.client.post("/report", json={"ir": "\nx"}), 422, "invalid-ir")["line"] == 2
    )


@pytest.mark.parametrize(
    ("name", "figure", "values"),
    [("histogram", "local_bytes", [16, 0]), ("pointer_table", "generic_accesses", [2, 0])],
)
def test_an_example_shows_its_gain(name, figure, values):
    request = examples.REQUESTS[name]["value"]
    results = [warpopt.compile(**request | {"pipeline": p}) for p in ("default<O3>", "gpu<O3>")]
    assert [getattr(result.kernels[0], figure) for result in results] == values


def test_the_report_loads_neither_fastapi_nor_llvm():
    code = "import sys, warpopt_service.page.report; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"fastapi", "llvmlite"} & set(loaded)
