"""What an operator can set. Each field is both a flag and a `WARPOPT_*` variable."""

from __future__ import annotations

import os

from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict

from warpopt import Limits


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="WARPOPT_", env_ignore_empty=True, str_strip_whitespace=True
    )

    host: str = Field("127.0.0.1", min_length=1, description="the address to listen on")
    port: int = Field(8000, ge=0, le=65535, description="the port to listen on")
    workers: int = Field(os.cpu_count() or 1, ge=1, description="compiles that run at once")
    max_queue: int = Field(256, ge=0, description="requests that may wait for a worker")
    max_body_mib: int = Field(64, ge=1, description="the largest request body")
    max_seconds: float = Field(120, gt=0, le=86400, description="the time for one compile")
    max_memory_mib: int = Field(4096, ge=1, description="the memory for one compile")

    @property
    def limits(self) -> Limits:
        return Limits(seconds=self.max_seconds, memory_bytes=self.max_memory_mib << 20)
