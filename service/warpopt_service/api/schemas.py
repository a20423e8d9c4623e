"""The JSON bodies of requests and replies."""

from __future__ import annotations

import base64
import string
from abc import abstractmethod
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PlainSerializer,
    StrictInt,
    WithJsonSchema,
    model_validator,
)

from warpopt import Kernel, PassReport, Remark
from warpopt.job import DEFAULT_OUTPUTS, DEFAULT_PIPELINE, Job, Output, Source
from warpopt.result import Advice
from warpopt_service import wire


def _decode(text: bytes) -> bytes:
    unwrapped = text.translate(None, string.whitespace.encode())  # `base64` wraps its lines.
    try:
        return base64.b64decode(unwrapped, validate=True)
    except ValueError as error:
        raise ValueError(f"It is not base64: {error}") from None


# pydantic's own type would drop the characters that are not base64 without a word.
_BASE64 = WithJsonSchema({"type": "string", "contentEncoding": "base64"})
FromBase64 = Annotated[bytes, AfterValidator(_decode), _BASE64]
ToBase64 = Annotated[bytes, PlainSerializer(lambda data: base64.b64encode(data).decode()), _BASE64]


class ModuleBody(BaseModel):
    model_config = ConfigDict(extra="forbid")

    ir: str | None = Field(None, description="The module as text.")
    bitcode: FromBase64 | None = Field(None, description="The module as bitcode, in base64.")

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if (self.ir is None) == (self.bitcode is None):
            raise ValueError("Give exactly one of `ir` and `bitcode`.")
        return self

    @property
    def source(self) -> Source:
        return self.ir or self.bitcode or ""


class Options(BaseModel):
    """What both compile routes take."""

    model_config = ConfigDict(extra="forbid")

    arch: str | None = Field(None, description="Such as `sm_90`. Default: the module's own.")
    ptx_version: str | None = Field(
        None, description="Such as `8.7`. Default: the module's, raised to what it needs."
    )
    pipeline: str = Field(DEFAULT_PIPELINE, description="In opt's syntax. See `/v1/passes`.")
    skip: list[str] = Field([], description="Passes to leave out.")
    stop_after: str | None = Field(None, description="The last step to run.")
    verify: bool = Field(False, description="Check each of our steps in the simulator.")
    tune: bool = Field(False, description="Choose among a few candidates for each kernel.")
    cache: bool = Field(True, description="`false` compiles afresh.")

    @abstractmethod
    def pass_options(self) -> dict[str, dict[str, int]]:
        """Each route spells them its own way."""

    @abstractmethod
    def facts(self) -> wire.Json:
        """The job's `fp` and `assume`, which the job itself checks."""

    def job(self, module: Source, emit: list[Output], link: list[Source]) -> Job:
        return Job(
            module=module,
            link=tuple(link),
            arch=self.arch,
            ptx_version=self.ptx_version,
            pipeline=self.pipeline,
            skip=tuple(self.skip),
            stop_after=self.stop_after,
            emit=tuple(emit),
            verify=self.verify,
            tune=self.tune,
            options=self.pass_options(),
            **self.facts(),
        )


class CompileRequest(Options, ModuleBody):
    link: list[ModuleBody] = Field([], description="More modules, which are linked in first.")
    emit: list[Output] = Field(list(DEFAULT_OUTPUTS), description="The outputs to return.")
    options: dict[str, dict[str, StrictInt]] = Field(
        {}, description="Options by the name of a pass, for those inside a preset too."
    )
    fp: dict[str, Any] | None = Field(
        None,
        description="The booleans `contract`, `flush_denormals` and `approximate`. "
        "The IR decides each that is left out.",
    )
    assume: dict[str, Any] | None = Field(
        None,
        description="What you promise about each kernel's launches: `{kernel: {block: [x, y, z], "
        "arguments: {position: {value, range, align, disjoint}}}}`.",
    )

    def pass_options(self) -> dict[str, dict[str, int]]:
        return self.options

    def facts(self) -> wire.Json:
        return {"fp": self.fp, "assume": self.assume}


class RawRequest(Options):
    output: Output = Field("asm", description="The one output to return.")
    option: list[str] = Field([], description="An option of a pass, as `PASS.NAME=VALUE`.")
    fp: list[str] = Field(
        [], description="Of `contract,flush-denormals,approximate`. `no-` before one forbids it."
    )
    assume: str | None = Field(None, description="What you promise about launches, as JSON.")

    def pass_options(self) -> dict[str, dict[str, int]]:
        return wire.options_from_words(self.option)

    def facts(self) -> wire.Json:
        assume = wire.assume_from_text(self.assume) if self.assume else None
        return {"fp": wire.fp_from_words(self.fp), "assume": assume}


class CompileReply(BaseModel):
    """An output that was not asked for is null, or an empty list."""

    model_config = ConfigDict(
        alias_generator=lambda name: "pass" if name == "pass_name" else name,
        serialize_by_alias=True,
    )

    ir: str | None
    ptx: str | None
    gcn: str | None
    bitcode: ToBase64 | None = Field(description="In base64.")
    passes: list[PassReport]
    remarks: list[Remark]
    kernels: list[Kernel]
    advice: list[Advice] = Field([], description="Changes that were tried and helped, best first.")
    advice_left_out: int = Field(0, description="How many changes were not tried.")
    versions: dict[str, str]
    cached: bool = False


class TargetFamily(BaseModel):
    name: str
    triple: str
    assembly: str
    processors: list[str]


class Health(BaseModel):
    status: str = "ok"
