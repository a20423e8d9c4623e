"""`warpopt worker`: one node of a cluster."""

from __future__ import annotations

from collections.abc import Sequence

from pydantic import Field

from warpopt_service import logs
from warpopt_service.settings import WorkerSettings, read_settings


class _NodeSettings(WorkerSettings):
    broker: str = Field("", min_length=1, description="the cluster's Redis; it must be given")


def main(arguments: Sequence[str]) -> int:
    settings = read_settings(_NodeSettings, "worker", arguments)
    logs.configure()
    from warpopt_service.workers import node  # Late: it needs the `cluster` extra.

    return node.serve(settings.broker, settings.workers)
