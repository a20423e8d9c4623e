"""Runs the `warpopt` command, as a user would."""

import os
import subprocess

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
