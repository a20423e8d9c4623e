"""The `curl` command that makes the same request. It holds the module, so it needs no file."""

from __future__ import annotations

import base64
import gzip
import json
import re
from shlex import quote
from urllib.parse import urlencode

from warpopt.job import Job
from warpopt_service import wire

_LONGEST_PLAIN = 20_000
_PLAIN_LINE = re.compile(rb"[ -~]{0,1000}")  # A terminal acts on a tab, and may cut a long line.
_END = "END_OF_MODULE"  # No line of base64 has an underscore.


def command(job: Job, url: str | None, with_token: bool) -> str:
    """With no `url`, the shell takes it from WARPOPT_URL. The token always comes from the shell."""
    words = ["curl --fail-with-body --data-binary @-"]
    if with_token:
        words.append('-H "Authorization: Bearer $WARPOPT_TOKEN"')
    if job.link:  # The raw route takes one module.
        words += ["-H 'Content-Type: application/json'", _address(url, "/v1/compile")]
        return _fed(words, json.dumps(wire.job_to_json(job)).encode())

    module = job.module.encode(errors="replace") if isinstance(job.module, str) else job.module
    address = _address(url, f"/v1/compile/raw?{_query(job)}")
    extras = [output for output in ("resources", "advice") if output in job.emit]
    if not extras:
        return _fed([*words, address], module)
    each = _fed([*words, f'{address}"&output=$output"'], module)
    return f"for output in asm {' '.join(extras)}; do\n{each}\ndone"


def _query(job: Job) -> str:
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
    return urlencode({field: value for field, value in fields.items() if value}, doseq=True)


def _address(url: str | None, route: str) -> str:
    if url:
        return quote(url.rstrip("/") + route)
    return '"${WARPOPT_URL:-http://127.0.0.1:8000}"' + quote(route)


def _fed(words: list[str], body: bytes) -> str:
    """The command, with `body` as its input. Quoting the end's marker stops all expansion."""
    curl = " \\\n    ".join(words)
    if _can_be_pasted(body):
        text = body.decode().removesuffix("\n")
        return f"{curl} <<'{_END}'\n{text}\n{_END}"
    packed = base64.encodebytes(gzip.compress(body, compresslevel=6, mtime=0)).decode()
    return f"{{ base64 -d | gunzip | {curl}; }} <<'{_END}'\n{packed}{_END}"


def _can_be_pasted(body: bytes) -> bool:
    return (
        len(body) <= _LONGEST_PLAIN
        and _END.encode() not in body
        and all(map(_PLAIN_LINE.fullmatch, body.split(b"\n")))
    )
