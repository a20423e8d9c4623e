"""The `curl` command that makes the same request."""

from __future__ import annotations

import json
from shlex import quote
from urllib.parse import urlencode

from warpopt.job import Job
from warpopt_service import wire


def command(name: str, job: Job, url: str | None, with_token: bool) -> str:
    """With no `url`, the shell takes it from WARPOPT_URL. The token always comes from the shell."""
    fields = {
        "arch": job.arch,
        "ptx_version": job.ptx_version,
        "pipeline": job.pipeline,
        "option": wire.options_to_words(job),
        "skip": job.skip,
        "stop_after": job.stop_after,
        "verify": job.verify and "true",
        "tune": job.tune and "true",
        "fp": wire.fp_to_words(job),
        "assume": job.assume and json.dumps(job.assume, separators=(",", ":")),
    }
    query = urlencode({field: value for field, value in fields.items() if value}, doseq=True)
    route = f"/v1/compile/raw?{query}"
    file = "linked.bc" if job.link else "-" if name == "<stdin>" else name
    if file.endswith((".cu", ".hip")):  # The service takes the IR that clang made of it.
        file += ".ll"
    parts = [f"curl --fail-with-body --data-binary {quote('@' + file)}"]
    if with_token:
        parts.append('-H "Authorization: Bearer $WARPOPT_TOKEN"')
    if url:
        parts.append(quote(url.rstrip("/") + route))
    else:
        parts.append('"${WARPOPT_URL:-http://127.0.0.1:8000}"' + quote(route))
    return " \\\n    ".join(parts)
