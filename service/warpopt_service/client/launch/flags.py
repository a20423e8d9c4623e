"""Decides from cc1's flags whether warpopt can take a device step, and who generates its code."""

from __future__ import annotations

import re

from warpopt.errors import PipelineError
from warpopt.pipeline.options import configured, options_of
from warpopt.pipeline.settings import LlvmOptions, PtxasOptions
from warpopt_service.client.launch import steps
from warpopt_service.client.launch.listing import Arguments

_LEVELS = {"-O": 1, "-O1": 1, "-O2": 2, "-O3": 3, "-O4": 3, "-Ofast": 3}

# These add to, change or report on LLVM's optimizer, and leave no mark of that in the IR.
_OPTIMIZER = re.compile(
    r"""-(fsanitize(-coverage.*|=.*)|fprofile-.*|fcs-profile.*|fmemory-profile.*|fcoverage-mapping
    |coverage-(notes|data)-file.*|fpseudo-probe.*|fpass-plugin=.*|load|fmerge-functions|fveclib=.*
    |fenable-matrix|floop-interchange|fexperimental-loop-fusion|fembed-bitcode.*|fthinlto-index=.*
    |disable-llvm-(passes|optzns)|mlink-builtin-bitcode-postopt|R(pass.*)|opt-record-file
    |save-temps.*|-?hipstdpar.*)""",
    re.VERBOSE,
)
# Options of LLVM's that the driver itself adds, or that only codegen reads.
_OUR_OPTIONS = re.compile(r"--?(enable-memcpyopt-without-libcalls|nvptx-short-ptr)")
_CODEGEN_OPTIONS = re.compile(
    r"""--?(amdgpu-internalize-symbols|amdhsa-code-object-version=\d+
    |nvptx-(fma-level|prec-divf32|prec-sqrtf32|sched4reg)(=\w+)?)""",
    re.VERBOSE,
)
_LIMIT = re.compile(rf"--?({'|'.join(options_of(LlvmOptions()))})=(0|[1-9][0-9]{{0,8}})")
_REGISTER_LIMIT = re.compile(r" --?maxrregcount[= ]([0-9]{1,9})(?!\S)")
_FEATURES = re.compile(r"\+ptx\d+|[+-](xnack|sramecc)")

# Flags that our PTX honours: they end in the front end, or are written into the IR.
# A flag that is not listed may matter to codegen, which is then left to cc1.
_IN_THE_IR = re.compile(
    r"""-([DIUW].*|O[234]|Ofast|S|o|x|w|v|cc1|std=.*|(aux-)?(triple|target-(cpu|feature))|mllvm
    |target-sdk-version=.*|main-file-name|resource-dir|dumpdir|cuid=.*|pedantic.*|pthread
    |(internal-(externc-)?|c-|cxx-)?isystem|iquote|idirafter|isysroot|include|imacros
    |no(stdsystem|builtin)inc|nostdinc\+\+|-no-offloadlib|-offload-new-driver
    |dependency-file|M[TP]|sys-header-deps|serialize-diagnostic-file
    |disable-free|clear-ast-before-backend|disable-llvm-verifier|discard-value-names
    |mrelocation-model|pic-level|pic-is-pie|mframe-pointer=.*|no-integrated-as
    |mlink-builtin-bitcode|vectorize-(loops|slp)|f(no-)?unroll-loops|relaxed-aliasing|fwrapv.*
    |debug-info-kind=line-directives-only|dwarf-version=2|debugger-tuning=.*|fdwarf2-cfi-asm
    |fno-dwarf-directory-asm|f(debug|coverage)-compilation-dir=.*|f\w+-prefix-map=.*
    |menable-no-(infs|nans)|mreassociate|complex-range=.*|ffp-contract=.*|fdenormal-fp-math.*
    |f(approx-func|unsafe-math-optimizations|no-signed-zeros|reciprocal-math|fast-math)
    |f(finite-math-only|no-rounding-math|gpu-approx-transcendentals)
    |fgpu-rdc|fcuda-(is-device|allow-variadic-functions|short-ptr)|fopenmp(-version=.*)?|fvisibility.*
    |f(no-threadsafe-statics|deprecated-macro|no-autolink|gnuc-version=.*|skip-odr-check-in-gmf)
    |f(cxx-)?exceptions|fno-(rtti|implicit-modules|strict-return)|no-enable-noundef-analysis
    |f(error-limit|message-length=.*|color-diagnostics|diagnostics-.*))""",
    re.VERBOSE | re.DOTALL,
)


def _level_flag(step: Arguments) -> str:
    return ["-O0", *(word for word in step if re.fullmatch(r"-O(\d*|[sgz]|fast)", word))][-1]


def level(step: Arguments) -> int:
    return _LEVELS[_level_flag(step)]


def pipeline(step: Arguments, ptxas: Arguments) -> str:
    preset = f"gpu<O{level(step)}>"
    if _is_relocatable_hip(step):
        return f"{preset},outside-link"
    is_relocatable = "-fgpu-rdc" in step or "-c" in ptxas or "--compile-only" in ptxas
    return f"{preset},outside-units" if is_relocatable else preset


def options(step: Arguments, ptxas: Arguments) -> dict[str, dict[str, int]]:
    """A job's `options`. As in the tools, the last value of an option counts."""
    limits = filter(None, map(_LIMIT.fullmatch, steps.values(step, "-mllvm")))
    found = {LlvmOptions.name: {limit[1]: int(limit[2]) for limit in limits}}
    for count in map(int, _REGISTER_LIMIT.findall(" ".join(ptxas))):
        found[PtxasOptions.name] = {"maxrregcount": count} if 0 < count < 256 else {}
    return {name: values for name, values in found.items() if values}


def arch(step: Arguments) -> str:
    """As in `gfx90a:xnack+`."""
    features = [f for f in steps.values(step, "-target-feature") if not f.startswith("+ptx")]
    return ":".join((steps.last(step, "-target-cpu"), *(f[1:] + f[0] for f in features)))


def obstacle(step: Arguments) -> str | None:
    """Why warpopt cannot take this device step."""
    if (flag := _level_flag(step)) not in _LEVELS:
        return f"device code is built at {flag}, and warpopt serves -O1, -O2 and -O3"
    if flag := next(filter(_OPTIMIZER.fullmatch, step), ""):
        return f"warpopt's optimizer cannot follow {flag}"
    if level(step) > 1 and not {"-vectorize-loops", "-vectorize-slp"}.issubset(step):
        return "warpopt's optimizer cannot turn vectorization off"
    for option in steps.values(step, "-mllvm"):
        if not any(known.fullmatch(option) for known in (_OUR_OPTIONS, _CODEGEN_OPTIONS, _LIMIT)):
            return f"warpopt's optimizer cannot follow -mllvm {option}"
    try:
        configured(LlvmOptions(), options(step, ()).get(LlvmOptions.name, {}).items())
    except PipelineError as error:
        return f"a value of -mllvm is out of range. {error.message.rstrip('.')}"
    for feature in steps.values(step, "-target-feature"):
        if not _FEATURES.fullmatch(feature):
            return f"warpopt's optimizer cannot follow the target feature {feature}"
    return _obstacle_of_kind(step)


def _obstacle_of_kind(step: Arguments) -> str | None:
    triple = steps.last(step, "-triple")
    if triple not in ("nvptx64-nvidia-cuda", "amdgcn-amd-amdhsa"):
        return f"the target {triple} is not handled"
    if steps.is_openmp(step):
        if "-emit-llvm-bc" not in step:
            return "OpenMP device code is handled only as bitcode, which -foffload-lto gives"
    elif step[-3:-1] not in (("-x", "cuda"), ("-x", "hip")):
        return "its input is not CUDA, HIP or OpenMP source"
    elif "-emit-llvm" in step or ("-emit-llvm-bc" in step and not _is_relocatable_hip(step)):
        return "the device step gives IR, which LLVM optimizes later"
    return None


def _is_relocatable_hip(step: Arguments) -> bool:
    """Its objects hold bitcode, which the link optimizes as a whole."""
    return "-fgpu-rdc" in step and steps.last(step, "-triple").startswith("amdgcn")


def gives_ptx(step: Arguments) -> bool:
    return steps.last(step, "-triple").startswith("nvptx") and "-S" in step


def needs_clangs_codegen(step: Arguments) -> str | None:
    """For a step that gives PTX: a flag that our code generator may not honour."""
    for word in step:
        is_known = any(known.fullmatch(word) for known in (_IN_THE_IR, _OUR_OPTIONS, _LIMIT))
        if word.startswith("-") and word != "-" and not is_known:
            return word
    return None
