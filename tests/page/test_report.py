"""The report's HTML and its route, with no browser."""

import asyncio
import json
import re
import subprocess
import sys
from dataclasses import replace

import httpx
import pytest
from fastapi import FastAPI

import warpopt
from tests.service.server import FUNCTOR, named, problem
from tests.support import need_program
from warpopt import Kernel, Location, PassReport, Remark, Result, Verification
from warpopt.errors import BackendError, MissingToolError
from warpopt.job import Job
from warpopt.result import Advice, Figures
from warpopt_service.api import examples
from warpopt_service.page import curl, listings
from warpopt_service.page.report import report_file, stock_job
from warpopt_service.page.routes import router
from warpopt_service.page.widths import widest_accesses
from warpopt_service.workers.pool import QueueFullError


def result_with(stack):
    return Result(ptx="", kernels=[Kernel(name="k", demangled="k", local_bytes=stack, shared_bytes=0, generic_accesses=0)])  # fmt: skip


def report_of(pool, body, headers=None):
    app = FastAPI()
    app.include_router(router)
    app.state.pool = pool
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://127.0.0.1")
    return asyncio.run(client.post("/report", json=body, headers=headers)).text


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
    assert stock_job(job) == Job(module="", pipeline="default<O2>", emit=("asm",))


def test_stock_keeps_all_that_is_not_the_doing_of_our_passes():
    facts = {"fp": {"contract": True}, "assume": {"k": {"block": [32]}}}
    limits = {"llvm": {"unroll-threshold": 9}, "ptxas": {"maxrregcount": 32}}
    options = limits | {"scalarize-small-arrays": {"max-elements": 2}}
    job = Job(module="", pipeline="llvm<inline-threshold=5>,GPU<o1>", options=options, **facts)
    pipeline = "default<O1>,llvm<inline-threshold=5>"
    assert stock_job(job) == Job(
        module="", pipeline=pipeline, options=limits, emit=("asm",), **facts
    )


@pytest.mark.parametrize(
    ("language", "access", "width"),
    [
        ("ptx", "ld.global.nc.v2.b64 {%rd1, %rd2}, [%rd3];", 16),
        ("ptx", "st.volatile.global.b16 [%rd1], %rs1;", 2),
        ("ptx", "st.local.v4.b32 [%rd1], {%r1, %r1, %r1, %r1};", None),
        ("gcn", "global_load_ushort v0, v1, s[0:1]", 2),
        ("gcn", "global_store_dwordx3 v0, v[1:3], s[0:1]", 12),
        ("gcn", "global_load_d16_hi_u8 v0, v1, s[0:1]", 1),
        ("gcn", "global_store_b128 v0, v[1:4], s[0:1]", 16),
    ],
)
def test_the_width_of_an_access(language, access, width):
    frames = {"ptx": ".visible .entry k()\n{\n\t%s\n}\n", "gcn": "\t.type\tk,@function\nk:\n\t%s\n"}
    assert widest_accesses(Result(**{language: frames[language] % access})).get("k") == width


def test_advice_shows_the_figures_that_changed_and_stays_text():
    text = "<x-y>"
    before = Figures(loads=6, stores=3, instructions=20, double_instructions=0, stack_bytes=0, spill_bytes=0, registers=40, occupancy=0.75)  # fmt: skip
    after = replace(before, loads=2.5, occupancy=1)
    advice = Advice(kernel=text, kind="restrict", change=text, location=Location(text, 1, 1), before=before, after=after, condition=text, message=text)  # fmt: skip
    result = Result(advice=[advice], advice_left_out=7)
    html = report_file("k.ll", Job(module="", emit=("advice",)), result, None)
    assert re.findall(r"<td>([\d.%]+)</td>", html) == ["6", "2.5", "75%", "100%"]
    assert "not tried: 7" in html
    assert "<x" not in html


def test_advice_that_lacks_a_tool_does_not_cost_the_report():
    class Pool:
        async def run(self, job):
            if "advice" in job.emit:
                raise MissingToolError("There is no ptxas.")
            return result_with(8)

    html = report_of(Pool(), {"ir": "x", "emit": ["advice"]})
    assert "No advice could be tried. There is no ptxas." in html
    assert "<span>8<" in html
    assert "asm advice" not in html


def test_the_same_request_links(server):
    need_program("curl")
    job = Job(module=FUNCTOR, link=(named("second").encode(),), emit=("asm",))
    command = curl.command(job, str(server.client.base_url), with_token=False)
    reply = json.loads(subprocess.check_output(command, shell=True))
    assert {kernel["name"] for kernel in reply["kernels"]} == {"for_each", "second"}


@pytest.mark.parametrize(("error", "has_stock"), [(BackendError, False), (QueueFullError, True)])
def test_a_failure_of_stock_does_not_cost_the_report(error, has_stock):
    outcomes = [result_with(8), error("No."), result_with(136)]

    class Pool:
        async def run(self, job):
            if isinstance(outcome := outcomes.pop(0), Exception):
                raise outcome
            return outcome

    html = report_of(Pool(), {"ir": "x"}, {"Authorization": "Bearer s3cret"})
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
