import base64
import re
from pathlib import Path

import pytest

import warpopt
from tests.service.server import FUNCTOR, problem
from warpopt_service.api import examples


def raw(server, body=FUNCTOR, **query):
    return server.client.post("/v1/compile/raw", content=body, params=query)


def test_the_reply_has_the_fields_of_the_contract(server):
    reply = server.compile(cache=False).json()
    assert set(reply) == {"ir", "ptx", "gcn", "bitcode", "passes", "remarks", "kernels", "advice", "advice_left_out", "cached", "versions"}  # fmt: skip
    assert {"name", "changed", "ms", "diff", "truncated"} <= set(reply["passes"][0])
    assert set(reply["remarks"][0]) == {"kind", "id", "pass", "function", "location", "message", "fix"}  # fmt: skip
    assert reply["kernels"][0]["name"] == "for_each"
    assert reply["cached"] is False
    assert reply["versions"]["warpopt"] == warpopt.__version__


def test_the_service_and_the_library_give_the_same_bytes(server):
    reply, result = server.compile().json(), warpopt.compile(FUNCTOR)
    assert (reply["ir"], reply["ptx"]) == (result.ir, result.ptx)


def test_bitcode_goes_both_ways_even_with_wrapped_lines(server):
    encoded = server.compile(pipeline="verify", emit=["bitcode"]).json()["bitcode"]
    bitcode = base64.b64decode(encoded, validate=True)
    wrapped = base64.encodebytes(bitcode).decode()
    assert ".entry for_each" in server.compile(None, bitcode=wrapped).json()["ptx"]
    assert ".entry for_each" in raw(server, bitcode).text


def test_linked_modules_are_inlined(server):
    main = "declare i32 @f()\ndefine ptx_kernel void @k(ptr %p) {\n%v = call i32 @f()\nstore i32 %v, ptr %p\nret void\n}"
    reply = server.compile(main, arch="sm_90", link=[{"ir": "define i32 @f() { ret i32 42 }"}])
    assert "store i32 42" in reply.json()["ir"]


def test_raw_returns_the_one_output(server):
    reply = server.compile().json()
    assert raw(server).text == reply["ptx"]
    assert raw(server, output="ir").text == reply["ir"]
    assert raw(server, output="remarks").json() == reply["remarks"]
    assert raw(server, output="diffs").text.startswith("# default<O3>\n--- a/@for_each")
    assert raw(server, output="bitcode").content.startswith(b"BC\xc0\xde")


def test_raw_takes_the_options_and_a_file_as_windows_saves_it(server):
    saved = FUNCTOR.replace("\n", "\r\n").encode("utf-8-sig")
    skip = ["forward-param-copies", "split-param-copies"]
    ptx = raw(server, saved, arch=" SM_100 ", skip=skip).text
    assert ".target sm_100" in ptx
    assert "__local_depot" in ptx


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "exactly one of"),
        ({"ir": "x", "bitcode": "eA=="}, "exactly one of"),
        ({"bitcode": "not base64!"}, "`bitcode`: It is not base64"),
        ({"ir": 7}, "`ir`"),
        ({"ir": "x", "pipline": "sroa"}, "`pipline`"),
        ({"ir": "x", "emit": ["sass"]}, "`emit.0`"),
        ({"ir": "x", "link": [{}]}, "`link.0`"),
        ([], "must be a JSON object"),
    ],
)
def test_a_bad_field_is_named(server, body, cause):
    response = server.client.post("/v1/compile", json=body)
    assert cause in problem(response, 422, "invalid-request")["detail"]


@pytest.mark.parametrize("body", [FUNCTOR, b"BC\xc0\xde\xff", b"", '{"ir": "\\ud800"', "[" * 99999])
@pytest.mark.parametrize("kind", ["application/json", "application/x-www-form-urlencoded"])
def test_a_file_sent_to_the_json_route_is_pointed_to_the_raw_one(server, body, kind):
    response = server.client.post("/v1/compile", content=body, headers={"content-type": kind})
    detail = problem(response, 422, "invalid-request")["detail"]
    assert "/v1/compile/raw" in detail
    assert "for_each" not in detail


@pytest.mark.parametrize("field", ["ir", "arch", "pipeline", "stop_after", "\\ud800"])
def test_half_a_surrogate_pair_is_the_users_mistake(server, field):
    body = f'{{"ir": "x", "{field}": "\\ud800"}}'
    json = {"content-type": "application/json"}
    assert server.client.post("/v1/compile", content=body, headers=json).status_code == 422


def test_a_syntax_error_has_its_line_and_column(server):
    body = problem(server.compile(FUNCTOR.replace("= and", "= nand")), 422, "invalid-ir")
    assert (body["line"], body["column"]) == (7, 10)


def test_cuda_source_gets_the_command_that_makes_ir(server):
    response = raw(server, "__global__ void k(float *p) { *p = 1; }")
    assert "clang++ -x cuda" in problem(response, 422, "invalid-ir")["detail"]


def test_an_unknown_pass_gets_the_nearest_names(server):
    response = server.compile(pipeline="nvptx-lower-arg")
    assert "nvptx-lower-args" in problem(response, 422, "invalid-pipeline")["detail"]


@pytest.mark.parametrize("is_chunked", [False, True])
def test_a_body_over_the_limit_is_refused(server, is_chunked):
    at_limit = FUNCTOR.encode().ljust(1 << 20)
    assert raw(server, iter([at_limit]) if is_chunked else at_limit).is_success
    for route in ("/v1/compile", "/v1/compile/raw"):
        body = iter([at_limit, b" "]) if is_chunked else at_limit + b" "
        response = server.client.post(route, content=body)
        assert "1 MiB" in problem(response, 413, "too-large")["detail"]


def test_each_ptx_version_has_its_own_reply(server):
    assert ".version 8.6" in raw(server, ptx_version="8.6").text
    assert ".version 8.7" in server.compile(ptx_version="8.7").json()["ptx"]
    problem(raw(server, ptx_version="6.3"), 422, "invalid-target")


def test_wrong_routes_and_methods_are_problems_too(server):
    problem(server.client.get("/v2/compile"), 404, "not-found")
    problem(server.client.get("/v1/compile"), 405, "method-not-allowed")


def test_the_catalogues(server):
    passes = {entry["name"]: entry["kind"] for entry in server.client.get("/v1/passes").json()}
    assert [passes[n] for n in ("gpu<O3>", "nvptx-lower-args", "sroa")] == ["preset", "warpopt", "llvm"]  # fmt: skip
    nvptx, amdgpu = server.client.get("/v1/targets").json()
    assert "sm_90" in nvptx["processors"]
    assert "gfx942" in amdgpu["processors"]
    assert server.client.get("/healthz").json() == {"status": "ok"}


def test_swagger_needs_no_other_host(server):
    page = server.client.get("/docs").text
    assets = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert assets
    assert all(asset.startswith("/") and server.client.get(asset).is_success for asset in assets)
    assert '"validatorUrl": null' in page


def test_swaggers_examples_show_the_gains_that_they_promise(server):
    operation = server.client.get("/openapi.json").json()["paths"]["/v1/compile"]["post"]
    offered = operation["requestBody"]["content"]["application/json"]["examples"]
    assert list(offered) == list(examples.REQUESTS)

    def run(name, **changes):
        return server.client.post("/v1/compile", json=offered[name]["value"] | changes).json()

    assert [run(name)["kernels"][0]["local_bytes"] for name in ("stock", "functor")] == [136, 0]
    for name, assembly, byte_store in (
        ("wide_copy", "ptx", "st.global.b8"),
        ("clear", "gcn", "global_store_byte"),
    ):
        assert byte_store in run(name, pipeline="default<O3>")[assembly]
        assert byte_store not in run(name)[assembly]


@pytest.mark.skipif(not Path("/proc").is_dir(), reason="needs /proc")
def test_only_workers_load_llvm(server):
    def has_llvm(process):
        return any("libllvmlite" in mapping.path for mapping in process.memory_maps())

    server.compile()
    server.client.get("/v1/passes")
    assert [has_llvm(server.process), *map(has_llvm, server.workers())] == [False, True, True]


def test_the_raw_route_gives_advice(server):
    module = """
    define amdgpu_kernel void @k(ptr addrspace(1) %p, float %x, float %y) {
      %q = fdiv float %x, %y
      %r = fdiv float %y, %q
      store float %r, ptr addrspace(1) %p
      ret void
    }"""
    response = raw(server, module, output="advice", arch="gfx942")
    [advice] = response.json()
    assert (advice["kernel"], advice["kind"]) == ("k", "fast-math")
    assert advice["after"]["instructions"] < advice["before"]["instructions"]
    assert response.headers["x-advice-left-out"] == "0"
