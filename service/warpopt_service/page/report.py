"""The report on one compile. The command line uses it too, so it loads neither FastAPI nor LLVM."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PurePath

from warpopt import Result
from warpopt.job import Job
from warpopt_service.page import curl, figures, glossary
from warpopt_service.page.baseline import stock_job, stock_pipeline
from warpopt_service.page.rendering import render

__all__ = ["Live", "report_file", "report_part", "stock_job"]


@dataclass(frozen=True, kw_only=True)
class Live:
    """What a report has only on the page, where it can ask for another compile."""

    url: str
    with_token: bool
    summaries: Mapping[str, str]  # Of each step that a request may name.
    why_no_advice: str | None = None


def report_file(name: str, job: Job, result: Result, stock: Result | None) -> str:
    """A whole document, with no script. `stock` is None if stock LLVM gave no result."""
    return _render("file.html", name, job, result, stock, None)


def report_part(name: str, job: Job, result: Result, stock: Result | None, live: Live) -> str:
    """What the page inserts into itself."""
    return _render("report.html", name, job, result, stock, live)


def _render(
    template: str, name: str, job: Job, result: Result, stock: Result | None, live: Live | None
) -> str:
    url, with_token = (live.url, live.with_token) if live else (None, True)
    return render(
        template,
        name=name,
        stem=PurePath(name).stem.strip("<>"),
        job=job,
        result=result,
        live=live,
        has_stock=stock is not None,
        stock_pipeline=stock_pipeline(job),
        ours="warpopt" if "gpu<" in job.pipeline.lower() else "this run",
        kernels=figures.compare(result, stock),
        # The sort is stable, so the costliest stay first.
        remarks=sorted(result.remarks, key=lambda remark: remark.kind != "missed"),
        explanations=glossary.explanations(result.remarks),
        command=curl.command(job, url, with_token),
    )
