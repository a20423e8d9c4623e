"""Schemathesis sends what the OpenAPI schema allows and what it forbids, and checks the replies.

For a longer run, set SCHEMA_EXAMPLES and SCHEMA_SEED.
"""

import os
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest
import schemathesis
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.service.server import FUNCTOR
from warpopt.job import Output

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


def test_no_generated_request_gets_a_reply_outside_the_schema(server, tmp_path):
    command = [
        Path(sys.executable).with_name("schemathesis"),
        *("run", str(server.client.base_url.join("/openapi.json")), "--no-color"),
        f"--checks={','.join(check.__name__ for check in CHECKS)}",
        f"--max-examples={os.environ.get('SCHEMA_EXAMPLES', 25)}",
        f"--seed={os.environ.get('SCHEMA_SEED', 0)}",
        *("--phases=examples,coverage,fuzzing", "--suppress-health-check=all"),
    ]
    environment = os.environ | {"no_proxy": "127.0.0.1"}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    print(done.stdout, done.stderr)
    assert done.returncode == 0


@pytest.fixture(scope="module")
def schema(server):
    return schemathesis.openapi.from_dict(server.client.get("/openapi.json").json())


@pytest.mark.parametrize("output", get_args(Output))
def test_each_output_fits_the_schema(server, schema, output):
    """Generated text is never a module, so it gets no further than the reader."""
    replies = {
        "/v1/compile": server.compile(emit=[output], verify=True),
        "/v1/compile/raw": server.client.post(f"/v1/compile/raw?output={output}", content=FUNCTOR),
    }
    for path, reply in replies.items():
        assert reply.is_success or reply.json()["type"].endswith(":missing-tool")
        schema[path]["POST"].Case().validate_response(reply, checks=CHECKS)
