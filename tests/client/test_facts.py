"""`fp` and `assume`, from the command and the routes to the compiler and the cache."""

import json
import subprocess

import httpx
import pytest

from tests.client.command import call
from tests.support import need_program
from warpopt.job import Job
from warpopt_service.page import curl

KERNEL = """
define ptx_kernel void @k(float %a, float %b, ptr %out) "target-cpu"="sm_90" {
  %m = fmul contract float %a, %b
  %r = fadd contract float %m, %a
  store float %r, ptr %out
  ret void
}
"""
ASSUME = {"k": {"block": [64, 2, 1]}}


@pytest.fixture(autouse=True)
def _kernel(folder):
    (folder / "k.ll").write_text(KERNEL)


def test_the_flags_as_users_type_and_save_them(folder, url):
    text = json.dumps(ASSUME, indent=2).replace("\n", "\r\n")
    (folder / "facts.json").write_bytes(text.encode("utf-8-sig"))
    flags = "--fp", "Flush_Denormals, no-contract", "--assume", "facts.json"
    ptx = call("compile", "k.ll", *flags, WARPOPT_URL=url).stdout
    assert "mul.rn.ftz.f32" in ptx
    assert ".reqntid 64, 2, 1" in ptx


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n"k": }', "facts.json:2:6: error: `assume` is not JSON"),
        ('{"k": {}, "k": {}}', "'k' is given twice"),
        ('{"k": {"blocks": []}}', "facts.json: error: In `assume`, for 'k': unknown key 'blocks'"),
        ('{"j": {}}', "k.ll: error: In `assume`: there is no kernel 'j'"),
    ],
)
def test_a_wrong_file_is_named(folder, url, text, message):
    (folder / "facts.json").write_text(text)
    done = call("compile", "k.ll", "--assume", "facts.json", status=1, WARPOPT_URL=url)
    assert message in done.stderr


def test_a_kernel_need_only_be_in_some_input(folder, url):
    (folder / "j.ll").write_text(KERNEL.replace("@k", "@j"))
    facts = ASSUME | {"j": {"block": [32]}}
    command = "compile", "k.ll", "j.ll", "--json", "--assume", "facts.json"
    (folder / "facts.json").write_text(json.dumps(facts))
    k, j = call(*command, WARPOPT_URL=url).stdout.splitlines()
    assert ".reqntid 64, 2, 1" in k
    assert ".reqntid 32, 1, 1" in j

    (folder / "facts.json").write_text(json.dumps(facts | {"typo": {}}))
    stderr = call(*command, status=1, WARPOPT_URL=url).stderr
    assert "facts.json: error: In `assume`: no input has a kernel 'typo'." in stderr


@pytest.mark.parametrize("choices", ["fast", "contract,no-contract"])
def test_a_wrong_choice_is_wrong_usage(choices):
    assert "--fp" in call("compile", "k.ll", "--fp", choices, status=2).stderr


def test_the_curl_line_makes_the_same_request_and_the_cache_tells_facts_apart(url):
    need_program("curl")

    def raw(**facts):
        line = curl.command(Job(module=KERNEL, **facts), url, with_token=False)
        return subprocess.check_output(line, shell=True, text=True)

    assert "fma.rn.f32" in raw()
    assert "mul.rn.ftz.f32" in raw(fp={"contract": False, "flush_denormals": True})
    assert ".reqntid 64, 2, 1" in raw(assume=ASSUME)


@pytest.mark.parametrize(
    "facts", [{"fp": {"contract": "yes"}}, {"assume": {"k": {"arguments": {"0": {"align": 4}}}}}]
)
def test_what_does_not_fit_is_a_422(url, facts):
    with httpx.Client(base_url=url, trust_env=False) as client:
        reply = client.post("/v1/compile", json={"ir": KERNEL} | facts)
    assert (reply.status_code, reply.json()["type"]) == (422, "urn:warpopt:problem:invalid-request")
    assert f"`{next(iter(facts))}`" in reply.json()["detail"]
