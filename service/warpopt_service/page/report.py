"""The report on one compile. The command line uses it too, so it loads neither FastAPI nor LLVM."""

from __future__ import annotations

import re
from dataclasses import replace

from warpopt import Result
from warpopt.job import Job
from warpopt_service.page import curl, figures
from warpopt_service.page.rendering import render


def stock_job(job: Job) -> Job:
    """The same module through stock LLVM, at the same level, for its figures alone."""
    level = re.search(r"<O([0-3])>", job.pipeline)
    return replace(
        job,
        pipeline=f"default<O{level[1] if level else 3}>",
        skip=(),
        stop_after=None,
        options={},
        verify=False,
        tune=False,
        emit=("resources",) if "resources" in job.emit else ("remarks",),
    )


def report_file(name: str, job: Job, result: Result, stock: Result | None) -> str:
    """A whole document, with no script. `stock` is None if stock LLVM gave no result."""
    return _render("file.html", name, job, result, stock, curl.command(name, job, None, True))


def report_part(
    name: str, job: Job, result: Result, stock: Result | None, url: str, with_token: bool
) -> str:
    """What the page inserts into itself."""
    command = curl.command(name, job, url, with_token)
    return _render("report.html", name, job, result, stock, command)


def _render(
    template: str, name: str, job: Job, result: Result, stock: Result | None, command: str
) -> str:
    return render(
        template,
        name=name,
        job=job,
        result=result,
        has_stock=stock is not None,
        stock_pipeline=stock_job(job).pipeline,
        kernels=figures.compare(result, stock),
        # The sort is stable, so the costliest stay first.
        remarks=sorted(result.remarks, key=lambda remark: remark.kind != "missed"),
        command=command,
    )
