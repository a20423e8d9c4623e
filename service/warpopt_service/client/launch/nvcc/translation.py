"""The clang command that means what an nvcc command means."""

from __future__ import annotations

import os
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from warpopt_service.client.launch import steps, toolkit
from warpopt_service.client.launch.listing import Arguments
from warpopt_service.client.launch.nvcc import dryrun, options, roots
from warpopt_service.client.launch.nvcc.dryrun import Unit
from warpopt_service.client.launch.nvcc.options import Options, UntranslatableError


def _for(side: str, *flags: str) -> Arguments:
    return tuple(word for flag in flags for word in (f"-Xarch_{side}", flag))


_ALWAYS = (
    "--no-offload-new-driver",  # Its relocatable objects are those that nvlink reads.
    *_for("device", "-O3", "-w"),  # The host's pass warns about device code too.
    *_for("device", "-fno-strict-aliasing"),  # nvcc draws no conclusion from a pointer's type.
    # Nor from a missing `return`, or from a variable that only some lanes set before a shuffle.
    *_for("device", "-fno-strict-return"),
    "-Xclang=-no-enable-noundef-analysis",
    "-fno-addrsig",  # objcopy would spoil that table.
    *("-Wno-unknown-cuda-version", "-Wno-unknown-warning-option", "-Qunused-arguments"),
    *("-Wno-register", "-Wno-c++11-narrowing", "-Wno-vla-cxx-extension", "-Wno-unknown-pragmas"),
    *("-Wno-reserved-user-defined-literal", "-Wno-invalid-constexpr", "-Wno-pass-failed"),
    "-Wno-missing-template-arg-list-after-template-kw",
    "-Wno-error=non-pod-varargs",
    *("-isystem", str(toolkit.HEADERS), "-include", "warpopt_nvcc.h"),
)

# The functions that --use_fast_math replaces by intrinsics.
_FAST = ("sin", "cos", "tan", "sincos", "log", "log2", "log10", "exp", "exp10", "pow", "tanh")

# From the flags of cicc, nvcc's device compiler, to clang's. clang's headers call libdevice, so a
# macro can choose the function. Its own -ffast-math would also reassociate, and assume no NaN.
_DEVICE = {
    "-ftz=1": ("-fgpu-flush-denormals-to-zero",),
    "-fmad=0": _for("device", "-ffp-contract=off"),
    "-prec_sqrt=1": (f"-D{roots.MACRO}",),
    "-fast-math": tuple(f"-D__nv_{name}f=__nv_fast_{name}f" for name in _FAST),
    "--gen_div_approx_ftz": _for("device", "-fapprox-func"),
    "--gen_div_approx_no_ftz": _for("device", "-fapprox-func"),
    "-generate-line-info": _for("device", "-gline-directives-only"),
    "--device-c": ("-fgpu-rdc",),
}
_FULL_RANGE_DIVISION = _for("device", "-mllvm=-nvptx-prec-divf32=1")

# Which of clang's passes get a flag that nvcc gives to the host compiler. The first match holds.
_HOST = {
    # These macros claim features of nvcc's front end. -Werror is nvcc's to judge.
    "neither": r"""-D(__CUDACC__|__NVCC__|__NVCC_DIAG_PRAGMA_SUPPORT__=1|__CUDA_ARCH(_LIST)?__=.*
        |__CUDACC_(DEVICE_ATOMIC_BUILTINS__=1|RDC__|EXTENDED_LAMBDA__|RELAXED_CONSTEXPR__)
        |CUDA_DOUBLE_MATH_FUNCTIONS)|-([Ec]|x.*|includecuda_runtime\.h|m64|pipe|Wno-psabi)
        |-(W(no-)?error(=.*)?|Wfatal-errors|pedantic-errors|Wl,.*|[lL].*|rdynamic|shared|static.*)
        |-f(permissive|diagnostics-.*|message-length=.*|max-errors=.*|no-gnu-unique)""",
    "both": r"""-([DUI].*|i(system|nclude|quote|dirafter).*|std=.*|pthread|w|-sysroot=.*
        |m(arch|tune|cpu)=.*|f(no-)?(exceptions|rtti|strict-aliasing|wrapv|signed-char)
        |f(template-.*|constexpr-depth=.*|(file|macro|debug)-prefix-map=.*))""",
    "host": r"""-(O[0-3sgz]?|Ofast|g(gdb)?[0-3]?|gdwarf(-\d)?|W[^,]*|pedantic
        |m(no-)?(sse.*|ssse3|avx.*|fma|f16c|bmi2?|popcnt|lzcnt|omit-leaf-frame-pointer)|mcmodel=.*
        |f(no-)?(PIC|pic|PIE|pie|plt|common|openmp|omit-frame-pointer|unroll-loops|inline.*
            |stack-(protector.*|clash-protection)|cf-protection.*|(function|data)-sections
            |fast-math|math-errno|finite-math-only|trapping-math|tree-vectorize|visibility.*
            |(asynchronous-)?unwind-tables|semantic-interposition)|ffp-contract=.*)""",
}
_TAKES_VALUE = re.compile(r"-([DUIx]|i(system|nclude|quote|dirafter))")


def translate(command: Arguments, cwd: str | Path) -> Arguments:
    """A command for one CUDA source as clang's, without the flags for a dependency file.

    Raises UntranslatableError, or MissingToolError if there is no clang.
    """
    parsed = options.parse(command, Path(cwd))
    if len(parsed.sources) != 1:
        raise UntranslatableError("it does not compile exactly one CUDA source")
    with TemporaryDirectory(prefix="warpopt-") as folder:
        try:
            return for_clang(units(command, parsed, Path(cwd), Path(folder))[0], parsed)
        except OSError as error:
            raise UntranslatableError(f"cannot run {error.filename}: {error.strerror}") from None


def units(command: Arguments, parsed: Options, cwd: Path, folder: Path) -> list[Unit]:
    """One for each source, if every option is understood."""
    forwards = parsed.has("-forward-unknown-to-host-compiler", "-forward-unknown-opts")
    found = dryrun.ask(command, cwd, folder) if forwards or not parsed.unknown else []
    for flag in parsed.unknown:
        if not found or flag not in found[0].compile:
            raise UntranslatableError(f"nvcc's {flag} has no translation for clang")
    if [unit.source for unit in found] != [source.value for source in parsed.sources]:
        raise UntranslatableError("nvcc's steps do not match the sources in the command")
    if any("kind=nvvm" in word for unit in found for word in unit.pack):
        raise UntranslatableError("it asks for nvcc's own IR, to be optimized in the link")
    return found


def for_clang(unit: Unit, parsed: Options) -> Arguments:
    command = (
        *(toolkit.find_clang(), f"--cuda-path={unit.home}", *_library_flags(unit), *_ALWAYS),
        *_device_flags(unit),
        *_host_flags(unit),
        *(("-w",) if parsed.has("-w") else ()),
        *("-c", "-o", unit.output, "-x", "cuda", unit.source),
    )
    return toolkit.complete(command)


def processor(generate: Arguments) -> str:
    return steps.last(generate, "-arch").replace("compute", "sm")


def _library_flags(unit: Unit) -> Arguments:
    """The C++ library of nvcc's host compiler, which the link will use."""
    host = unit.compile[0]
    answer = subprocess.run((host, "-print-libgcc-file-name"), capture_output=True).stdout
    library = Path(os.fsdecode(answer).strip())
    if library.name != "libgcc.a" or os.uname().machine not in library.parent.parent.name:
        raise UntranslatableError(f"{host} does not use a GCC library for this machine")
    return (f"--gcc-install-dir={library.parent}",)


def _device_flags(unit: Unit) -> Iterator[str]:
    yield from (f"--offload-arch={processor(step)}" for step in unit.generate)
    if any(processor(step).startswith(("sm_88", "sm_110")) for step in unit.generate):
        yield "--cuda-feature=+ptx90"  # They came with CUDA 13, which clang takes for 12.9.
    cicc = unit.generate[0]
    for flag in cicc:
        yield from _DEVICE.get(flag, ())
        if standard := re.fullmatch(r"--c(\+\+\d\d)", flag):
            yield f"-std=gnu{standard[1]}"  # GCC's default dialect, unless a later flag is -std.
    if "-prec_div=0" in cicc and "-fast-math" not in cicc:
        yield from _FULL_RANGE_DIVISION


def _host_flags(unit: Unit) -> Iterator[str]:
    flags = list(_joined(unit.preprocess[1:-3]))
    flags += [flag for flag in _joined(unit.compile[1:-3]) if flag not in flags]
    for flag in flags:
        side = next((s for s, form in _HOST.items() if re.fullmatch(form, flag, re.VERBOSE)), None)
        if side is None:
            raise UntranslatableError(f"the host compiler's {flag} has no translation for clang")
        if flag.startswith("-I") and Path(flag[2:]).resolve() == (unit.home / "include").resolve():
            yield from ("-isystem", flag[2:])  # clang warns about much in it.
        elif side != "neither":
            yield from _for("host", flag) if side == "host" else (flag,)
        if flag == "-fopenmp":  # Both passes must see the same source.
            yield from (*_for("host", "-fopenmp-version=45"), *_for("device", "-D_OPENMP=201511"))
        if flag.startswith("-DCUDA_API_PER_THREAD_DEFAULT_STREAM"):
            yield "-fgpu-default-stream=per-thread"


def _joined(words: Arguments) -> Iterator[str]:
    """Each flag as one word: `-I dir` as `-Idir`."""
    rest = iter(words)
    for word in rest:
        yield word + next(rest, "") if _TAKES_VALUE.fullmatch(word) else word
