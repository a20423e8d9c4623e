"""Remarks on what a job did not do, though its reply looks like a success."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from warpopt.ir import Instruction, Module
from warpopt.ir.search import instructions_of
from warpopt.passes.facts.assumptions import ApplyAssumptions
from warpopt.passes.facts.float_mode import ApplyFloatMode
from warpopt.remarks import RemarkId, Remarks
from warpopt.result import PassReport

_FACTS = (ApplyFloatMode.name, ApplyAssumptions.name)  # What the other steps are held to.


def remark_on_input(module: Module, remarks: Remarks) -> None:
    if not module.definitions and all(v.initializer is None for v in module.variables):
        remarks.missed(
            RemarkId.NO_DEFINITION,
            None,
            "The module defines no function and no variable, so there is nothing to compile.",
            fix="Send it with `curl --data-binary`: `-d` drops the line breaks, and the first "
            "comment then swallows the rest. Or check that the source has device code.",
        )
    if frozen := [f for f in module.definitions if "optnone" in f.attributes]:
        remarks.missed(
            RemarkId.NOT_OPTIMIZED,
            frozen[0],
            f"Functions marked optnone are not optimized, and the module has {len(frozen)}.",
            fix="clang marks every function so at -O0. Use -O3 -Xclang -disable-llvm-passes.",
        )


def remark_on_fusion(module: Module, remarks: Remarks) -> None:
    """For NVVM IR, once it is optimized: before that, stack slots hide what feeds what."""
    for function in module.definitions:
        if product := next(filter(_is_left_unfused, instructions_of(function, "fmul")), None):
            remarks.missed(
                RemarkId.NOT_FUSED,
                product,
                "Multiplies and adds stay apart, where libNVVM would have fused them. "
                "NVVM IR leaves that to an option, and the request has no `fp`.",
                fix='Send `fp: {"contract": true}`, or use `--fp contract`.',
            )
            return


def _is_left_unfused(product: Instruction) -> bool:
    sums = [u for u in product.users if isinstance(u, Instruction) and u.opcode in ("fadd", "fsub")]
    return bool(sums) and any({"contract", "fast"}.isdisjoint(i.flags) for i in (product, *sums))


def remark_on_verification(steps: Sequence[PassReport], remarks: Remarks) -> None:
    sentences = []
    if not any(step.verdict in ("equal", "different") for step in steps):
        sentences.append("Nothing was verified.")
    if unsure := _names(step for step in steps if step.verdict == "inconclusive"):
        sentences.append(f"The simulator could not decide on: {unsure}.")
    changes = [step for step in steps if step.changed and step.name not in _FACTS]
    if unchecked := _names(step for step in changes if step.verdict is None):
        sentences.append(
            "LLVM's steps and steps on assembly are never verified, "
            f"and these changed the code: {unchecked}."
        )
    if sentences and not unsure and not unchecked:
        sentences.append("No step changed the code.")
    if sentences:
        remarks.analysis(RemarkId.NOT_VERIFIED, None, " ".join(sentences))


def _names(steps: Iterable[PassReport]) -> str:
    return ", ".join(dict.fromkeys(step.name for step in steps))
