"""Runs the `warpopt` command, as a user would."""

import io
import os
import subprocess
import sys
from importlib import import_module
from unittest.mock import patch

from tests.service.server import COMMAND

BROKEN = "\ndefine void @f() {\n  wrong\n}\n"


def environment(**variables):
    """Ours, without what would send the command elsewhere."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("WARPOPT_") and not name.lower().endswith("_proxy")
    }
    return kept | variables


def run(*arguments, status=0, stdin="", **variables):
    done = subprocess.run(
        [COMMAND, *arguments],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        errors="surrogateescape",
        env=environment(**variables),
        timeout=120,
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stderr
    return done


def call(command, *arguments, status=0, stdin="", **variables):
    """As `run`, but in this process, which is much quicker. What clang prints is not caught."""
    main = import_module(f"warpopt_service.client.{command}").main
    contents = {"stdin": os.fsencode(stdin), "stdout": b"", "stderr": b""}
    streams = {
        name: io.TextIOWrapper(io.BytesIO(content), "utf-8", write_through=True)
        for name, content in contents.items()
    }
    with (
        patch.dict(os.environ, environment(**variables), clear=True),
        patch.multiple(sys, **streams),
    ):
        try:
            code = main(list(map(str, arguments)))
        except SystemExit as ending:
            code = ending.code
    stdout, stderr = (os.fsdecode(streams[name].buffer.getvalue()) for name in ("stdout", "stderr"))
    assert code == status, stderr
    return subprocess.CompletedProcess(arguments, code, stdout, stderr)
