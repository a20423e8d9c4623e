"""What an operator can set. Each field is both a flag and a `WARPOPT_*` variable."""

from __future__ import annotations

import argparse
import importlib.util
import ipaddress
import os
import re
import socket
from collections.abc import Sequence
from pathlib import Path
from typing import Self, TypeVar
from urllib.parse import urlsplit

from loky import cpu_count
from platformdirs import user_cache_path
from pydantic import Field, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from warpopt import Limits

S = TypeVar("S", bound="WorkerSettings")
# Kubernetes and Docker's links put this in WARPOPT_PORT, to say where a service of that name is.
_LINK = re.compile(r"(tcp|udp|sctp)://\S+:\d+")


class WorkerSettings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="WARPOPT_", env_ignore_empty=True, str_strip_whitespace=True
    )

    workers: int = Field(cpu_count(), ge=1, description="compiles that run at once")
    broker: str = Field("", description="the cluster's Redis, as redis://host:6379/0")

    @field_validator("broker")
    @classmethod
    def _is_redis(cls, url: str) -> str:
        if url and (urlsplit(url).scheme not in ("redis", "rediss") or urlsplit(url).port == 0):
            raise ValueError("write it as redis://host:6379/0")
        if url and not importlib.util.find_spec("celery"):
            raise ValueError("it needs the `cluster` extra: pip install '.[cluster]'")
        return url


class Settings(WorkerSettings):
    host: str = Field("127.0.0.1", min_length=1, description="the address to listen on")
    port: int = Field(8000, ge=0, le=65535, description="the port to listen on")
    token: str = Field(
        "", repr=False, description="bearer tokens, with commas; prefer the variable"
    )
    no_auth: bool = Field(False, description="listen beyond loopback even with no token")
    cache_dir: Path = Field(user_cache_path("warpopt"), description="where results are kept")
    cache_mib: int = Field(1024, ge=1, description="the most that they take there")
    no_cache: bool = Field(False, description="keep no result, and so no IR")
    max_queue: int = Field(256, ge=0, description="requests that may wait for a worker")
    max_wait_seconds: float = Field(600, gt=0, le=86400, description="how long one may wait")
    max_body_mib: int = Field(64, ge=1, description="the largest request body")
    max_queue_mib: int = Field(512, ge=1, description="the most that all bodies take together")
    max_read_seconds: float = Field(30, gt=0, le=86400, description="how long an upload may stall")
    max_seconds: float = Field(120, gt=0, le=86400, description="the time for one compile")
    max_memory_mib: int = Field(4096, ge=1, description="the memory for one compile")

    @property
    def limits(self) -> Limits:
        return Limits(seconds=self.max_seconds, memory_bytes=self.max_memory_mib << 20)

    @property
    def tokens(self) -> list[str]:
        return self.token.replace(",", " ").split()

    @field_validator("token")
    @classmethod
    def _fits_a_header(cls, token: str) -> str:
        if token and not re.fullmatch(r"[!-~]+(?:\s*,\s*[!-~]+)*", token.strip(", ")):
            raise ValueError("a token is printable ASCII, with no spaces")
        return token

    @model_validator(mode="after")
    def _has_room_for_a_body(self) -> Self:
        if "max_queue_mib" not in self.model_fields_set:
            self.max_queue_mib = max(self.max_queue_mib, self.max_body_mib)
        return self

    @model_validator(mode="after")
    def _is_guarded(self) -> Self:
        if not (self.tokens or self.no_auth or _is_loopback(self.host)):
            raise ValueError(f"To listen on {self.host}, set WARPOPT_TOKEN, or pass --no-auth.")
        return self


def _is_loopback(host: str) -> bool:
    try:
        found = socket.getaddrinfo(host, None)
    except OSError as error:
        raise ValueError(f"Cannot listen on {host}: {error.strerror}.") from None
    return all(ipaddress.ip_address(address[0]).is_loopback for *_, address in found)


def read_settings(kind: type[S], command: str, arguments: Sequence[str]) -> S:
    parser = argparse.ArgumentParser(
        prog=f"warpopt {command}",
        epilog="Each flag can also be set in the environment, as in WARPOPT_WORKERS=16.",
        argument_default=argparse.SUPPRESS,
    )
    for name, field in kind.model_fields.items():
        default = f" (default: {field.default})" if field.default else ""
        action = "store_true" if field.annotation is bool else "store"
        parser.add_argument(
            _flag(name), action=action, help=f"{field.description}{default}".replace("%", "%%")
        )
    stated = vars(parser.parse_args(arguments))
    if "port" in kind.model_fields and _LINK.fullmatch(os.environ.get("WARPOPT_PORT", "")):
        stated.setdefault("port", kind.model_fields["port"].default)
    try:
        return kind(**stated)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        where = "".join(
            f"{_flag(str(name))} or WARPOPT_{str(name).upper()}: " for name in error["loc"]
        )
        parser.error(where + error["msg"].removeprefix("Value error, "))


def _flag(setting: str) -> str:
    return f"--{setting.replace('_', '-')}"
