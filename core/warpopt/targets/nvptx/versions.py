"""PTX versions, and the lowest one that a piece of PTX needs.

LLVM does not look into inline asm, nor at the size of parameters, and it prints a few instructions
for versions that lack them. So the need is read from the PTX itself.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from warpopt.errors import clip
from warpopt.targets.nvptx.ptx import kernel_parameter_bytes, mnemonics

VERSIONS = (63, 64, 65, *range(70, 79), *range(80, 89), 90)
"""Without the dot."""

SMALL_PARAMETER_BYTES = 4352
_LARGE_PARAMETERS_SINCE = 81
_LABEL_DIFFERENCE = re.compile(r"^\.b(?:32|64) \$L\w+-\$L", re.MULTILINE)
_LABEL_DIFFERENCES_SINCE = 75

# Patterns for the start of an instruction with its modifiers, a directive or a special register.
# What came with the first processor that has it is left out, since that processor sets the version.
_INTRODUCED = {
    64: (r"mma\.", r"\.noreturn"),
    65: (r"ldmatrix", r"cvt\.pack", r"abs.*\.f16", r"mma.*\.(m16n8k8|m8n8k16|m8n8k32)"),
    70: (r"tanh", r"ex2.*\.f16", r"mma.*\.m8n8k128"),
    71: (r"mma\.sp", r"mbarrier.*\.parity", r"w?mma.*\.and\.", r"cvt.*\.f32\.bf16$"),
    72: (r"(min|max).*\.xorsign",),
    73: (r"alloca\.", r"stack(save|restore)\."),
    74: (r"(createpolicy|applypriority|discard)\.", r".*\.L[12]::"),
    75: (r"(fence|membar)\.proxy",),
    76: (r"(szext|bmsk)\.", r"%reserved_smem_offset"),
    77: (r"(cvta|isspacep).*\.param",),
    78: (r"movmatrix\.", r".*\.shared::cta", r"bar(rier)?\.cta\."),
    80: (
        r"(elect|setmaxnreg|wgmma)\.",
        r"cp(\.reduce)?\.async\.bulk",
        r"mbarrier.*\.(expect_tx|complete_tx|acquire|release|cta|cluster|shared::cluster)\b",
        r"barrier\.cluster.*\.(acquire|release|relaxed)",
        r"fence\.(mbarrier_init|proxy\.async)",
        r"prefetch.*\.tensormap",
        r"(add|min|max).*\.([su]16x2|relu)",
        r"%current_graph_exec",
    ),
    81: (
        r"multimem\.",
        r"(st|red)\.async",
        r"(atom|red)\..*\.v[248]\b",
        r"cvt(?=.*\.satfinite).*\.(b?f16(x2)?|tf32)\..*f32$",
        r"%aggr_smem_size",
    ),
    82: (r"wgmma\.mma_async\.sp", r"(ld|st).*\.mmio"),
    83: (
        r"tensormap\.",
        r"fence\.proxy\.tensormap",
        r"((ld|ldu|st|atom|mov)\b.*)?\.b128",
        r".*\.param::",
    ),
    84: (r"mma.*\.e(4m3|5m2)", r"(ld|st|atom).*\.sys\b.*\.b128", r"wgmma.*\.(s8\.u8|u8\.s8)"),
    85: (r"mma\.sp::ordered_metadata",),
    86: (
        r"fence(?!\.proxy\.tensormap|\.mbarrier_init).*\.(acquire|release)",
        r"mbarrier\.(arrive|test_wait|try_wait).*\.relaxed",
        r"cp\.async\.bulk.*\.shared::cta\.global",
    ),
    87: (
        r"mma(?=.*\.(m16n8k16|f16)\b).*\.e(4m3|5m2)",
        r"cvt.*\.rs\.",
        r"(st|red)\.async.*\.(mmio|release|global)",
        r"tcgen05.*\.kind::mxf4nvf4",
    ),
    88: (
        r"(ld|st)\..*\.(v8\.[bsuf]32|v4\.[bsuf]64)",
        r"tcgen05\.ld\.red",
        r"tcgen05.*\.block(16|32)",
    ),
    90: (r"\.blocksareclusters",),
}
_NEWEST_FIRST = [
    (version, re.compile("|".join(patterns))) for version, patterns in reversed(_INTRODUCED.items())
]
_FP8_CONVERSION = re.compile(r"cvt.*\.e(4m3|5m2)x2")  # sm_89 got these later than sm_90 did.


class Need(NamedTuple):
    version: int
    what: str


def dotted(version: int) -> str:
    return f"{version // 10}.{version % 10}"


def highest_need(ptx: str, generation: int) -> Need:
    needs = [Need(_first_with(word, generation), f"`{clip(word)}`") for word in mnemonics(ptx)]
    needs += [
        Need(_LARGE_PARAMETERS_SINCE, f"the {size} bytes of parameters of {clip(kernel)}")
        for kernel, size in kernel_parameter_bytes(ptx).items()
        if size > SMALL_PARAMETER_BYTES
    ]
    if _LABEL_DIFFERENCE.search(ptx):
        needs.append(Need(_LABEL_DIFFERENCES_SINCE, "the debug information"))
    return max(needs, default=Need(VERSIONS[0], "any module"))


def _first_with(mnemonic: str, generation: int) -> int:
    if generation == 89 and _FP8_CONVERSION.match(mnemonic):
        return 81
    return next((version for version, new in _NEWEST_FIRST if new.match(mnemonic)), VERSIONS[0])
