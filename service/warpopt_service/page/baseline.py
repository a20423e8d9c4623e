"""What a result is compared with."""

from __future__ import annotations

import re
from dataclasses import replace

from warpopt.job import Job
from warpopt.pipeline.settings import SETTINGS
from warpopt.pipeline.syntax import parse_pipeline


def stock_pipeline(job: Job) -> str:
    level = re.search(r"<\s*O([0-3])\s*>", job.pipeline, re.IGNORECASE)
    return f"default<O{level[1] if level else 3}>"


def stock_job(job: Job) -> Job:
    """The same module through stock LLVM, for its figures alone.

    All that is not our passes' doing stays: the level, `fp`, `assume`, and the settings, such as
    LLVM's limits. Otherwise their gain would be shown as ours.
    """
    settings = [str(each) for each in parse_pipeline(job.pipeline) if each.name in SETTINGS]
    return replace(
        job,
        pipeline=",".join([stock_pipeline(job), *settings]),
        skip=tuple(filter(_is_setting, job.skip)),
        stop_after=None,
        options={name: values for name, values in job.options.items() if _is_setting(name)},
        verify=False,
        tune=False,
        emit=("asm", "resources") if "resources" in job.emit else ("asm",),
    )


def _is_setting(name: str) -> bool:
    return name.strip().lower() in SETTINGS
